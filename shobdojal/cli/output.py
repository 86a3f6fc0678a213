"""Printing records as a table, JSON, JSON Lines, CSV or TSV."""

import sys
from collections.abc import Iterable, Sequence

from shobdojal.files.cells import json_text, printable
from shobdojal.files.printing import Record, record_lines, table_lines


def print_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(printable(line) + "\n" for line in lines)


def print_records(records: Iterable[Record], format: str, columns: Sequence[str] = ()) -> None:
    """A row for each record. `columns` gives a header to a result that may be empty."""
    sys.stdout.writelines(line + "\n" for line in record_lines(records, format, columns))


def print_record(record: Record, format: str) -> None:
    """One result: in JSON an object, in a table a line for each field."""
    if format == "json":
        print(json_text(dict(record), indent=2))
    elif format == "table":
        print(*table_lines(list(record.items())), sep="\n")
    else:
        print_records([record], format)
