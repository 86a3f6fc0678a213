"""P(Latin letters | Bangla syllable), counted over words whose two spellings share a skeleton."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from shobdojal.text.bangla.roman.sounds import in_latin_letters
from shobdojal.text.bangla.roman.syllables import Syllable, paired_cuts
from tools.roman.word_list import Placed, Pronunciations, in_steps

LEAST_COUNT = 3  # Of a run of Latin letters, to get a row of its own.
SLIP = 0.02  # The chance of one letter more, less or other than the plain spelling, where nothing was counted.
RARE_RUNS = 300  # That share the last row.
SMOOTHING = 4.0
SHARPNESS = 1.15  # Some examples pair a spelling with another form of its word, so typists are tidier than they seem.

Pairs = Counter[tuple[str, str]]  # A Bangla word and its Latin spelling.
Counts = Counter[tuple[Placed, Syllable]]


def count_syllables(pairs: Pairs, pronunciations: Pronunciations) -> Counts:
    counts: Counts = Counter()
    for words, weight in pairs.items():
        if cuts := paired_cuts(*words):
            for pair in zip(pronunciations.placed(cuts[0]), cuts[1][1], strict=True):
                counts[pair] += weight
    return counts


def fit_weights(syllables: list[Placed], *habits: Counts) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
    """The arrays and tables of the model, with a row of weights for each of the habits."""
    parts: list[tuple[str, Callable[[Placed], tuple[Any, ...]], int]] = [
        ("consonants", Placed.consonant_context, 1),
        ("vowels", Placed.vowel_context, 2),
    ]
    contexts, weights, tables, start = [], [], {}, 0
    for part, (name, context_of, letter_fields) in enumerate(parts):
        typed: Counter[str] = Counter()
        for (_, latin), count in sum(habits, Counter()).items():
            typed[latin[part]] += count
        rows = {
            letters: row for row, letters in enumerate(sorted(each for each in typed if typed[each] >= LEAST_COUNT))
        }
        columns = {context: column for column, context in enumerate(sorted(set(map(context_of, syllables))))}
        matrices = []
        for habit in habits:
            counts = np.zeros((len(rows) + 1, len(columns)))
            for (syllable, latin), count in habit.items():
                if (column := columns.get(context_of(syllable))) is not None:
                    counts[rows.get(latin[part], -1), column] += count
            plain = [in_latin_letters(context[letter_fields - 1]) for context in columns]
            shares = _smoothed(counts, list(rows), plain, [context[:letter_fields] for context in columns])
            matrices.append(shares ** (SHARPNESS if habit is habits[0] else 1))
        contexts.append([columns[context_of(syllable)] for syllable in syllables])
        weights.append(in_steps(np.reshape(matrices, (len(habits), -1))))
        tables[name] = {letters: start + row * len(columns) for row, letters in enumerate([*rows, "?"])}
        start += weights[-1].shape[1]
    return {"contexts": np.stack(contexts, 1).astype(np.uint16), "weights": np.hstack(weights)}, tables


def _smoothed(counts: np.ndarray, typed: list[str], plain: list[str], letters: list[tuple[Any, ...]]) -> np.ndarray:
    """A context leans on the same letters in any place, and those on their plain spelling."""
    slips = np.vstack([cdist(typed, plain, scorer=Levenshtein.distance), np.full(len(plain), 3)])
    shares = SLIP ** np.minimum(slips, 4.0)
    shares /= np.maximum(shares.sum(0), 1)
    kinds = np.unique(["\t".join(each) for each in letters], return_inverse=True)[1]
    anywhere = (counts @ (kinds[:, None] == np.arange(kinds.max() + 1)))[:, kinds]
    for seen in (anywhere, counts):
        shares = (seen + SMOOTHING * shares) / (seen.sum(0) + SMOOTHING)
    shares[-1] /= RARE_RUNS
    return shares
