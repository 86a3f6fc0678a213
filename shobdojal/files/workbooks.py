"""The rows of an Excel or OpenDocument workbook."""

import io
import logging
from collections.abc import Iterator

from shobdojal.errors import ShobdojalError
from shobdojal.files.delimited import PADDING
from shobdojal.files.layout import Row

log = logging.getLogger(__name__)

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls


def workbook_rows(data: bytes, sheet: str | None, needed: int, name: str) -> Iterator[Row]:
    """The rows of the named sheet, or of the first that has the needed columns."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [title for title in book.sheet_names if sheet is None or title.casefold() == sheet.casefold()]
        if not titles:
            raise ShobdojalError(f"{name} has no sheet {sheet!r}; its sheets are {book.sheet_names}")
        for title in titles:
            cells = book.get_sheet_by_name(title)
            if cells.width >= needed and cells.height:
                break
        else:
            return
    except CalamineError as error:
        raise ShobdojalError(f"{name} is not a workbook that can be read ({error}); save it as xlsx or CSV") from error
    if len(titles) > 1:
        log.warning("%s: read the sheet %r, one of %d; --sheet chooses another", name, title, len(titles))
    for line, values in enumerate(cells.iter_rows(), 1):
        yield Row(line, [_shown(value) for value in values])


def _shown(value: object) -> str:
    """A cell as the spreadsheet shows it: to 15 digits, and 7 rather than 7.0."""
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip(PADDING)
