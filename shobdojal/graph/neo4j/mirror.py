"""Makes one kind of node or edge on the server equal to the graph's, by writing only the differences."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from shobdojal.graph.elements import Properties
from shobdojal.graph.neo4j.additions import Addition, Additions
from shobdojal.graph.neo4j.contents import Group
from shobdojal.graph.neo4j.listing import Stored, list_stored, read_stored
from shobdojal.graph.neo4j.ownership import (
    EMBEDDING,
    MARKS,
    Identity,
    changes,
    is_edited,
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

    def write(self, group: Group, additions: Additions | None) -> None:
        """The group's properties become ours to change. An addition that the graph now has becomes ours too."""
        new: defaultdict[str | None, list[Any]] = defaultdict(list)  # By language, which is a label.
        adopted: defaultdict[str | None, list[Any]] = defaultdict(list)
        changed = []
        for identity, properties, wanted in zip(*group[1:], strict=True):
            if stored := self._take(identity, wanted):
                if stored[1:4] == (wanted, True, len(properties)):
                    self._tally["unchanged"] += 1
                else:
                    changed.append((identity, stored, properties))
            elif additions and (addition := additions.of(self._kind).get(identity)):
                adopted[properties.get("lang")].append(self._adoption(identity, addition, properties))
            else:
                properties["shobdojal"], properties["checksum"] = True, wanted
                new[properties.get("lang")].append(
                    properties if self._shape == "nodes" else [*identity[:2], properties]
                )
        for batch in self._batches(changed):
            self._send(f"update_{self._shape}", None, list(self._updates(batch)), "updated")
        for language, rows in adopted.items():
            self._send(f"adopt_{self._shape}", language, rows, "adopted")
        for language, rows in new.items():
            self._send(
                "create_vectors" if self._kind == "Vector" else f"create_{self._shape}", language, rows, "created"
            )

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
                _address(stored) | {"edited": is_edited(identity, found.get(stored.id, {}), self._names)}
                for identity, stored in batch
            ]
            ours = {"names": [*self._names, *MARKS], "labels": [self._kind, *LANGUAGE_LABELS.values()]}
            deleted = self._writer.send(statement(f"load/remove_{self._shape}"), {"rows": rows, **ours})
            self._writer.flush()
            self._tally.update(deleted=deleted.result(), retired=len(rows) - deleted.result())

    def _take(self, identity: Identity, wanted: int) -> Stored | None:
        if not (candidates := self._unmatched.pop(identity, None)):
            return None
        if len(candidates) > 1:
            candidates.sort(key=lambda candidate: (candidate.checksum == wanted, candidate.current))
            self._unmatched[identity] = candidates[:-1]
        return candidates[-1]

    def _batches(self, rows: list[T]) -> Iterator[list[T]]:
        return (rows[start : start + self._batch_rows] for start in range(0, len(rows), self._batch_rows))

    def _send(self, file: str, language: str | None, rows: list[Any], outcome: str) -> None:
        query = statement(f"load/{file}", language=LANGUAGE_LABELS.get(language or "", ""), **schema_of(self._kind))
        for batch in self._batches(rows):
            self._writer.send(query, {"rows": batch}, len(batch))
        self._tally[outcome] += len(rows)

    def _updates(self, batch: list[tuple[Identity, Stored, Properties]]) -> Iterator[dict[str, Any]]:
        found = read_stored(self._writer.connection, self._kind, [stored.id for _, stored, _ in batch])
        for identity, stored, wanted in batch:
            plain = self._changes(identity, now := found.get(stored.id, {}), wanted)
            if all(now.get(name) == value for name, value in plain.items()):  # Only an edit, which stands.
                self._tally["unchanged"] += 1
                continue
            embeddings = {name: plain.pop(name) for name in list(plain) if name.startswith(EMBEDDING) and plain[name]}
            yield _address(stored) | {"changes": plain, "embeddings": embeddings}

    def _adoption(self, identity: Identity, addition: Addition, wanted: Properties) -> dict[str, Any]:
        return {"id": addition.id, "keys": identity, "changes": self._changes(identity, addition.properties, wanted)}

    def _changes(self, identity: Identity, stored: Properties, wanted: Properties) -> Properties:
        found = changes(identity, stored, wanted, self._names)
        self._tally["edits_moved"] += any(name.startswith("previous_") for name in found)
        return found


def _address(stored: Stored) -> dict[str, Any]:
    return {"id": stored.id, "checksum": stored.checksum or 0}
