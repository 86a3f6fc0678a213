"""Fits the part-of-speech weights of one language. A label may allow several tags, and any of them will do."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.lexicon.tagging.clues import WordReader
from shobdojal.queries.lexicon.tagging.parts_of_speech import PartsOfSpeech
from shobdojal.queries.lexicon.tagging.senses import MEASURES
from shobdojal.queries.lexicon.tagging.sentences import sentences
from shobdojal.queries.lexicon.tagging.weights import PLACES, REACH, TAGS, Weights, in_steps
from tools.tagging.texts import Marked, token_at

RULED_OUT = -30.0
LEAST_COUNT = 4
COMMON_ZIPF = {"bn": 4.3, "en": 4.0}  # A rarer word is known to the model only by its kind.
PENALTY = 2.5
ITERATIONS = 70

# No clue tells anything, there are no phrases, and the first sense is always taken.
NO_WEIGHTS = Weights(
    [],
    np.zeros((0, PLACES, len(TAGS)), np.int8),
    np.array([measure == "place" for measure in MEASURES], float),
    np.zeros(4),
    {},
    np.zeros(0, np.int32),
    np.zeros(0, np.int8),
)


class Examples(NamedTuple):
    columns: list[tuple[str, int]]  # A clue, and the place of the tagged word from the word that has it.
    clues: sparse.csr_array
    possible: np.ndarray
    right: np.ndarray
    weight: np.ndarray
    fold: np.ndarray


def examples(lexicon: Lexicon, texts: list[Marked], lang: str) -> Examples:
    unfitted = PartsOfSpeech(WordReader(lexicon), {"bn": NO_WEIGHTS, "en": NO_WEIGHTS})

    def is_general(clue):
        kind, _, value = clue.partition("=")
        return kind not in ("word", "lemma") or lexicon.graph.zipf(value) >= COMMON_ZIPF[lang]

    @cache
    def clues_and_tags(item):
        facts, clues = unfitted.facts_and_clues(item.key, item.lang, item.capitalised, bool(item.facts))
        return (*(clues if item.lang == lang else ([], [])), facts.tags if facts else ())

    @cache
    def columns_of(item, place):
        shared, own, _ = clues_and_tags(item)
        return [
            numbers.setdefault((clue, place), len(numbers)) for clue in (shared + own if place == REACH else shared)
        ]

    numbers: dict[tuple[str, int], int] = {}
    rows, facts = [], []
    for text in texts:
        for sentence in sentences(text.text):
            typed = [text.text[start:end] for start, end, *_ in zip(*sentence, strict=True)]
            items, _ = unfitted.word_types(typed, sentence)
            padded = unfitted.margins[lang] + items + unfitted.margins[lang]
            for mark in text.marks:
                at = token_at(sentence.starts, mark)
                if at is None or items[at].lang != lang or " " in text.text[mark.start : mark.end]:
                    continue
                possible = clues_and_tags(items[at])[2]
                if len(possible) > 1 and not {*possible}.isdisjoint(mark.tags):
                    around = (columns_of(padded[at + PLACES - 1 - place], place) for place in range(PLACES))
                    rows.append([column for columns in around for column in columns])
                    facts.append((_mask(tuple(possible)), _mask(mark.tags), text.weight, text.fold))
    counts = Counter(column for row in rows for column in row)
    kept = [number for (clue, _), number in numbers.items() if counts[number] >= LEAST_COUNT and is_general(clue)]
    starts = np.cumsum([0, *map(len, rows)])
    clues = sparse.csr_array((np.ones(starts[-1], np.float32), np.concatenate(rows), starts))[:, kept]
    names = list(numbers)
    return Examples([names[number] for number in kept], clues, *map(np.array, zip(*facts, strict=True)))


@cache
def _mask(tags: tuple[str, ...]) -> list[bool]:
    return [tag in tags for tag in TAGS]


def fit(found: Examples, left_out: int | None = None) -> Weights:
    used = np.flatnonzero(found.fold != left_out)
    clues, right, weight = found.clues[used], found.right[used], found.weight[used, None].astype(np.float32)
    ruled_out = np.where(found.possible[used], 0, RULED_OUT).astype(np.float32)
    # Common clues take smaller steps, without which the search needs many times as long.
    scale = (1 / np.sqrt(PENALTY + 0.05 * (clues.T @ weight))).astype(np.float32)

    def loss(flat):
        weights = flat.astype(np.float32).reshape(-1, len(TAGS)) * scale
        scores = clues @ weights + ruled_out
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) + 1e-20
        total, good = odds.sum(axis=1, keepdims=True), (odds * right).sum(axis=1, keepdims=True)
        gradient = clues.T @ (weight * odds * (1 / total - right / good)) + PENALTY * weights
        value = (weight * np.log(total / good)).sum(dtype=float) + PENALTY / 2 * (weights**2).sum(dtype=float)
        return value, (gradient * scale).ravel().astype(float)

    start = np.zeros(len(found.columns) * len(TAGS))
    options = {"maxiter": ITERATIONS, "maxcor": 5}
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x
    effects: dict[str, np.ndarray] = {}
    for (clue, place), weights in zip(found.columns, best.reshape(-1, len(TAGS)) * scale, strict=True):
        effects.setdefault(clue, np.zeros((PLACES, len(TAGS)), np.float32))[place] = weights
    return NO_WEIGHTS._replace(clues=list(effects), effects=in_steps(np.array(list(effects.values()))))
