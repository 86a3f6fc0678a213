"""Finding a typed word in each of a graph's resources: as typed, then by its lemma, and last by another spelling."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from shobdojal.graph.schema import (
    BANGLA,
    CERTAIN,
    ENGLISH,
    EQUIVALENT,
    NARROWER_THAN,
)
from shobdojal.graph.store.graph import Graph
from shobdojal.text.bangla.word_building import head_and_modifier
from shobdojal.text.english.lemmas import FUNCTION_WORDS
from shobdojal.text.keys import key_fault, language_of, standard_spelling, word_key
from shobdojal.text.vocabulary import HAS_SENSE

if TYPE_CHECKING:
    from shobdojal.text.bangla.lemmas import Analysis, Lemmatiser

CACHED_WORDS = 1 << 17
LEAST_ZIPF_OF_A_PART = 3.0
ZIPF_ABOVE_A_MISSPELLING = 1.3  # Twenty times as common.
EDGE_PUNCTUATION = " ।॥.,;:!?'\"‘“”()"

How = Literal["as-typed", "lemma", "variant", "head"]
Resource = Callable[[str], Iterable[int]]


class Form(NamedTuple):
    """The form in which a word was found."""

    key: str
    found: How = "as-typed"
    negated: bool = False
    modifier: str = ""  # The word that a head was found without.


class Found(NamedTuple):
    """What a resource has for a word: rows of one of the graph's tables, or numbers of words."""

    form: Form | None = None
    items: tuple[int, ...] = ()


NOTHING = Found()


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
    """Every method takes a word as the user typed it."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        # Memory views give plain ints, several times faster than indexing the arrays.
        self._sense_starts = graph.senses.starts.data
        self._sense_synset = graph.senses.synset.data
        self._synset_language = graph.synset_language.data
        self._synset_pos = graph.synset_pos.data
        self._translation_starts = graph.translations.starts.data
        self._translation_english = graph.translations.english.data
        self._confidence = graph.translations.confidence.data

        remember = lru_cache(CACHED_WORDS)
        self.key = remember(self._key)
        self.bangla_senses = remember(self._bangla_senses)
        self.english_senses = remember(self._english_senses)
        self.translations = remember(self._translations)
        self.translated_senses = remember(self._translated_senses)
        self.analyse = remember(self._analyse)
        self._respellings = remember(self._find_respellings)

    @cached_property
    def lemmatiser(self) -> Lemmatiser:
        from shobdojal.text.bangla.lemmas import Lemmatiser

        return Lemmatiser(self.graph)

    def _key(self, word: str) -> str:
        """The word's key; empty if it is nothing that a graph could hold."""
        key = word_key(word)
        return "" if key_fault(key) else key

    def name(self, key: str) -> str:
        """The standard spelling of a key."""
        word = self.graph.word_index(key)
        return standard_spelling(key) if word is None else self.graph.word_names[word]

    def _analyse(self, word: str) -> Analysis:
        """The lemma's key, for either language. An English word takes its commonest reading: "was" is "be"."""
        from shobdojal.text.bangla.lemmas import Analysis

        key = self.key(word)
        if language_of(key) == "bn":
            return self.lemmatiser.analyse(key)
        graph, senses = self.graph, self.graph.senses
        uses: dict[tuple[int, int], int] = {}
        for row in self.english_senses(word).items:
            reading = int(senses.word[row]), self._synset_pos[self._sense_synset[row]]
            uses[reading] = uses.get(reading, 0) + int(senses.uses[row])
        if not uses:
            return Analysis(key, False, None, bool(graph.flags(key)))
        lemma, pos = max(uses, key=uses.__getitem__)
        if key in FUNCTION_WORDS and not graph.irregular_lemmas(key).get("v"):
            return Analysis(key, False, None, True)
        return Analysis(graph.word_key(lemma), False, "nvar"[pos], True)

    def find(self, word: str, *resources: Resource, by_head: bool = False) -> Found:
        """The first resource that has the word as typed or as its lemma; failing those, in one other spelling.

        `by_head` lets a Bangla phrase or derived word that is still not found stand for its head.
        """
        key = self.key(word)
        if not key:
            return NOTHING
        for resource in resources:
            if items := tuple(resource(key)):
                return Found(Form(key), items)
            lemma, negated, *_ = self.analyse(word)
            if lemma != key and (items := tuple(resource(lemma))):
                return Found(Form(lemma, "lemma", negated), items)
        if language_of(key) == "en":
            return NOTHING
        for resource in resources:
            hits = [Found(form, items) for form in self._respellings(key) if (items := tuple(resource(form.key)))]
            if len(hits) == 1:
                return hits[0]
        if (bare := key.strip(EDGE_PUNCTUATION)) != key:
            form, items = self.find(bare, *resources, by_head=by_head)
            return Found(form and form._replace(found="head" if form.found == "head" else "variant"), items)
        if by_head and (parts := head_and_modifier(lemma, self._is_word if " " in lemma else self._is_common_word)):
            form, items = self.find(parts[0], *resources, by_head=by_head)
            return Found(form and Form(form.key, "head", negated or form.negated, parts[1] or form.modifier), items)
        return NOTHING

    def _is_word(self, key: str) -> bool:
        return self.analyse(key).known

    def _is_common_word(self, key: str) -> bool:
        """Rare words fit inside a name or a misspelling by chance."""
        return bool(self.graph.flags(key)) and self.graph.zipf(key) >= LEAST_ZIPF_OF_A_PART

    def _find_respellings(self, key: str) -> list[Form]:
        from shobdojal.text.bangla.spelling import variants

        lemma, negated, *_ = self.lemmatiser.analyse(key)
        flags = self.graph.flags
        forms = [Form(other, "variant") for other in variants(key) if flags(other)]
        if not forms and lemma != key:
            forms = [Form(other, "variant", negated) for other in variants(lemma) if flags(other)]
        if forms and (flags(key) or flags(lemma)):
            # A known word may only be respelled as one that means the same: পানি (water) is not পাণি (hand).
            meanings = {*self._any_translations(key)[:1], *self._any_translations(lemma)[:1]}
            forms = [form for form in forms if not meanings.isdisjoint(self._any_translations(form.key))]
        return forms

    def sense_rows(self, key: str, language: int, pos_flags: int = HAS_SENSE) -> list[int]:
        """The rows of this very key's senses in one language's wordnet."""
        word = self.graph.word_index(key)
        if word is None:
            return []
        synset, synset_language, synset_pos = self._sense_synset, self._synset_language, self._synset_pos
        return [
            row
            for row in range(self._sense_starts[word], self._sense_starts[word + 1])
            if synset_language[synset[row]] == language and pos_flags >> synset_pos[synset[row]] & 1
        ]

    def _bangla_senses(self, word: str) -> Found:
        """Rows of the word's senses in the Bangla WordNet."""
        if language_of(word) == "en" or not self.graph.manifest["counts"]["bn_synsets"]:
            return NOTHING
        return self.find(word, lambda key: self.sense_rows(key, BANGLA))

    def _english_senses(self, word: str) -> Found:
        """Rows of its senses in the English WordNet: NLTK's for English, Open Multilingual Wordnet's for Bangla."""
        if language_of(word) == "bn":
            return self.find(word, lambda key: self.sense_rows(key, ENGLISH))
        key = self.key(word)
        forms = self.graph.dictionary_forms(key)
        if not forms:
            return NOTHING
        rows = tuple(row for form, flags in forms.items() for row in self.sense_rows(form, ENGLISH, flags))
        return Found(Form(key) if key in forms else Form(next(iter(forms)), "lemma"), rows)

    def _translations(self, word: str) -> Found:
        """A Bangla word's English words: people's dictionaries', else the others', else its linked synsets' lemmas."""
        if language_of(word) == "en":
            return NOTHING
        return self.find(word, self._certain_translations, self._any_translations, self._linked_lemmas, by_head=True)

    def translation_rows(self, key: str) -> range:
        word = self.graph.word_index(key)
        return range(0) if word is None else range(self._translation_starts[word], self._translation_starts[word + 1])

    def _certain_translations(self, key: str) -> list[int]:
        rows = self.translation_rows(key)
        return [self._translation_english[row] for row in rows if self._confidence[row] == CERTAIN]

    def _any_translations(self, key: str) -> list[int]:
        return [self._translation_english[row] for row in self.translation_rows(key)]

    def linked_synsets(self, key: str) -> list[int]:
        """The English synsets that this very key's senses are, or are linked to."""
        own = [self._sense_synset[row] for row in self.sense_rows(key, BANGLA)]
        linked = [end for synset in own for _, end in self.graph.related(synset, (EQUIVALENT, NARROWER_THAN))]
        return [self._sense_synset[row] for row in self.sense_rows(key, ENGLISH)] + linked

    def _linked_lemmas(self, key: str) -> Iterable[int]:
        lemmas = (lemma for synset in self.linked_synsets(key) for lemma in self.graph.lemmas(synset))
        return dict.fromkeys(word for lemma in lemmas if (word := self.graph.word_index(word_key(lemma))) is not None)

    def senses_as_translation(self, english: int) -> Iterable[int]:
        """A translation is stemmed only if WordNet lacks it as written, and a function word has no sense."""
        key = self.graph.word_key(english)
        return () if key in FUNCTION_WORDS else self.sense_rows(key, ENGLISH) or self.english_senses(key).items

    def _translated_senses(self, word: str) -> Found:
        """Rows of the senses of a Bangla word's translations. An English word stands for itself."""
        if language_of(word) == "en":
            return self.english_senses(word)
        form, translations = self.translations(word)
        rows = tuple(row for english in translations for row in self.senses_as_translation(english))
        return Found(form, rows) if rows else NOTHING

    def lacks_translation(self, word: str) -> bool:
        return language_of(word) == "bn" and not self.translations(word).items

    def is_misspelling(self, key: str) -> bool:
        """Whether only a model knows this Bangla word, and it is all but a far commoner one with its translation."""
        from shobdojal.text.bangla.spelling import is_slip_for

        graph, english = self.graph, self._any_translations(key)
        if not english or self._certain_translations(key) or graph.flags(key) & HAS_SENSE:
            return False
        others = graph.translations.word[graph.translations.english == english[0]]
        commoner = others[graph.word_zipf[others] >= graph.zipf(key) + ZIPF_ABOVE_A_MISSPELLING]
        return any(is_slip_for(key, graph.word_key(other)) for other in commoner.tolist())

    def suggestions(self, word: str) -> list[str]:
        from shobdojal.text.bangla.spelling import suggestions

        return [self.name(key) for key in suggestions(self.key(word), self.graph)]
