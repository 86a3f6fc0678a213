"""One reader for pairs, ratings, texts and dictionaries, however they were saved.

table = read_table("rated.csv")
first, second = table.picked
for line, cells in table.numbered_rows(): ...
"""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from shobdojal.errors import ShobdojalError
from shobdojal.files import workbooks
from shobdojal.files.columns import find_column, pick_columns
from shobdojal.files.decoding import byte_blocks, name_of, text_blocks
from shobdojal.files.delimited import Splitter
from shobdojal.files.headers import Start, find_start, is_comment, sample_columns
from shobdojal.files.json_rows import JsonRows, as_cell, is_json
from shobdojal.files.layout import Content, Layout, Row, columns_needed
from shobdojal.files.separators import splitter_for

if TYPE_CHECKING:
    import pyarrow as pa

log = logging.getLogger(__name__)

BATCH_ROWS = 20_000  # Of a workbook or of JSON; delimited text comes in blocks.
MAX_COLUMNS = 16_384  # As in Excel.


@dataclass
class _Contents:
    """A file's first rows, and the rest: as rows, or as text for the splitter."""

    format: str
    head: list[Row]
    rest: Iterator[list[Row] | str]
    splitter: Splitter = field(default_factory=lambda: Splitter(""))
    keys: list[str] | None = None


class Table:
    """A table of trimmed strings, which can be read through once."""

    def __init__(self, name: str, contents: _Contents, layout: Layout, content: Content) -> None:
        self.name = name
        self.format = contents.format  # csv, tsv, jsonl or xlsx: the nearest to the file's own.
        self._content = content
        self._splitter = contents.splitter
        self._comments = 0
        start = (
            Start(contents.keys, contents.head) if contents.keys else find_start(contents.head, layout, content, name)
        )
        self.has_header = start.header is not None
        self._head = list(self._data(start.body))
        following = list(islice(contents.rest, 1))
        self._rest = chain(following, contents.rest)
        names = self._names(start.header or [], is_whole=not following)
        sample = sample_columns([Row(0, [""] * len(names)), *self._head])
        sample = [column[1:] for column in sample[: len(names)]]
        self.picked = self._pick(names, sample, layout)  # The indexes of the word or text columns.
        self.columns = self._distinct(names)

    def column(self, wanted: str) -> int:
        """The index of a column, given by its name in any letter case or by its number from 1."""
        return find_column(wanted, self.columns, self.name)

    def numbered_rows(self) -> Iterator[Row]:
        """Each data row with its line, as wide as `columns`. Only a dictionary's rows may be wider."""
        for part in self._parts():
            yield from self._rows_of(part)

    def rows(self) -> Iterator[list[str]]:
        return (row.cells for row in self.numbered_rows())

    def batches(self) -> Iterator[pa.RecordBatch]:
        """The same rows as string columns. Regular text is parsed by Arrow, without Python touching a row."""
        from shobdojal.files import arrays

        for part in self._parts():
            batch = arrays.parse_regular(part, self._splitter, self.columns) if isinstance(part, str) else None
            if batch is None:
                batch = arrays.batch_of([row.cells for row in self._rows_of(part)], self.columns)
            if batch.num_rows:
                yield batch

    def _parts(self) -> Iterator[list[Row] | str]:
        yield self._head
        yield from self._rest
        yield self._splitter.split("", final=True)
        if self._comments:
            log.warning("%s: skipped %d comment line(s), which start with #", self.name, self._comments)

    def _rows_of(self, part: list[Row] | str) -> Iterator[Row]:
        width = len(self.columns)
        for row in self._data(self._splitter.split(part) if isinstance(part, str) else part):
            if len(row.cells) == width:
                yield row
            elif not any(row.cells[width:]):
                yield Row(row.line, (row.cells + [""] * width)[:width])
            elif self._content == "dictionary":
                yield row
            else:
                raise self._too_wide(row, width)

    def _data(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if not any(row.cells):
                continue
            if self.format != "jsonl" and is_comment(row, self._content):
                self._comments += 1
            else:
                yield row

    def _names(self, header: list[str], is_whole: bool) -> list[str]:
        """A name, perhaps empty, for every column."""
        if not header and not self._head:
            raise ShobdojalError(f"{self.name} is empty")
        numbered = (len(cells) == len(header) + 1 and cells[-1] and cells[0].isdecimal() for _, cells in self._head)
        if header and self._head and all(numbered):
            header = ["", *header]  # R writes no name above its row numbers.
        usual = len(header) or self._splitter.width
        for row in self._head:
            if any(row.cells[usual:]) and self._may_be_split_cell(row, usual):
                raise self._too_wide(row, usual)
        rows = [header, *(row.cells for row in self._head)]
        width = max(map(len, rows))
        if width > MAX_COLUMNS:
            raise ShobdojalError(f"{self.name} has {width:,} columns; the limit is {MAX_COLUMNS:,}")
        if is_whole:  # Columns that are empty to the end are only trailing separators.
            width = max(max((index for index, cell in enumerate(cells, 1) if cell), default=0) for cells in rows)
        return (header + [""] * width)[:width]

    def _may_be_split_cell(self, row: Row, usual: int) -> bool:
        """Whether a row may be too wide because a cell holds the separator, and not for a note at its end."""
        separator = self._splitter.separator
        if not separator or self._content == "dictionary":
            return False
        is_decimal = separator == "," and re.search(r"(^|,)-?\d+,\d+(,|$)", ",".join(row.cells)) is not None
        return separator == " " or is_decimal or (self._content != "word-pairs" and separator != "\t")

    def _too_wide(self, row: Row, width: int) -> ShobdojalError:
        if self.format == "jsonl":
            advice = f"every key must appear in the first {BATCH_ROWS:,} rows"
        else:
            advice = (
                "put quotes around a cell that holds the separator, name every column in a header, or set --separator"
            )
        return ShobdojalError(f"{self.name}, line {row.line}: {len(row.cells)} cells in a table of {width}; {advice}")

    def _pick(self, names: list[str], sample: list[list[str]], layout: Layout) -> list[int]:
        needed = columns_needed(self._content)
        if layout.columns:
            if len(layout.columns) != needed:
                raise ShobdojalError(f"--columns needs {needed} column(s) here, and got {len(layout.columns)}")
            return [find_column(wanted, names, self.name) for wanted in layout.columns]
        if len(names) >= needed:
            return pick_columns(names, sample, self._content, self.name)
        if self._content == "dictionary":
            return [0]
        raise ShobdojalError(f"{self.name} has one column, and a pair needs two; if it has more, set --separator")

    def _distinct(self, names: list[str]) -> list[str]:
        stem = "text" if self._content in ("texts", "text-pairs") else "word"
        defaults = {index: f"{stem}{number}" for number, index in enumerate(self.picked, 1)}
        if self._content == "texts":
            defaults = {self.picked[0]: stem}
        return distinct_names(name or defaults.get(index, f"column{index + 1}") for index, name in enumerate(names))


def read_table(
    path: str | Path, layout: Layout | None = None, content: Content = "word-pairs", *, data: bytes | None = None
) -> Table:
    """Opens a file, or standard input for "-", and finds its layout. `data` is the file, if it is already read."""
    layout = layout or Layout()
    name = name_of(path)
    return Table(name, _open(byte_blocks(path, data), name, layout, content), layout, content)


def distinct_names(names: Iterable[str]) -> list[str]:
    """The names, a repeated one with _2, _3 ... after it."""
    taken: dict[str, int] = {}
    for name in names:
        candidate = name
        while candidate in taken:
            taken[name] += 1
            candidate = f"{name}_{taken[name]}"
        taken[candidate] = 1
    return list(taken)


def _open(data: Iterator[bytes], name: str, layout: Layout, content: Content) -> _Contents:
    start = next(data, b"")
    if start.startswith(workbooks.SIGNATURES):
        parts = _in_parts(workbooks.workbook_rows(start + b"".join(data), layout.sheet, columns_needed(content), name))
        return _Contents("xlsx", next(parts, []), parts)
    blocks = text_blocks(chain([start], data), layout.encoding, name)
    first = next(blocks, "")
    if first.count("\0") > len(first) / 5:
        raise ShobdojalError(f"{name} is full of NUL characters; if it is UTF-16 text, use --encoding utf-16-le")
    if layout.separator is None and is_json(first):
        reader = JsonRows(name)
        parts = _in_parts(reader.read(first, blocks))
        return _Contents("jsonl", next(parts, []), parts, keys=[as_cell(key) for key in reader.keys])
    splitter = splitter_for(first, name, layout, content)
    head = splitter.split(first)
    # Titles or an open quote may fill the first block.
    while splitter.held or splitter.line <= (layout.skip or 0) + 1:
        block = next(blocks, "")
        head += splitter.split(block, final=not block)
        if not block or len(head) > (layout.skip or 0) + 200:
            break
    return _Contents("tsv" if splitter.separator == "\t" else "csv", head, blocks, splitter)


def _in_parts(rows: Iterator[Row]) -> Iterator[list[Row]]:
    return iter(lambda: list(islice(rows, BATCH_ROWS)), [])
