"""Finding where a table starts, and whether its first row names the columns."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from shobdojal.errors import ShobdojalError
from shobdojal.files.columns import (
    bangla_share,
    cannot_be_words,
    count_names,
    is_column_name,
    is_language_name,
    is_numbered_name,
    is_plainly_header,
    is_text_name,
    plain_name,
)
from shobdojal.files.layout import MAX_TITLE_ROWS, PROSE, SAMPLE_ROWS, Content, Layout, Row, columns_needed
from shobdojal.files.numbers import is_date, is_missing, is_number
from shobdojal.files.separators import is_excel_hint

log = logging.getLogger(__name__)

MAX_LIST_TITLE_ROWS = 3  # Above a single column, where a title looks like any other row.

_REMARK = re.compile(r"#+(?: |$)|// |```")
_RULE = re.compile("(?::?-{3,}:?)?")  # Under the header of a Markdown table.
_PRINTED_RULE = re.compile("-+(?:  -+)+")
_FENCE = re.compile(r"```+\w*")


class TableStart(NamedTuple):
    header: list[str] | None
    body: list[Row]


def find_start(rows: list[Row], layout: Layout, content: Content, table: str) -> TableStart:
    """Parts the first rows into header and data. What is above them is reported, and so is a doubtful choice."""
    rows = [row for row in rows if row.filled and row.line > (layout.skip or 0) and not is_excel_hint(row)]
    if len(rows) > 1 and rows[1].filled == 1 and _PRINTED_RULE.fullmatch(rows[1].cells[0]):
        raise ShobdojalError(f"{table} is a table that was printed for reading: write it again, with `format='csv'`")
    rows = _without_rules(rows)
    named = _row_with_names(rows, layout.columns)
    top = 0 if layout.skip is not None else _count_titles(rows, content) if named is None else named
    if top:
        log.warning("%s: skipped the title or comments above line %d (`skip=0` keeps them)", table, rows[top].line)
    rows = rows[top:]
    if rows and (named == top or _has_header(rows, content, table) if layout.header is None else layout.header):
        first, *others = rows[0].cells
        bare = re.sub("^#+ +", "", first)  # In "# of shares" the sign is a part of the name.
        return TableStart([bare if is_column_name(bare) else first, *others], rows[1:])
    return TableStart(None, rows)


def is_comment(row: Row, content: Content) -> bool:
    """Whether a row among the data is a comment. A hashtag with a partner, or in a list of texts, is data."""
    if not row.cells[0].startswith(("#", "```")):
        return False
    if content == "texts":
        return row.filled == 1 and _FENCE.fullmatch(row.cells[0]) is not None
    may_be_text = content == "text-pairs" and row.filled > 1
    return len(row.cells) == 1 or (not may_be_text and re.match(r"#+ \S", row.cells[0]) is not None)


def sample_columns(rows: list[Row]) -> list[list[str]]:
    return [list(column) for column in zip_longest(*(row.cells for row in rows[:SAMPLE_ROWS]), fillvalue="")]


def _without_rules(rows: list[Row]) -> list[Row]:
    """Lines of dashes around the header go. Further down, such a line is data."""
    kept: list[Row] = []
    for at, row in enumerate(rows):
        if not all(map(_RULE.fullmatch, row.cells)):
            kept.append(row)
        elif sum(above.filled >= row.filled for above in kept) > 1:
            return kept + rows[at:]
    return kept


def _row_with_names(rows: list[Row], columns: Sequence[str]) -> int | None:
    """Columns that the user gave by name show where the header is."""
    names = {plain_name(name) for name in columns if not name.isdecimal()}
    found = (index for index, row in enumerate(rows[:MAX_TITLE_ROWS]) if names <= set(map(plain_name, row.cells)))
    return next(found, None) if names else None


def _count_titles(rows: list[Row], content: Content) -> int:
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        if _has_numbered_names(row) or (content in PROSE and is_plainly_header(row.cells)):
            # Whatever stands above such a header is a title, unless it is a table of its own.
            is_apart = index > 0 and row.line > rows[index - 1].line + 1 and count_names(rows[0].cells) < 2
            as_wide = sum(above.filled >= row.filled and not _REMARK.match(above.cells[0]) for above in rows[:index])
            if as_wide < 2 or (is_apart and content in PROSE and index <= MAX_LIST_TITLE_ROWS):
                return index
            break
    usual = Counter(row.filled for row in rows[:SAMPLE_ROWS] if row.filled >= columns_needed(content))
    filled = usual.most_common(1)[0][0] if usual else 1
    if filled == 1 and content == "texts" and (header := _lone_header(rows)) is not None:
        return header
    for index, (row, below) in enumerate(pairwise(rows)):
        if content in PROSE and row.filled < below.filled and count_names(below.cells) > 1 > count_names(row.cells):
            return index + 1  # Merged cells that name groups of columns, above the columns' own names.
        if row.filled >= filled > 1 and (content in PROSE or _is_all_names(row)):
            return index
        stands_apart = len(row.cells) == 1 or below.line > row.line + 1 or count_names(below.cells) > 1
        is_title = row.filled == 1 < filled and stands_apart
        if not (is_title or _REMARK.match(row.cells[0]) or is_comment(row, content)):
            return index
    return max(len(rows) - 1, 0)


def _lone_header(rows: list[Row]) -> int | None:
    """The one row near the top of a column of sentences that only says "text" or the like."""
    cells = [row.cells[0] for row in rows[:SAMPLE_ROWS]]
    named = [index for index, cell in enumerate(cells) if is_text_name(cell)]
    if len(named) != 1 or (index := named[0]) > MAX_LIST_TITLE_ROWS:
        return None
    return index if _is_too_short([(cells[index], cells[index + 1 :])]) else None


def _has_numbered_names(row: Row) -> bool:
    return sum(map(is_numbered_name, row.cells)) >= 2


def _is_all_names(row: Row) -> bool:
    return all(is_column_name(cell) for cell in row.cells if cell.strip("#"))


def _has_header(rows: list[Row], content: Content, table: str) -> bool:
    """Whether the first row names the columns. Most usual names are ordinary words, so a doubtful choice is told."""
    first = rows[0]
    filled = [cell for cell in first.cells if cell]
    is_from_pandas = len(filled) > 1 and filled == [str(number) for number in range(len(filled))]
    names_languages = content == "dictionary" and sum(map(is_language_name, filled)) > 1
    if _has_numbered_names(first) or is_from_pandas or names_languages:
        return True
    names = count_names(filled)
    if content == "dictionary" and names < 2 and 0 < bangla_share(filled) < 1:
        return False  # A row with both languages is an entry.

    columns = list(zip(first.cells, sample_columns(rows[1:]), strict=False))
    has_spare_column = names or len(filled) > columns_needed(content)  # Without one, numbers are the words.
    above_numbers = [
        cell for cell, column in columns if has_spare_column and cannot_be_words(column) and not is_missing(cell)
    ]
    # With no usual name in the row, one faulty rating is likelier than a header.
    names_numbers = bool(above_numbers) and not (all if names else any)(map(_is_meant_as_number, above_numbers))
    if above_numbers and not names_numbers and (names < 2 or len(above_numbers) < 2):
        return False

    all_names = _is_all_names(first) and len(filled) >= columns_needed(content)
    other_script = any(cell and cell.isascii() and bangla_share(column) > 0.9 for cell, column in columns)
    too_short = content in PROSE and _is_too_short(columns)
    if (names and (names_numbers or too_short)) or (all_names and (other_script or set(map(len, filled)) == {2})):
        return True
    some_names = (names > 1 and content != "word-pairs") or (names and other_script and content not in PROSE)
    shown = ", ".join(repr(cell[:30]) for cell in first.cells[:3])
    if all_names or some_names or above_numbers:
        log.warning("%s: took line %d (%s) as the header; if it is data, use `header=False`", table, first.line, shown)
        return True
    if too_short or (other_script and len(rows) > 5):
        log.warning("%s: took line %d (%s) as data; if it is the header, use `header=True`", table, first.line, shown)
    return False


def _is_meant_as_number(cell: str) -> bool:
    return (
        is_number(cell)
        or is_date(cell)
        or re.search(r"^#[A-Z]|^-?inf(inity)?$|\d[.,．]\d", cell, re.IGNORECASE) is not None
    )


def _is_too_short(columns: list[tuple[str, list[str]]]) -> bool:
    """Whether every column of sentences is topped by a word or two, and one of them by a single word."""
    tops = [
        len(cell.split())
        for cell, column in columns
        if sum(len(text.split()) > 1 for text in column) > 0.8 * len(column)
    ]
    return bool(tops) and min(tops) <= 1 and max(tops) <= 2
