"""Evaluating the word methods: tables 4 to 9 of Pandit et al."""

from typing import Any, Unpack

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation.agreement import rater_agreement
from shobdojal.evaluation.bootstrap import RESAMPLES, Bootstrap, check_resampling
from shobdojal.evaluation.findings import Record
from shobdojal.evaluation.panels import BINARY, Panel
from shobdojal.evaluation.ratings import Names, Rated, Ratings, ReadOptions, read_ratings
from shobdojal.evaluation.ratios import ratio_counts
from shobdojal.evaluation.results import (
    Evaluation,
    Queries,
    choose_baseline,
    note_gaps,
    system_names,
    why_undefined,
)
from shobdojal.evaluation.statistics import MIN_PAIRS, Association, Statistic, plain
from shobdojal.evaluation.variants import MethodVariant, score_variants
from shobdojal.files.hints import unknown_words_hint
from shobdojal.files.inputs import as_pairs
from shobdojal.files.layout import as_list
from shobdojal.queries.words.pairs import Reason, Scores
from shobdojal.queries.words.request import Request

MAX_DETAILED = 8


def evaluate_words(
    net: Queries,
    rated: Rated,
    methods: Names = (),
    *,
    measures: Names = (),
    spaces: Names = (),
    pos: str | None = None,
    simulate_root: bool = False,
    baseline: str | None = None,
    resamples: int = RESAMPLES,
    seed: int = 0,
    **reading: Unpack[ReadOptions],
) -> Evaluation:
    """Compare the methods with people's ratings of word pairs. With no method, measure or space, all are compared.

    Every method is tested against `baseline`: by default the user's first system, or else the first method.
    """
    check_resampling(resamples, seed)
    ratings = read_ratings(rated, reading, texts=False)
    (panel,) = ratings.panels
    shared = {"pos": pos, "simulate_root": simulate_root}
    ours = score_variants(
        net.words, as_pairs(ratings.pairs), as_list(methods), as_list(measures), as_list(spaces), shared
    )
    systems = {name: _as_variant(scores) for name, scores in system_names(ratings, list(ours)).items()}
    variants = systems | ours
    scores = {name: variant.scores.values for name, variant in variants.items()}
    _check_coverage(ratings, {name: scores[name] for name in ours}, has_systems=bool(systems))
    usable = [name for name in scores if not why_undefined(scores[name])]
    if not usable:
        raise ShobdojalError(f"{ratings.name}: each method gives every pair the same score, so none has a correlation")
    baseline = choose_baseline(baseline, list(scores), usable[0])

    statistics = {name: _statistics(np.nan_to_num(values), panel) for name, values in scores.items()}
    bootstrap = Bootstrap(statistics, ratings.groups, resamples, seed)
    golds, subsets, agreement = _golds(panel, seed), _subsets(variants), rater_agreement(panel)
    records = [
        {
            "method": name,
            "measure": variant.options.get("measure"),
            "space": variant.options.get("space"),
            "gold": ratings.gold,
            "pairs": len(ratings.pairs),
            "coverage": float(np.isfinite(scores[name]).mean()),
            **bootstrap.figures(name, baseline),
            "note": why_undefined(scores[name]),
            **_correlations(scores[name], golds, subsets),
            "reasons": {why.name.lower(): int(np.sum(variant.scores.reasons == why)) for why in Reason if why},
            "ratios": ratio_counts(scores[name], panel),
            "agreement": agreement,
        }
        for name, variant in variants.items()
    ]
    note_gaps(ratings, records, bootstrap, resamples)
    detailed = [name for name in variants if len(variants) <= MAX_DETAILED or name in systems or ":" not in name]
    settings = {"methods": methods, "measures": measures, "spaces": spaces, **shared, **reading}
    settings |= {"baseline": baseline, "resamples": resamples, "seed": seed}

    def explain(name: str, place: int) -> Any:
        return (
            net.words.explain(*ratings.pairs[place], Request(**ours[name].options).checked()) if name in ours else None
        )

    return Evaluation(records, ratings, scores, detailed, settings, net.words.lexicon.graph, bootstrap, explain)


def _as_variant(scores: np.ndarray) -> MethodVariant:
    return MethodVariant({}, Scores(scores, np.where(np.isnan(scores), Reason.WORD_MISSING, Reason.OK)))


def _check_coverage(ratings: Ratings, scores: dict[str, np.ndarray], has_systems: bool) -> None:
    unknown = np.isnan(list(scores.values())).all(axis=0)
    words = (word for place in np.flatnonzero(unknown) for word in ratings.pairs[place])
    hint = unknown_words_hint(words, float(unknown.mean()))
    if unknown.all() and not has_systems:
        raise ShobdojalError(f"{ratings.name}: no pair has two known words, so there is nothing to evaluate; {hint}")
    if hint:
        ratings.note(hint)


def _statistics(scores: np.ndarray, panel: Panel) -> dict[str, Statistic]:
    association = Association(scores, panel.mean)
    statistics: dict[str, Statistic] = {"pearson": association.pearson, "spearman": association.spearman}
    if panel.kind == BINARY:
        statistics["auc"] = Association(scores, np.where(panel.mean == 0.5, np.nan, panel.mean > 0.5)).auc
    return statistics


def _golds(panel: Panel, seed: int) -> dict[tuple[str, ...], np.ndarray]:
    """The ratings to correlate with, by their place in a record. The mean's figures are at its top."""
    golds: dict[tuple[str, ...], np.ndarray] = {(): panel.mean}
    if len(panel.names) > 1:
        golds |= {("raters", name): column for name, column in zip(panel.names, panel.values.T, strict=True)}
        golds |= {("majority",): panel.majority(seed)} if panel.is_discrete else {}
        golds[("pooled",)] = panel.values
    return golds


def _subsets(variants: dict[str, MethodVariant]) -> dict[str, np.ndarray]:
    """The pairs on which the methods meet on equal terms. One that scores next to nothing does not narrow them."""

    def in_all(masks: list[np.ndarray]) -> np.ndarray:
        return np.all([mask for mask in masks if mask.sum() >= MIN_PAIRS] or masks, axis=0)

    subsets = {
        "common": in_all([np.isfinite(variant.scores.values) for variant in variants.values()]),
        "connected": in_all([variant.scores.reasons == Reason.OK for variant in variants.values()]),
    }
    crossed = [each.scores.values for each in variants.values() if each.options.get("method") == "vector-cross"]
    if crossed and "vector" in variants and np.isfinite(own := variants["vector"].scores.values).any():
        subsets["cross_higher"] = np.all(np.array(crossed) > np.nan_to_num(own) + 1e-9, axis=0)
    return subsets


def _correlations(
    scores: np.ndarray, golds: dict[tuple[str, ...], np.ndarray], shared: dict[str, np.ndarray]
) -> Record:
    """The figures of the whole file, and inside them the same for each subset."""
    subsets = {"covered": np.isfinite(scores), **shared}
    weights = np.array([np.ones(len(scores)), *subsets.values()])
    parts: list[Record] = [{"pairs": int(row.sum())} for row in weights]
    for place, gold in golds.items():
        association = Association(np.nan_to_num(scores), gold)
        for part, r, rho in zip(parts, association.pearson(weights), association.spearman(weights), strict=True):
            for key in place:
                part = part.setdefault(key, {})
            part |= {"pearson": plain(r), "spearman": plain(rho)}
    return parts[0] | dict(zip(subsets, parts[1:], strict=True))
