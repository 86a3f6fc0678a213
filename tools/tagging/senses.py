"""Fits the weights that choose a sense, and those that turn a choice into a confidence."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numba
import numpy as np
from scipy import optimize
from sklearn.linear_model import LogisticRegression

from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.tagging.senses import MEASURES, MOST_CLUES, bucket, collocation_clues, records
from shobdojal.queries.lexicon.tagging.sentences import sentences
from shobdojal.queries.lexicon.tagging.tagger import Tagger
from shobdojal.queries.lexicon.tagging.weights import BUCKETS, in_steps
from tools.tagging.texts import Marked, token_at

PENALTY = 0.1
# WordNet ranked its senses by the very text that collocations are fitted on, so a fit would trust the rank too far.
PLACE_WEIGHT = 0.3
EPOCHS, RATE, MEASURE_RATE = 2, 0.12, 0.001
LEAST_WEIGHT = 0.08  # Of a collocation that is kept.

USES, PLACE = MEASURES.index("uses"), MEASURES.index("place")
_MEASURE_SCALES = np.array([25.0 if measure == "context" else 1.0 for measure in MEASURES])  # It varies least.
_fill_clues, _bucket = numba.njit(collocation_clues), numba.njit(bucket)


class Case(NamedTuple):
    """One marked word that the tagger has senses for."""

    rows: np.ndarray
    measures: np.ndarray
    right: np.ndarray
    clues: np.ndarray
    chance: float
    fold: int


def cases(tagger: Tagger, graph: Graph, texts: list[Marked]) -> Iterator[Case]:
    ids, clues = np.array(list(graph.synset_ids), object)[graph.senses.synset], np.empty(MOST_CLUES, np.int64)
    for text in texts:
        for sentence in sentences(text.text):
            lexemes, chances, places, *_ = tagger.read(text.text, sentence)
            words = records([each.record for each in lexemes])
            choices = tagger.senses.choose(words, chances)
            for mark in text.marks:
                token = token_at(sentence.starts, mark) if mark.synsets else None
                if token is not None and choices.row[at := places[token]] >= 0:
                    rows = choices.candidates[at][choices.candidates[at] >= 0]
                    right = np.array([synset in mark.synsets for synset in ids[rows]])
                    own = clues[: _fill_clues(words, at, clues)].copy()
                    yield Case(rows, choices.measures[at, : len(rows)].copy(), right, own, chances[at], text.fold)


def _open(found: list[Case]) -> list[Case]:
    return [case for case in found if case.right.any() and not case.right.all()]


def fit_choice(found: list[Case]) -> np.ndarray:
    found = _open(found)
    measures, right = np.vstack([case.measures for case in found]), np.concatenate([case.right for case in found])
    owner = np.repeat(np.arange(len(found)), [len(case.right) for case in found])

    def loss(weights):
        odds = np.exp(measures @ weights)
        total, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        gradient = measures.T @ (odds / total[owner] - odds * right / good[owner]) + PENALTY * weights
        return np.log(total / good).sum() + PENALTY / 2 * weights @ weights, gradient

    return optimize.minimize(loss, np.zeros(len(MEASURES)), jac=True, method="L-BFGS-B").x


@numba.njit
def _learn(ilis, clues, measures, right, weights, collocations, squares):
    """One step of AdaGrad on one case."""
    odds = np.zeros(len(ilis))
    for candidate, ili in enumerate(ilis):
        score = (measures[candidate] * weights).sum()
        for clue in clues:
            score += collocations[_bucket(ili, clue)]
        odds[candidate] = math.exp(score)
    for candidate, error in enumerate(odds / odds.sum() - odds * right / (odds * right).sum()):
        weights -= MEASURE_RATE * error * measures[candidate] * _MEASURE_SCALES
        for clue in clues:
            at = _bucket(ilis[candidate], clue)
            squares[at] += error**2
            collocations[at] -= RATE * error / math.sqrt(squares[at])


def fit_collocations(counted: list[Case], examples: list[Case], graph: Graph) -> dict[str, np.ndarray]:
    """The fields `senses`, `buckets` and `collocations` of the weights.

    A `counted` case is among WordNet's uses, so its own is left out. An example is no likelier for a common sense.
    """
    ili, uses = graph.ili_numbers[graph.senses.synset].astype(np.int64), graph.senses.uses
    for case in counted:
        case.measures[case.right, USES] = np.log(np.maximum(uses[case.rows[case.right]] - 1, 0) + 0.5)
        case.measures[:, PLACE] = 0
    for case in examples:
        case.measures[:, [USES, PLACE]] = 0
    found, weights = _open(counted + examples), np.ones(len(MEASURES))
    collocations, squares, random = (
        np.zeros(BUCKETS, np.float32),
        np.ones(BUCKETS, np.float32),
        np.random.default_rng(0),
    )
    for _ in range(EPOCHS):
        for case in map(found.__getitem__, random.permutation(len(found))):
            _learn(ili[case.rows], case.clues, case.measures, case.right, weights, collocations, squares)
    weights[PLACE], kept = PLACE_WEIGHT, np.flatnonzero(np.abs(collocations) >= LEAST_WEIGHT)
    return {"senses": weights, "buckets": kept, "collocations": in_steps(collocations[kept])}


def fit_confidence(found: list[Case], choice: np.ndarray, graph: Graph) -> np.ndarray:
    signs, outcomes = [], []
    for case in found:
        odds = np.exp(case.measures @ choice)
        best = odds.argmax()
        chances = case.chance, odds[best] / odds.sum(), graph.senses.confidence[case.rows[best]]
        signs.append(list(map(math.log, chances)))
        outcomes.append(case.right[best])
    model = LogisticRegression(C=3).fit(signs, outcomes)
    return np.concatenate((model.intercept_, model.coef_[0]))
