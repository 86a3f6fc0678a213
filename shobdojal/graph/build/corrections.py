"""Checks a table of corrections against the sources that it overrules, and turns synsets' names into ids."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from pathlib import Path

import networkx as nx

from shobdojal.loaders.corrections import (
    Correction,
    CorrectionsFile,
    Subject,
    corrections_in,
    fact_named,
    fill,
    refuse_lines,
)
from shobdojal.loaders.records import Fact, Removal, Source, SynsetRecord, fact_of
from shobdojal.text.keys import language_of, word_key


def checked_corrections(sources: list[Source]) -> list[Source]:
    """The same sources, which end with the corrections. A file that was just read is refused by its faulty lines."""
    if all(source.kind != "corrections" for source in sources):
        return sources
    known = _Known([source for source in sources if source.kind != "corrections"])
    return [known.checked(source) if source.kind == "corrections" else source for source in sources]


class _Known:
    """What the sources say, and the corrections so far."""

    def __init__(self, sources: list[Source]) -> None:
        self._sources = sources
        self._synsets = {synset.id: synset for source in sources for synset in source.synsets}
        self._ids = {synset.name.lower(): synset.id for synset in self._synsets.values() if synset.name}
        self._in_bangla_wordnet = {s.id for source in sources if source.kind == "indowordnet" for s in source.synsets}
        self._earlier: list[Correction] = []

    def checked(self, source: Source) -> Source:
        if isinstance(source, CorrectionsFile):
            lines = {line: self._with_ids(row) for line, row in source.lines.items()}
            refuse_lines(Path(source.path).name or source.name, dict(self._faults(lines)))
            rows = list(lines.values())
        else:
            rows = list(map(self._with_ids, corrections_in(source)))
        self._earlier += rows
        fill(source := copy(source), rows)
        return source

    def _with_ids(self, row: Correction) -> Correction:
        def synset_id(cell: str) -> str:
            return cell if cell in self._synsets else self._ids.get(cell.lower(), cell.lower())

        if row.kind == "hypernym":
            row = row._replace(first=synset_id(row.first))
        return row._replace(second=synset_id(row.second)) if row.kind in ("sense", "hypernym", "offensive") else row

    def _faults(self, lines: dict[int, Correction]) -> Iterator[tuple[int, str]]:
        rows = [*self._earlier, *lines.values()]
        facts, words = self._facts_and_words({word_key(cell) for row in rows for cell in (row.first, row.second)})
        for row in rows:
            if row.action == "add":
                facts.add(fact := fact_named(row))
                words.update(fact[1 : {"sense": 2, "translation": 3}.get(row.kind, 1)])
        sound = {}
        for line, row in lines.items():
            if fault := self._fault(row, facts, words):
                yield line, fault
            else:
                sound[line] = row
        yield from self._cycles(sound)

    def _fault(self, row: Correction, facts: set[Fact], words: set[str]) -> str | None:
        is_on_sense = row.kind == "sense" or (row.kind == "offensive" and row.second != "")
        synsets = (row.first, row.second) if row.kind == "hypernym" else (row.second,) * is_on_sense
        for cell in synsets:
            if cell not in self._synsets:
                return (
                    f"there is no synset {cell}: give its id, such as en-02084071-n, "
                    "or the English name that `lookup` shows"
                )
        for cell in {"antonym": (row.first, row.second), "offensive": (row.first,)}.get(row.kind, ()):
            if word_key(cell) not in words:
                return f"no source has the word {cell}: give its dictionary form, or add a sense or translation for it"
        if is_on_sense and row.kind == "offensive" and fact_named(row._replace(kind="sense")) not in facts:
            return f"no source has this sense, from {row.first} to {row.second}: add it, or leave `to` empty"
        if row.action == "remove":
            # A word may also be offensive by its senses, or an antonym by its synonyms, though no source says so.
            is_there = row.kind in ("offensive", "antonym") or fact_named(row) in facts
            return None if is_there else f"no source has this {row.kind}, from {row.first} to {row.second}"
        if row.kind == "sense" and row.second in self._in_bangla_wordnet and language_of(row.first) != "bn":
            return f"{row.second} is in the Bangla WordNet, and {row.first} is not a Bangla word"
        return self._hypernym_fault(*map(self._synsets.__getitem__, synsets)) if row.kind == "hypernym" else None

    def _hypernym_fault(self, child: SynsetRecord, parent: SynsetRecord) -> str | None:
        if child.pos != parent.pos:
            return f"{child.id} and {parent.id} differ in part of speech"
        if (child.id in self._in_bangla_wordnet) != (parent.id in self._in_bangla_wordnet):
            return f"{child.id} and {parent.id} are in different wordnets"
        return None

    def _facts_and_words(self, keys: set[str]) -> tuple[set[Fact], set[str]]:
        """What the sources say of these words, with every hypernym; and which of the words they have."""
        pairs: list[tuple[Subject, str, str]] = []
        for source in self._sources:
            pairs += [("sense", sense.word, sense.synset) for sense in source.senses]
            pairs += [("translation", each.bangla, each.english) for each in source.translations]
            pairs += [("antonym", each.word, each.other) for each in source.antonyms]
            pairs += [
                ("antonym", each.start_lemma, each.end_lemma) for each in source.relations if each.type == "ANTONYM"
            ]
            pairs += [("offensive", tag.word, "") for tag in source.tags]
        spellings = {cell for kind, *cells in pairs for cell in cells[: 1 if kind == "sense" else 2]}
        named = {spelling: key for spelling in spellings if (key := word_key(spelling)) in keys}
        facts = {fact_of(Removal(*pair)) for pair in pairs if pair[1] in named}
        return facts | {("hypernym", *edge) for edge in self._hypernyms()}, set(named.values())

    def _hypernyms(self) -> Iterator[tuple[str, str]]:
        for source in self._sources:
            yield from ((each.start, each.end) for each in source.relations if each.type in ("HYPERNYM", "INSTANCE_OF"))

    def _cycles(self, lines: dict[int, Correction]) -> Iterator[tuple[int, str]]:
        """Removals come first, wherever they stand, so that a table can turn an edge round."""
        last = {row[2:4]: (line, row.action) for line, row in lines.items() if row.kind == "hypernym"}
        if not (added := {line: edge for edge, (line, action) in last.items() if action == "add"}):
            return
        upward = nx.DiGraph(self._hypernyms())
        for row in self._earlier:
            if row.kind == "hypernym":
                (upward.add_edges_from if row.action == "add" else upward.remove_edges_from)([row[2:4]])
        upward.remove_edges_from(last)
        for line, (child, parent) in sorted(added.items()):
            upward.add_nodes_from((child, parent))
            if nx.has_path(upward, parent, child):
                names = (self._synsets[each].name or each for each in [child, *nx.shortest_path(upward, parent, child)])
                yield line, f"this hypernym would close a cycle: {' > '.join(names)}"
            else:
                upward.add_edge(child, parent)
