"""Makes one kind of node or edge on the server equal to the graph's, by writing only the differences."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from shobdojal.graph.elements import Properties, end_labels
from shobdojal.graph.neo4j.ownership import (
    EMBEDDING,
    KEYS,
    LEMMAS,
    MARKS,
    Identity,
    changes,
    checksum,
    is_edited,
    our_properties,
)
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.vectors import as_sent
from shobdojal.graph.neo4j.writer import Writer
from shobdojal.graph.schema import LANGUAGE_LABELS

BATCH_ROWS = 3000


class Stored(NamedTuple):
    id: str
    checksum: int | None
    current: bool  # Not retired.
    size: int  # How many of our properties it has.


class Mirror:
    """Call `put` for every wanted element, then `flush`, then `remove_the_rest`."""

    def __init__(self, writer: Writer, kind: str, tally: Counter[str], batch_rows: int = BATCH_ROWS) -> None:
        self._writer, self._kind, self._tally, self._batch_rows = writer, kind, tally, batch_rows
        self._names = our_properties(kind, writer.known_spaces)
        self._shape = "nodes" if kind in KEYS else "edges"
        if kind in KEYS:
            self._schema = {"label": kind, "key": KEYS[kind]}
        else:
            start, end = ("Word", "Vector") if kind == "HAS_VECTOR" else end_labels(kind)
            self._schema = {"type": kind, "start_label": start, "end_label": end}
            self._schema |= {"start_key": KEYS[start], "end_key": KEYS[end]}
        self._lemmas = [name for name in LEMMAS if name in self._names]
        self._new: defaultdict[str | None, list[Any]] = defaultdict(list)  # By language, which is a label.
        self._changed: list[tuple[Identity, Stored, Properties]] = []
        self._unmatched: dict[Identity, list[Stored]] = {}
        if kind in KEYS or kind in writer.known_types:  # Planning a query for each absent type takes seconds in all.
            self._list_stored()

    def _list_stored(self) -> None:
        query = statement(f"load/list_{self._shape}", **self._schema)
        for *stored, identity in self._writer.connection.read(query, names=self._names, lemmas=self._lemmas):
            hashable = tuple(part if isinstance(part, str) else None for part in identity)
            self._unmatched.setdefault(hashable, []).append(Stored(*stored))

    def put(self, keys: tuple[str, ...], properties: Properties) -> None:
        """`keys` is a node's key, or those of an edge's ends. The properties become ours to change."""
        identity = (*keys, *map(properties.get, self._lemmas))
        wanted = checksum(identity, properties)
        if candidates := self._unmatched.pop(identity, None):
            stored = max(candidates, key=lambda candidate: (candidate.checksum == wanted, candidate.current))
            if len(candidates) > 1:  # Someone has copied it, marks and all.
                self._unmatched[identity] = [other for other in candidates if other is not stored]
            if stored[1:] == (wanted, True, len(properties)):
                self._tally["unchanged"] += 1
                return
            self._changed.append((identity, stored, properties))
            waiting = len(self._changed)
        else:
            properties["shobdojal"], properties["checksum"] = True, wanted
            rows = self._new[properties.get("lang")]
            rows.append(properties if self._shape == "nodes" else [*keys, properties])
            waiting = len(rows)
        if waiting >= self._batch_rows:
            self.flush()

    def flush(self) -> None:
        for language, rows in self._new.items():
            query = statement(
                "load/create_vectors" if self._kind == "Vector" else f"load/create_{self._shape}",
                language=LANGUAGE_LABELS.get(language or "", ""),
                **self._schema,
            )
            self._writer.send(query, {"rows": rows}, len(rows))
            self._tally["created"] += len(rows)
        if self._changed:
            rows = list(self._updates())
            self._writer.send(statement(f"load/update_{self._shape}"), {"rows": rows}, len(rows))
            self._tally["updated"] += len(rows)
        self._new.clear()
        self._changed.clear()

    def remove_the_rest(self) -> None:
        """Delete what the graph no longer has; retire it instead if a researcher added to it or edited it."""
        rest = [(identity, stored) for identity, group in self._unmatched.items() for stored in group]
        for start in range(0, len(rest), self._batch_rows):
            batch = rest[start : start + self._batch_rows]
            found = self._read([stored for _, stored in batch])
            rows = [
                _address(stored) | {"edited": is_edited(identity, found[stored.id], self._names)}
                for identity, stored in batch
            ]
            ours = {"names": [*self._names, *MARKS], "labels": [self._kind, *LANGUAGE_LABELS.values()]}
            deleted = self._writer.send(statement(f"load/remove_{self._shape}"), {"rows": rows, **ours})
            self._writer.flush()
            self._tally.update(deleted=deleted.result(), retired=len(rows) - deleted.result())

    def _updates(self) -> Iterator[dict[str, Any]]:
        found = self._read([stored for _, stored, _ in self._changed])
        for identity, stored, wanted in self._changed:
            plain = changes(identity, found[stored.id], wanted, self._names)
            self._tally["edits_moved"] += any(name.startswith("previous_") for name in plain)
            embeddings = {name: plain.pop(name) for name in list(plain) if name.startswith(EMBEDDING) and plain[name]}
            yield _address(stored) | {"changes": plain, "embeddings": embeddings}

    def _read(self, elements: list[Stored]) -> defaultdict[str, Properties]:
        ids = [stored.id for stored in elements]
        records = self._writer.connection.read(statement(f"load/read_{self._shape}"), ids=ids)
        return defaultdict(dict, {record["id"]: as_sent(record["properties"]) for record in records})


def _address(stored: Stored) -> dict[str, Any]:
    return {"id": stored.id, "checksum": stored.checksum or 0}
