"""Which words may stand in a list of neighbours: real ones that are alike, in dictionary form, and offend no one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import ENGLISH, INSTANCE_OF, PARTS_OF_SPEECH, RELATION_TYPES, TAG_BITS
from shobdojal.graph.store.arrays import starts_of
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.text.bangla.spelling import is_slip_for
from shobdojal.text.vocabulary import HAS_SENSE

LEAST_ZIPF_IN_FORMAT_1 = 3.0  # It does not say which senses are sure, and a Bangla word's frequency is the best sign.

# The `hybrid` score from which two senses are alike:
LEAST_SCORE = 0.2  # if they are living things or foods of one class, such as two birds;
LEAST_IF_SISTERS = 0.3  # if they are other nouns with one parent;
LEAST_IF_COUSINS = 0.5  # if they are nouns of one narrow class, or the neighbour's is a kind of the word's;
LEAST_IF_PEOPLE = 0.65  # if those nouns are for people, whom a loose likeness can insult;
LEAST_IF_RELATED = 0.55  # if they are so in another part of speech, or similar to each other or to a third;
LEAST_IF_UNRELATED = 0.8  # if nothing joins them, or the neighbour is one kind of the people asked about.
LEAST_IF_BROADER = 0.88  # A widow is a woman, but "woman" is no word for a widow.
LEAST_IN_FORMAT_1 = 0.55  # It does not say which senses made a score.

PEOPLE = ("en-00007846-n", "en-07942152-n")  # person.n.01, people.n.01
NATURAL_KINDS = ("en-00015388-n", "en-00017222-n", "en-07555863-n")  # animal.n.01, plant.n.02, food.n.02

_IS_LIKENESS = np.isin(RELATION_TYPES, ("SIMILAR_TO", "VERB_GROUP", "NARROWER_THAN"))


class Classes(NamedTuple):
    """Which of a synset's ancestors make a class of like things."""

    furthest: int  # Edges up.
    largest: int  # Synsets at or below it. There are some 900 birds, and 10,000 kinds of person.


NARROW, WIDE = Classes(2, 500), Classes(7, 1100)


class SenseLikeness:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._least_without_senses = LEAST_IF_UNRELATED if Meanings(graph).by_senses else LEAST_IN_FORMAT_1
        self._above = lru_cache(CACHED_WORDS)(self._find_above)
        self._people, self._natural = (set(map(graph.synset_index, ids)) for ids in (PEOPLE, NATURAL_KINDS))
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
        if other in self._above(asked):
            return score >= LEAST_IF_BROADER
        related = not self._relatives(asked).isdisjoint(self._relatives(other))
        if asked in self._above(other):  # Some of a group of people are no word for them all.
            related = (related or self._above(other)[asked] == 1) and self._people.isdisjoint(self._above(asked))
        return (related or score >= LEAST_IF_UNRELATED) and self._is_name(other) <= self._is_name(asked)

    def is_class_of(self, asked: int, other: int, score: float) -> bool:
        """Whether the other synset is a class that the asked one is in, and no vague one such as "person"."""
        distance = self._above(asked).get(other, 0) if asked >= 0 else 0
        return 0 < distance <= NARROW.furthest and self._class_sizes[other] <= WIDE.largest and score >= LEAST_SCORE

    def _least_if_related(self, asked: int, other: int) -> float:
        graph = self._graph
        if PARTS_OF_SPEECH[graph.synset_pos[asked]] != "n":
            return LEAST_IF_RELATED
        if not self._people.isdisjoint(self._above(asked)):
            return LEAST_IF_PEOPLE
        if self._classes(asked) is WIDE:
            return LEAST_SCORE
        return LEAST_IF_COUSINS if {*graph.parents(asked)}.isdisjoint(graph.parents(other)) else LEAST_IF_SISTERS

    def _is_name(self, synset: int) -> bool:
        return bool(self._graph.related(synset, (INSTANCE_OF,)))

    @cached_property
    def _class_sizes(self) -> np.ndarray:
        return np.bincount(self._graph.ancestors.synset)

    def _find_above(self, synset: int) -> dict[int, int]:
        """The synset and its ancestors, with their distances."""
        table = self._graph.ancestors
        span = slice(table.starts[synset], table.starts[synset + 1])
        return dict(zip(table.synset[span].tolist(), table.distance[span].tolist(), strict=True))

    def _classes(self, synset: int) -> Classes:
        return NARROW if self._natural.isdisjoint(self._above(synset)) else WIDE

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
        zipf = self._graph.zipf
        return not key.isascii() and any(is_slip_for(key, other) and zipf(other) > zipf(key) for other in others)

    def is_offensive(self, key: str, synset: int) -> bool:
        """Whether the word is, or is so in this sense."""
        graph = self._graph
        for word in map(graph.word_index, {key, self._lexicon.analyse(key).lemma}):
            if word is not None:
                span = slice(graph.senses.starts[word], graph.senses.starts[word + 1])
                if graph.word_offensive[word] or synset in graph.senses.synset[span][graph.senses.offensive[span]]:
                    return True
        return False
