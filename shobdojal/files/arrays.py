"""Arrow arrays from text, lists and numpy.

Arrays are made from their buffers, since `pa.array`, `pa.scalar` and `to_numpy` import pandas wherever it is
installed, which takes longer than scoring a million rows.
"""

from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from shobdojal.files.cells import cell_text
from shobdojal.files.delimited import PADDING, Splitter
from shobdojal.files.inputs import new_numbering

IS_JSON = {b"json": b"true"}  # Marks a column whose cells were JSON numbers, lists and the like, to go out as such.


def strings(texts: Sequence[str]) -> pa.Array:
    encoded = [text.encode() for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    return pa.StringArray.from_buffers(len(encoded), pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded)))


def string(text: str) -> pa.Scalar:
    return strings([text])[0]


def labels(values: np.ndarray) -> pa.Array:
    """A numpy array of strings, in which an empty one becomes null."""
    column = strings(values.tolist())
    return pa.StringArray.from_buffers(len(column), *column.buffers()[1:], _bits(values != ""))


def of_values(values: Sequence[Any]) -> pa.Array:
    """Numbers, or strings among which None becomes null."""
    if isinstance(values[0], int | float):
        return from_numpy(np.array(values))
    numbering = new_numbering()
    numbers = np.fromiter(map(numbering.__getitem__, values), np.int32, len(values))
    return labels(np.array([value or "" for value in numbering], object)).take(from_numpy(numbers))


def from_numpy(values: np.ndarray) -> pa.Array:
    """Numbers or booleans. A number that is not finite becomes null."""
    if values.dtype == bool:
        return pa.Array.from_buffers(pa.bool_(), len(values), [None, _bits(values)])
    buffers = [_bits(np.isfinite(values)), pa.py_buffer(np.ascontiguousarray(values))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), buffers)


def string_bytes(column: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """All the strings' bytes, and where each string starts in them, with their end last."""
    _, offsets, data = column.buffers()
    starts = np.frombuffer(offsets, np.int32, len(column) + 1, 4 * column.offset)
    return np.frombuffer(data or b"", np.uint8)[starts[0] : starts[-1]], starts - starts[0]


def as_text(column: pa.Array) -> pa.Array:
    """A column of any type as strings. A list or a record becomes its JSON, and a null stays null."""
    if pa.types.is_duration(column.type):  # Arrow would give the bare number of its units.
        lengths = column.cast(pa.duration("us"), safe=False).to_pylist()
        return labels(np.array(["" if length is None else str(length) for length in lengths], object))
    with suppress(pa.ArrowException):
        return column.cast(pa.string())
    return labels(np.array([cell_text(value) for value in column.to_pylist()], object))


def batch_of(rows: list[list[str]], names: list[str], json_columns: Container[int]) -> pa.RecordBatch:
    columns = [strings([row[index] for row in rows]) for index in range(len(names))]
    fields = [
        pa.field(name, pa.string(), metadata=IS_JSON if index in json_columns else None)
        for index, name in enumerate(names)
    ]
    return pa.RecordBatch.from_arrays(columns, schema=pa.schema(fields))


def parse_regular(block: str, splitter: Splitter, names: list[str]) -> pa.RecordBatch | None:
    """The rows that the splitter would give, or None if the block has anything that only the splitter can judge."""
    separator = splitter.separator
    if splitter.held or not separator or not separator.isascii() or block.startswith("\ufeff"):
        return None
    data = block.encode()
    has_quotes = splitter.quotes is not False and b'"' in data
    if has_quotes and not _has_regular_quotes(np.frombuffer(data, np.uint8), separator):
        return None
    try:
        table = csv.read_csv(
            pa.BufferReader(data),
            csv.ReadOptions(column_names=names, block_size=len(data) + 1, use_threads=False),
            csv.ParseOptions(delimiter=separator, quote_char='"' if has_quotes else False),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:  # A row of another width.
        return None
    columns = [pc.ascii_trim(column.combine_chunks(), PADDING) for column in table.columns]
    if not table.num_rows or len(names) < splitter.width or _may_hold_comments(columns[0]):
        return None
    has_text = np.array([np.diff(string_bytes(column)[1]) > 0 for column in columns])
    if separator == " " and not has_text.all():  # A run of spaces is one separator.
        return None
    splitter.line += int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")))
    filled = np.asarray(has_text.any(axis=0))
    batch = pa.RecordBatch.from_arrays(columns, names)
    return batch if filled.all() else batch.filter(from_numpy(filled))


def first_bytes(column: pa.Array) -> np.ndarray:
    """The first byte of each string that has one."""
    data, offsets = string_bytes(column)
    return data[offsets[:-1][np.diff(offsets) > 0]]


def _may_hold_comments(column: pa.Array) -> bool:
    if not np.isin(first_bytes(column), list(b"#`")).any():
        return False
    return pc.any(pc.match_substring_regex(column, "^(#+( |$)|```)")).as_py()


def _has_regular_quotes(data: np.ndarray, separator: str) -> bool:
    """Whether every quote opens a cell, closes one, or is doubled inside one, all within one line."""
    quotes = np.flatnonzero(data == ord('"'))
    if len(quotes) % 2:
        return False
    # Before the block's first byte comes its last, which is a line's end.
    outside = np.concatenate([data[quotes[::2] - 1], data[quotes[1::2] + 1]])
    if not np.isin(outside, list(f'"\n{separator}'.encode())).all():
        return False
    return not (np.searchsorted(quotes, np.flatnonzero(data == ord("\n"))) % 2).any()


def _bits(flags: np.ndarray) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))
