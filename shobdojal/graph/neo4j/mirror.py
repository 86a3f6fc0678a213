"""Makes one kind of node or edge on the server equal to the graph's, by writing only the differences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from shobdojal.graph.elements import Properties
from shobdojal.graph.neo4j.additions import Addition, Additions
from shobdojal.graph.neo4j.element_table import ElementTable
from shobdojal.graph.neo4j.listing import StoredElement, list_stored, read_stored
from shobdojal.graph.neo4j.ownership import (
    EMBEDDING,
    MARKS,
    Identity,
    changes,
    is_worth_keeping,
    our_properties,
    schema_of,
    shape_of,
)
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.writer import Writer
from shobdojal.graph.schema import LANGUAGE_LABELS

T = TypeVar("T")

BATCH_ROWS = 3000
BATCH_NUMBERS = 500_000  # Of embeddings.


class Mirror:
    """Call `write`, and `remove_the_rest` once nothing that is to go has edges of ours."""

    def __init__(self, writer: Writer, kind: str, tally: Counter[str], dimensions: int) -> None:
        self._writer, self._kind, self._tally = writer, kind, tally
        self._names, self._shape = our_properties(kind, writer.known_spaces), shape_of(kind)
        self._batch_rows = min(BATCH_ROWS, BATCH_NUMBERS // (dimensions or 1)) if kind == "Vector" else BATCH_ROWS
        self._unmatched = list_stored(writer.connection, kind, writer.known_spaces)

    def write(self, table: ElementTable, additions: Additions | None) -> None:
        """An addition that the graph now has becomes ours."""
        added = additions.of(self._kind) if additions else {}
        changed: dict[int, tuple[Identity, StoredElement]] = {}  # Each of the three by its row in the table.
        adopted: dict[int, Identity] = {}
        new: dict[int, Identity] = {}
        twins: dict[int, tuple[StoredElement, Addition]] = {}
        wanted = zip(table.identities(), table.checksums.tolist(), table.sizes.tolist(), strict=True)
        for row, (identity, checksum, size) in enumerate(wanted):
            if not (stored := self._take(identity, checksum)):
                (adopted if identity in added else new)[row] = identity
                continue
            if identity in added and self._shape == "edges":
                twins[row] = stored, added[identity]
            if (stored.checksum, stored.current, stored.size) == (checksum, True, size):
                self._tally["unchanged"] += 1
            else:
                changed[row] = identity, stored
        for rows in self._batches(list(changed)):
            self._update([changed[row] for row in rows], table.rows(rows))
        for rows in self._batches(list(adopted)):
            self._adopt([(adopted[row], added[adopted[row]]) for row in rows], table.rows(rows))
        for rows in self._batches(list(new)):
            self._create([new[row] for row in rows], table.checksums[rows].tolist(), table.rows(rows))
        for rows in self._batches(list(twins)):
            self._fold([twins[row] for row in rows], table.rows(rows))

    @property
    def has_strays(self) -> bool:
        """Whether, after `write`, something of ours is left that the graph does not have."""
        return any(stored.current for group in self._unmatched.values() for stored in group)

    def remove_the_rest(self) -> None:
        """Delete what the graph no longer has; retire it instead if a researcher added to it or edited it."""
        rest = [(identity, stored) for identity, group in self._unmatched.items() for stored in group]
        for batch in self._batches(rest):
            found = read_stored(self._writer.connection, self._kind, [stored.id for _, stored in batch])
            rows = [
                _address(stored) | {"edited": is_worth_keeping(identity, found.get(stored.id, {}), self._names)}
                for identity, stored in batch
            ]
            ours = {"names": [*self._names, *MARKS], "labels": [self._kind, *LANGUAGE_LABELS.values()]}
            deleted = self._writer.send(statement(f"load/remove_{self._shape}"), {"rows": rows, **ours})
            self._writer.flush()
            self._tally.update(deleted=deleted.result(), retired=len(rows) - deleted.result())

    def _take(self, identity: Identity, wanted: int) -> StoredElement | None:
        if not (candidates := self._unmatched.pop(identity, None)):
            return None
        if len(candidates) > 1:
            candidates.sort(key=lambda candidate: (candidate.checksum == wanted, candidate.current))
            self._unmatched[identity] = candidates[:-1]
        return candidates[-1]

    def _batches(self, rows: list[T]) -> Iterator[list[T]]:
        return (rows[start : start + self._batch_rows] for start in range(0, len(rows), self._batch_rows))

    def _create(self, identities: list[Identity], checksums: list[int], wanted: Iterable[Properties]) -> None:
        rows = []
        for identity, checksum, properties in zip(identities, checksums, wanted, strict=True):
            properties |= {"shobdojal": True, "checksum": checksum}
            rows.append(properties if self._shape == "nodes" else [*identity[:2], properties])
        self._send("create_vectors" if self._kind == "Vector" else f"create_{self._shape}", rows, "created")

    def _adopt(self, additions: list[tuple[Identity, Addition]], wanted: Iterable[Properties]) -> None:
        rows = [
            {"id": addition.id, "keys": identity, "changes": self._changes(identity, addition.properties, properties)}
            for (identity, addition), properties in zip(additions, wanted, strict=True)
        ]
        self._send(f"adopt_{self._shape}", rows, "adopted")

    def _fold(self, twins: list[tuple[StoredElement, Addition]], wanted: Iterable[Properties]) -> None:
        """One that gives another confidence is an edit that the graph does not have yet, and stays."""
        rows = [
            {"ours": stored.id, "theirs": addition.id}
            for (stored, addition), properties in zip(twins, wanted, strict=True)
            if addition.agrees_with(properties.get("confidence"))
        ]
        self._writer.flush()
        self._tally["adopted"] += self._writer.send(statement("load/fold_edges"), {"rows": rows}).result()

    def _update(self, elements: list[tuple[Identity, StoredElement]], wanted: Iterable[Properties]) -> None:
        found, rows = read_stored(self._writer.connection, self._kind, [stored.id for _, stored in elements]), []
        for (identity, stored), properties in zip(elements, wanted, strict=True):
            plain = self._changes(identity, now := found.get(stored.id, {}), properties)
            if all(now.get(name) == value for name, value in plain.items()):  # Only an edit, which stands.
                self._tally["unchanged"] += 1
                continue
            embeddings = {name: plain.pop(name) for name in list(plain) if name.startswith(EMBEDDING) and plain[name]}
            rows.append(_address(stored) | {"changes": plain, "embeddings": embeddings})
        self._send(f"update_{self._shape}", rows, "updated")

    def _send(self, file: str, rows: list[Any], outcome: str) -> None:
        if rows:
            query = statement(f"load/{file}", **schema_of(self._kind))
            self._writer.send(query, {"rows": rows, "labels": LANGUAGE_LABELS}, len(rows))
            self._tally[outcome] += len(rows)

    def _changes(self, identity: Identity, stored: Properties, wanted: Properties) -> Properties:
        found = changes(identity, stored, wanted, self._names)
        self._tally["edits_moved"] += any(name.startswith("previous_") for name in found)
        return found


def _address(stored: StoredElement) -> dict[str, Any]:
    return {"id": stored.id, "checksum": stored.checksum or 0}
