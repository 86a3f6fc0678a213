"""An index's segments: their files, which of their rows are removed, and when they are merged.

A segment's file is whole on disk before the transaction that names it commits. Files that no transaction names are
left over from a failed change or a merge, and are swept away.
"""

from __future__ import annotations

import json
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.arrays import map_arrays, write_arrays
from shobdojal.graph.store.stored import file_checksum
from shobdojal.queries.search.segment import Segment

FILES = "[0-9a-f]" * 16 + ".segment"
LARGEST_SEGMENT = 1 << 18  # Texts. It bounds the time and memory of a merge.
MOST_REMOVED = 0.25  # Of a segment's rows; then it is written again without them.
ROW = np.dtype("<i4")


class StoredSegment(NamedTuple):
    """A segment as an index has it."""

    name: str
    facts: str  # JSON: where its arrays lie in its file, and how to tell that the file is whole.
    segment: Segment
    removed: np.ndarray

    @property
    def size(self) -> int:
        return len(self.segment.numbers) - len(self.removed)

    def without(self, numbers: np.ndarray) -> StoredSegment:
        rows = np.flatnonzero(np.isin(self.segment.numbers, numbers))
        return self._replace(removed=np.concatenate([self.removed, rows]).astype(ROW))


class SegmentStore:
    def __init__(self, folder: Path | None, gram_weights: np.ndarray) -> None:
        self._folder = folder
        self._gram_weights = gram_weights
        self._open: dict[str, Segment] = {}  # Without a folder, this is the only copy.

    def load(self, connection: sqlite3.Connection) -> list[StoredSegment] | None:
        """None if a file is missing or damaged."""
        parts = []
        for name, facts, removed in connection.execute("SELECT name, facts, removed FROM segments").fetchall():
            if not (segment := self._open.get(name) or self._map(name, facts)):
                return None
            parts.append(StoredSegment(name, facts, segment, np.frombuffer(removed, ROW)))
        self._open = {part.name: part.segment for part in parts}
        return parts

    def save(self, connection: sqlite3.Connection, parts: list[StoredSegment]) -> None:
        rows = [(part.name, part.size, part.facts, part.removed.tobytes()) for part in parts]
        connection.execute("DELETE FROM segments")
        connection.executemany("INSERT INTO segments (name, texts, facts, removed) VALUES (?, ?, ?, ?)", rows)
        if not self._folder:
            self._open |= {part.name: part.segment for part in parts}

    def extended(self, parts: list[StoredSegment], segment: Segment) -> list[StoredSegment]:
        """The parts and one more. It is merged with the last ones while they are not much larger, so they stay few."""
        kept, size = len(parts), len(segment.numbers)
        while kept and parts[kept - 1].size <= min(2 * size, LARGEST_SEGMENT - size):
            kept -= 1
            size += parts[kept].size
        if kept < len(parts):
            segment = _merged([*parts[kept:], StoredSegment("", "", segment, np.zeros(0, ROW))])
        return [*parts[:kept], self._written(segment)] if size else parts

    def compacted(self, parts: list[StoredSegment]) -> list[StoredSegment]:
        return [
            self._written(_merged([part])) if len(part.removed) > MOST_REMOVED * len(part.segment.numbers) else part
            for part in parts
            if part.size
        ]

    def sweep(self, connection: sqlite3.Connection) -> None:
        """Only a writer may, since no other is then making files."""
        named = {name for (name,) in connection.execute("SELECT name FROM segments")}
        for file in self._folder.glob(FILES) if self._folder else ():
            if file.name not in named:
                with suppress(OSError):  # Windows keeps a file that a reader has mapped; a later sweep takes it.
                    file.unlink()

    def _written(self, segment: Segment) -> StoredSegment:
        name, facts = f"{os.urandom(8).hex()}.segment", ""
        if self._folder:
            path = self._folder / name
            with path.open("xb") as file:
                layout = write_arrays(segment.to_arrays(), file)
                file.flush()
                os.fsync(file.fileno())
            facts = json.dumps({"layout": layout, "checksum": file_checksum(path), "stamp": _stamp(path)})
            segment = Segment.from_arrays(map_arrays(path, layout), self._gram_weights)
        return StoredSegment(name, facts, segment, np.zeros(0, ROW))

    def _map(self, name: str, facts: str) -> Segment | None:
        assert self._folder
        path, known = self._folder / name, json.loads(facts)
        if not path.exists():
            return None
        if _stamp(path) != known["stamp"]:
            if file_checksum(path) != known["checksum"]:
                return None
            with suppress(OSError):  # It was only copied. With its old time, it need not be checked again.
                os.utime(path, ns=(known["stamp"][1],) * 2)
        return Segment.from_arrays(map_arrays(path, known["layout"]), self._gram_weights)


def _merged(parts: list[StoredSegment]) -> Segment:
    return Segment.of(
        [(numbers, each, np.delete(np.arange(len(numbers)), removed)) for _, _, (numbers, each, *_), removed in parts]
    )


def _stamp(path: Path) -> list[int]:
    found = path.stat()
    return [found.st_size, found.st_mtime_ns]
