"""How far one word of a text can stand for another: by meaning, or as another spelling."""

from __future__ import annotations

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist

from shobdojal.queries.lexicon import Lexicon
from shobdojal.queries.pairs import Pairs
from shobdojal.queries.texts.alignment import WordScores
from shobdojal.queries.texts.sounds import skeleton, sound
from shobdojal.text.keys import language_of

# Each kind of evidence counts for nothing at its first figure, and in full at its second.
MEANING = (0.25, 0.7)
SPELLING = (0.6, 0.9)
WEAKEST_LINK = 0.1


class Grader:
    def __init__(self, lexicon: Lexicon, word_scores: WordScores) -> None:
        self._graph = lexicon.graph
        self._word_scores = word_scores

    def __call__(self, pairs: Pairs) -> np.ndarray:
        grades = np.maximum(self.by_meaning(pairs), self.by_spelling(pairs))
        return np.where(grades < WEAKEST_LINK, 0, grades)

    def by_meaning(self, pairs: Pairs) -> np.ndarray:
        return np.interp(np.nan_to_num(self._word_scores(pairs)), MEANING, (0, 1))

    def by_spelling(self, pairs: Pairs) -> np.ndarray:
        words, first, second = pairs
        sounds = np.array([sound(word) for word in words], object)
        likeness = cpdist(sounds[first], sounds[second], scorer=Indel.normalized_similarity)
        return np.interp(likeness, SPELLING, (0, 1))
