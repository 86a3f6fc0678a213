"""Words that are close in meaning and yet exclude each other: opposites, and rival names."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.files.inputs import Pairs
from shobdojal.graph.store.meanings import Meanings, Weighted
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon

LEAST_OPPOSITION = 0.2  # The product of two words' poles; 1 if all their senses are opposed.
LEAST_NAME_SHARE = 0.5  # Of a word's senses, for it to count as a name.


class Contrast(NamedTuple):
    poles: dict[int, float]  # For each pair of antonyms that the word is near, the side that it takes.
    name: int = -1  # The synset, if the word is a proper name.
    name_class: int = -1  # Its parent: Monday and Friday are weekdays.


class Contrasts:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._meanings = Meanings(lexicon.graph)
        self._of = lru_cache(CACHED_WORDS)(self._look_up)
        self._pole_bits = lru_cache(CACHED_WORDS)(self._hash_poles)
        self._name_class = lru_cache(CACHED_WORDS)(self._find_name_class)

    def between(self, lemma1: str, lemma2: str) -> str | None:
        """How two words exclude each other, if they do."""
        (poles1, name1, class1), (poles2, name2, class2) = self._of(lemma1), self._of(lemma2)
        if name1 != name2 and class1 == class2:
            return "name"
        shared = poles1.keys() & poles2.keys()
        return "antonym" if shared and sum(poles1[at] * poles2[at] for at in shared) <= -LEAST_OPPOSITION else None

    def opposed(self, pairs: Pairs) -> np.ndarray:
        """Which pairs are antonyms."""
        words, first, second = pairs
        above, below = np.array(list(map(self._pole_bits, words)), np.uint64).T
        found = (above[first] & below[second] | below[first] & above[second]) > 0
        numbers = zip(first[found].tolist(), second[found].tolist(), strict=True)
        found[found] = [self.between(words[one], words[other]) == "antonym" for one, other in numbers]
        return found

    def _hash_poles(self, lemma: str) -> tuple[int, ...]:
        """The word's poles on each side as 64 bits, which rule out most pairs at once."""
        poles = self._of(lemma).poles
        return tuple(sum({1 << at % 64 for at, side in poles.items() if side * sign > 0}) for sign in (1, -1))

    def _look_up(self, lemma: str) -> Contrast:
        rows = self._lexicon.find(lemma, self._meanings.grounded_row).items
        if not rows:
            return Contrast({})
        poles, affixes, senses = (
            _row(table, rows[0]) for table in (self._meanings.poles, self._meanings.affixes, self._meanings.senses)
        )
        # The two tables number their pairs apart, so the second's go below zero.
        poles |= {-1 - pair: side for pair, side in affixes.items()}
        for synset, share in senses.items():
            if share > LEAST_NAME_SHARE and (name_class := self._name_class(synset)) >= 0:
                return Contrast(poles, synset, name_class)
        return Contrast(poles)

    def _find_name_class(self, synset: int) -> int:
        graph = self._lexicon.graph
        return min(graph.parents(synset), default=-1) if graph.lemmas(synset)[0][:1].isupper() else -1


def _row(table: Weighted, row: int) -> dict[int, float]:
    span = slice(table.starts[row], table.starts[row + 1])
    return dict(zip(table.item[span].tolist(), table.weight[span].tolist(), strict=True))
