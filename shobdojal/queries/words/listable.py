"""Which words may stand in a list of neighbours: real ones that are alike, in dictionary form, and offend no one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import ENGLISH, INSTANCE_OF, PARTS_OF_SPEECH, RELATION_TYPES, TAG_BITS
from shobdojal.graph.store.arrays import starts_of
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.text.bangla.spelling import is_slip_for, without_english_plural
from shobdojal.text.bangla.standard_forms import as_heard
from shobdojal.text.vocabulary import HAS_SENSE

LEAST_ZIPF_IN_FORMAT_1 = 3.0  # It does not say which senses are sure, and a Bangla word's frequency is the best sign.

# The `hybrid` score from which two senses are alike:
LEAST_SCORE = 0.2  # if they are living things of one class, such as two birds;
LEAST_IF_SISTERS = 0.32  # if they are nouns with one parent, but no made things: a shroud is unlike a blanket;
LEAST_IF_FOODS = 0.4  # if they are foods of one class;
LEAST_IF_RELATED = 0.6  # if they are of one narrow class, or similar, or the neighbour's is a kind of the word's;
LEAST_IF_PEOPLE = 0.65  # if they are so, but are for people, whom a loose likeness can insult;
LEAST_IF_UNRELATED = 0.8  # if nothing joins them.
LEAST_IF_BROADER = 0.88  # A widow is a woman, but "woman" is no word for a widow.
LEAST_IN_FORMAT_1 = 0.55  # It does not say which senses made a score.

PEOPLE = ("en-00007846-n", "en-07942152-n", "en-07967382-n")  # person.n.01, people.n.01, ethnic_group.n.01
LIVING_THINGS = ("en-00015388-n", "en-00017222-n")  # animal.n.01, plant.n.02
FOODS = ("en-07555863-n",)  # food.n.02
# Classes only to a biologist: a prawn is unlike a cockroach. They are invertebrate, arthropod, herb and angiosperm.
MIXED_CLASSES = ("en-01905661-n", "en-01767661-n", "en-12205694-n", "en-11665372-n")
MADE_THINGS = ("en-00021939-n",)  # artifact.n.01

_IS_LIKENESS = np.isin(RELATION_TYPES, ("SIMILAR_TO", "VERB_GROUP", "NARROWER_THAN"))


class Classes(NamedTuple):
    """Which of a synset's ancestors make a class of like things."""

    furthest: int  # Edges up.
    largest: int  # Synsets at or below it. There are some 900 birds, and 10,000 kinds of person.


NARROW, WIDE = Classes(2, 500), Classes(7, 1100)
OF_PEOPLE = Classes(2, 100)  # Uncles are alike, but a widow is not like a wife for being a woman.


class SenseLikeness:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._least_without_senses = LEAST_IF_UNRELATED if Meanings(graph).by_senses else LEAST_IN_FORMAT_1
        self._above = lru_cache(CACHED_WORDS)(self._find_above)
        self._people, self._living, self._foods, self._made = (
            set(map(graph.synset_index, ids)) for ids in (PEOPLE, LIVING_THINGS, FOODS, MADE_THINGS)
        )
        self._relatives = lru_cache(CACHED_WORDS)(self._find_relatives)

    def holds(self, asked: int, other: int, score: float) -> bool:
        """Whether a word in the other synset is like one in the asked synset. -1 stands for a word without senses."""
        graph = self._graph
        if min(asked, other) < 0:
            return score >= self._least_without_senses
        if asked == other:
            return True
        if graph.synset_pos[asked] != graph.synset_pos[other] or score < self._least_if_related(asked, other):
            return False
        if self._is_for_people(asked) != self._is_for_people(other):  # An atheist is no atheism.
            return False
        if other in self._above(asked):
            return score >= LEAST_IF_BROADER
        related = not self._relatives(asked).isdisjoint(self._relatives(other))
        if asked in self._above(other):
            if self._is_for_people(asked):  # Some of a group of people are no word for them all.
                return score >= LEAST_IF_BROADER
            related = related or self._above(other)[asked] == 1
        return (related or score >= LEAST_IF_UNRELATED) and self._is_name(other) <= self._is_name(asked)

    def is_class_of(self, asked: int, other: int, score: float) -> bool:
        """Whether the other synset is a class that the asked one is in, and no vague one. People are never classed."""
        distance = self._above(asked).get(other, 0) if asked >= 0 else 0
        is_near = 0 < distance <= NARROW.furthest and self._class_sizes[other] <= WIDE.largest
        return is_near and score >= LEAST_SCORE and not self._is_for_people(asked)

    def _is_for_people(self, synset: int) -> bool:
        return not self._people.isdisjoint(self._above(synset))

    def _least_if_related(self, asked: int, other: int) -> float:
        graph, above = self._graph, self._above(asked)
        for kinds, least in (
            (self._people, LEAST_IF_PEOPLE),
            (self._living, LEAST_SCORE),
            (self._foods, LEAST_IF_FOODS),
            (self._made, LEAST_IF_RELATED),
        ):
            if not kinds.isdisjoint(above):
                return least
        are_sisters = not {*graph.parents(asked)}.isdisjoint(graph.parents(other))
        return LEAST_IF_SISTERS if are_sisters and PARTS_OF_SPEECH[graph.synset_pos[asked]] == "n" else LEAST_IF_RELATED

    def _is_name(self, synset: int) -> bool:
        return bool(self._graph.related(synset, (INSTANCE_OF,)))

    @cached_property
    def _class_sizes(self) -> np.ndarray:
        sizes = np.bincount(self._graph.ancestors.synset)
        sizes[[synset for synset in map(self._graph.synset_index, MIXED_CLASSES) if synset is not None]] = len(sizes)
        return sizes

    def _find_above(self, synset: int) -> dict[int, int]:
        """The synset and its ancestors, with their distances."""
        table = self._graph.ancestors
        span = slice(table.starts[synset], table.starts[synset + 1])
        return dict(zip(table.synset[span].tolist(), table.distance[span].tolist(), strict=True))

    def _classes(self, synset: int) -> Classes:
        if self._is_for_people(synset):
            return OF_PEOPLE
        return NARROW if (self._living | self._foods).isdisjoint(self._above(synset)) else WIDE

    def _find_relatives(self, synset: int) -> set[int]:
        """The synset, the classes that it is in, and the synsets that are like it."""
        relations, (furthest, largest) = self._graph.relations, self._classes(synset)
        classes = (
            above
            for above, distance in self._above(synset).items()
            if distance <= furthest and self._class_sizes[above] <= largest
        )
        rows = np.array(self._graph.relation_rows(synset), int)
        rows = rows[_IS_LIKENESS[relations.type[rows]]]
        return {synset, *classes, *relations.start[rows].tolist(), *relations.end[rows].tolist()}


class ListableWords:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._graph = lexicon.graph
        self._offence = lru_cache(CACHED_WORDS)(self._find_offence)
        self.is_headword = lru_cache(CACHED_WORDS)(self._is_headword)

    def numbers(self, language: int) -> np.ndarray:
        """The graph's words that are in use and have an everyday sense, commonest first."""
        graph, meanings = self._graph, Meanings(self._graph)
        wanted, zipf = graph.word_language == language, graph.word_zipf
        if meanings.by_senses:
            wanted &= np.diff(starts_of(meanings.everyday)[meanings.senses.starts[: len(zipf) + 1]]) > 0
        if language == ENGLISH:
            in_use = (zipf > 0) | (not zipf.any())  # A bare graph may have no frequencies.
            in_use[graph.senses.word[graph.senses.uses > 0]] = True
            wanted &= in_use & (graph.word_flags & HAS_SENSE > 0)
        elif zipf.any() and not meanings.by_senses:
            wanted &= zipf >= LEAST_ZIPF_IN_FORMAT_1
        words = np.flatnonzero(wanted)
        return words[np.argsort(-zipf[words], kind="stable")]

    def _is_headword(self, key: str) -> bool:
        """Whether the word is neither a scrap, an inflected form nor a misspelling."""
        graph, lexicon = self._graph, self._lexicon
        word = graph.word_index(key)
        if word is not None and (graph.word_tags[word] & TAG_BITS["junk"] or graph.leading_tag(word) == "form"):
            return False
        if lexicon.analyse(key).lemma != key and not lexicon.sense_rows(key, ENGLISH):
            return False
        return key[:1].isalpha() and not lexicon.is_misspelling(key)

    def respells(self, key: str, others: Iterable[str]) -> bool:
        """Whether this Bangla word is all but one of some others that is commoner."""
        zipf, singular = self._graph.zipf, without_english_plural(key)
        return not key.isascii() and any(
            (other == singular or is_slip_for(key, other) or as_heard(key) == as_heard(other))
            and zipf(other) > zipf(key)
            for other in others
        )

    def synsets(self, key: str) -> set[int]:
        return set(self._graph.senses.synset[self._sense_span(self._graph.word_index(key))].tolist())

    def compared_synsets(self, key: str) -> set[int]:
        """With those that `hybrid` borrows from the word's translations."""
        word, senses = self._graph.word_index(key), Meanings(self._graph).senses
        return set() if word is None else set(senses.item[senses.starts[word] : senses.starts[word + 1]].tolist())

    def other_than_verbs(self, key: str) -> set[int]:
        """The word's synsets in the other parts of speech."""
        graph = self._graph
        synsets = graph.senses.synset[self._sense_span(graph.word_index(key))]
        return set(synsets[graph.synset_pos[synsets] != PARTS_OF_SPEECH.index("v")].tolist())

    def is_offensive(self, key: str, synset: int) -> bool:
        """Whether the word is, or is so in this sense."""
        always, synsets = self._offence(key)
        return always or synset in synsets

    def _find_offence(self, key: str) -> tuple[bool, tuple[int, ...]]:
        graph, synsets = self._graph, list[int]()
        for word in map(graph.word_index, {key, self._lexicon.analyse(key).lemma}):
            if word is not None and graph.word_offensive[word]:
                return True, ()
            span = self._sense_span(word)
            synsets += compress(graph.senses.synset.data[span], graph.senses.offensive.data[span])
        return False, tuple(synsets)

    def _sense_span(self, word: int | None) -> slice:
        return slice(0) if word is None else slice(*self._graph.senses.starts.data[word : word + 2])
