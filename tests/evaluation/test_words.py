from collections import Counter

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import roc_auc_score

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation.words import evaluate_words
from shobdojal.files.cells import json_text
from shobdojal.queries.words.measures import MEASURES


def correlations(scores, ratings):
    rated = np.isfinite(ratings)
    x, y = np.nan_to_num(scores)[rated], ratings[rated]
    return pytest.approx((stats.pearsonr(x, y)[0], stats.spearmanr(x, y)[0]))


def both(figures):
    return figures["pearson"], figures["spearman"]


def test_every_figure_equals_scipys_on_the_networks_scores(starter, saved, rater_rows):
    evaluation = evaluate_words(starter, saved(rater_rows), seed=3)
    pairs = [row[:2] for row in rater_rows[1:]]
    ratings = np.array([[cell or np.nan for cell in row[2:]] for row in rater_rows[1:]])
    mean, majority = np.nanmean(ratings, axis=1), evaluation.ratings.panels[0].majority(3)
    common = np.isfinite(list(evaluation.scores.values())).all(axis=0)
    assert len(evaluation.records) >= len(starter.methods()) + 2 * (len(MEASURES) - 1)
    for record in evaluation:
        method = record["method"].split(":")[0]
        scores = starter.score(pairs, method, measure=record["measure"], space=record["space"])
        known = np.isfinite(scores)
        assert record["coverage"] == known.mean() < 1
        assert both(record) == correlations(scores, mean)
        assert both(record["raters"]["R3"]) == correlations(scores, ratings[:, 2])
        assert both(record["majority"]) == correlations(scores, majority)
        assert both(record["pooled"]) == correlations(np.repeat(scores, 3), ratings.ravel())
        assert both(record["covered"]) == correlations(scores[known], mean[known])
        assert both(record["common"]["raters"]["R1"]) == correlations(scores[common], ratings[common, 0])
        assert record["spearman_low"] < record["spearman"] < record["spearman_high"]
        assert sum(record["ratios"][name] for name in ("equal", "below", "above")) == np.isfinite(ratings).sum()


def test_reasons_and_the_pairs_that_all_methods_join(starter):
    rows = [("dog", "cat", 3), ("car", "auto", 5), ("king", "moon", 1), ("dog", "zzyzxq", 2)]
    rows += [("beautiful", "ugly", 1), ("ocean", "eat", 1)]
    record = evaluate_words(starter, rows, ["wordnet", "vector"])["wordnet"]
    assert +Counter(record["reasons"]) == {"word_missing": 1, "no_hypernym": 1, "no_common_ancestor": 1}
    assert (record["covered"]["pairs"], record["connected"]["pairs"]) == (5, 3)


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"methods": "wordnet"}, ["wordnet"]),
        ({"measures": "wup"}, ["wordnet", "wordnet-cross"]),
        ({"methods": ["hybrid", "wordnet"], "measures": ["path", "lin"]}, ["hybrid", "wordnet", "wordnet:lin"]),
        ({"methods": "wordnet", "measures": "all"}, ["wordnet", *(f"wordnet:{name}" for name in MEASURES[1:])]),
        ({"spaces": "labse"}, ["vector", "vector-cross"]),
    ],
)
def test_only_what_is_asked_for_is_evaluated(starter, scored_rows, options, names):
    assert [record["method"] for record in evaluate_words(starter, scored_rows, resamples=0, **options)] == names


def test_a_system_of_the_users_is_the_baseline(starter, scored_rows):
    rows = [dict(zip(scored_rows[0], row, strict=True), wordnet=100 * row[2]) for row in scored_rows[1:]]
    rows[0]["wordnet"] = None
    evaluation = evaluate_words(starter, rows, "wordnet", systems="wordnet")
    theirs, ours = evaluation.records
    assert (theirs["method"], theirs["coverage"]) == ("wordnet (column)", 17 / 18)
    assert theirs["covered"]["spearman"] == pytest.approx(1)
    assert ours["baseline"] == theirs["method"]
    assert ours["pearson_difference"] == pytest.approx(ours["pearson"] - theirs["pearson"])
    assert evaluation.difference("wordnet", theirs["method"], "pearson").p == ours["pearson_p"]


def test_labels_that_are_words_get_an_auc(starter, scored_rows):
    rows = [(a, b, "synonym" if score > 3 else "antonym") for a, b, score in scored_rows[1:]]
    evaluation = evaluate_words(starter, rows, "hybrid")
    expected = roc_auc_score([row[2] == "synonym" for row in rows], np.nan_to_num(evaluation.scores["hybrid"]))
    assert evaluation["hybrid"]["auc"] == pytest.approx(expected)


def test_a_constant_system_and_a_tiny_file_are_explained(starter, caplog):
    rows = [("car", "auto", 5, 1), ("dog", "cat", 3, 1), ("king", "moon", 1, 1)]
    evaluation = evaluate_words(starter, rows, "wordnet", systems="4")
    constant, wordnet = evaluation.records
    assert (constant["pearson"], constant["note"]) == (None, "it gives every pair the same score")
    assert (wordnet["spearman"], wordnet["spearman_low"]) == (1, None)
    assert "too few pairs" in caplog.text
    assert "nan" not in f"{evaluation} {evaluation.to_latex()} {evaluation.records}".lower()


def test_the_seed_fixes_the_result(starter, rater_rows):
    first, again, other = (json_text(evaluate_words(starter, rater_rows, "wordnet", seed=n).records) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"methods": "magic"}, "unknown method"),
        ({"measures": "magic"}, "unknown measure"),
        ({"spaces": "magic"}, "no space"),
        ({"methods": "vector", "measures": "wup"}, "`measures=` is for none of vector"),
        ({"methods": "wordnet", "baseline": "hybrid"}, "baseline="),
        ({"resamples": 10**9}, "resamples="),
        ({"seed": -1}, "seed="),
    ],
)
def test_bad_requests_are_refused(starter, scored_rows, options, message):
    with pytest.raises(ShobdojalError, match=message):
        evaluate_words(starter, scored_rows, **options)


def test_the_real_files_are_read_as_meant(starter, data):
    relations = evaluate_words(starter, data / "eval/bn-synonyms-antonyms-dev.tsv", "wordnet", resamples=0)
    assert np.bincount(relations.ratings.likeness.astype(int)).tolist() == [870, 1348]
    simlex = evaluate_words(starter, data / "eval/en-simlex-dev.tsv", "wordnet", resamples=0)
    assert (simlex["wordnet"]["pairs"], simlex.ratings.notes) == (493, [])


def test_the_best_method_is_named(starter, scored_rows):
    rows = [{"word1": a, "word2": b, "score": score, "oracle": score} for a, b, score in scored_rows[1:]]
    conclusion = str(evaluate_words(starter, rows, "wordnet", systems="oracle")).splitlines()[1]
    assert "best with people is oracle (Spearman 1.000). Next comes wordnet" in conclusion
    assert "is more than chance" in conclusion


def test_a_file_that_a_method_was_fitted_on_is_known_however_it_was_cut(starter, data, scored_rows):
    lines = (data / "eval/en-simlex-dev.tsv").read_text(encoding="utf-8").splitlines()
    half = [(b.upper(), a, score) for a, b, score, *_ in (line.split("\t") for line in lines[1::2])]
    for rows, method, is_told in ((half, "hybrid", True), (half, "wordnet", False), (scored_rows, "hybrid", False)):
        notes = evaluate_words(starter, rows, method, resamples=0).ratings.notes
        assert any("en-simlex-dev, on which hybrid was fitted" in note for note in notes) == is_told


def test_a_report_does_not_replace_the_rated_file(starter, saved, scored_rows):
    with pytest.raises(ShobdojalError, match="would destroy"):
        evaluate_words(starter, saved(scored_rows), "wordnet").write_report(saved(scored_rows))
