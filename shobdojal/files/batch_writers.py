"""Writing a stream of Arrow batches. CSV, TSV and JSON are put together a column at a time."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shobdojal.files.arrays import IS_JSON, as_text, first_bytes, string, string_bytes, strings
from shobdojal.files.atomic import PathLike
from shobdojal.files.cells import DELIMITERS, FORMULA, HARMLESS, NEEDS_QUOTES, delimited_cell, json_text
from shobdojal.files.printing import table_lines
from shobdojal.files.workbooks import write_workbook
from shobdojal.files.writers import opened_output

_FORMULA_BYTES = np.isin(np.arange(256), list(" \t\r\n-+=@＝".encode()))  # All that FORMULA can start with.
_QUOTED_BYTES = {",": b',"\r\n;\t', "\t": b'"\r\n\t'}  # All that NEEDS_QUOTES can match.


def write_batches(names: list[str], batches: Iterable[pa.RecordBatch], path: PathLike | None, format: str) -> None:
    """Parquet keeps every column's type. Elsewhere a null is an empty cell, and null in JSON."""
    with opened_output(path, format) as file:
        if format == "parquet":
            from shobdojal.files.parquet import write_parquet

            write_parquet(names, batches, file)
            return
        batches = map(_plain, batches)
        if format == "xlsx":
            write_workbook(chain([names], chain.from_iterable(map(_rows, batches))), file)
            return
        for piece in _pieces(names, batches, format):
            file.write(piece)
            file.flush()


def _pieces(names: list[str], batches: Iterable[pa.RecordBatch], format: str) -> Iterator[bytes | memoryview]:
    if format in DELIMITERS:
        separator = DELIMITERS[format]
        yield (separator.join(delimited_cell(name, separator) for name in names) + "\n").encode()
        marks = ["", *[separator] * (len(names) - 1), "\n"]
        yield from _in_halves(
            lambda rows: _joined([_delimited(each, separator) for each in rows.columns], marks), batches
        )
    elif format == "jsonl":
        yield from _in_halves(lambda rows: _objects(rows, "", "\n"), batches)
    elif format == "json":
        yield b"["
        yield from (_objects(batch, ",\n  ", "")[number == 0 :] for number, batch in enumerate(batches))
        yield b"\n]\n"
    else:
        # Each batch is aligned by itself, so that a long table streams too.
        pages = map(_rows, batches)
        for number, rows in enumerate(chain([next(pages, [])], pages)):
            lines = list(table_lines([names, *rows], ruled=True))[2 if number else 0 :]
            yield "".join(line + "\n" for line in lines).encode()


def _in_halves(
    spell: Callable[[pa.RecordBatch], memoryview], batches: Iterable[pa.RecordBatch]
) -> Iterator[memoryview]:
    """Arrow works without Python's lock, so a second thread spells half of each batch."""
    with ThreadPoolExecutor(2) as pool:
        for batch in batches:
            yield from pool.map(spell, (batch[: len(batch) // 2], batch[len(batch) // 2 :]))


def _plain(batch: pa.RecordBatch) -> pa.RecordBatch:
    """With nothing but strings, finite numbers and booleans."""
    for index, field in enumerate(batch.schema):
        column = batch[index]
        if pa.types.is_floating(field.type):
            column = column.cast(pa.float32()) if field.type == pa.float16() else column
            batch = batch.set_column(index, field.name, pc.if_else(pc.is_finite(column), column, pa.nulls(len(column))))
        elif not (pa.types.is_integer(field.type) or field.type in (pa.string(), pa.bool_())):
            marks = IS_JSON if pa.types.is_nested(field.type) else None
            batch = batch.set_column(index, pa.field(field.name, pa.string(), metadata=marks), as_text(column))
    return batch


def _rows(batch: pa.RecordBatch) -> list[tuple]:
    return list(zip(*(column.to_pylist() for column in batch.columns), strict=True))


def _joined(columns: list[pa.Array], marks: list[str]) -> memoryview:
    """Row after row, with a mark before, between and after the cells."""
    parts = [part for mark, column in zip(marks, columns, strict=False) for part in (string(mark), column)]
    lines = pc.binary_join_element_wise(*parts, string(marks[-1]), string(""), null_handling="replace")
    return string_bytes(lines)[0].data


def _delimited(column: pa.Array, separator: str) -> pa.Array:
    """As `delimited_cell`. The patterns run only on a column whose bytes could match them."""
    if column.type != pa.string():
        return column.cast(pa.string())
    if _FORMULA_BYTES[first_bytes(column)].any():
        is_formula = pc.and_not(pc.match_substring_regex(column, FORMULA), pc.match_substring_regex(column, HARMLESS))
        column = pc.if_else(is_formula, _between("'", column, ""), column)
    data = string_bytes(column)[0].tobytes()
    if any(byte in data for byte in _QUOTED_BYTES[separator]):
        quoted = _between('"', pc.replace_substring(column, '"', '""'), '"')
        column = pc.if_else(pc.match_substring_regex(column, NEEDS_QUOTES[separator]), quoted, column)
    return column


def _objects(batch: pa.RecordBatch, before: str, after: str) -> memoryview:
    first, *others = (f"{json_text(name)}: " for name in batch.schema.names)
    marks = [before + "{" + first, *(", " + key for key in others), "}" + after]
    return _joined([pc.coalesce(_json(batch[field.name], field), string("null")) for field in batch.schema], marks)


def _json(column: pa.Array, field: pa.Field) -> pa.Array:
    if field.metadata == IS_JSON:
        return pc.if_else(pc.equal(column, string("")), string("null"), column)
    if column.type != pa.string():
        return column.cast(pa.string())
    data = string_bytes(column)[0]
    if not ((data < 0x20) | (data == ord('"')) | (data == ord("\\"))).any():
        return _between('"', column, '"')
    encoded = pc.dictionary_encode(column)
    return strings([json_text(text) for text in encoded.dictionary.to_pylist()]).take(encoded.indices)


def _between(before: str, column: pa.Array, after: str) -> pa.Array:
    return pc.binary_join_element_wise(string(before), column, string(after), string(""))
