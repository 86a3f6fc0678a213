"""Records as lines of a terminal table, JSON, JSON Lines, CSV or TSV."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from shobdojal.files.cells import DELIMITERS, cell_text, delimited_cell, json_text, printable

FORMATS = ("table", "json", "jsonl", "csv", "tsv")

MAX_PADDED_WIDTH = 60  # A longer cell is printed whole, but does not widen its column.

Record = Mapping[str, Any]


def record_lines(records: Iterable[Record], format: str, columns: Sequence[str] = ()) -> Iterator[str]:
    if format == "jsonl":
        return (json_text(dict(record)) for record in records)
    if format == "json":
        return iter([json_text([dict(record) for record in records], indent=2)])
    rows = as_rows(records, columns)
    if format == "table":
        return table_lines(rows, ruled=True)
    separator = DELIMITERS[format]
    return (separator.join(delimited_cell(value, separator) for value in row) for row in rows)


def as_rows(records: Iterable[Record], columns: Sequence[str] = ()) -> list[list[Any]]:
    """A header of every field that a record has, and a row for each record."""
    records = list(records)
    names = list(dict.fromkeys([*columns, *(name for record in records for name in record)]))
    return [names, *([record.get(name) for name in names] for record in records)] if names else []


def table_lines(rows: Sequence[Sequence[object]], *, ruled: bool = False) -> Iterator[str]:
    """The rows in columns, padded by their width on a terminal. `ruled` underlines the first."""
    columns = list(zip(*rows, strict=True))
    padded = [_padded(column, ruled, is_last=index == len(columns)) for index, column in enumerate(columns, 1)]
    return ("  ".join(row).rstrip() for row in zip(*padded, strict=True))


def _padded(column: Sequence[object], ruled: bool, is_last: bool) -> list[str]:
    texts = [printable(_shown(value)) for value in column]
    if is_last and not ruled:
        return texts
    sizes = list(map(_width, texts))
    width = min(max(sizes), MAX_PADDED_WIDTH)
    is_numeric = any(type(value) is int or isinstance(value, float) for value in column)
    spaces = [" " * (width - size) for size in sizes]
    cells = [space + text if is_numeric else text + space for text, space in zip(texts, spaces, strict=True)]
    return [cells[0], "-" * width, *cells[1:]] if ruled else cells


def _shown(value: object) -> str:
    if isinstance(value, list | tuple) and not any(isinstance(item, dict | list | tuple) for item in value):
        return ", ".join(map(_shown, value))
    text = cell_text(value)
    return f"{value:.4f}" if text and isinstance(value, float) else text


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # Its tables take a while to load.

    return wcswidth(text)
