"""Looking many words up at once, in the table of forms that the build resolved."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import BANGLA, ENGLISH
from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of, take_rows
from shobdojal.graph.store.forms import Readings
from shobdojal.queries.lexicon.finder import Found, Lexicon

WORDS_WORTH_ARRAYS = 30


class ItemLists(NamedTuple):
    """A list of numbers for each word, end to end."""

    starts: np.ndarray
    items: np.ndarray

    @classmethod
    def of(cls, found: Iterable[Found]) -> ItemLists:
        lists = list(map(attrgetter("items"), found))
        starts = starts_of(np.fromiter(map(len, lists), np.int64, len(lists)))
        return cls(starts, np.fromiter(chain.from_iterable(lists), np.int32, starts[-1]))

    @property
    def filled(self) -> np.ndarray:
        return self.starts[1:] > self.starts[:-1]

    def where(self, kept: np.ndarray) -> ItemLists:
        return ItemLists(starts_of(kept)[self.starts], self.items[kept])

    def joined(self, other: ItemLists, places: np.ndarray | None = None) -> ItemLists:
        """With another's lists added to those of the same words, or of the words at these places."""
        if not len(other.items):
            return self
        others = owners_of(other.starts)
        owner = np.concatenate((owners_of(self.starts), others if places is None else places[others]))
        items = np.concatenate((self.items, other.items))[np.argsort(owner, kind="stable")]
        return ItemLists(row_starts(owner, len(self.starts) - 1), items)


class WordBatch(list[str]):
    """Words, with the answers that `Lexicon` would give for each."""

    def __init__(self, lexicon: Lexicon, words: Iterable[str]) -> None:
        super().__init__(words)
        self._lexicon = lexicon
        self._senses: dict[int, ItemLists] = {}

    @classmethod
    def of(cls, lexicon: Lexicon, words: Sequence[str]) -> WordBatch:
        return words if isinstance(words, cls) else cls(lexicon, words)

    @cached_property
    def _stored(self) -> tuple[Readings, np.ndarray]:
        return self._lexicon.forms.stored_readings(self)

    def as_read(self, romanised: bool) -> WordBatch:
        """With romanised words in Bangla script."""
        latin = np.fromiter(map(str.isascii, self), bool, len(self))
        if not romanised and latin.any():
            latin &= ~self.senses(ENGLISH).filled
        read = {place: self._lexicon.as_read(self[place], romanised) for place in np.flatnonzero(latin).tolist()}
        if all(word is self[place] for place, word in read.items()):
            return self
        return WordBatch(self._lexicon, map(read.get, range(len(self)), self))

    def known(self, places: np.ndarray) -> np.ndarray:
        """Whether the graph has the words at these places, in any reading."""
        if len(places) < WORDS_WORTH_ARRAYS:
            return np.array([self._lexicon.knows(self[place]) for place in places.tolist()], bool)
        readings, unstored = self._stored
        known = np.bincount(readings.owner, minlength=len(self)) > 0
        asked = np.intersect1d(unstored, places, assume_unique=True)
        known[asked] = [self._lexicon.knows(self[place]) for place in asked.tolist()]
        return known[places]

    def senses(self, language: int) -> ItemLists:
        """Rows of each word's senses in one wordnet."""
        if language not in self._senses:
            self._senses[language] = self._found_senses(language)
        return self._senses[language]

    def _found_senses(self, language: int) -> ItemLists:
        one = self._lexicon.bangla_senses if language == BANGLA else self._lexicon.english_senses
        if len(self) < WORDS_WORTH_ARRAYS:
            return ItemLists.of(map(one, self))
        readings, unstored = self._stored
        others = ItemLists.of(one(self[place]) for place in unstored.tolist())
        return self._senses_of(readings, language).joined(others, unstored)

    def _senses_of(self, readings: Readings, language: int) -> ItemLists:
        graph = self._lexicon.graph
        starts, rows = take_rows(graph.senses.starts, readings.word)
        reading, synset = owners_of(starts), graph.senses.synset[rows]
        fits = (graph.synset_language[synset] == language) & (readings.pos[reading] >> graph.synset_pos[synset] & 1 > 0)
        owner, tier = readings.owner[reading[fits]], readings.tier[reading[fits]]
        found = ItemLists(row_starts(owner, len(self)), rows[fits])
        return found.where(tier == tier[found.starts[owner]])
