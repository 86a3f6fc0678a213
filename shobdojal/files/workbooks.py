"""Reading Excel and OpenDocument workbooks, and writing Excel's."""

import io
import logging
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, BinaryIO

from shobdojal.errors import ShobdojalError
from shobdojal.files.cells import cell_text
from shobdojal.files.delimited import PADDING
from shobdojal.files.layout import Row

log = logging.getLogger(__name__)

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls

_NOTES = re.compile(r"read[ _-]?me|notes?|about|info|instructions|cover", re.IGNORECASE)
# Not 007, nor an id that Excel would round.
_PLAIN_NUMBER = re.compile(r"(?=.{1,15}$)-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")


def workbook_rows(data: bytes, sheet: str | None, needed: int, name: str) -> Iterator[Row]:
    """The rows of the named sheet, or of the first that has the needed columns. A sheet of notes comes last."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [title for title in book.sheet_names if sheet is None or title.casefold() == sheet.casefold()]
        if not titles:
            raise ShobdojalError(f"{name} has no sheet {sheet!r}; its sheets are {book.sheet_names}")
        for title in sorted(titles, key=lambda title: _NOTES.fullmatch(title) is not None):
            cells = book.get_sheet_by_name(title, load_merged_cells=False)
            if cells.width >= needed and cells.height:
                break
        else:
            return
    except CalamineError as error:
        raise ShobdojalError(f"{name} is not a workbook that can be read ({error}); save it as xlsx or CSV") from error
    if len(titles) > 1:
        log.warning("%s: read the sheet %r, one of %d; `sheet=` chooses another", name, title, len(titles))
    rows: Iterator[Sequence[object]] = cells.iter_rows(preserve_errors=True)
    for line, values in enumerate(rows, 1):
        yield Row(line, [value.strip(PADDING) if type(value) is str else _shown(value) for value in values])


def _shown(value: object) -> str:
    """A cell as the spreadsheet shows it: to 15 digits, and 7 rather than 7.0. A long id keeps all its digits."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and 1e15 <= abs(value) < 1e21:
        return f"{Decimal(repr(value)):.0f}"
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip(PADDING)


def write_workbook(rows: Iterable[Sequence[object]], file: BinaryIO) -> None:
    """One sheet, in which text is always text, and a plainly written number is a number that looks the same."""
    import xlsxwriter

    packed = io.BytesIO()  # So that a full disk is reported by the file's owner.
    try:
        with tempfile.TemporaryDirectory() as scratch:
            book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch})
            sheet = book.add_worksheet()
            with sheet.row_data_fh:  # XlsxWriter leaves it open after a failure.
                _fill(book, sheet, rows)
                book.close()
    except (OSError, xlsxwriter.exceptions.FileCreateError) as error:
        raise ShobdojalError(f"cannot write the workbook in the temporary folder (TMPDIR): {error}") from error
    file.write(packed.getbuffer())


def _fill(book: Any, sheet: Any, rows: Iterable[Sequence[object]]) -> None:
    with_decimals = cache(lambda decimals: book.add_format({"num_format": "0." + "0" * decimals}))
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            text = value if type(value) is str else cell_text(value)
            if isinstance(value, bool):
                failed = sheet.write_boolean(number, column, value)
            elif (text and isinstance(value, float)) or _PLAIN_NUMBER.fullmatch(text):
                decimals = len(text.partition(".")[2]) if type(value) is str and text.endswith("0") else 0
                failed = sheet.write_number(number, column, float(text), with_decimals(decimals) if decimals else None)
            else:
                failed = sheet.write_string(number, column, text) if text else 0
            if failed:
                raise ShobdojalError(
                    f"row {number + 1:,} does not fit in a workbook, which takes 1,048,576 rows and "
                    "32,767 characters in a cell; write a .csv file"
                )
