"""Compares every node and edge of ours on a server, property by property, with the graph."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.contents import Contents
from shobdojal.graph.neo4j.element_table import ElementTable
from shobdojal.graph.neo4j.listing import as_identity
from shobdojal.graph.neo4j.ownership import (
    KINDS,
    SIMILAR_SCORES,
    SIMILAR_WORDS,
    Identity,
    identity_of,
    is_edited,
    our_properties,
    schema_of,
    shape_of,
)
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.vectors import as_sent
from shobdojal.graph.store.graph import Graph

Fault = Literal["missing", "edited", "out of date", "not in the graph"]


class Mismatch(NamedTuple):
    kind: str
    fault: Fault
    elements: int
    example: str


def differences(connection: Connection, graph: Graph) -> list[Mismatch]:
    """What researchers have added, and what a load has retired, is no difference."""
    contents, found = Contents(graph), []
    for kind in KINDS:
        found += _compare(connection, contents.table(kind), our_properties(kind, list(graph.spaces)))
    return found


def _compare(connection: Connection, table: ElementTable, names: list[str]) -> list[Mismatch]:
    kind, wanted = table.kind, dict(zip(table.identities(), table.rows(), strict=True))
    # Nearest words are slow to find, and differ in the last digit between processors. The checksum vouches for them.
    compared = [name for name in names if not name.startswith((SIMILAR_WORDS, SIMILAR_SCORES))]
    counts: Counter[Fault] = Counter()
    examples: dict[Fault, Identity] = {}

    def note(fault: Fault, identity: Identity) -> None:
        counts[fault] += 1
        examples.setdefault(fault, identity)

    def check(rows: Iterable[Any]) -> None:
        for keys, stored in rows:
            identity = as_identity(identity_of(kind, tuple(keys), stored))
            if kind == "Vector":
                stored = as_sent(stored)
            if (properties := wanted.pop(identity, None)) is None:
                note("not in the graph", identity)
            elif is_edited(identity, stored, names):
                note("edited", identity)
            elif properties != {name: stored[name] for name in compared if name in stored}:
                note("out of date", identity)

    connection.stream(statement(f"load/whole_{shape_of(kind)}", **schema_of(kind)), check)
    for identity in wanted:
        note("missing", identity)
    return [Mismatch(kind, fault, count, " to ".join(map(str, examples[fault][:2]))) for fault, count in counts.items()]
