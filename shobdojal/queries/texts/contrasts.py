"""Words that are close in meaning and yet exclude each other: opposites, and rival names."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from shobdojal.graph.meanings import Meanings, Weighted
from shobdojal.queries.lexicon import CACHED_WORDS, Lexicon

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
        self._name_class = lru_cache(CACHED_WORDS)(self._find_name_class)

    def between(self, lemma1: str, lemma2: str) -> str | None:
        """How two words exclude each other, if they do."""
        (poles1, name1, class1), (poles2, name2, class2) = self._of(lemma1), self._of(lemma2)
        if name1 != name2 and class1 == class2:
            return "name"
        shared = poles1.keys() & poles2.keys()
        return "antonym" if shared and sum(poles1[at] * poles2[at] for at in shared) <= -LEAST_OPPOSITION else None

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
