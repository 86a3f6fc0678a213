"""How far one word of a text can stand for another: by meaning, or as another spelling."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Prefix
from rapidfuzz.process import cpdist

from shobdojal.files.inputs import Pairs
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.alignment import WordScores
from shobdojal.queries.texts.contrasts import Contrasts
from shobdojal.queries.texts.sounds import skeleton, sound
from shobdojal.text.keys import language_of

# Each kind of evidence counts for nothing at its first figure, and in full at its second.
MEANING = (0.3, 0.75)
SPELLING = (0.6, 0.9)
WEAKEST_LINK = 0.1
CHECKED_FROM = 0.3
DENIED_OPPOSITE = 0.85  # Less than 1: what did not rise need not have fallen.

WORTH_A_LOOK = 0.55
COMMON_ZIPF = 3.0
SHORTEST_STEM = 4


class Spelling(NamedTuple):
    sound: str
    skeleton: str
    language: str
    is_common: bool


class Grader:
    def __init__(self, lexicon: Lexicon, contrasts: Contrasts, word_scores: WordScores) -> None:
        self._graph = lexicon.graph
        self._contrasts = contrasts
        self._word_scores = word_scores
        self._spelling = lru_cache(CACHED_WORDS)(self._read_spelling)

    def __call__(self, pairs: Pairs) -> np.ndarray:
        # Rounded, so that a word score's last digits, which depend on the batch, do not break ties.
        grades = np.maximum(self.by_meaning(pairs), self.by_spelling(pairs)).round(2)
        grades[grades < WEAKEST_LINK] = 0
        # Monday is much like Friday and "legal" is spelt much like "illegal", but neither can stand for the other.
        close = np.flatnonzero(grades >= CHECKED_FROM)
        for pair, first, second in np.transpose([close, pairs.first[close], pairs.second[close]]).tolist():
            if self._contrasts.between(pairs.words[first], pairs.words[second]):
                grades[pair] = 0
        return grades

    def by_opposition(self, pairs: Pairs) -> np.ndarray:
        """How far one word can stand for the denial of the other."""
        return DENIED_OPPOSITE * self._contrasts.opposed(pairs)

    def by_meaning(self, pairs: Pairs) -> np.ndarray:
        return np.interp(np.nan_to_num(self._word_scores(pairs)), MEANING, (0, 1))

    def by_spelling(self, pairs: Pairs) -> np.ndarray:
        words, first, second = pairs
        spellings = list(map(self._spelling, words))
        initials = np.array([ord(spelling.skeleton[:1] or " ") for spelling in spellings])
        sounds = np.array([spelling.sound for spelling in spellings], object)
        near = np.flatnonzero(initials[first] == initials[second])
        likeness = cpdist(sounds[first[near]], sounds[second[near]], scorer=Indel.normalized_similarity)
        close = likeness >= WORTH_A_LOOK
        near, grades = near[close], np.zeros(len(first))
        found = zip(first[near].tolist(), second[near].tolist(), likeness[close].tolist(), strict=True)
        grades[near] = [_likeness(spellings[one], spellings[other], raw) for one, other, raw in found]
        return np.interp(grades, SPELLING, (0, 1))

    def _read_spelling(self, word: str) -> Spelling:
        is_common = bool(self._graph.flags(word)) and self._graph.zipf(word) >= COMMON_ZIPF
        return Spelling(sound(word), skeleton(word), language_of(word), is_common)


def _likeness(one: Spelling, other: Spelling, letters: float) -> float:
    if one.language != other.language:
        return SPELLING[1] if one.skeleton == other.skeleton and len(one.skeleton) > 2 else letters
    # Two common words are seldom a slip for each other (horse, house), but they may share a stem (equal, equality).
    if one.is_common and other.is_common and Prefix.similarity(one.sound, other.sound) < SHORTEST_STEM:
        return 0
    return letters
