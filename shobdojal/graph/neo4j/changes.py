"""What researchers have changed on a server, as rows of a table of corrections."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from textwrap import shorten
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from shobdojal.errors import ServerError
from shobdojal.graph.neo4j.additions import Addition, Additions
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.contents import Contents
from shobdojal.graph.neo4j.listing import StoredElement, as_identity, list_stored, read_stored
from shobdojal.graph.neo4j.ownership import CORRECTABLE, Identity, is_edited, our_properties
from shobdojal.graph.neo4j.receipt import Receipt, ledger_entry, read_receipt
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.neo4j.state import LoadState, load_fault, not_served, read_state
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.store.graph import Graph
from shobdojal.loaders.corrections import Action, Correction, fact_named
from shobdojal.text.keys import key_fault, language_of

NOTE_CHARACTERS = 100
UNKNOWN_DELETIONS = (
    "any deleted relationships: the server was loaded from another graph, and has no list of what that graph held"
)


class Changes(NamedTuple):
    corrections: list[Correction]
    left_out: list[str]  # The edits that no row can stand for.


def read_changes(graph: Graph, settings: Settings) -> Changes:
    """The server may hold an earlier graph than this one. An edit that this graph already has gives no row."""
    with closing(Connection(settings)) as connection:
        state = read_state(connection)
        if state is None or not state.complete:
            raise not_served(connection, load_fault(state, graph) or "")
        edits = EditFinder(connection, Contents(graph), state, read_receipt(connection), CORRECTABLE)
        if not edits.knows_what_was_loaded:
            edits.left_out.append(UNKNOWN_DELETIONS)
        rows = [row for kind in CORRECTABLE for row in (*edits.deletions(kind), *edits.additions_and_edits(kind))]
        rows += edits.offensive_marks()
        if getattr(read_state(connection), "token", None) != state.token:
            raise ServerError(f"a load began at {settings.address} while its changes were being read")
    # An added row comes last, and so holds: an antonym may be gone between two senses and drawn between their words.
    distinct = {fact_named(row): row for row in sorted(rows, key=lambda row: row.action == "add")}
    return Changes(sorted(distinct.values(), key=lambda row: row[1:4]), edits.left_out + edits.additions.others)


class EditFinder:
    """Compares some kinds of edge on a completely loaded server with a graph's."""

    def __init__(
        self,
        connection: Connection,
        contents: Contents,
        state: LoadState,
        receipt: Receipt | None,
        kinds: Iterable[str],
    ) -> None:
        self._connection, self._contents, self._graph, self._receipt = connection, contents, contents.graph, receipt
        self._spaces = state.spaces
        self.knows_what_was_loaded = receipt is not None or state.hash == contents.graph.hash
        self.additions = Additions(connection)
        self.left_out: list[str] = []
        self._listings = {kind: connection.start(partial(list_stored, connection, kind, [])) for kind in kinds}
        self._confidences: dict[str, dict[Identity, float | None]] = {}

    def deletions(self, kind: str) -> list[Correction]:
        """Of the edges that were loaded and that the graph still has, those that are gone."""
        if not self.knows_what_was_loaded:
            return []
        wanted, stored = self._both(kind)
        gone = [identity for identity in wanted if identity not in stored and identity not in self.additions.of(kind)]
        if gone and self._receipt:
            missing = self._ledger(kind) - Counter(map(ledger_entry, stored))
            gone = [identity for identity in gone if ledger_entry(identity) in missing]
        if kind == "ANTONYM":
            self.left_out += [f"the deleted ({a})-[:ANTONYM]->({b})" for a, b, word, _ in gone if not word]
            return [Correction("remove", "antonym", *identity[2:]) for identity in gone if identity[2]]
        return [self._row("remove", kind, identity[:2]) for identity in gone]

    def additions_and_edits(self, kind: str) -> Iterator[Correction]:
        wanted, stored = self._both(kind)
        added = self.additions.of(kind) | self._copies(kind)
        for identity, addition in added.items():
            stated = addition.properties.get("confidence")
            if identity not in wanted or not addition.agrees_with(wanted[identity]):
                yield from self._stated(kind, addition.spellings, stated, identity in wanted)
        differing = {
            each.id: identity
            for identity, confidence in wanted.items()
            for each in stored.get(identity, ())
            if each.current and each.confidence not in (None, confidence)
        }
        for id_, properties in read_stored(self._connection, kind, list(differing)).items():
            identity, confidence = differing[id_], properties.get("confidence")
            if kind == "ANTONYM":
                yield from [Correction("remove", "antonym", *identity[2:])] * bool(confidence == 0 and identity[2])
            elif kind == "HYPERNYM" or is_edited(identity, properties, our_properties(kind, [])):  # We give those none.
                yield from self._stated(kind, identity[:2], confidence, True)

    def offensive_marks(self) -> Iterator[Correction]:
        """On words, and on single senses."""
        graph, table = self._graph, self._graph.senses
        words = [graph.word_key(word) for word in np.flatnonzero(graph.word_offensive).tolist()]
        rows = np.flatnonzero(table.offensive).tolist()
        senses = [(graph.word_key(table.word[row]), graph.synset_ids[table.synset[row]]) for row in rows]
        marked = {*zip(words), *senses}
        for ends, stored in self._connection.read(statement("load/offensive_marks"), words=words, senses=senses):
            identity, mark = as_identity(ends), stored.get("offensive", False)
            if None in identity or not isinstance(mark, bool) or (mark and stored.get("only_form")):
                where = ")-[:SENSE]->(".join(map(str, ends))
                self.left_out.append(
                    f"offensive: {mark!r} on ({where}): it must be true or false, on a dictionary form"
                )
                continue
            names = our_properties("SENSE" if identity[1:] else "Word", self._spaces)
            # A mark that the server never had is not one that someone took off.
            was_changed = "offensive" in stored or not is_edited(identity, stored | {"offensive": True}, names)
            if mark != (identity in marked) and was_changed and is_edited(identity, stored, names):
                action: Action = "add" if mark else "remove"
                if not identity[1:]:
                    yield Correction(action, "offensive", self._name(identity[0]))
                elif graph.synset_index(identity[1]) is not None:
                    yield self._row(action, "SENSE", identity)._replace(kind="offensive")

    def _both(self, kind: str) -> tuple[dict[Identity, float | None], dict[Identity, list[StoredElement]]]:
        """The graph's edges of this kind with their confidences, and ours on the server."""
        if kind not in self._confidences:
            table = self._contents.table(kind)
            confidences = table.properties.get("confidence", pa.nulls(len(table))).to_pylist()
            self._confidences[kind] = dict(zip(table.identities(), confidences, strict=True))
        return self._confidences[kind], self._connection.wait(self._listings[kind])

    def _ledger(self, kind: str) -> Counter[int]:
        return Counter(np.frombuffer(self._receipt.ledger[kind], "<u4").tolist() if self._receipt else ())

    def _copies(self, kind: str) -> dict[Identity, Addition]:
        """Edges with our mark that we never loaded: someone has moved or copied them with all their properties."""
        wanted, stored = self._both(kind)
        strays = [identity for identity, found in stored.items() if identity not in wanted and found[0].current]
        if kind == "ANTONYM" or not strays or not self.knows_what_was_loaded:
            return {}
        loaded = self._ledger(kind)
        return {
            identity: Addition(stored[identity][0].id, {"confidence": stored[identity][0].confidence}, identity[:2])
            for identity in strays
            if ledger_entry(identity) not in loaded and None not in identity[:2]
        }

    def _stated(self, kind: str, ends: tuple[str, ...], confidence: Any, is_in_graph: bool) -> Iterator[Correction]:
        """The row for an edge that someone drew or gave a confidence. A confidence of 0 removes it."""
        pattern = f"({ends[0]})-[:{kind}]->({ends[1]})"
        synsets = {"SENSE": ends[1:], "HYPERNYM": ends}.get(kind, ())
        if confidence is not None and (type(confidence) not in (int, float) or not 0 <= confidence <= 1):
            self.left_out.append(f"{pattern}: its confidence, {confidence!r}, is not a number from 0 to 1")
        elif confidence == 0:
            yield from [self._row("remove", kind, ends)] * is_in_graph
        elif any(self._graph.synset_index(synset) is None for synset in synsets):
            self.left_out.append(f"{pattern}: corrections cannot add a synset")
        elif ends[0] == ends[1] or any(map(key_fault, ends)) or not _languages_fit(kind, ends):
            self.left_out.append(f"{pattern}: these two cannot be joined so")
        elif kind != "HYPERNYM" or not is_in_graph:
            yield self._row("add", kind, ends)._replace(confidence=None if kind == "HYPERNYM" else confidence)
        elif confidence not in (None, 1):
            self.left_out.append(f"{pattern}: a hypernym holds or does not, so only a confidence of 0 is read")

    def _row(self, action: Action, kind: str, ends: tuple[str, ...]) -> Correction:
        """Its note says what the ids mean."""
        graph, subject = self._graph, CORRECTABLE[kind]
        if kind not in ("SENSE", "HYPERNYM"):
            return Correction(action, subject, *map(self._name, ends))  # type: ignore[arg-type]
        first, second = (graph.synset_index(end) or 0 for end in ends)
        if kind == "HYPERNYM":
            note = f"{graph.synset_names[first]} is a kind of {graph.synset_names[second]}"
            return Correction(action, "hypernym", ends[0], ends[1], note=note)
        note = shorten(
            f"{graph.synset_names[second]}: {graph.glosses[second] or ', '.join(graph.lemmas(second))}", NOTE_CHARACTERS
        )
        return Correction(action, "sense", self._name(ends[0]), ends[1], note=note)

    def _name(self, key: str) -> str:
        word = self._graph.word_index(key)
        return key if word is None else self._graph.word_names[word]


def _languages_fit(kind: str, ends: tuple[str, ...]) -> bool:
    return kind != "TRANSLATES_TO" or tuple(map(language_of, ends)) == ("bn", "en")
