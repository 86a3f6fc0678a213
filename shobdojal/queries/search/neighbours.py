"""The closest texts to many of a segment's own texts at once: `Segment.candidates`, compiled."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import STEPS_WORTH_COMPILING, jitable, kernel, unsigned
from shobdojal.queries.search.segment import COSINES, SIGN_BITS, Segment
from shobdojal.queries.texts.letters import GRAMS, GramSets
from shobdojal.queries.texts.vectors import SHARES_ACROSS_LANGUAGES, SHARES_IN_ONE_LANGUAGE

SCANNED_WHOLE = 500
SPARE_CANDIDATES, CANDIDATES_A_NEIGHBOUR = 64, 2
LEAST_POSTINGS, POSTINGS_A_NEIGHBOUR = 5_000, 150
BLOCK_PAIRS = 1_000_000
LEVELS = 512  # Guesses are rounded to so many, so that the best are found by counting.

_ODD_BITS, _ODD_PAIRS, _ODD_FOURS, _BYTES = (unsigned(int(byte * 8, 16)) for byte in ("55", "33", "0f", "01"))


class Tables(NamedTuple):
    """A segment's arrays, laid out for the kernel."""

    grams: GramSets
    gram_weights: np.ndarray
    gram_scales: np.ndarray  # One over each text's `gram_lengths`.
    posting_starts: np.ndarray  # For every gram.
    posting_text: np.ndarray
    signs: np.ndarray  # A row for each text.
    is_bangla: np.ndarray
    shares: np.ndarray  # In one language, and across two.


def nearest(segment: Segment, rows: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """For each of these rows, its `k` closest other rows, closest first, and their closeness; -1 where it has fewer."""
    texts, embeddings = len(segment.numbers), segment.embeddings
    width = texts if texts <= SCANNED_WHOLE else min(texts, SPARE_CANDIDATES + CANDIDATES_A_NEIGHBOUR * k)
    found = []
    for block in np.array_split(rows, 1 + len(rows) * width // BLOCK_PAIRS):
        others = np.tile(np.arange(texts), (len(block), 1)) if width == texts else _guessed(segment, block, k, width)
        is_real = (others >= 0) & (others != block[:, None])
        closeness = np.full(others.shape, -1.0)
        closeness[is_real] = embeddings.closeness(np.repeat(block, is_real.sum(axis=1)), others[is_real])
        best = np.argsort(-closeness, axis=1, kind="stable")[:, :k]
        found.append([np.take_along_axis(each, best, 1) for each in (np.where(is_real, others, -1), closeness)])
    others, closeness = map(np.concatenate, zip(*found, strict=True))
    return others, closeness


def _guessed(segment: Segment, rows: np.ndarray, k: int, width: int) -> np.ndarray:
    embeddings, postings = segment.embeddings, segment.postings
    tables = Tables(
        embeddings.grams,
        embeddings.gram_weights,
        (1 / np.maximum(embeddings.gram_lengths, 1)).astype(np.float32),
        postings.starts[postings.gram.searchsorted(np.arange(GRAMS + 1))],
        postings.text,
        np.ascontiguousarray(segment.signs.T),
        embeddings.is_bangla,
        np.array([SHARES_IN_ONE_LANGUAGE, SHARES_ACROSS_LANGUAGES], np.float32),
    )
    others, budget = np.full((len(rows), width), -1, np.int64), LEAST_POSTINGS + POSTINGS_A_NEIGHBOUR * k
    # Always compiled: plain numpy warns of the overflow that counting bits relies on.
    _guess.over(len(rows), len(rows) * budget + STEPS_WORTH_COMPILING, tables, rows, budget, others)
    return others


@kernel
def _guess(start: int, stop: int, tables: Tables, rows: np.ndarray, budget: int, others: np.ndarray) -> None:
    shared, met = np.zeros(len(tables.signs), np.int32), np.zeros(len(tables.signs) + 1, np.uint32)
    levels, counts = np.zeros(len(met), np.int32), np.zeros(LEVELS, np.int32)
    signs, is_bangla, shares, scales = tables.signs, tables.is_bangla, tables.shares, tables.gram_scales
    for at in range(start, stop):
        text = rows[at]
        meetings, scale = _meet(tables, text, budget, shared, met)
        counts[:] = 0
        for meeting in range(meetings):
            other = met[meeting]
            across, distance = int(is_bangla[other] != is_bangla[text]), 0
            for word in range(SIGN_BITS // 64):
                distance += _bit_count(signs[text, word] ^ signs[other, word])
            guess = shares[across, 0] * COSINES[distance] + shares[across, 1] * shared[other] * scale * scales[other]
            levels[meeting] = min(max(int(guess * LEVELS / 1.5), 0), LEVELS - 1)
            counts[levels[meeting]] += 1
            shared[other] = 0
        least, room = LEVELS - 1, others.shape[1]
        while least and counts[least] < room:
            room -= counts[least]
            least -= 1
        filled = 0
        for meeting in range(meetings):
            if levels[meeting] > least or (levels[meeting] == least and room > 0):
                room -= levels[meeting] == least
                others[at, filled] = met[meeting]
                filled += 1


@jitable
def _meet(tables: Tables, text: int, budget: int, shared: np.ndarray, met: np.ndarray) -> tuple[int, float]:
    """Read the postings of a text's rarest grams. Returns how many texts were met, and what makes `shared` cosines."""
    grams = tables.grams.gram[tables.grams.starts[text] : tables.grams.starts[text + 1]].astype(np.int64)
    meetings, weight_read = 0, 1
    for gram in grams[np.argsort(tables.posting_starts[grams + 1] - tables.posting_starts[grams], kind="mergesort")]:
        texts = tables.posting_text[tables.posting_starts[gram] : tables.posting_starts[gram + 1]]
        if len(texts) > budget:  # Of a common gram, only the texts around this one.
            first = max(np.searchsorted(texts, text) - budget // 2, 0)
            texts = texts[first : first + budget]
        weight = int(tables.gram_weights[gram])
        for signed in texts:
            other = np.uint32(signed)
            met[meetings] = other
            meetings += shared[other] == 0
            shared[other] += weight
        weight_read += weight
        budget -= len(texts)
        if budget <= 0:
            break
    # The grams that were not read are taken to be shared about half as often as those that were.
    return meetings, (tables.gram_scales[text] + 1 / (weight_read * tables.gram_scales[text])) / 2


@jitable
def _bit_count(bits: np.uint64) -> int:
    """The compiler knows this way of counting, and makes one instruction of it."""
    bits -= (bits >> unsigned(1)) & _ODD_BITS
    bits = (bits & _ODD_PAIRS) + ((bits >> unsigned(2)) & _ODD_PAIRS)
    return int((((bits + (bits >> unsigned(4))) & _ODD_FOURS) * _BYTES) >> unsigned(56))
