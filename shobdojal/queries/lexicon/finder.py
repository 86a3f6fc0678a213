"""Finding a typed word in each of a graph's resources: as typed, then by its lemma, and last by another spelling."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from shobdojal.graph.schema import BANGLA, CERTAIN, ENGLISH, EQUIVALENT, NARROWER_THAN, PARTS_OF_SPEECH
from shobdojal.graph.store.forms import Form as Form
from shobdojal.graph.store.forms import Forms
from shobdojal.graph.store.graph import Graph
from shobdojal.text.english.lemmas import FUNCTION_WORDS
from shobdojal.text.keys import Language, key_fault, language_of, standard_spelling, word_key
from shobdojal.text.vocabulary import CACHED_WORDS as CACHED_WORDS
from shobdojal.text.vocabulary import HAS_SENSE, Analysis

if TYPE_CHECKING:
    from shobdojal.text.bangla.roman.reader import RomanReader

CACHED_MISSPELLINGS = 4096
ZIPF_ABOVE_A_MISSPELLING = 1.3  # Twenty times as common.

_SYNSET_NAME = re.compile(r"(.+)\.([nvasr])\.(\d{1,9})(\.\d+)?")

Resource = Callable[[str], Iterable[int]]


class Found(NamedTuple):
    """What a resource has for a word: rows of one of the graph's tables, or numbers of words."""

    form: Form | None = None
    items: tuple[int, ...] = ()


NOTHING = Found()


def merged(readings: Sequence[Found]) -> Found:
    """The items of all these readings, under the first one's form."""
    if len(readings) < 2:
        return readings[0] if readings else NOTHING
    return Found(readings[0].form, tuple(dict.fromkeys(chain.from_iterable(found.items for found in readings))))


class GraphWords(Sequence[str]):
    """Words of the graph by their numbers, spelt out only when asked for."""

    def __init__(self, graph: Graph, numbers: np.ndarray) -> None:
        self._graph = graph
        self.numbers = numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[str]:
        return map(self._graph.word_key, self.numbers.tolist())

    def __getitem__(self, index: int) -> str:  # type: ignore[override]
        return self._graph.word_key(self.numbers[index])


class Lexicon:
    """Every method takes a word as the user typed it. A synset's id or name is its first lemma, in that one sense."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.forms = Forms(graph)
        # Memory views give plain ints, several times faster than indexing the arrays.
        self._sense_starts = graph.senses.starts.data
        self._sense_synset = graph.senses.synset.data
        self._synset_language = graph.synset_language.data
        self._synset_pos = graph.synset_pos.data
        self._translation_starts = graph.translations.starts.data
        self._translation_english = graph.translations.english.data
        self._confidence = graph.translations.confidence.data

        remember = lru_cache(CACHED_WORDS)
        self.key: Callable[[str], str] = remember(self._key)
        self.bangla_senses = remember(self._bangla_senses)
        self.english_senses = remember(self._english_senses)
        self.translation_readings = remember(self._translation_readings)
        self.translated_senses = remember(self._translated_senses)
        self.senses_as_translation = remember(self._senses_as_translation)
        self._suggestions = lru_cache(CACHED_MISSPELLINGS)(self._find_suggestions)

    @cached_property
    def roman(self) -> RomanReader:
        from shobdojal.text.bangla.roman.reader import RomanReader

        return RomanReader(self.graph)

    def as_read(self, word: str, romanised: bool = False) -> str:
        """The Bangla word that a romanised one stands for, or else the word itself.

        A real English word stays English, unless the word is said to be `romanised`.
        """
        key = self.key(word)
        if not key or language_of(key) == "bn" or self.synset_of(word) is not None:
            return word
        if not romanised and self.english_senses(word).items:
            return word
        readings = self.roman.bangla_for(key, romanised)
        return next(filter(self.knows, readings), readings[0] if romanised and readings else word)

    def _key(self, word: str) -> str:
        """The word's key; empty if it is nothing that a graph could hold."""
        synset = self.synset_of(word)
        key = word_key(word if synset is None else self.graph.lemmas(synset)[0])
        return "" if key_fault(key) else key

    def language(self, word: str) -> Language:
        return language_of(self.key(word) or word)

    def name(self, key: str) -> str:
        """The standard spelling of a key."""
        word = self.graph.word_index(key)
        return standard_spelling(key) if word is None else self.graph.word_names[word]

    def synset_of(self, word: str) -> int | None:
        """The synset that has this id or name. As in NLTK, any of its lemmas may name it: auto.n.01 is car.n.01."""
        if word[2:3] == "-" and (synset := self.graph.synset_index(word)) is not None:
            return synset
        if "." not in word or not (name := _SYNSET_NAME.fullmatch(word)) or key_fault(key := word_key(name[1])):
            return None
        synsets = [self._sense_synset[row] for language in (ENGLISH, BANGLA) for row in self.sense_rows(key, language)]
        for synset in sorted(synsets, key=lambda synset: self._synset_language[synset] != BANGLA):
            if word_key(self.graph.synset_names[synset]) == word_key(word):
                return synset
        in_pos = [
            synset for synset in synsets if PARTS_OF_SPEECH[self._synset_pos[synset]] == name[2].replace("s", "a")
        ]
        if name[2] == "s":  # NLTK counts the satellites apart.
            in_pos = [synset for synset in in_pos if ".s." in self.graph.synset_names[synset]]
        return in_pos[int(name[3]) - 1] if 0 < int(name[3]) <= len(in_pos) and not name[4] else None

    def analyse(self, word: str) -> Analysis:
        """The lemma's key, for either language."""
        return self.forms.analyse(self.key(word))

    def is_word_of_its_own(self, key: str) -> bool:
        """Whether a form that is taken for an inflection was written down as first of all a word: জেলে, a fisherman."""
        graph, (lemma, _, pos, _) = self.graph, self.forms.analyse(key)
        if lemma == key or (word := graph.word_index(key)) is None or graph.leading_tag(word):
            return False
        first = min(self._sense_rows(word, ENGLISH) + self._sense_rows(word, BANGLA), key=self._place, default=None)
        if first is None or graph.source_name(graph.senses.source[first]) != "senses-written":
            return False
        return not pos == "v" == PARTS_OF_SPEECH[self._synset_pos[self._sense_synset[first]]]  # আছে is থাকা after all.

    def _place(self, row: int) -> int:
        return int(self.graph.senses.order[row])

    def knows(self, word: str) -> bool:
        """Whether the graph has the word in any reading, whatever it may lack for one method."""
        key = self.key(word)
        readings = chain(self.forms.resolve(key).own, *self.forms.tiers(key, False))
        return any(self.graph.word_index(form.key) is not None for form in readings)

    def recognises(self, word: str) -> bool:
        """`knows`, for a word that may be romanised."""
        return self.knows(self.as_read(word))

    def find(self, word: str, *resources: Resource, by_head: bool = False) -> Found:
        """The first resource that has the word as typed or as its lemma; failing those, in another spelling.

        `by_head` lets a Bangla phrase or derived word that is still not found stand for its head.
        """
        for forms in self.forms.tiers(self.key(word), by_head):
            for resource in resources:
                for form in forms:
                    if items := tuple(resource(form.key)):
                        return Found(form, items)
        return NOTHING

    def find_all(self, word: str, *resources: Resource, by_head: bool = False) -> list[Found]:
        """Like `find`, but a word that is also an inflection has both readings, each in its first resource."""
        for forms in self.forms.tiers(self.key(word), by_head):
            readings = []
            for form in forms:
                for resource in resources:
                    if items := tuple(resource(form.key)):
                        readings.append(Found(form, items))
                        break
            if readings:
                return readings
        return []

    def sense_rows(self, key: str, language: int, pos_flags: int = HAS_SENSE) -> list[int]:
        """The rows of this very key's senses in one language's wordnet."""
        word = self.graph.word_index(key)
        return [] if word is None else self._sense_rows(word, language, pos_flags)

    def _sense_rows(self, word: int, language: int, pos_flags: int = HAS_SENSE) -> list[int]:
        synset, synset_language, synset_pos = self._sense_synset, self._synset_language, self._synset_pos
        return [
            row
            for row in range(self._sense_starts[word], self._sense_starts[word + 1])
            if synset_language[synset[row]] == language and pos_flags >> synset_pos[synset[row]] & 1
        ]

    def _bangla_senses(self, word: str) -> Found:
        """Rows of the word's senses in the Bangla WordNet."""
        return self._senses(word, BANGLA) if self.graph.manifest["counts"]["bn_synsets"] else NOTHING

    def _english_senses(self, word: str) -> Found:
        """Rows of its senses in the English WordNet's hierarchy. For an English word they are NLTK's."""
        return self._senses(word, ENGLISH)

    def _senses(self, word: str, language: int) -> Found:
        key = self.key(word)
        if (synset := self.synset_of(word)) is not None:
            rows = tuple(row for row in self.sense_rows(key, language) if self._sense_synset[row] == synset)
            return Found(Form(key), rows) if rows else NOTHING
        if language_of(key) == "bn":
            return merged(self.find_all(word, lambda key: self.sense_rows(key, language)))
        readings = (
            Found(form, tuple(self.sense_rows(form.key, language, form.pos))) for form in self.forms.resolve(key).own
        )
        return merged([found for found in readings if found.items])

    def _translation_readings(self, word: str) -> list[Found]:
        if self.language(word) == "en" or self.synset_of(word) is not None:
            return []
        return self.find_all(word, lambda key: self.english_words(self.graph.word_index(key)), by_head=True)

    def translations(self, word: str) -> Found:
        return merged(self.translation_readings(word))

    def translation_rows(self, key: str) -> range:
        return self._translation_rows(self.graph.word_index(key))

    def _translation_rows(self, word: int | None) -> range:
        return range(0) if word is None else range(self._translation_starts[word], self._translation_starts[word + 1])

    def english_words(self, word: int | None) -> list[int]:
        """Those of a Bangla word of the graph: people's dictionaries', else the others', else its synsets' lemmas."""
        rows = self._translation_rows(word)
        if word is not None and not rows:
            return self._linked_lemmas(self.graph.word_key(word))
        certain = [row for row in rows if self._confidence[row] == CERTAIN]
        return [self._translation_english[row] for row in certain or rows]

    def linked_synsets(self, key: str) -> list[int]:
        """The English synsets that this very key's senses are, or are linked to."""
        own = [self._sense_synset[row] for row in self.sense_rows(key, BANGLA)]
        linked = [end for synset in own for _, end in self.graph.related(synset, (EQUIVALENT, NARROWER_THAN))]
        return [self._sense_synset[row] for row in self.sense_rows(key, ENGLISH)] + linked

    def _linked_lemmas(self, key: str) -> list[int]:
        english = (synset for synset in self.linked_synsets(key) if self.graph.synset_ids[synset].startswith("en"))
        keys = map(word_key, chain.from_iterable(map(self.graph.lemmas, english)))
        return [word for word in dict.fromkeys(map(self.graph.word_index, keys)) if word is not None]

    def _senses_as_translation(self, english: int) -> Sequence[int]:
        """A translation is stemmed only if WordNet lacks it as written, and a function word has no sense."""
        key = self.graph.word_key(english)
        return () if key in FUNCTION_WORDS else self._sense_rows(english, ENGLISH) or self.english_senses(key).items

    def _translated_senses(self, word: str) -> Found:
        """Rows of the senses of a Bangla word's translations. An English word stands for itself."""
        if self.language(word) == "en" or self.synset_of(word) is not None:
            return self.english_senses(word)
        form, translations = self.translations(word)
        rows = tuple(row for english in translations for row in self.senses_as_translation(english))
        return Found(form, rows) if rows else NOTHING

    def is_misspelling(self, key: str) -> bool:
        """Whether only a model knows this Bangla word, and it is all but a far commoner one with its translation."""
        from shobdojal.text.bangla.spelling import is_slip_for

        graph, rows = self.graph, self.translation_rows(key)
        sources = graph.senses.source[self.sense_rows(key, BANGLA) + self.sense_rows(key, ENGLISH)]
        is_certain = any(self._confidence[row] == CERTAIN for row in rows)
        if not rows or is_certain or set(map(graph.source_name, sources)) - {"senses-linked"}:
            return False
        others = graph.translations.word[graph.translations.english == self._translation_english[rows[0]]]
        commoner = others[graph.word_zipf[others] >= graph.zipf(key) + ZIPF_ABOVE_A_MISSPELLING]
        return any(is_slip_for(key, graph.word_key(other)) for other in commoner.tolist())

    def suggestions(self, word: str) -> list[str]:
        return list(self._suggestions(self.key(word)))

    def _find_suggestions(self, key: str) -> list[str]:
        from shobdojal.text.bangla.spelling import suggestions

        near = map(self.graph.word_index, suggestions(key, self.graph))
        return [
            self.graph.word_names[other] for other in near if other is not None and not self.graph.word_offensive[other]
        ]
