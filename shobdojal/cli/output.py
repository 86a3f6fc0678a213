"""Printing records as a table, JSON, JSON Lines, CSV or TSV."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from shobdojal.files.cells import cell_text, delimited_cell, json_text, printable

FORMATS = ("table", "json", "jsonl", "csv", "tsv")

MAX_PADDED_WIDTH = 60  # A longer cell is printed whole, but does not widen its column.

Record = Mapping[str, Any]


def print_records(records: Iterable[Record], format: str, columns: Sequence[str] = ()) -> None:
    """A row for each record. `columns` gives a header to a result that may be empty."""
    sys.stdout.writelines(line + "\n" for line in record_lines(records, format, columns))


def print_record(record: Record, format: str) -> None:
    """One result: in JSON an object, in a table a line for each field."""
    if format == "json":
        print(json_text(dict(record), indent=2))
    elif format == "table":
        print(*table_lines([[name, _shown(value)] for name, value in record.items()]), sep="\n")
    else:
        print_records([record], format)


def record_lines(records: Iterable[Record], format: str, columns: Sequence[str] = ()) -> Iterator[str]:
    if format == "jsonl":
        yield from (json_text(dict(record)) for record in records)
        return
    rows = [dict(record) for record in records]
    names = list(dict.fromkeys([*columns, *(name for row in rows for name in row)]))
    cells = [names, *([row.get(name) for name in names] for row in rows)] if names else []
    if format == "json":
        yield json_text(rows, indent=2)
    elif format == "table":
        yield from table_lines(cells, ruled=True)
    else:
        separator = "," if format == "csv" else "\t"
        yield from (separator.join(delimited_cell(value, separator) for value in row) for row in cells)


def table_lines(rows: Sequence[Sequence[object]], *, ruled: bool = False) -> Iterator[str]:
    """The rows in columns, padded by their width on a terminal, with numbers to the right."""
    texts = [[printable(_shown(value)) for value in row] for row in rows]
    sizes = [[_width(text) for text in row] for row in texts]
    widths = [min(max(column), MAX_PADDED_WIDTH) for column in zip(*sizes, strict=True)]
    numeric = [
        any(type(value) is int or isinstance(value, float) for value in column) for column in zip(*rows, strict=True)
    ]
    for number, (row, row_sizes) in enumerate(zip(texts, sizes, strict=True)):
        padded = (
            " " * (width - size) + text if right else text + " " * (width - size)
            for text, size, width, right in zip(row, row_sizes, widths, numeric, strict=True)
        )
        yield "  ".join(padded).rstrip()
        if ruled and number == 0:
            yield "  ".join("-" * width for width in widths)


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
