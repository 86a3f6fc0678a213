"""One reader for pairs, ratings, texts and dictionaries, however they were saved."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from shobdojal.errors import ShobdojalError, counted
from shobdojal.files.columns import find_column, pick_columns
from shobdojal.files.contents import BATCH_ROWS, RawTable, open_contents
from shobdojal.files.decoding import byte_blocks, name_of
from shobdojal.files.headers import TableStart, find_start, is_comment, sample_columns
from shobdojal.files.json_rows import as_cell
from shobdojal.files.layout import PROSE, SAMPLE_ROWS, Content, Layout, Row, columns_needed
from shobdojal.files.separators import is_excel_hint

if TYPE_CHECKING:
    import pyarrow as pa

log = logging.getLogger(__name__)

SMALL_BLOCK_CHARACTERS = 50_000
MAX_COLUMNS = 16_384  # As in Excel.


class Table:
    """A table of trimmed strings, which can be read through once."""

    def __init__(self, name: str, contents: RawTable, layout: Layout, content: Content) -> None:
        self.name = name
        self.format = contents.format
        self._content = content
        self._splitter = contents.splitter
        self._comments = 0
        self._json, self._parquet = contents.json, contents.parquet
        if self._parquet:
            start = TableStart(self._parquet.names, contents.head)
        elif self._json and self._json.keys:
            start = TableStart([as_cell(key) for key in self._json.keys], contents.head)
        else:
            start = find_start(contents.head, layout, content, name)
        rows_above = sum(bool(row.filled) and not is_excel_hint(row) for row in contents.head) - len(start.body)
        self._has_title = rows_above > (start.header is not None)
        self.has_header = start.header is not None
        self._head = list(self._data(start.body))
        self._rest = contents.rest
        names = self._names(start.header or [], contents.is_whole)
        sample = sample_columns(list(self._rows_of(self._head[:SAMPLE_ROWS], len(names)))) or [[] for _ in names]
        self.picked = self._pick(names, sample, layout)  # The indexes of the word or text columns.
        self.columns = self._distinct(names)

    @property
    def has_skipped_lines(self) -> bool:
        """Whether a title or a comment has been passed over so far."""
        return bool(self._has_title or self._comments or (self._json and self._json.comments))

    def column(self, wanted: str) -> int:
        """The index of a column, given by its name in any letter case or by its number from 1."""
        return find_column(wanted, self.columns, self.name)

    def numbered_rows(self) -> Iterator[Row]:
        """Each data row with its line, as wide as `columns`. Only a dictionary's rows may be wider."""
        for part in self._parts():
            yield from self._rows_of(part, len(self.columns))

    def rows(self) -> Iterator[list[str]]:
        return (row.cells for row in self.numbered_rows())

    def batches(self) -> Iterator[pa.RecordBatch]:
        """The same rows as columns: of strings, or of a Parquet file's own types. Arrow parses regular text."""
        if self._parquet:
            is_renamed = self.columns != self._parquet.names  # Renaming drops the schema's metadata.
            return (batch.rename_columns(self.columns) if is_renamed else batch for batch in self._parquet.batches())
        return (batch for part in self._parts() for batch in self._batches_of(part) if batch.num_rows)

    def _batches_of(self, part: list[Row] | str) -> Iterator[pa.RecordBatch]:
        from shobdojal.files import arrays

        if isinstance(part, str):
            if (batch := arrays.parse_regular(part, self._splitter, self.columns)) is not None:
                yield batch
                return
            # Halving leaves Python only the neighbours of an odd row.
            middle = part.find("\n", len(part) // 2) + 1
            if SMALL_BLOCK_CHARACTERS < middle < len(part):
                yield from chain(self._batches_of(part[:middle]), self._batches_of(part[middle:]))
                return
        rows = [row.cells for row in self._rows_of(part, len(self.columns))]
        json_columns = set(range(len(self.columns))) - self._json.text_columns if self._json else set()
        yield arrays.batch_of(rows, self.columns, json_columns)

    def _parts(self) -> Iterator[list[Row] | str]:
        yield self._head
        yield from self._rest
        yield self._splitter.split("", final=True)
        if self._comments:
            log.warning("%s: skipped %s, starting with # or ```", self.name, counted(self._comments, "comment line"))

    def _rows_of(self, part: list[Row] | str, width: int) -> Iterator[Row]:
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
            if not (self._json or self._parquet) and is_comment(row, self._content):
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
        wide = [row for row in self._head if usual and any(row.cells[usual:]) and self._content != "dictionary"]
        for row in filter(self._may_hold_separator, wide):
            raise self._too_wide(row, usual)
        if wide:
            log.warning("%s, line %d: more than %d cells; kept them in added columns", self.name, wide[0].line, usual)
        rows = [header, *(row.cells for row in self._head)]
        width = max(map(len, rows))
        if width > MAX_COLUMNS:
            raise ShobdojalError(f"{self.name} has {width:,} columns; the limit is {MAX_COLUMNS:,}")
        if is_whole:  # Columns that are empty to the end are only trailing separators.
            used = max(max((index for index, cell in enumerate(cells, 1) if cell), default=0) for cells in rows)
            width = min(width, max(used, columns_needed(self._content)))
        return (header + [""] * width)[:width]

    def _may_hold_separator(self, row: Row) -> bool:
        """Whether a row may be too wide because a cell holds the separator, and not for a note at its end."""
        separator = self._splitter.separator
        is_decimal = separator == "," and re.search(r"(^|,)-?\d+,\d+(,|$)", ",".join(row.cells)) is not None
        return separator == " " or is_decimal or (self._content in PROSE and separator not in ("\t", ""))

    def _too_wide(self, row: Row, width: int) -> ShobdojalError:
        if self._json:
            advice = f"every key must appear in the first {BATCH_ROWS:,} rows"
        elif self._splitter.separator == " ":
            advice = "only spaces separate them, so put quotes around a phrase, or set `separator=`"
        else:
            advice = "put quotes around a cell that holds the separator, name every column, or set `separator=`"
        return ShobdojalError(f"{self.name}, line {row.line}: {len(row.cells)} cells in a table of {width}; {advice}")

    def _pick(self, names: list[str], sample: list[list[str]], layout: Layout) -> list[int]:
        needed = columns_needed(self._content)
        if layout.columns:
            if len(layout.columns) != needed:
                raise ShobdojalError(f"`columns=` takes {counted(needed, 'column')} here, not {len(layout.columns)}")
            return [find_column(wanted, names, self.name) for wanted in layout.columns]
        if len(names) >= needed:
            return pick_columns(names, sample, self._content, self.name)
        if self._content == "dictionary":
            return [0]
        raise ShobdojalError(f"{self.name} has one column, and a pair needs two; if it has more, set `separator=`")

    def _distinct(self, names: list[str]) -> list[str]:
        stem = "text" if self._content in PROSE else "word"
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
    return Table(name, open_contents(byte_blocks(path, data), name, layout, content), layout, content)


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
