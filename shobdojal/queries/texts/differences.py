"""How much the words that two texts do not share matter. "Rejected" matters more than "finally".

Each word has an import, which counts unless the other text has a word to match it, and a leaning, a short vector.
Two words clash if their leanings do: loan and grant, all and some. Both are a linear function of the word's vector
and its setting, with a correction for common lemmas. A pair's drift is the distance between the sums of its texts'
leanings. `tools/train_differences.py` fits them.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.arrays import open_trie, owners_of, starts_of
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.coverage import UNIT, Cells, row_dots
from shobdojal.queries.texts.leftovers import Leftovers
from shobdojal.queries.texts.vectors import SentenceEncoder, row_totals

MODEL_FILE = Path(__file__).with_name("differences.npz")
LEANINGS = 48
SIGNS = np.repeat(np.array([1, -1], np.int8), LEANINGS // 2)  # To clash is to agree in some, and differ in others.
# Imports and leanings are whole steps, so that a pair weighs the same alone as in a batch.
STEP, FINE = 1 / 16, 16


class DifferenceModel(NamedTuple):
    projection: np.ndarray  # From a word's unit vector to its import and its leaning.
    lemmas: np.ndarray  # A packed trie of the lemmas that training met.
    corrections: np.ndarray  # In `STEP`s, with a last row for any other lemma.
    settings: np.ndarray  # In `FINE` parts of a step: a row for each truth of a setting, and a last for every word.
    likeness: np.ndarray  # What two words' cosine adds to their match, and what a match must reach.
    weights: np.ndarray  # Of the five figures of a pair and of its drift, and then a constant.


class Differences(NamedTuple):
    """For each pair."""

    total: np.ndarray  # The log odds, by these words alone, that the texts disagree.
    clash: np.ndarray  # Of the two words that clash most.
    clashing: np.ndarray  # Those two, by their places among the words: a row for each side.
    greatest_import: np.ndarray  # Of what the other text does not match: a row for each side.
    whole_import: np.ndarray


@cache
def trained_differences() -> DifferenceModel:
    with np.load(MODEL_FILE) as arrays:
        return DifferenceModel(**arrays)


class DifferenceWeigher:
    """For the pairs of one collection."""

    def __init__(self, collection: Collection, encoder: SentenceEncoder, model: DifferenceModel) -> None:
        is_used = np.bincount(collection.term, minlength=len(collection.terms)) > 0
        terms, lemmas = collection.term_array[is_used].tolist(), open_trie(model.lemmas)
        self._model, self.row = model, starts_of(is_used)
        self.plain, self.vectors = encoder.lone_vectors([encoder.parts(term.key, term.lemma, "") for term in terms])
        steps = model.corrections[[lemmas.get(term.lemma, -1) for term in terms]].astype(float)
        if encoder.is_trained_space:
            steps += self.plain @ (model.projection.astype(float) / (UNIT * STEP))
        self._settings = model.settings.astype(np.float32)
        self._fine_steps = np.rint(FINE * steps + model.settings[-1]).astype(np.float32)

    def __call__(self, one: Leftovers, other: Leftovers) -> Differences:
        sides, cells, pairs = (one, other), Cells.of(one.starts, other.starts), len(one.starts) - 1
        steps, owners = [self._steps_of(side) for side in sides], [owners_of(side.starts) for side in sides]
        leanings = [np.ascontiguousarray(each[:, 1:]) for each in steps]
        to_match, least_match = self._model.likeness.tolist()
        cosine = row_dots(self.vectors, self.row[one.term][cells.row], self.row[other.term][cells.column]) / UNIT**2
        signed = np.vstack([leanings[0], leanings[1] * SIGNS])
        clash = row_dots(signed, cells.row, cells.column + len(one.term)) * STEP**2
        match = 0.5 + 0.5 * np.tanh((to_match * cosine - least_match - clash) / 2)
        clash = _softplus(clash)

        greatest, whole, sums = np.zeros((2, pairs)), np.zeros((2, pairs)), []
        for at, (side, own, owner, place) in enumerate(zip(sides, steps, owners, cells[1:], strict=True)):
            unmatched = _softplus(own[:, 0] * STEP) * (1 - _greatest(match, place, len(own)))
            greatest[at], whole[at] = _greatest(unmatched, owner, pairs), np.log1p(np.bincount(owner, unmatched, pairs))
            sums.append(row_totals(side.starts, np.arange(len(own)), np.ones(len(own)), leanings[at]))
        drift = np.linalg.norm(np.subtract(*sums, dtype=float), axis=1) * STEP

        pair = owners[0][cells.row]
        worst, clashing = _greatest(clash, pair, pairs), np.zeros((2, pairs), np.int64)
        found = np.flatnonzero(clash == worst[pair])
        clashing[:, pair[found]] = one.place[cells.row[found]], other.place[cells.column[found]]
        figures = greatest.max(axis=0), *np.sort(whole, axis=0), worst, np.log1p(np.bincount(pair, clash, pairs)), drift
        total = sum(weight * figure for weight, figure in zip(self._model.weights.tolist(), (*figures, 1), strict=True))
        return Differences(np.asarray(total), worst, clashing, greatest, whole)

    def _steps_of(self, side: Leftovers) -> np.ndarray:
        """A sum of rows, since a product of matrices would set BLAS's threads against ours."""
        truths = np.flatnonzero(side.setting) % side.setting.shape[1]
        steps = row_totals(starts_of(side.setting.sum(axis=1)), truths, np.ones(len(truths)), self._settings)
        steps += self._fine_steps[self.row[side.term]]
        return np.asarray(np.rint(steps / FINE).clip(-127, 127).astype(np.int8))


def _softplus(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(values, 0) + np.log1p(np.exp(-np.abs(values))))


def _greatest(values: np.ndarray, group: np.ndarray, groups: int) -> np.ndarray:
    """0 for a group without values."""
    found = np.zeros(groups)
    np.maximum.at(found, group, values)
    return found
