"""All the nodes of one label, or the edges of one type, in columns, with the checksum of each."""

from __future__ import annotations

import marshal
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shobdojal.graph.elements import Properties
from shobdojal.graph.neo4j.ownership import MARSHAL_VERSION, Identity
from shobdojal.graph.tables import rows_of
from shobdojal.loaders.records import Progress

ROWS_AT_ONCE = 10_000

_ANNOUNCED = {"Synset": "synsets", "Vector": "vectors", "Word": "words", "SENSE": "senses", "FORM_OF": "inflections"}


@dataclass
class ElementTable:
    kind: str
    identity: list[pa.Array]  # A node's key; an edge's two keys and any lemmas.
    properties: dict[str, pa.Array]
    ends: tuple[np.ndarray, ...] = ()  # Of edges: the rows of their two nodes in those nodes' tables.

    def __len__(self) -> int:
        return len(self.identity[0])

    def identities(self) -> Iterator[Identity]:
        return zip(*(column.to_pylist() for column in self.identity), strict=True)

    def rows(self, places: Sequence[int] | None = None) -> Iterator[Properties]:
        if places is None:
            return rows_of(self.properties, len(self))
        taken = pa.array(places, pa.int64())
        return rows_of({name: column.take(taken) for name, column in self.properties.items()}, len(places))

    def announce(self, progress: Progress, verb: str = "writing") -> None:
        if len(self) and self.kind in _ANNOUNCED:
            progress(f"{verb} {len(self):,} {_ANNOUNCED[self.kind]}")

    @cached_property
    def sizes(self) -> np.ndarray:
        """How many properties each element has."""
        present = (np.asarray(column.is_valid()) for column in self.properties.values())
        return sum(present, np.zeros(len(self), np.int64))

    @cached_property
    def checksums(self) -> np.ndarray:
        """What `ownership.checksum` gives for each row, from the same bytes, made a column at a time."""
        found = np.empty(len(self), np.int64)
        for start in range(0, len(self), ROWS_AT_ONCE):
            span = slice(start, start + ROWS_AT_ONCE)
            parts = [_tuple_of(2), _tuple_of(len(self.identity))]
            parts += [_marshalled(column[span]).fill_null(b"N") for column in self.identity]
            parts += [b"[", _bytes_of(pa.array(self.sizes[span]), pa.int32())]
            for name, column in sorted(self.properties.items()):
                pair = _joined(_tuple_of(2) + marshal.dumps(name, MARSHAL_VERSION), _marshalled(column[span]))
                parts.append(pair.fill_null(b""))
            found[span] = crc32s(_joined(*parts))
        return found


def crc32s(values: pa.Array) -> np.ndarray:
    return np.fromiter(map(zlib.crc32, values.cast(pa.binary()).to_pylist()), np.int64, len(values))


def _marshalled(column: pa.Array) -> pa.Array:
    """A letter for the type, then the number, or the length and the content. A null stays one."""
    if pa.types.is_boolean(column.type):
        return pc.if_else(column, b"T", b"F")
    if pa.types.is_integer(column.type):
        return _joined(b"i", _bytes_of(column, pa.int32()))
    if pa.types.is_floating(column.type):
        return _joined(b"g", _bytes_of(column, pa.float64()))
    if pa.types.is_list(column.type):
        lengths = column.value_lengths()
        items = pa.ListArray.from_arrays(pc.subtract(column.offsets, column.offsets[0]), _marshalled(column.flatten()))
        return _joined(b"[", _bytes_of(lengths, pa.int32()), pc.binary_join(items, b""))
    letter = b"u" if pa.types.is_string(column.type) else b"s"
    return _joined(letter, _bytes_of(pc.binary_length(column), pa.int32()), column.cast(pa.binary()))


def _tuple_of(length: int) -> bytes:
    return b"(" + length.to_bytes(4, "little")


def _bytes_of(numbers: pa.Array, type_: pa.DataType) -> pa.Array:
    return numbers.cast(type_).view(pa.binary(type_.byte_width)).cast(pa.binary())


def _joined(*parts: pa.Array | bytes) -> pa.Array:
    return pc.binary_join_element_wise(*parts, b"")
