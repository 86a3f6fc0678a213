"""Looking many words up at once, in the table of forms that the build resolved."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain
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
        return cls.packed([each.items for each in found])

    @classmethod
    def mapped(cls, items_of: Callable[[int], Sequence[int]], numbers: np.ndarray) -> ItemLists:
        """The items of each number, asked for once however often it occurs."""
        distinct, places = np.unique(numbers, return_inverse=True)
        lists = cls.packed(list(map(items_of, distinct.tolist())))
        starts, entries = take_rows(lists.starts, places)
        return cls(starts, lists.items[entries])

    @classmethod
    def packed(cls, lists: Sequence[Sequence[int]]) -> ItemLists:
        starts = np.fromiter(accumulate(map(len, lists), initial=0), np.int64, len(lists) + 1)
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
    def stored(self) -> tuple[Readings, np.ndarray]:
        """As `Forms.stored_readings`."""
        return self._lexicon.forms.stored_readings(self)

    def as_read(self, romanised: bool) -> WordBatch:
        """With romanised words in Bangla script."""
        places = [place for place, word in enumerate(self) if word.isascii()]
        if not romanised and len(places) >= WORDS_WORTH_ARRAYS:
            places = np.compress(~self.senses(ENGLISH).filled[places], places).tolist()
        read = {place: self._lexicon.as_read(self[place], romanised) for place in places}
        if all(word is self[place] for place, word in read.items()):
            return self
        return WordBatch(self._lexicon, map(read.get, range(len(self)), self))

    def known(self, places: np.ndarray) -> np.ndarray:
        """Whether the graph has the words at these places, in any reading."""
        if len(places) < WORDS_WORTH_ARRAYS:
            return np.array([self._lexicon.knows(self[place]) for place in places.tolist()], bool)
        readings, unstored = self.stored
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
        readings, unstored = self.stored
        graph = self._lexicon.graph
        starts, rows = take_rows(graph.senses.starts, readings.word)
        pos, synset = readings.pos[owners_of(starts)], graph.senses.synset[rows]
        fits = (graph.synset_language[synset] == language) & (pos >> graph.synset_pos[synset] & 1 > 0)
        return self._completed(self._first_tiers(ItemLists(starts, rows).where(fits)), one, unstored)

    def translated_senses(self) -> ItemLists:
        """Rows of the senses of each Bangla word's translations, and of each English word's own."""
        lexicon = self._lexicon
        if len(self) < WORDS_WORTH_ARRAYS:
            return ItemLists.of(map(lexicon.translated_senses, self))
        is_latin = np.fromiter(map(str.isascii, self), bool, len(self))
        if is_latin.all():
            return self.senses(ENGLISH)
        words = self.stored[0].word
        is_bangla = lexicon.graph.word_language[words] == BANGLA
        translations = ItemLists.mapped(lexicon.english_words, words[is_bangla])
        translations = self._first_tiers(ItemLists(translations.starts[starts_of(is_bangla)], translations.items))
        starts, rows = ItemLists.mapped(lexicon.senses_as_translation, translations.items)
        found = ItemLists(starts[translations.starts], rows)
        return self._completed(found, lexicon.translated_senses, np.flatnonzero(~translations.filled))

    def _first_tiers(self, by_reading: ItemLists) -> ItemLists:
        """From the items of each stored reading, each word's in the first tier that has any."""
        readings, reading = self.stored[0], owners_of(by_reading.starts)
        owner, tier = readings.owner[reading], readings.tier[reading]
        found = ItemLists(row_starts(owner, len(self)), by_reading.items)
        return found.where(tier == tier[found.starts[owner]])

    def _completed(self, found: ItemLists, one: Callable[[str], Found], places: np.ndarray) -> ItemLists:
        """With the words at these places looked up one by one."""
        return found.joined(ItemLists.of(one(self[place]) for place in places.tolist()), places)
