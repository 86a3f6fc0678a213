"""Writing results to a file, whole, or to standard output."""

import codecs
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from shobdojal.errors import ShobdojalError
from shobdojal.files.atomic import replacing
from shobdojal.files.cells import DELIMITERS
from shobdojal.files.printing import Record, as_rows, record_lines
from shobdojal.files.workbooks import write_workbook

FORMATS_BY_ENDING = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".xlsx": "xlsx",
}
# Text under such a name would look like a damaged file.
UNWRITTEN_ENDINGS = (".xls", ".ods", ".parquet", ".gz", ".zip")


def output_format(path: str | Path | None, format: str | None, default: str) -> str:
    """The format that was asked for, or else the one that the file's name ends in, or else the default."""
    ending = Path(path or "").suffix.lower()
    if ending in UNWRITTEN_ENDINGS or (ending == ".xlsx" and format):
        asked = f"`format={format!r}`" if ending == ".xlsx" else "that format"
        raise ShobdojalError(f"cannot write {path} in {asked}: end its name in .csv, .tsv, .json, .jsonl or .xlsx")
    return format or FORMATS_BY_ENDING.get(ending, default)


@contextmanager
def opened_output(path: str | Path | None, format: str) -> Iterator[BinaryIO]:
    """Standard output, or a file that replaces `path` once it is whole."""
    if path is None or str(path) == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    with replacing(path) as file:
        if format in DELIMITERS:
            file.write(codecs.BOM_UTF8)  # Without it, Excel reads the file in a legacy code page.
        yield file


def write_records(
    records: Iterable[Record], path: str | Path | None, format: str | None, columns: Sequence[str] = ()
) -> None:
    """`columns` gives a header to a result that may be empty."""
    format = output_format(path, format, "csv" if path else "table")
    with opened_output(path, format) as file:
        if format == "xlsx":
            write_workbook(as_rows(records, columns), file)
        else:
            file.writelines(f"{line}\n".encode(errors="replace") for line in record_lines(records, format, columns))
