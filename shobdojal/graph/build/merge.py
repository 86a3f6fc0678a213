"""Joins the sources' records, and drops those that a graph cannot hold, each with its reason."""

from __future__ import annotations

from collections import Counter
from copy import deepcopy
from typing import NamedTuple

import networkx as nx

from shobdojal.graph.build.hierarchy import break_cycles
from shobdojal.graph.build.removals import Fact, Removals
from shobdojal.graph.schema import CERTAIN, EQUIVALENT, HYPERNYM, INSTANCE_OF, NARROWER_THAN, RELATION_CODES, TAG_BITS
from shobdojal.loaders.records import Relation, Source, Synset
from shobdojal.text.keys import key_fault, language_of, standard_spelling, word_key

ALMOST_CERTAIN = 0.99


class SenseFacts(NamedTuple):
    rank: int
    uses: int
    source: int
    confidence: float
    offensive: bool

    def joined(self, later: SenseFacts, overrules: bool) -> SenseFacts:
        """What two sources say together. The surer one gives the confidence and is named as the source."""
        return (later if overrules or later.confidence > self.confidence else self)._replace(
            rank=min(self.rank or later.rank, later.rank or self.rank),
            uses=max(self.uses, later.uses),
            offensive=self.offensive or later.offensive,
        )


class RelationKey(NamedTuple):
    type: int
    start: int
    end: int
    start_word: str
    end_word: str


class Merged:
    """The accepted records of all sources. Synsets are numbered in the order of their ids."""

    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self.dropped = [deepcopy(source.dropped) for source in sources]
        self.kept: list[Counter[str]] = [Counter() for _ in sources]
        self.names: dict[str, str] = {}
        self.senses: dict[tuple[str, int], SenseFacts] = {}
        self.relations: dict[RelationKey, int] = {}
        self.translations: dict[tuple[str, str], dict[int, float]] = {}
        self.antonyms: dict[tuple[str, str], tuple[float, int]] = {}  # The confidence and source of a sorted pair.
        self.tags: dict[str, int] = {}
        self.leading_tags: dict[str, str] = {}
        self.inoffensive: set[str] = set()  # The words whose marks a correction takes off.
        self.under_wordnet: set[str] = set()  # The ids of Bangla synsets that are in WordNet's hierarchy.
        self.removed_senses: list[tuple[str, int]] = []  # By corrections, whether or not a source gave them.
        self.removals = Removals(sources)
        self._keys: dict[str, str] = {}

        self.synsets = self._merge_synsets()
        self.synset_index = {synset.id: index for index, synset in enumerate(self.synsets)}
        for origin in range(len(sources)):
            self._add_senses(origin)
            self._add_relations(origin)
            self._add_translations(origin)
            self._add_antonyms(origin)
            self._add_tags(origin)
        self._count_removals()
        self.upward = self._acyclic_hierarchy()

    def key(self, word: str, origin: int) -> str | None:
        """The word's key, or None, counted against its source, if it cannot have one."""
        key = self._keys.get(word)
        if key is None:
            key = word_key(word)
            if fault := key_fault(key):
                self.dropped[origin].add(fault, word[:40].encode(errors="backslashreplace").decode())
                return None
            self._keys[word] = key
        return key

    def _overrules(self, origin: int) -> bool:
        return self.sources[origin].kind == "corrections"

    def is_removed(self, fact: Fact, origin: int) -> bool:
        remover = self.removals.remover(fact, origin)
        if remover is not None:
            self.dropped[origin].add(f"{fact[0]} removed by {self.sources[remover].name}", " ".join(fact[1:]))
        return remover is not None

    def _count_removals(self) -> None:
        """A word no longer is a lemma of the synset that it was removed from, unless it was the last."""
        for (what, key, synset_id), remover in self.removals.applied.items():
            self.kept[remover]["removals"] += 1
            if what == "sense" and (key, index := self.synset_index[synset_id]) not in self.senses:
                synset = self.synsets[index]
                others = [lemma for lemma in synset.lemmas if word_key(lemma) != key]
                self.synsets[index] = synset._replace(lemmas=others or synset.lemmas)

    def _note_spelling(self, key: str, word: str) -> None:
        known = self.names.get(key)
        if known != word:
            name = standard_spelling(word)
            if known is None or _spelling_merit(name) > _spelling_merit(known):
                self.names[key] = name

    def _merge_synsets(self) -> list[Synset]:
        synsets: dict[str, Synset] = {}
        for origin, source in enumerate(self.sources):
            for synset in source.synsets:
                lemmas = [lemma for lemma in synset.lemmas if not key_fault(word_key(lemma))]
                if synset.id in synsets:
                    self.dropped[origin].add("synset id given twice", synset.id)
                elif not lemmas:
                    self.dropped[origin].add("synset without a usable word", synset.id)
                else:
                    synsets[synset.id] = synset if lemmas == synset.lemmas else synset._replace(lemmas=lemmas)
                    self.kept[origin]["synsets"] += 1
                    if source.kind in ("senses", "corrections"):
                        self.under_wordnet.add(synset.id)
        return [synsets[synset_id] for synset_id in sorted(synsets)]

    def _add_senses(self, origin: int) -> None:
        self.removed_senses += [
            (word_key(word), self.synset_index[synset_id])
            for what, word, synset_id in self.sources[origin].removals
            if what == "sense" and self._overrules(origin) and synset_id in self.synset_index
        ]
        for word, synset_id, rank, uses, confidence, offensive in self.sources[origin].senses:
            synset = self.synset_index.get(synset_id)
            if synset is None:
                self.dropped[origin].add("sense of a synset that is not there", synset_id)
            elif (key := self.key(word, origin)) and not self.is_removed(("sense", key, synset_id), origin):
                self._note_spelling(key, word)
                facts, known = SenseFacts(rank, uses, origin, confidence, offensive), self.senses.get((key, synset))
                self.senses[key, synset] = known.joined(facts, self._overrules(origin)) if known else facts
                self.kept[origin]["senses"] += not known or known.source != origin

    def _add_relations(self, origin: int) -> None:
        for relation in self.sources[origin].relations:
            if fault := self._relation_fault(relation):
                self.dropped[origin].add(fault, f"{relation.start} {relation.type} {relation.end}")
                continue
            key = RelationKey(
                RELATION_CODES[relation.type],
                self.synset_index[relation.start],
                self.synset_index[relation.end],
                relation.start_lemma and word_key(relation.start_lemma),
                relation.end_lemma and word_key(relation.end_lemma),
            )
            if key.type <= INSTANCE_OF and self.is_removed(("hypernym", relation.start, relation.end), origin):
                continue
            if relation.type == "ANTONYM" and self._is_removed_antonym(key.start_word, key.end_word, origin):
                continue
            if key not in self.relations:
                self.relations[key] = origin
                self.kept[origin]["relations"] += 1

    def _relation_fault(self, relation: Relation) -> str | None:
        start, end = self.synset_index.get(relation.start), self.synset_index.get(relation.end)
        code = RELATION_CODES[relation.type]
        if start is None or end is None:
            kind = "link" if code in (EQUIVALENT, NARROWER_THAN) else "relation"
            return f"{kind} to a synset that is not there"
        if start == end and not relation.start_lemma:
            return "relation of a synset with itself"
        if code in (HYPERNYM, INSTANCE_OF) and self.synsets[start].pos != self.synsets[end].pos:
            return "hypernym across parts of speech"
        return None

    def _add_translations(self, origin: int) -> None:
        source = self.sources[origin]
        ceiling = CERTAIN if source.kind in ("dictionary", "corrections") else ALMOST_CERTAIN
        for bangla, english, confidence in source.translations:
            first, second = self.key(bangla, origin), self.key(english, origin)
            if not (first and second):
                continue
            if (language_of(first), language_of(second)) != ("bn", "en"):
                self.dropped[origin].add("translation that is not from Bangla to English", f"{first} = {second}")
                continue
            if self.is_removed(("translation", first, second), origin):
                continue
            self._note_spelling(first, bangla)
            if second not in self.names:  # A dictionary's letter case is no better than WordNet's.
                self._note_spelling(second, english)
            votes = self.translations.setdefault((first, second), {})
            if self._overrules(origin):
                votes.clear()
            if origin not in votes:
                votes[origin] = min(confidence, ceiling)
                self.kept[origin]["translations"] += 1

    def _is_removed_antonym(self, one: str, other: str, origin: int) -> bool:
        return self.is_removed(("antonym", min(one, other), max(one, other)), origin)

    def _add_antonyms(self, origin: int) -> None:
        for word, other, confidence in self.sources[origin].antonyms:
            first, second = self.key(word, origin), self.key(other, origin)
            if not (first and second) or self._is_removed_antonym(first, second, origin):
                continue
            if first == second:
                self.dropped[origin].add("antonym of itself", first)
                continue
            self._note_spelling(first, word)
            self._note_spelling(second, other)
            pair = min(first, second), max(first, second)
            if self._overrules(origin) or confidence > self.antonyms.get(pair, (0, 0))[0]:
                self.antonyms[pair] = confidence, origin
                self.kept[origin]["antonyms"] += 1

    def _add_tags(self, origin: int) -> None:
        self.inoffensive.update(
            word_key(word) for what, word, _ in self.sources[origin].removals if what == "offensive"
        )
        for word, tag, leading in self.sources[origin].tags:
            if key := self.key(word, origin):
                if key not in self.names:
                    self._note_spelling(key, word)
                self.tags[key] = self.tags.get(key, 0) | TAG_BITS[tag]
                if tag == "offensive":
                    self.inoffensive.discard(key)
                elif leading:
                    self.leading_tags[key] = tag
                self.kept[origin]["tags"] += 1

    def _acyclic_hierarchy(self) -> nx.DiGraph:
        upward = nx.DiGraph((key.start, key.end) for key in self.relations if key.type <= INSTANCE_OF)
        for start, end in break_cycles(upward):
            for code in (HYPERNYM, INSTANCE_OF):
                origin = self.relations.pop(RelationKey(code, start, end, "", ""), None)
                if origin is not None:
                    where = f"{self.synsets[start].id} HYPERNYM {self.synsets[end].id}"
                    self.dropped[origin].add("hypernym that closes a cycle", where)
                    self.kept[origin]["relations"] -= 1
        return upward


def _spelling_merit(name: str) -> tuple[bool, bool, bool]:
    """Of two spellings with one key, show the common noun's, the one with ৎ, and র‍্য with its joiner."""
    return name == name.lower(), "ৎ" in name, "\u200d্য" in name
