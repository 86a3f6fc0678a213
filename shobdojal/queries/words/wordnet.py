"""The methods `wordnet` and `wordnet-cross`: a taxonomy measure over the best pair of two words' senses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, compress

import numpy as np

from shobdojal.graph.schema import BANGLA, ENGLISH, EQUIVALENT, NARROWER_THAN, PARTS_OF_SPEECH
from shobdojal.graph.store.arrays import owners_of, row_starts, take_rows
from shobdojal.queries.lexicon.batches import WORDS_WORTH_ARRAYS, ItemLists, WordBatch
from shobdojal.queries.lexicon.finder import Found, Lexicon, merged
from shobdojal.queries.words import trails
from shobdojal.queries.words.measures import LCH, RES
from shobdojal.queries.words.method import BestWithItself, Method
from shobdojal.queries.words.results import Evidence, WordSenses
from shobdojal.queries.words.taxonomy import SenseGroups, Taxonomy, WordAncestors


def wordnet_method(lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None) -> Method:
    """Over the Bangla WordNet where it has both words, and otherwise over the English one."""
    manifest = lexicon.graph.manifest
    if not manifest["counts"]["bn_synsets"]:
        return Method(lexicon, [SenseComparer(lexicon, taxonomy, pos)])
    english = LinkedSenses(lexicon, taxonomy, pos)
    if manifest["follows_links"]:
        return Method(lexicon, [english])
    bangla = SenseComparer(lexicon, taxonomy, pos, BANGLA)
    # Under `res` and `lch` a sense scores more or less with itself, so a word may do better by its English senses.
    method = BestWithItself if taxonomy.measure in (RES, LCH) else Method
    return method(lexicon, [english, bangla], lambda words: bangla.sense_rows(words).filled, ((0, 0), (0, 1)))


def wordnet_cross_method(lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None) -> Method:
    return Method(lexicon, [TranslatedSenses(lexicon, taxonomy, pos)], translates=True)


class SenseComparer:
    """Compares words by their senses in one wordnet."""

    space: str | None = None

    def __init__(self, lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None, language: int = ENGLISH) -> None:
        self.lexicon = lexicon
        self.taxonomy = taxonomy
        self._language = language
        self._pos = pos

    def _found(self, word: str) -> Found:
        """The word's form and sense rows, in any part of speech."""
        return (self.lexicon.bangla_senses if self._language == BANGLA else self.lexicon.english_senses)(word)

    def _all_rows(self, words: WordBatch) -> ItemLists:
        """`_found` for many words."""
        return words.senses(self._language)

    def _in_pos(self, rows: np.ndarray) -> np.ndarray:
        graph = self.lexicon.graph
        return graph.synset_pos[graph.senses.synset[rows]] == PARTS_OF_SPEECH.index(str(self._pos))

    def find(self, word: str) -> Found:
        form, rows = found = self._found(word)
        if self._pos and rows:
            rows = tuple(compress(rows, self._in_pos(np.array(rows))))
            return Found(form if rows else None, rows)
        return found

    def sense_rows(self, words: Sequence[str]) -> ItemLists:
        rows = self._all_rows(WordBatch.of(self.lexicon, words))
        return rows.where(self._in_pos(rows.items)) if self._pos else rows

    def senses(self, words: Sequence[str]) -> SenseGroups:
        starts, rows = self.sense_rows(words)
        return SenseGroups(starts, self.lexicon.graph.senses.synset[rows], np.zeros(len(rows)))

    def profiles(self, words: Sequence[str]) -> WordAncestors:
        return self.taxonomy.ancestors_of(self.senses(words))

    def pairs(self, left: WordAncestors, right: WordAncestors, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return self.taxonomy.pairs(left, right, first, second)

    def grid(self, rows: WordAncestors, columns: WordAncestors) -> np.ndarray:
        return self.taxonomy.grid(rows, columns)

    def sense_paths(self, word: str) -> list[trails.SensePath]:
        return [trails.through_sense(self.lexicon, row) for row in self.find(word).items]

    def translations(self, word: str) -> list[str]:
        return []

    def explain(self, word1: str, word2: str) -> Evidence:
        left, right = self.sense_paths(word1), self.sense_paths(word2)
        meeting = trails.best_meeting(self.taxonomy, left, right)
        drawn = meeting.trail.nodes if meeting else []

        def listed(word: str, ways: list[trails.SensePath]) -> WordSenses:
            ends = (way.trail.nodes[-1] for way in ways if not way.offensive or way.trail.nodes[-1] in drawn)
            return WordSenses(list(dict.fromkeys(end.name for end in ends)), self.translations(word))

        reading1, reading2 = listed(word1, left), listed(word2, right)
        if meeting is None:
            return Evidence(reading1, reading2)
        return Evidence(reading1, reading2, *meeting.trail, meeting.ancestor, meeting.distance)


class TranslatedSenses(SenseComparer):
    """A Bangla word has the senses of its translations."""

    def _found(self, word: str) -> Found:
        return self.lexicon.translated_senses(word)

    def _all_rows(self, words: WordBatch) -> ItemLists:
        return words.translated_senses()

    def sense_paths(self, word: str) -> list[trails.SensePath]:
        if not (readings := self.lexicon.translation_readings(word)):
            return super().sense_paths(word)
        rows = set(self.find(word).items)
        ways = (trails.through_translations(self.lexicon, form.key, english) for form, english in readings if form)
        return [way for row, way in chain.from_iterable(ways) if row in rows]

    def translations(self, word: str) -> list[str]:
        return [self.lexicon.graph.word_names[english] for english in self.lexicon.translations(word).items]


class LinkedSenses(SenseComparer):
    """A word with no English synset of its own has those that its Bangla WordNet senses are linked to.

    Where that wordnet has no hypernyms, links are all that joins its senses, so every word has them.
    """

    def __init__(self, lexicon: Lexicon, taxonomy: Taxonomy, pos: str | None) -> None:
        super().__init__(lexicon, taxonomy, pos)
        self._always = lexicon.graph.manifest["follows_links"]

    @cached_property
    def _is_link(self) -> np.ndarray:
        """By relation."""
        kinds = self.lexicon.graph.relations.type
        return np.asarray((kinds == EQUIVALENT) | (kinds == NARROWER_THAN))

    @cached_property
    def _usable(self) -> np.ndarray:
        """By synset."""
        usable = np.full(len(self.lexicon.graph.synset_ids), self._always)
        usable[self.lexicon.graph.relations.start[self._is_link]] = True
        return usable

    def _found(self, word: str) -> Found:
        english = super()._found(word)
        if english.items and not self._always:
            return english
        form, rows = self.lexicon.bangla_senses(word)
        linked = Found(form, tuple(row for row in rows if self._usable[self.lexicon.graph.senses.synset[row]]))
        return merged([found for found in (linked, english) if found.items])

    def _all_rows(self, words: WordBatch) -> ItemLists:
        if len(words) < WORDS_WORTH_ARRAYS:
            return ItemLists.of(map(self._found, words))
        english, bangla = words.senses(ENGLISH), words.senses(BANGLA)
        needed = self._always | ~english.filled[owners_of(bangla.starts)]
        if not needed.any():
            return english
        return english.joined(bangla.where(needed & self._usable[self.lexicon.graph.senses.synset[bangla.items]]))

    def senses(self, words: Sequence[str]) -> SenseGroups:
        own, graph = super().senses(words), self.lexicon.graph
        bangla = (graph.synset_language[own.synset] == BANGLA).nonzero()[0]
        if not len(bangla):
            return own
        word, relations = owners_of(own.starts), graph.relations
        starts, rows = take_rows(relations.starts, own.synset[bangla])
        links = rows[self._is_link[rows]]
        word = np.concatenate((word, word[bangla][owners_of(starts)[self._is_link[rows]]]))
        order = np.argsort(word, kind="stable")
        synset = np.concatenate((own.synset, relations.end[links]))
        lift = np.concatenate((own.lift, relations.type[links] == NARROWER_THAN))
        return SenseGroups(row_starts(word, len(words)), synset[order], lift[order])

    def sense_paths(self, word: str) -> list[trails.SensePath]:
        own = super().sense_paths(word)
        graph = self.lexicon.graph
        bangla = (way for way in own if graph.synset_language[way.synset] == BANGLA)
        return own + [linked for way in bangla for linked in trails.through_links(graph, way)]
