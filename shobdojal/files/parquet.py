"""Parquet files, whose columns keep their types."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from shobdojal.errors import ShobdojalError
from shobdojal.files.arrays import as_text, from_numpy
from shobdojal.files.delimited import PADDING
from shobdojal.files.json_rows import as_cell
from shobdojal.files.layout import SAMPLE_ROWS, Row

BATCH_ROWS = 1 << 17


class ParquetRows:
    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        try:
            self._file = parquet.ParquetFile(pa.BufferReader(data))
            self._ids = _numbered_ids(self._file.schema_arrow, self._file.metadata.num_rows)
            self.names: list[str] = [*self._file.schema_arrow.names, *self._ids]
        except (pa.ArrowException, OSError, ValueError) as error:
            raise self._unreadable(error) from error

    def batches(self, rows: int = BATCH_ROWS) -> Iterator[pa.RecordBatch]:
        try:
            done = 0
            for batch in self._file.iter_batches(rows):
                batch.validate(full=True)
                for name, ids in self._ids.items():
                    column = from_numpy(np.array(ids[done : done + len(batch)], np.int64))
                    batch = batch.append_column(name, column).replace_schema_metadata()
                done += len(batch)
                yield batch
        except (pa.ArrowException, OSError) as error:
            raise self._unreadable(error) from error

    def parts(self) -> Iterator[list[Row]]:
        """The cells as text, a few rows at a time."""
        done = 0
        for batch in self.batches(5 * SAMPLE_ROWS):
            columns = (
                [(cell or "").strip(PADDING) for cell in as_text(column).to_pylist()] for column in batch.columns
            )
            yield [Row(line, list(cells)) for line, cells in enumerate(zip(*columns, strict=True), done + 1)]
            done += batch.num_rows

    def _unreadable(self, error: Exception) -> ShobdojalError:
        return ShobdojalError(f"{self._name} is a Parquet file that cannot be read ({error})")


def _numbered_ids(schema: pa.Schema, rows: int) -> dict[str, range]:
    """pandas stores a named index of evenly spaced numbers as a note, and not as a column."""
    notes = (schema.pandas_metadata or {}).get("index_columns", ())
    ranges = (note for note in notes if isinstance(note, dict) and note.get("name") is not None)
    found = {str(note["name"]): range(note["start"], note["stop"], note["step"]) for note in ranges}
    return {name: ids for name, ids in found.items() if len(ids) == rows and name not in schema.names}


def write_rows(rows: list[list[Any]], file: BinaryIO) -> None:
    """The first row has the names. A column of mixed types is written as text."""
    columns = {}
    for name, *values in zip(*rows, strict=True):
        try:
            columns[name] = pa.array(values)
        except (pa.ArrowException, UnicodeError, OverflowError):
            columns[name] = pa.array(list(map(as_cell, values)))
    parquet.write_table(pa.table(columns), file)


def write_parquet(names: list[str], batches: Iterable[pa.RecordBatch], file: BinaryIO) -> None:
    batches = iter(batches)
    first = next(batches, None)
    schema = pa.schema([(name, pa.string()) for name in names]) if first is None else first.schema
    with parquet.ParquetWriter(file, schema) as writer:
        for batch in () if first is None else chain([first], batches):
            writer.write_batch(batch)
