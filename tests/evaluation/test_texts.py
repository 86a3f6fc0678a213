import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation import texts
from shobdojal.evaluation.ratings import read_ratings
from shobdojal.evaluation.texts import evaluate_texts
from shobdojal.queries.texts.thresholds import PAPER_TYPES, Cutoffs, Thresholds

QUICK = {"labels": "classes", "resamples": 0}


def test_untuned_figures_equal_scikit_learns_on_the_networks_verdicts(starter, text_rows):
    evaluation = evaluate_texts(starter, text_rows, folds=0, labels="classes")
    types = np.array([row[2] for row in text_rows])
    assert [record["method"] for record in evaluation] == ["aligned", "paper", "overlap"]
    assert evaluation.thresholds is None
    for record in evaluation:
        found = starter.score_texts([row[:2] for row in text_rows], method=record["method"])
        verdicts = [PAPER_TYPES[name] for name in found.entailment]
        expected = metrics.precision_recall_fscore_support(types == 1, found.paraphrase, average="binary")
        assert (record["precision"], record["recall"], record["f1"]) == pytest.approx(expected[:3])
        assert record["auc"] == pytest.approx(metrics.roc_auc_score(types == 1, found.score))
        assert record["pearson"] == pytest.approx(stats.pearsonr(found.score, -types)[0])
        assert record["relatedness_spearman"] == pytest.approx(stats.spearmanr(found.relatedness, -types)[0])
        assert record["macro_f1"] == pytest.approx(metrics.f1_score(types, verdicts, average="macro"))
        assert record["types"]["confusion"] == metrics.confusion_matrix(types, verdicts).tolist()
        assert record["baseline"] == "overlap"


def test_tuning_finds_thresholds_that_the_network_then_uses(starter, text_rows, tmp_path):
    # Here the pairs of types 1 and 2 are the paraphrases, which the shipped threshold does not expect.
    rows = [(one, other, int(kind < 3)) for one, other, kind in text_rows]
    assert evaluate_texts(starter, rows, "overlap", folds=0)["overlap"]["f1"] < 0.7
    tuned = evaluate_texts(starter, rows, "overlap")
    assert tuned["overlap"]["f1"] == 1
    tuned.save_thresholds(tmp_path / "thresholds.json")
    thresholds = Thresholds.load(tmp_path / "thresholds.json")
    found = starter.score_texts([row[:2] for row in rows], method="overlap", thresholds=thresholds)
    assert found.paraphrase.tolist() == [bool(row[2]) for row in rows]


def test_the_cutoffs_of_the_types_are_tuned_too(starter, text_rows):
    rows = [(one, other, 4 if kind == 3 else kind) for one, other, kind in text_rows]
    assert evaluate_texts(starter, rows, "overlap", folds=0, **QUICK)["overlap"]["macro_f1"] < 0.8
    assert evaluate_texts(starter, rows, "overlap", **QUICK)["overlap"]["macro_f1"] == 1


def test_given_thresholds_are_used_as_they_are(starter, text_rows):
    thresholds = Thresholds().with_cutoffs("overlap", "en", Cutoffs(0, 1, 1))
    record = evaluate_texts(starter, text_rows, "overlap", thresholds=thresholds, **QUICK)["overlap"]
    assert (record["precision"], record["recall"], record["tuning"]) == (0.25, 1, "as given")


@pytest.mark.parametrize("group", [None, "4"])
def test_no_pair_is_judged_by_thresholds_that_saw_it_or_its_group(starter, text_rows, group):
    rows = [(*row, f"topic {number // 6}") for number, row in enumerate(text_rows)]
    rows += [(other, one, kind, "turned round") for one, other, kind, _ in rows[:10]]
    scored = texts._scored(starter, rows, ["overlap"], {"labels": "classes", "group": group}, 0)
    splits, _ = texts._splits(scored, scored, 5, 0)
    assert np.all(np.sum([split.judged for split in splits], axis=0) == 1)
    for split in splits:
        seen, judged = ([rows[place] for place in np.flatnonzero(mask)] for mask in split)
        assert seen
        assert not {frozenset(row[:2]) for row in seen} & {frozenset(row[:2]) for row in judged}
        assert not group or not {row[3] for row in seen} & {row[3] for row in judged}


def test_the_reported_labels_do_not_move_thresholds_from_another_file(starter, text_rows):
    tuning, reported = text_rows[:40], text_rows[30:]
    turned = [(one, other, 5 - kind) for one, other, kind in reported]
    first, second = (evaluate_texts(starter, rows, "overlap", tune_on=tuning, **QUICK) for rows in (reported, turned))
    alone = evaluate_texts(starter, reported, "overlap", tune_on=tuning[:30], **QUICK)
    assert first.thresholds == second.thresholds == alone.thresholds
    assert (first["overlap"]["f1"], second["overlap"]["f1"]) == (1, 0)
    assert "did not tune on 10 pairs" in first.ratings.notes[0]


def test_grades_and_a_system_on_its_own_scale(starter, text_rows):
    rows = [{"text1": a, "text2": b, "score": 6 - kind, "mine": 900 - kind * kind} for a, b, kind in text_rows]
    middle = evaluate_texts(starter, rows, "overlap", systems="mine")
    assert middle["mine"]["binary"]["confusion"] == [[30, 0], [0, 30]]
    assert "above 3.5" in middle.ratings.notes[0]
    top = evaluate_texts(starter, rows, "overlap", systems="mine", positive="5")
    assert top["mine"]["binary"]["confusion"] == [[15, 0], [0, 45]]
    assert top["overlap"]["baseline"] == "mine"


def test_an_empty_text_is_no_paraphrase_and_few_pairs_tune_nothing(starter, text_rows, tmp_path):
    evaluation = evaluate_texts(starter, [*text_rows[:7], ("river king", "...", 1)], "overlap", **QUICK)
    record = evaluation["overlap"]
    assert (record["coverage"], record["recall"], record["tuning"]) == (7 / 8, 2 / 3, "as shipped")
    with pytest.raises(ShobdojalError, match="no thresholds were tuned"):
        evaluation.save_thresholds(tmp_path / "thresholds.json")


def test_conflicts_and_statuses_are_counted(starter):
    rows = [("স্কুল খুলবে", "স্কুল খুলবে না", label) for label in ("conflicting", "equivalent")]
    evaluation = starter.evaluate([*rows, ("यह घर है", "वह घर है", "unrelated")], "aligned", texts=True)
    assert evaluation["aligned"]["conflicts"] == {"negation": {"pairs": 2, "paraphrases": 1}}
    assert evaluation["aligned"]["statuses"] == {"ok": 2, "unsupported-language": 1}
    assert "aligned, negation" in str(evaluation)


def test_bad_requests_are_refused(starter, text_rows):
    for options, message in (
        ({"tune_on": text_rows}, "tune on other pairs"),
        ({"tune_on": text_rows, "folds": 3}, "only one of"),
        ({"folds": 1}, "folds="),
        ({"methods": "wordnet"}, "unknown text method"),
    ):
        with pytest.raises(ShobdojalError, match=message):
            evaluate_texts(starter, text_rows, **options, **QUICK)


def test_debatable_tweets_have_a_grade_and_no_label(data):
    ratings = read_ratings(data / "eval/pit2015-dev.tsv", {}, texts=True)
    assert ratings.gold == ["score", "label"]
    assert [np.isfinite(panel.mean).sum() for panel in ratings.panels] == [4727, 4142]
