"""Fits the part-of-speech weights of one language. A label may allow several tags, and any of them will do."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.lexicon.tagging.clues import WordReader
from shobdojal.queries.lexicon.tagging.parts_of_speech import (
    MOST_ROWS,
    TAG_COUNT,
    WordTypes,
    bearing_rows,
    record_starts,
    tag_flags,
)
from shobdojal.queries.lexicon.tagging.senses import MEASURES
from shobdojal.queries.lexicon.tagging.sentences import sentences
from shobdojal.queries.lexicon.tagging.weights import (
    BUCKETS,
    PAIR_ROWS,
    PLACES,
    REACH,
    TOPIC_DIMENSIONS,
    Weights,
    in_steps,
)
from tools.tagging.texts import Marked, token_at

COMMON_ZIPF = {"bn": 4.0, "en": 3.5}  # A rarer word is known to the model only by its kind.
EPOCHS, RATE = 5, 0.1
LEAST_WEIGHT = 0.12  # A clue with none so large is dropped.

# No clue tells anything, there are no phrases, and the first sense is always taken.
NO_WEIGHTS = Weights(
    clues=[],
    effects=np.zeros((0, TAG_COUNT), np.int8),
    senses=np.array([measure == "place" for measure in MEASURES], float),
    calibration=np.zeros(4),
    pairs=np.zeros((PAIR_ROWS, TAG_COUNT), np.int8),
    phrases={},
    collocations=np.zeros(BUCKETS, np.int8),
    topic_rows=np.zeros(1, np.int64),
    topics=np.zeros((1, TOPIC_DIMENSIONS), np.int8),
)


class Examples(NamedTuple):
    clues: list[str]
    records: np.ndarray  # Of all the sentences, with their margins.
    tokens: int
    token: np.ndarray  # This and the rest are by example.
    possible: np.ndarray  # Flags of tags.
    right: np.ndarray
    weight: np.ndarray
    fold: np.ndarray


def examples(parts: Iterable[tuple[Lexicon, list[Marked]]], lang: str) -> Examples:
    """Each part's texts are read with its own lexicon."""
    rows, records, found, tokens = {}, [], [], 0
    for lexicon, texts in parts:

        def row_of(clue, default, zipf=lexicon.graph.zipf):
            kind, _, value = clue.partition("=")
            if kind in ("word", "lemma") and zipf(value) < COMMON_ZIPF[lang]:
                return default
            return rows.setdefault(clue, PAIR_ROWS + PLACES * len(rows))

        word_types = WordTypes(WordReader(lexicon), {"bn": {}.get, "en": {}.get, lang: row_of})
        for text in texts:
            for sentence in sentences(text.text):
                words, _ = word_types.in_sentence(sentence)
                records.append(word_types.records(words, lang))
                for mark in text.marks:
                    at = token_at(sentence.starts, mark)
                    if at is None or " " in text.text[mark.start : mark.end]:
                        continue
                    possible, right = tag_flags(words[at].tags), tag_flags(mark.tags)
                    if words[at].lemma and words[at].lang == lang and possible & right not in (0, possible):
                        found.append((tokens + REACH + at, possible, right, text.weight, text.fold))
                tokens += len(words) + 2 * REACH
    joined = np.frombuffer(b"".join(records), np.uint32)
    return Examples(list(rows), joined, tokens, *map(np.array, zip(*found, strict=True)))


@kernel
def _learn(records, tokens, token, possible, right, weight, order, effects):
    """AdaGrad, an example at a time."""
    starts, rows, squares = np.empty(tokens, np.int64), np.empty(MOST_ROWS, np.int64), np.ones_like(effects)
    record_starts(records, starts)
    tags = np.arange(TAG_COUNT)
    for example in order:
        bearing = rows[: bearing_rows(records, starts, token[example], rows)]
        odds = np.exp(effects[bearing].sum(axis=0)) * (possible[example] >> tags & 1)
        right_odds = odds * (right[example] >> tags & 1)
        errors = weight[example] * (odds / odds.sum() - right_odds / right_odds.sum())
        for tag in np.flatnonzero(np.abs(errors) > 0.002):
            for row in bearing:
                squares[row, tag] += errors[tag] ** 2
                effects[row, tag] -= RATE * errors[tag] / math.sqrt(squares[row, tag])


def fit(found: Examples, left_out: int | None = None) -> Weights:
    used, random = np.flatnonzero(found.fold != left_out), np.random.default_rng(0)
    effects = np.zeros((PAIR_ROWS + PLACES * len(found.clues), TAG_COUNT))
    _learn.compiled(*found[1:-1], np.concatenate([random.permutation(used) for _ in range(EPOCHS)]), effects)
    by_clue = effects[PAIR_ROWS:].reshape(-1, PLACES, TAG_COUNT)
    kept = np.flatnonzero(np.abs(by_clue).max(axis=(1, 2)) >= LEAST_WEIGHT)
    return NO_WEIGHTS._replace(
        clues=[found.clues[clue] for clue in kept],
        effects=in_steps(by_clue[kept]).reshape(-1, TAG_COUNT),
        pairs=in_steps(effects[:PAIR_ROWS]),
    )
