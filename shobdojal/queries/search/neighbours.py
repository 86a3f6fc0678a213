"""The closest texts to many of a segment's own texts at once: `Segment.candidates`, compiled."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import STEPS_WORTH_COMPILING, jitable, kernel, unsigned
from shobdojal.queries.search.segment import COSINES, SIGN_BITS, Segment, bit_count
from shobdojal.queries.texts.embeddings import SHARES_ACROSS_LANGUAGES, SHARES_IN_ONE_LANGUAGE
from shobdojal.queries.texts.letters import GRAMS, GramSets

SCANNED_WHOLE = 500
SPARE_CANDIDATES, CANDIDATES_A_NEIGHBOUR = 64, 2
LEAST_POSTINGS, POSTINGS_A_NEIGHBOUR = 5_000, 150
LEAST_LETTERS, LEAST_GUESS = 0.08, 0.28  # Most of the texts that are met share just one run of letters, by chance.
BLOCK_PAIRS = 400_000
LEVELS = 512  # Guesses are rounded to so many, so that the best are found by counting.

_LEVELS_A_UNIT = np.float32(LEVELS / 1.5)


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

    @classmethod
    def of(cls, segment: Segment) -> Tables:
        embeddings, postings = segment.embeddings, segment.postings
        return cls(
            embeddings.grams,
            embeddings.gram_weights,
            (1 / np.maximum(embeddings.gram_lengths, 1)).astype(np.float32),
            postings.starts[postings.gram.searchsorted(np.arange(GRAMS + 1))],
            postings.text,
            np.ascontiguousarray(segment.signs.T),
            embeddings.is_bangla,
            np.array([SHARES_IN_ONE_LANGUAGE, SHARES_ACROSS_LANGUAGES], np.float32),
        )


def nearest(segment: Segment, rows: np.ndarray, k: int) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Blocks of these rows, with each one's `k` closest others, closest first, and their closeness; -1 for none."""
    for block, others in _candidates(segment, rows, k):
        is_real = (others >= 0) & (others != block[:, None])
        closeness = np.full(others.shape, -1.0)
        closeness[is_real] = segment.embeddings.closeness(np.repeat(block, is_real.sum(axis=1)), others[is_real])
        best = np.argsort(-closeness, axis=1, kind="stable")[:, :k]
        yield block, np.take_along_axis(np.where(is_real, others, -1), best, 1), np.take_along_axis(closeness, best, 1)


def _candidates(segment: Segment, rows: np.ndarray, k: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The next block's are sought on another core while the caller works on this one's."""
    texts, width = len(segment.numbers), SPARE_CANDIDATES + CANDIDATES_A_NEIGHBOUR * k
    blocks = np.array_split(rows, 1 + len(rows) * min(width, texts) // BLOCK_PAIRS)
    if texts <= max(SCANNED_WHOLE, width):
        yield from ((block, np.tile(np.arange(texts), (len(block), 1))) for block in blocks)
        return
    tables, budget = Tables.of(segment), LEAST_POSTINGS + POSTINGS_A_NEIGHBOUR * k

    def guessed(block: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        others = np.full((len(block), width), -1, np.int64)
        # Always compiled: plain numpy warns of the overflow that counting bits relies on.
        _guess.over(len(block), len(block) * budget + STEPS_WORTH_COMPILING, tables, block, budget, others)
        return block, others

    found = guessed(blocks[0])
    with ThreadPoolExecutor(1) as pool:
        for block in blocks[1:]:
            coming = pool.submit(guessed, block)
            yield found
            found = coming.result()
    yield found


@kernel
def _guess(start: int, stop: int, tables: Tables, rows: np.ndarray, budget: int, others: np.ndarray) -> None:
    shared, met = np.zeros(len(tables.signs), np.int32), np.zeros(len(tables.signs) + 1, np.uint32)
    levels, counts = np.zeros(len(met), np.int32), np.zeros(LEVELS, np.int32)
    signs, is_bangla, shares, scales = tables.signs, tables.is_bangla, tables.shares, tables.gram_scales
    for at in range(start, stop):
        text = rows[at]
        meetings, scale = _meet(tables, text, budget, shared, met)
        own_signs, own_script, counts[:], kept = signs[text], is_bangla[text], 0, 0
        for meeting in range(meetings):
            other, distance = met[meeting], unsigned(0)
            letters, shared[other] = np.float32(shared[other]) * scale * scales[other], 0
            if letters < LEAST_LETTERS:
                continue
            across = unsigned(is_bangla[other] != own_script)
            for word in range(SIGN_BITS // 64):
                distance += bit_count(own_signs[word] ^ signs[other, word])
            guess = shares[across, 0] * COSINES[distance] + shares[across, 1] * letters
            level = min(int(guess * _LEVELS_A_UNIT), LEVELS - 1)
            if guess >= LEAST_GUESS:
                met[kept], levels[kept], kept = other, level, kept + 1
                counts[unsigned(level)] += 1
        least, room = LEVELS - 1, others.shape[1]
        while least and counts[least] < room:
            room -= counts[least]
            least -= 1
        filled = 0
        for meeting in range(kept):
            if levels[meeting] > least or (levels[meeting] == least and room > 0):
                room -= levels[meeting] == least
                others[at, filled] = met[meeting]
                filled += 1


@jitable
def _meet(tables: Tables, text: int, budget: int, shared: np.ndarray, met: np.ndarray) -> tuple[int, np.float32]:
    """Read the postings of a text's rarest grams. Returns how many texts were met, and what makes `shared` cosines."""
    grams = tables.grams.gram[tables.grams.starts[text] : tables.grams.starts[text + 1]].astype(np.int64)
    meetings, weight_read = 0, 1
    for gram in grams[np.argsort(tables.posting_starts[grams + 1] - tables.posting_starts[grams], kind="mergesort")]:
        texts = tables.posting_text[tables.posting_starts[gram] : tables.posting_starts[gram + 1]]
        if len(texts) > budget:  # Of a common gram, only the texts around this one.
            first = max(int(np.searchsorted(texts, text)) - budget // 2, 0)
            texts = texts[first : first + budget]
        weight = int(tables.gram_weights[gram])
        for signed in texts:
            met[unsigned(meetings)] = other = np.uint32(signed)
            before = shared[other]
            shared[other] = before + weight
            meetings += before == 0
        weight_read += weight
        budget -= len(texts)
        if budget <= 0:
            break
    # The grams that were not read are taken to be shared about half as often as those that were.
    return meetings, np.float32((tables.gram_scales[text] + 1 / (weight_read * tables.gram_scales[text])) / 2)
