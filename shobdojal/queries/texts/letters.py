"""Texts as sets of letter n-grams of their words' sounds, which match names, misspellings and dialects."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of, take_rows
from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.texts.sounds import sound

BUCKETS = 1 << 16


class Grams(NamedTuple):
    """A rising row of buckets for each text."""

    starts: np.ndarray
    bucket: np.ndarray


@lru_cache(CACHED_WORDS)
def buckets_of(key: str, lemma: str) -> bytes:
    spelt = f" {sound(key)} ".encode(errors="replace")
    return np.array([zlib.crc32(spelt[at : at + 3]) % BUCKETS for at in range(len(spelt) - 2)], np.uint16).tobytes()


def grams_of(starts: np.ndarray, form: np.ndarray, forms: Sequence[tuple[str, str]]) -> Grams:
    rows = [buckets_of(*each) for each in forms]
    term_starts, taken = take_rows(starts_of(np.array([len(row) // 2 for row in rows], np.int64)), form)
    bucket = np.frombuffer(b"".join(rows), np.uint16)[taken]
    entries = np.sort(owners_of(term_starts[starts]).astype(np.int64) * BUCKETS + bucket)
    entries = entries[np.diff(entries, prepend=-1) > 0]
    return Grams(row_starts(entries // BUCKETS, len(starts) - 1), entries.astype(np.uint16))


def row_sums(starts: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.diff(starts_of(values)[starts])


def shared_weight(grams: Grams, weights: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each pair of texts, the sum of the weights of the buckets that both have."""
    shared = np.zeros(len(first), np.int64)
    _shared_weight.for_job(len(first) * 40)(*grams, weights, first, second, np.zeros(BUCKETS, np.int32), shared)
    return shared


@kernel
def _shared_weight(
    starts: np.ndarray,
    bucket: np.ndarray,
    weights: np.ndarray,
    first: np.ndarray,
    second: np.ndarray,
    marked: np.ndarray,
    shared: np.ndarray,
) -> None:
    own = bucket[:0]
    for pair in range(len(first)):
        if pair == 0 or first[pair] != first[pair - 1]:
            marked[own] = 0
            own = bucket[starts[first[pair]] : starts[first[pair] + 1]]
            marked[own] = weights[own]
        total = 0
        for at in range(starts[second[pair]], starts[second[pair] + 1]):
            total += marked[bucket[at]]
        shared[pair] = total
