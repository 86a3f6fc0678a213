"""Evaluating the text methods: tables 3 to 10 and figure 2 of Rudrapal et al."""

from collections import Counter
from itertools import chain
from typing import Any, NamedTuple, Unpack

import numpy as np

from shobdojal.errors import ShobdojalError, counted
from shobdojal.evaluation.agreement import rater_agreement
from shobdojal.evaluation.bootstrap import RESAMPLES, Bootstrap, check_resampling
from shobdojal.evaluation.findings import Record
from shobdojal.evaluation.panels import BINARY, CLASSES
from shobdojal.evaluation.ratings import Names, Rated, Ratings, ReadOptions, read_ratings
from shobdojal.evaluation.results import (
    Evaluation,
    Queries,
    choose_baseline,
    note_gaps,
    system_names,
    why_undefined,
)
from shobdojal.evaluation.statistics import Association, Confusion, Statistic
from shobdojal.evaluation.tuning import MIN_EXAMPLES, TYPES, ByLanguage, GoldLabels, TuningSplit, cross_judged
from shobdojal.files.hints import unknown_texts_hint
from shobdojal.files.inputs import new_numbering
from shobdojal.files.layout import as_list
from shobdojal.files.numbers import parse_number
from shobdojal.queries.texts.results import TextMethod, TextScores
from shobdojal.queries.texts.thresholds import (
    LANGUAGES,
    METHODS,
    Cutoffs,
    GivenThresholds,
    Thresholds,
    as_thresholds,
    check_method,
)

FOLDS = 5
MAX_FOLDS = 100
VERDICTS = ("paraphrase", "other")


class ScoredSet(NamedTuple):
    """A rated file with every method's scores."""

    ratings: Ratings
    labels: GoldLabels
    scores: dict[str, TextScores]


def evaluate_texts(
    net: Queries,
    rated: Rated,
    methods: Names = (),
    *,
    folds: int = FOLDS,
    tune_on: Rated | None = None,
    thresholds: GivenThresholds = None,
    baseline: str | None = None,
    resamples: int = RESAMPLES,
    seed: int = 0,
    **reading: Unpack[ReadOptions],
) -> Evaluation:
    """Compare the methods with people's labels of text pairs.

    A pair is judged by thresholds tuned on the other folds, or on `tune_on`. With `thresholds`, or with no folds,
    nothing is tuned. `baseline` is by default the user's first system, or else word overlap.
    """
    check_resampling(resamples, seed)
    if folds and not 2 <= folds <= MAX_FOLDS:
        raise ShobdojalError(f"`folds=` must be 0, or from 2 to {MAX_FOLDS}")
    if (tune_on is not None) + (thresholds is not None) + (folds != FOLDS) > 1:
        raise ShobdojalError("give only one of `folds=`, `tune_on=` and `thresholds=`")
    thresholds = None if thresholds is None else as_thresholds(thresholds)
    ours: list[TextMethod] = as_list(methods) or list(METHODS)
    for method in ours:
        check_method(method)
    reported = _scored(net, rated, ours, reading, seed)
    source = reported if tune_on is None else _scored(net, tune_on, ours, reading, seed)
    ratings, scores = reported.ratings, {name: columns.score for name, columns in reported.scores.items()}
    if all(why_undefined(values) for values in scores.values()):
        raise ShobdojalError(f"{ratings.name}: no method tells any pair from another; `columns=` picks the texts")
    first = next(iter(scores))
    baseline = choose_baseline(baseline, list(scores), "overlap" if first in ours and "overlap" in ours else first)

    splits, tuning = _splits(reported, source, 0 if thresholds else folds, seed)
    tuning = "as given" if thresholds else tuning
    final, mistakes, statistics, figures = Thresholds(), {}, {}, {}
    for name, columns in reported.scores.items():
        start = _start(name in ours, name, source.scores[name], thresholds or Thresholds())
        labels = source.labels if name in ours else source.labels._replace(types=None)
        paraphrase, types, best = cross_judged(columns, source.scores[name], labels, splits, start)
        for language in best if name in ours else ():
            final = final.with_cutoffs(name, language, best[language])
        mistakes[name] = np.nan_to_num(paraphrase - reported.labels.paraphrase)
        statistics[name], figures[name] = _measured(reported, name, paraphrase, types if name in ours else None)
        present = [language for language in start if language in columns.language]
        figures[name]["cutoffs"] = {language: (start | best)[language]._asdict() for language in present}
    if splits and not final.given:
        tuning = "as shipped"
        ratings.note(f"kept the shipped thresholds: tuning needs {MIN_EXAMPLES} paraphrases and as many other pairs")

    bootstrap, agreement = Bootstrap(statistics, ratings.groups, resamples, seed), rater_agreement(ratings.panels[-1])
    records = [
        {
            "method": name,
            "gold": ratings.gold,
            "pairs": len(values),
            "coverage": float(np.isfinite(values).mean()),
            **bootstrap.figures(name, baseline),
            "note": why_undefined(values),
            "tuning": tuning,
            **figures[name],
            "agreement": agreement,
        }
        for name, values in scores.items()
    ]
    note_gaps(ratings, records, bootstrap, resamples)
    settings: dict[str, Any] = {"methods": ours, "thresholds": thresholds, **reading}
    settings |= {"baseline": baseline, "resamples": resamples, "seed": seed}
    if source is not reported:
        ratings.files += source.ratings.files
        settings["tune_on"] = f"{source.ratings.name} (SHA-256 {source.ratings.sha256})"
    elif not thresholds:
        settings["folds"] = folds

    def explain(name: Any, place: int) -> Any:
        return net.texts.compare(*ratings.pairs[place], method=name) if name in ours else None

    graph, to_save = net.words.lexicon.graph, final if final.given else None
    return Evaluation(records, ratings, scores, [*scores], settings, graph, bootstrap, explain, mistakes, to_save)


def _scored(net: Queries, rated: Rated, methods: list[TextMethod], reading: ReadOptions, seed: int) -> ScoredSet:
    ratings = read_ratings(rated, reading, texts=True)
    if hint := unknown_texts_hint(chain.from_iterable(ratings.pairs), net.words.lexicon.recognises):
        ratings.note(hint)
    labels = _labels(ratings, reading.get("positive"), seed)
    systems = {name: _as_text_scores(scores) for name, scores in system_names(ratings, methods).items()}
    return ScoredSet(ratings, labels, systems | {name: net.texts.score(ratings.pairs, method=name) for name in methods})


def _labels(ratings: Ratings, positive: str | None, seed: int) -> GoldLabels:
    panel = ratings.panels[-1]
    if panel.kind == BINARY:
        return GoldLabels(panel.majority(seed), None)
    if panel.kind == CLASSES:
        types = panel.majority(seed)
        return GoldLabels(np.where(np.isnan(types), np.nan, types == 1), types)
    if positive is None:
        middle = sum(panel.scale) / 2
        alike = panel.mean > middle
        ratings.note(f"took grades above {middle:g} as paraphrases (`positive=` sets the least grade of one)")
    else:
        try:
            alike = panel.mean >= parse_number(positive)
        except ValueError:
            raise ShobdojalError(f"{ratings.name} has grades, so `positive=` must be a number") from None
    if not 0 < alike.sum() < np.isfinite(panel.mean).sum():
        raise ShobdojalError(f"{ratings.name}: all its pairs, or none, count as paraphrases; see `positive=`")
    return GoldLabels(np.where(np.isnan(panel.mean), np.nan, alike), None)


def _as_text_scores(scores: np.ndarray) -> TextScores:
    """A user's system has only a score, and one cutoff for all languages."""
    language = np.where(np.isnan(scores), "", "all")
    status = np.where(np.isnan(scores), "no score", "ok")
    return TextScores.unscored(len(scores))._replace(
        score=scores, relatedness=scores, coverage1=scores, coverage2=scores, language=language, status=status
    )


def _start(is_ours: bool, name: str, scores: TextScores, thresholds: Thresholds) -> ByLanguage:
    """The cutoffs before any tuning. A user's system starts from the middle of its scores."""
    if is_ours:
        return {language: thresholds.cutoffs(name, language) for language in LANGUAGES}
    known = np.nan_to_num(scores.score)
    return {"all": Cutoffs(float(known.min() + known.max()) / 2, 0, 0)}


def _splits(reported: ScoredSet, source: ScoredSet, folds: int, seed: int) -> tuple[list[TuningSplit], str]:
    """No pair is judged by thresholds that saw it, though it be repeated or turned round."""
    numbering = new_numbering()
    judged_pairs, tuning_pairs = (
        np.array([numbering[frozenset(pair)] for pair in each.ratings.pairs]) for each in (reported, source)
    )
    if source is not reported:
        unseen = ~np.isin(tuning_pairs, judged_pairs)
        if not unseen.any():
            raise ShobdojalError(f"every pair of {source.ratings.name} is among those reported; tune on other pairs")
        if not unseen.all():
            shared = counted(int(np.sum(~unseen)), "pair")
            reported.ratings.note(f"did not tune on {shared} that {source.ratings.name} shares")
        return [TuningSplit(unseen, np.ones(len(judged_pairs), bool))], f"tuned on {source.ratings.name}"
    if not folds:
        return [], "as shipped"
    groups = reported.ratings.groups
    fold_of = np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % folds
    masks = [fold_of == fold for fold in np.unique(fold_of)]
    splits = [TuningSplit(~np.isin(tuning_pairs, judged_pairs[mask]), mask) for mask in masks]
    return splits, f"tuned on the other folds, of {len(splits)}"


def _measured(
    reported: ScoredSet, name: str, paraphrase: np.ndarray, types: np.ndarray | None
) -> tuple[dict[str, Statistic], Record]:
    """The statistics that get intervals, and the figures that do not."""
    columns, labels = reported.scores[name], reported.labels
    scores = np.nan_to_num(columns.score)
    association = Association(scores, reported.ratings.likeness)
    relatedness = Association(np.nan_to_num(columns.relatedness), reported.ratings.likeness)
    binary = Confusion(1 - labels.paraphrase, 1 - paraphrase, VERDICTS)
    statistics: dict[str, Statistic] = {
        "pearson": association.pearson,
        "spearman": association.spearman,
        "relatedness_pearson": relatedness.pearson,
        "relatedness_spearman": relatedness.spearman,
        "f1": binary.f1,
        "auc": Association(scores, labels.paraphrase).auc,
    }
    summary = binary.summary()
    figures = {figure: summary["classes"]["paraphrase"][figure] for figure in ("precision", "recall")}
    figures |= {"accuracy": summary["accuracy"], "labelled_pairs": int(np.isfinite(labels.paraphrase).sum())}
    figures |= {"binary": summary, "statuses": dict(Counter(columns.status.tolist())), "conflicts": {}}
    for conflicts, label in zip(columns.conflicts, labels.paraphrase.tolist(), strict=True):
        for kind in dict.fromkeys(conflict.kind for conflict in conflicts):
            counts = figures["conflicts"].setdefault(kind, {"pairs": 0, "paraphrases": 0})
            counts["pairs"] += 1
            counts["paraphrases"] += label == 1
    if labels.types is not None and types is not None:
        by_type = Confusion(labels.types - 1, types - 1, TYPES)
        statistics["macro_f1"], figures["types"] = by_type.macro_f1, by_type.summary()
    return statistics, figures
