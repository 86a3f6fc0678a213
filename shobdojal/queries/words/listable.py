"""Which words may stand in a list of neighbours: real ones that are alike, in dictionary form, and offend no one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache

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
LEAST_SCORE = 0.3  # if they are nouns of one narrow class, or the neighbour's is a kind of the word's;
LEAST_IF_RELATED = 0.7  # if they are so in another part of speech, or similar to each other or to a third;
LEAST_IF_UNRELATED = 0.8
LEAST_IF_BROADER = 0.88  # A widow is a woman, but "woman" is no word for a widow.
LEAST_IN_FORMAT_1 = 0.55  # It does not say which senses made a score.
MOST_IN_A_CLASS = 400  # Synsets at or below one: "vegetable" is a narrow class, and "person" is not.
FURTHEST_CLASS = 2  # Edges up.

_IS_LIKENESS = np.isin(RELATION_TYPES, ("SIMILAR_TO", "VERB_GROUP", "NARROWER_THAN"))


class SenseLikeness:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._least_without_senses = LEAST_IF_UNRELATED if Meanings(graph).by_senses else LEAST_IN_FORMAT_1
        self._relatives = lru_cache(CACHED_WORDS)(self._find_relatives)

    def holds(self, asked: int, other: int, score: float) -> bool:
        """Whether a word in the other synset is like one in the asked synset. -1 stands for a word without senses."""
        graph = self._graph
        if min(asked, other) < 0:
            return score >= self._least_without_senses
        if asked == other:
            return True
        if graph.synset_pos[asked] != graph.synset_pos[other] or self._is_name(other) > self._is_name(asked):
            return False
        if other in graph.ancestors.synset[graph.ancestors.starts[asked] : graph.ancestors.starts[asked + 1]]:
            return score >= LEAST_IF_BROADER
        if score >= LEAST_IF_UNRELATED:
            return True
        least = LEAST_SCORE if PARTS_OF_SPEECH[graph.synset_pos[asked]] == "n" else LEAST_IF_RELATED
        related = asked in graph.parents(other) or not self._relatives(asked).isdisjoint(self._relatives(other))
        return score >= least and related

    def _is_name(self, synset: int) -> bool:
        return bool(self._graph.related(synset, (INSTANCE_OF,)))

    @cached_property
    def _class_sizes(self) -> np.ndarray:
        return np.bincount(self._graph.ancestors.synset)

    def _find_relatives(self, synset: int) -> set[int]:
        """The synset, the narrow classes that it is in, and the synsets that are like it."""
        graph, relations = self._graph, self._graph.relations
        span = slice(graph.ancestors.starts[synset], graph.ancestors.starts[synset + 1])
        above = graph.ancestors.synset[span][graph.ancestors.distance[span] <= FURTHEST_CLASS]
        classes = above[self._class_sizes[above] <= MOST_IN_A_CLASS].tolist()
        rows = np.array(graph.relation_rows(synset), int)
        rows = rows[_IS_LIKENESS[relations.type[rows]]]
        return {synset, *classes, *relations.start[rows].tolist(), *relations.end[rows].tolist()}


class ListableWords:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._graph = lexicon.graph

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

    def is_headword(self, key: str) -> bool:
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
