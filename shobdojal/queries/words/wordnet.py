"""The methods `wordnet` and `wordnet-cross`: a taxonomy measure over the best pair of two words' senses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter

import numpy as np

from shobdojal.graph.schema import EQUIVALENT, NARROWER_THAN, PARTS_OF_SPEECH
from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of, take_rows
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Found, Lexicon
from shobdojal.queries.words import trails
from shobdojal.queries.words.measures import LCH, RES
from shobdojal.queries.words.method import BestWithItself, Method
from shobdojal.queries.words.results import Evidence, WordSenses
from shobdojal.queries.words.taxonomy import SenseGroups, Taxonomy, WordAncestors


def wordnet_method(lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None) -> Method:
    """Over the Bangla WordNet where it has both words, and otherwise over the English one."""
    if lexicon.graph.manifest["follows_links"]:
        return Method([LinkedSenses(lexicon, taxonomy, pos)])
    english = SenseComparer(lexicon, taxonomy, pos, lexicon.english_senses)
    if not lexicon.graph.manifest["counts"]["bn_synsets"]:
        return Method([english])
    bangla = SenseComparer(lexicon, taxonomy, pos, lexicon.bangla_senses)
    # Under `res` and `lch` a sense scores more or less with itself, so a word may do better by its English senses.
    return (BestWithItself if taxonomy.measure in (RES, LCH) else Method)(
        [english, bangla], bangla.has, ((0, 0), (0, 1))
    )


def wordnet_cross_method(lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None) -> Method:
    return Method(
        [TranslatedSenses(lexicon, taxonomy, pos, lexicon.translated_senses)], untranslated=lexicon.lacks_translation
    )


def flattened(found: Iterable[Found]) -> tuple[np.ndarray, np.ndarray]:
    """Where each word's items start, and all the items."""
    lists = list(map(attrgetter("items"), found))
    starts = starts_of(np.fromiter(map(len, lists), np.int64, len(lists)))
    return starts, np.fromiter(chain.from_iterable(lists), np.int32, starts[-1])


class SenseComparer:
    """Compares words by the senses that `find` gives them."""

    space: str | None = None

    def __init__(self, lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None, find: Callable[[str], Found]) -> None:
        self.lexicon = lexicon
        self.taxonomy = taxonomy
        self._find = lru_cache(CACHED_WORDS)(self._only(pos, find)) if pos else find
        self._pos = pos

    def _only(self, pos: str, find: Callable[[str], Found]) -> Callable[[str], Found]:
        def find_in_pos(word: str) -> Found:
            form, rows = find(word)
            rows = tuple(row for row in rows if self._has_pos(row, pos))
            return Found(form if rows else None, rows)

        return find_in_pos

    def _has_pos(self, row: int, pos: str | None) -> bool:
        graph = self.lexicon.graph
        return pos in (None, PARTS_OF_SPEECH[graph.synset_pos[graph.senses.synset[row]]])

    def find(self, word: str) -> Found:
        return self._find(word)

    def has(self, word: str) -> bool:
        return bool(self._find(word).items)

    def senses(self, words: Sequence[str]) -> SenseGroups:
        starts, rows = flattened(map(self._find, words))
        return SenseGroups(starts, self.lexicon.graph.senses.synset[rows], np.zeros(len(rows)))

    def profiles(self, words: Sequence[str]) -> WordAncestors:
        return self.taxonomy.ancestors_of(self.senses(words))

    def pairs(self, left: WordAncestors, right: WordAncestors, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return self.taxonomy.pairs(left, right, first, second)

    def grid(self, rows: WordAncestors, columns: WordAncestors) -> np.ndarray:
        return self.taxonomy.grid(rows, columns)

    def sense_paths(self, word: str) -> list[trails.SensePath]:
        return [trails.through_sense(self.lexicon, row) for row in self._find(word).items]

    def translations(self, word: str) -> list[str]:
        return []

    def explain(self, word1: str, word2: str) -> Evidence:
        left, right = self.sense_paths(word1), self.sense_paths(word2)
        reading1, reading2 = (
            WordSenses(list(dict.fromkeys(each.trail.nodes[-1].name for each in side)), self.translations(word))
            for word, side in ((word1, left), (word2, right))
        )
        meeting = trails.best_meeting(self.taxonomy, left, right)
        if meeting is None:
            return Evidence(reading1, reading2)
        return Evidence(reading1, reading2, *meeting.trail, meeting.ancestor, meeting.distance)


class TranslatedSenses(SenseComparer):
    """A Bangla word has the senses of its translations."""

    def sense_paths(self, word: str) -> list[trails.SensePath]:
        form, translations = self.lexicon.translations(word)
        if form is None:
            return super().sense_paths(word)
        ways = trails.through_translations(self.lexicon, form.key, translations)
        return [way for row, way in ways if self._has_pos(row, self._pos)]

    def translations(self, word: str) -> list[str]:
        return [self.lexicon.graph.word_names[english] for english in self.lexicon.translations(word).items]


class LinkedSenses(SenseComparer):
    """For a Bangla WordNet without hypernyms: a word has its own senses and the English synsets linked to them."""

    def __init__(self, lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None) -> None:
        def in_both(word: str) -> Found:
            bangla, english = lexicon.bangla_senses(word), lexicon.english_senses(word)
            return Found(bangla.form or english.form, bangla.items + english.items)

        super().__init__(lexicon, taxonomy, pos, in_both)

    def senses(self, words: Sequence[str]) -> SenseGroups:
        own, relations = super().senses(words), self.lexicon.graph.relations
        word = owners_of(own.starts)
        starts, rows = take_rows(relations.starts, own.synset)
        is_link = np.isin(relations.type[rows], (EQUIVALENT, NARROWER_THAN))
        links = rows[is_link]
        word = np.concatenate((word, word[owners_of(starts)[is_link]]))
        order = np.argsort(word, kind="stable")
        synset = np.concatenate((own.synset, relations.end[links]))
        lift = np.concatenate((own.lift, relations.type[links] == NARROWER_THAN))
        return SenseGroups(row_starts(word, len(words)), synset[order], lift[order])

    def sense_paths(self, word: str) -> list[trails.SensePath]:
        own = super().sense_paths(word)
        return own + [linked for sense_path in own for linked in trails.through_links(self.lexicon.graph, sense_path)]
