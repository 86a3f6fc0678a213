"""The pairs of a collection that are worth scoring, found through an index of their words."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.graph.store.arrays import owners_of, row_starts
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.preparing import STOP_WORD
from shobdojal.queries.texts.promise import Forecaster, Partners, Sketch, forecast

LEAST_PROMISE = -2.0
PLACE_COST = 1e-4  # Among equals, every text's first pair comes before any text's second.
BLOCK_TEXTS = 1_000

# These bounds keep the work linear in the number of texts, however alike they are.
TEXTS_PER_KEY = 20_000  # The earlier texts that a text meets through any one word.
NOTED_EACH = 4_000
CROWDED_SHARE = 0.2


class Index(NamedTuple):
    """An entry for each key of each text: in the order of the texts, and listed again by key and then text."""

    starts: np.ndarray  # Of each text's entries.
    listed_at: np.ndarray  # The entry's place in the list.
    key_start: np.ndarray  # Where its key starts in the list.
    listed_text: np.ndarray
    listed_share: np.ndarray  # Half of the key's share of its text's weight.

    def is_crowded(self) -> bool:
        """Whether some keys are so common that `TEXTS_PER_KEY` keeps many of their texts apart."""
        earlier = self.listed_at - self.key_start
        return bool(np.maximum(earlier - TEXTS_PER_KEY, 0).sum() > CROWDED_SHARE * earlier.sum())


class Candidates(NamedTuple):
    first: np.ndarray
    second: np.ndarray
    promise: np.ndarray

    def best(self, count: int) -> Candidates:
        """At least this many, if there are so many, in their present order."""
        if len(self.promise) <= count:
            return self
        kept = np.flatnonzero(self.promise >= np.partition(self.promise, -count)[-count])
        return Candidates(*(column[kept] for column in self))


def index_of(collection: Collection, keys: np.ndarray) -> Index:
    count, key_count, text = len(collection.texts), len(keys), owners_of(collection.starts).astype(np.int64)
    is_content = collection.role != STOP_WORD
    kept = is_content | (np.bincount(text, is_content, count) == 0)[text]
    text, weight = text[kept], collection.weight[kept]
    codes, entry = np.unique(text * key_count + keys[collection.word[kept]], return_inverse=True)
    share = np.bincount(entry, weight / np.bincount(text, weight)[text] / 2).astype(np.float32)
    text, key = np.divmod(codes, key_count)
    order = np.argsort(key, kind="stable")
    key_start = row_starts(key, key_count)[key]
    return Index(row_starts(text, count), np.argsort(order), key_start, text[order].astype(np.int32), share[order])


def candidates(index: Index, sketch: Sketch, model: Forecaster, least_overlap: float, most: int) -> Candidates:
    """The most promising pairs, best first, of those whose shared keys cover enough of them on average."""
    count, floor, blocks = len(sketch.texts), LEAST_PROMISE, []
    for start in range(0, count, BLOCK_TEXTS):
        stop = min(start + BLOCK_TEXTS, count)
        shape = stop - start, min(NOTED_EACH, stop)
        earlier, promises = np.zeros(shape, np.int32), np.full(shape, -np.inf, np.float32)
        entries = slice(index.starts[start], index.starts[stop])
        steps = 50 * int((index.listed_at[entries] - index.key_start[entries]).sum())
        _note_best.over(shape[0], steps, start, index, sketch, model, least_overlap, floor, earlier, promises)
        row, place = np.nonzero(promises > floor)
        blocks.append(Candidates(earlier[row, place], (start + row).astype(np.int32), promises[row, place]))
        if sum(len(block.first) for block in blocks) > 1.5 * most:
            blocks = [_joined(blocks).best(most)]
            floor = float(blocks[0].promise.min())
    found = _joined(blocks).best(most)
    order = np.argsort(-found.promise, kind="stable")[:most]
    return Candidates(*(column[order] for column in found))


def _joined(blocks: list[Candidates]) -> Candidates:
    return Candidates(*map(np.concatenate, zip(*blocks, strict=True)))


@kernel
def _note_best(
    start: int,
    stop: int,
    offset: int,
    index: Index,
    sketch: Sketch,
    model: Forecaster,
    least_overlap: float,
    floor: float,
    earlier: np.ndarray,
    promises: np.ndarray,
) -> None:
    """Fill the rows of the texts from `offset` with the earlier texts that promise most."""
    count, words = len(sketch.texts), len(sketch.neighbours.starts)
    overlap, met, found = np.zeros(count, np.float32), np.empty(count + 1, np.int32), np.empty(count)
    partners = Partners(np.zeros(words, np.float32), np.zeros(words, np.int32))
    for row in range(start, stop):
        text, meetings, kept = offset + row, 0, 0
        for entry in range(index.starts[text], index.starts[text + 1]):
            here = index.listed_at[entry]
            for at in range(max(index.key_start[entry], here - TEXTS_PER_KEY), here):
                other = index.listed_text[at]
                met[meetings] = other
                meetings += overlap[other] == 0
                overlap[other] += index.listed_share[here] + index.listed_share[at]
        for other in met[:meetings]:
            met[kept] = other
            kept += overlap[other] >= least_overlap
            overlap[other] = 0
        forecast(sketch, model, text, met[:kept], partners, found)
        best = np.flatnonzero(found[:kept] >= floor)
        best = best[np.argsort(-found[best], kind="mergesort")[: earlier.shape[1]]]
        earlier[row, : len(best)] = met[best]
        promises[row, : len(best)] = found[best] - PLACE_COST * np.arange(len(best))
