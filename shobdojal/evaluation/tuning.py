"""Choosing thresholds on some labelled pairs, to judge others by."""

from itertools import product
from typing import NamedTuple

import numpy as np

from shobdojal.evaluation.statistics import Confusion
from shobdojal.queries.texts.results import TextScores
from shobdojal.queries.texts.thresholds import PAPER_TYPES, Cutoffs, judge

TYPES = ("type 1", "type 2", "type 3", "type 4")
MIN_EXAMPLES = 5  # Of paraphrases and of other pairs. With fewer, the shipped thresholds are the better guess.
GRID = np.linspace(0, 1, 41).tolist()

ByLanguage = dict[str, Cutoffs]


class GoldLabels(NamedTuple):
    """NaN for a pair without one."""

    paraphrase: np.ndarray  # 1 or 0.
    types: np.ndarray | None  # From 1 to 4.


class TuningSplit(NamedTuple):
    tuning: np.ndarray  # Among the pairs of the tuning file.
    judged: np.ndarray  # Among the pairs reported.


def cross_judged(
    scores: TextScores, tuning: TextScores, labels: GoldLabels, splits: list[TuningSplit], start: ByLanguage
) -> tuple[np.ndarray, np.ndarray, ByLanguage]:
    """The `verdicts`, each by cutoffs tuned on its split of `tuning`; and the cutoffs tuned on all of `tuning`."""
    paraphrase, types = verdicts(scores, start)
    for split in splits:
        found = verdicts(scores, start | tuned(tuning, labels, split.tuning, start))
        paraphrase[split.judged], types[split.judged] = (each[split.judged] for each in found)
    return paraphrase, types, tuned(tuning, labels, np.ones(len(tuning.score), bool), start) if splits else {}


def verdicts(scores: TextScores, cutoffs: ByLanguage) -> tuple[np.ndarray, np.ndarray]:
    """Whether each pair is a paraphrase, and its type. A pair without a score is none, and of type 4."""
    paraphrase, types = np.zeros(len(scores.score), bool), np.full(len(scores.score), 4)
    for language, own in cutoffs.items():
        rows = np.flatnonzero(scores.language == language)
        paraphrase[rows], types[rows] = _judged(_taken(scores, rows), own)
    return paraphrase, types


def tuned(scores: TextScores, labels: GoldLabels, allowed: np.ndarray, start: ByLanguage) -> ByLanguage:
    """The best cutoffs on the `allowed` pairs, for each language that has enough of them.

    The paraphrase cutoff gives the best F1; the two others then give the best macro F1 over the types.
    """
    found = {}
    for language, cutoffs in start.items():
        rows = np.flatnonzero(allowed & (scores.language == language) & ~np.isnan(labels.paraphrase))
        own, truth = _taken(scores, rows), labels.paraphrase[rows]
        if min(truth.sum(), len(truth) - truth.sum()) < MIN_EXAMPLES:
            continue
        best = best_cutoff(own.score[~own.conflicted], truth[~own.conflicted], truth.sum())
        cutoffs = cutoffs if best is None else cutoffs._replace(paraphrase=best)
        found[language] = cutoffs if labels.types is None else _tuned_for_types(own, labels.types[rows], cutoffs)
    return found


def best_cutoff(scores: np.ndarray, truth: np.ndarray, paraphrases: float) -> float | None:
    """Halfway between the two scores at which F1 peaks. None if the scores are all equal."""
    order = np.argsort(-scores)
    ranked = scores[order]
    ends = np.flatnonzero(ranked[:-1] > ranked[1:])
    if not len(ends):
        return None
    end = ends[np.argmax(np.cumsum(truth[order])[ends] / (ends + 1 + paraphrases))]
    return float(ranked[end] + ranked[end + 1]) / 2


def _tuned_for_types(scores: TextScores, types: np.ndarray, cutoffs: Cutoffs) -> Cutoffs:
    whole = np.ones((1, len(types)))

    def merit(candidate: Cutoffs) -> float:
        return float(Confusion(types - 1, _judged(scores, candidate)[1] - 1, TYPES).macro_f1(whole)[0])

    for _, name in product(range(2), ("covered", "related")):
        # Of equally good values, the nearest to the present one wins.
        values = sorted([getattr(cutoffs, name), *GRID], key=lambda value: abs(value - getattr(cutoffs, name)))
        cutoffs = max((cutoffs._replace(**{name: value}) for value in values), key=merit)
    return cutoffs


def _judged(scores: TextScores, cutoffs: Cutoffs) -> tuple[np.ndarray, np.ndarray]:
    paraphrase, classes = judge(scores.score, scores.coverage1, scores.coverage2, scores.conflicted, cutoffs)
    return paraphrase, np.select([classes == name for name in PAPER_TYPES], list(PAPER_TYPES.values()), 4)


def _taken(scores: TextScores, rows: np.ndarray) -> TextScores:
    return TextScores(*(column[rows] for column in scores))
