"""Joins the sources' records, and drops those that a graph cannot hold, each with its reason."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from itertools import chain
from operator import itemgetter

from scipy import sparse

from shobdojal.graph.build.hierarchy import cycle_closers, upward_matrix
from shobdojal.graph.build.removals import Removals
from shobdojal.graph.build.spellings import Spellings
from shobdojal.graph.schema import CERTAIN, EQUIVALENT, HYPERNYM, INSTANCE_OF, NARROWER_THAN, RELATION_CODES, TAG_BITS
from shobdojal.loaders.records import Fact, Source, SynsetRecord, fact_of
from shobdojal.text.keys import key_fault, language_of, word_key

ALMOST_CERTAIN = 0.99

# Plain tuples, since the garbage collector keeps visiting named ones and there are half a million.
SenseFacts = tuple[int, int, int, float, bool]  # Rank, uses, source, confidence, and whether it is offensive.
RelationKey = tuple[int, int, int, str, str]  # Type, start, end, and the keys of the two lemmas or "".


class Merged:
    """The accepted records of all sources. Synsets are numbered in the order of their ids."""

    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self.dropped = [deepcopy(source.dropped) for source in sources]
        self.kept: list[Counter[str]] = [Counter() for _ in sources]
        self.senses: dict[tuple[str, int], SenseFacts] = {}
        self.relations: dict[RelationKey, int] = {}
        self.translations: dict[tuple[str, str], dict[int, float]] = {}
        self.antonyms: dict[tuple[str, str], tuple[float, int]] = {}  # The confidence and source of a sorted pair.
        self.tags: dict[str, int] = {}
        self.leading_tags: dict[str, str] = {}
        self.inoffensive: set[str] = set()  # The words whose marks a correction takes off.
        self.sense_marks: dict[tuple[str, str], bool] = {}  # What corrections say of a word's key and a synset's id.
        self.under_wordnet: set[str] = set()  # The ids of Bangla synsets that are in WordNet's hierarchy.
        self.removed_senses: list[tuple[str, int]] = []  # By corrections, whether or not a source gave them.
        self.removed_antonyms: set[tuple[str, ...]] = set()  # The same, as sorted pairs: `related` derives some.
        self.removals = Removals(sources)
        self.spellings = Spellings()
        for source in sources:
            self.spellings.learn(_words_of(source))

        self.synsets = self._merge_synsets()
        self.synset_index = {synset.id: index for index, synset in enumerate(self.synsets)}
        for origin in range(len(sources)):
            self._add_senses(origin)
            self._add_relations(origin)
            self._add_translations(origin)
            self._add_antonyms(origin)
            self._add_tags(origin)
            self._add_sense_marks(origin)
        self._count_removals()
        self.upward = self._acyclic_hierarchy()

    def key(self, word: str, origin: int) -> str | None:
        """The word's key, or None, counted against its source, if it cannot have one."""
        key = self.spellings.keys.get(word)
        if key is None:
            fault = str(key_fault(word_key(word)))
            self.dropped[origin].add(fault, word[:40].encode(errors="backslashreplace").decode())
        return key

    def _overrules(self, origin: int) -> bool:
        return self.sources[origin].kind == "corrections"

    def _is_removed(self, fact: Fact, origin: int) -> bool:
        remover = self.removals.remover(fact, origin)
        if remover is not None:
            self.dropped[origin].add(f"{fact[0]} removed by {self.sources[remover].name}", " ".join(fact[1:]))
        return remover is not None

    def _count(self, origin: int, records: str, number: int) -> None:
        if number:
            self.kept[origin][records] += number

    def _merge_synsets(self) -> list[SynsetRecord]:
        synsets: dict[str, SynsetRecord] = {}
        for origin, source in enumerate(self.sources):
            before = len(synsets)
            for synset in source.synsets:
                lemmas = list(filter(self.spellings.keys.__contains__, synset.lemmas))
                if synset.id in synsets:
                    self.dropped[origin].add("synset id given twice", synset.id)
                elif not lemmas:
                    self.dropped[origin].add("synset without a usable word", synset.id)
                else:
                    synsets[synset.id] = synset if lemmas == synset.lemmas else synset._replace(lemmas=lemmas)
                    if source.kind in ("senses", "corrections"):
                        self.under_wordnet.add(synset.id)
            self._count(origin, "synsets", len(synsets) - before)
        return [synsets[synset_id] for synset_id in sorted(synsets)]

    def _add_senses(self, origin: int) -> None:
        source, overrules, kept = self.sources[origin], self._overrules(origin), set()
        self.removed_senses += [
            (word_key(word), self.synset_index[synset_id])
            for what, word, synset_id in source.removals
            if what == "sense" and overrules and synset_id in self.synset_index
        ]
        for word, synset_id, rank, uses, confidence, offensive in source.senses:
            synset = self.synset_index.get(synset_id)
            if synset is None:
                self.dropped[origin].add("sense of a synset that is not there", synset_id)
            elif key := self.key(word, origin):
                if synset_id in self.removals.named and self._is_removed(("sense", key, synset_id), origin):
                    continue
                self.spellings.note(key, word)
                sense, facts = (key, synset), (rank, uses, origin, confidence, offensive)
                if (known := self.senses.setdefault(sense, facts)) is not facts:
                    self.senses[sense] = _joined(known, facts, overrules)
                kept.add(sense)
        self._count(origin, "senses", len(kept))

    def _add_relations(self, origin: int) -> None:
        before, index = len(self.relations), self.synset_index.get
        for kind, start_id, end_id, start_lemma, end_lemma in self.sources[origin].relations:
            code, start, end = RELATION_CODES[kind], index(start_id), index(end_id)
            lemmas = start_lemma and word_key(start_lemma), end_lemma and word_key(end_lemma)
            if start is None or end is None:
                fault = f"{'link' if code in (EQUIVALENT, NARROWER_THAN) else 'relation'} to a synset that is not there"
            elif start == end and not start_lemma:
                fault = "relation of a synset with itself"
            elif code <= INSTANCE_OF and self.synsets[start].pos != self.synsets[end].pos:
                fault = "hypernym across parts of speech"
            else:
                if code <= INSTANCE_OF:
                    removed = end_id in self.removals.named and self._is_removed(("hypernym", start_id, end_id), origin)
                else:
                    removed = kind == "ANTONYM" and self._is_removed(("antonym", min(lemmas), max(lemmas)), origin)
                if not removed:
                    self.relations.setdefault((code, start, end, *lemmas), origin)
                continue
            self.dropped[origin].add(fault, f"{start_id} {kind} {end_id}")
        self._count(origin, "relations", len(self.relations) - before)

    def _add_translations(self, origin: int) -> None:
        source, overrules, kept = self.sources[origin], self._overrules(origin), 0
        ceiling = CERTAIN if overrules or source.kind == "dictionary" else ALMOST_CERTAIN
        for bangla, english, confidence in source.translations:
            first, second = self.key(bangla, origin), self.key(english, origin)
            if not (first and second):
                continue
            if language_of(first) != "bn" or language_of(second) != "en":
                self.dropped[origin].add("translation that is not from Bangla to English", f"{first} = {second}")
                continue
            if second in self.removals.named and self._is_removed(("translation", first, second), origin):
                continue
            self.spellings.note(first, bangla)
            if second not in self.spellings.names:  # A dictionary's letter case is no better than WordNet's.
                self.spellings.note(second, english)
            votes = self.translations.setdefault((first, second), {})
            if origin not in votes:
                if overrules:
                    votes.clear()
                votes[origin] = min(confidence, ceiling)
                kept += 1
        self._count(origin, "translations", kept)

    def _add_antonyms(self, origin: int) -> None:
        facts = map(fact_of, self.sources[origin].removals if self._overrules(origin) else ())
        self.removed_antonyms.update(fact[1:] for fact in facts if fact[0] == "antonym")
        for word, other, confidence in self.sources[origin].antonyms:
            first, second = self.key(word, origin), self.key(other, origin)
            if not (first and second):
                continue
            pair = min(first, second), max(first, second)
            if first == second:
                self.dropped[origin].add("antonym of itself", first)
            elif not self._is_removed(("antonym", *pair), origin):
                self.spellings.note(first, word)
                self.spellings.note(second, other)
                if self._overrules(origin) or confidence > self.antonyms.get(pair, (0, 0))[0]:
                    self.antonyms[pair] = confidence, origin
        self._count(origin, "antonyms", sum(source == origin for _, source in self.antonyms.values()))

    def _add_tags(self, origin: int) -> None:
        source = self.sources[origin]
        self.inoffensive.update(word_key(word) for word, synset_id in _cleared(source) if not synset_id)
        for word, tag, leading, synset_id in source.tags:
            if not synset_id and (key := self.key(word, origin)):
                if key not in self.spellings.names:
                    self.spellings.note(key, word)
                self.tags[key] = self.tags.get(key, 0) | TAG_BITS[tag]
                if tag == "offensive":
                    self.inoffensive.discard(key)
                elif leading:
                    self.leading_tags[key] = tag
                self.kept[origin]["tags"] += 1

    def _add_sense_marks(self, origin: int) -> None:
        """A word that is cleared as a whole loses the marks that earlier corrections gave its senses."""
        source = self.sources[origin]
        cleared = {(word_key(word), synset_id): False for word, synset_id in _cleared(source)}
        marked = {(word_key(tag.word), tag.synset): True for tag in source.tags if tag.synset}
        earlier = {sense: mark for sense, mark in self.sense_marks.items() if (sense[0], "") not in cleared}
        self.sense_marks = earlier | cleared | marked
        self._count(origin, "tags", len(marked))

    def _count_removals(self) -> None:
        """A word no longer is a lemma of the synset that it was removed from, unless it was the last."""
        for (what, key, synset_id), remover in self.removals.applied.items():
            self.kept[remover]["removals"] += 1
            if what == "sense" and (key, index := self.synset_index[synset_id]) not in self.senses:
                synset = self.synsets[index]
                others = [lemma for lemma in synset.lemmas if word_key(lemma) != key]
                self.synsets[index] = synset._replace(lemmas=others or synset.lemmas)

    def _acyclic_hierarchy(self) -> sparse.csr_array:
        edges = dict.fromkeys(key[1:3] for key in self.relations if key[0] <= INSTANCE_OF)
        for start, end in cycle_closers(list(edges), len(self.synsets)):
            del edges[start, end]
            for code in (HYPERNYM, INSTANCE_OF):
                origin = self.relations.pop((code, start, end, "", ""), None)
                if origin is not None:
                    where = f"{self.synsets[start].id} HYPERNYM {self.synsets[end].id}"
                    self.dropped[origin].add("hypernym that closes a cycle", where)
                    self.kept[origin]["relations"] -= 1
        return upward_matrix(list(edges), len(self.synsets))


def _cleared(source: Source) -> Iterator[tuple[str, str]]:
    return ((word, synset_id) for what, word, synset_id in source.removals if what == "offensive")


def _words_of(source: Source) -> Iterator[str]:
    figures = source.figures if source.kind == "frequencies" else []
    return chain(
        chain.from_iterable(synset.lemmas for synset in source.synsets),
        *(map(itemgetter(0), table) for table in (source.senses, source.tags, figures)),
        *(map(itemgetter(side), table) for table in (source.translations, source.antonyms) for side in (0, 1)),
        source.vectors.words if source.vectors else (),
    )


def _joined(earlier: SenseFacts, later: SenseFacts, overrules: bool) -> SenseFacts:
    """What two sources say of one sense. The surer one gives the confidence and is named as the source."""
    (rank1, uses1, _, confidence1, offensive1), (rank2, uses2, _, confidence2, offensive2) = earlier, later
    _, _, source, confidence, _ = later if overrules or confidence2 > confidence1 else earlier
    return min(filter(None, (rank1, rank2)), default=0), max(uses1, uses2), source, confidence, offensive1 or offensive2
