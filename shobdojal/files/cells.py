"""A value as text that is safe where it is going: a spreadsheet, a terminal or a JSON parser."""

import json
import math
import re
from typing import Any

DELIMITERS = {"csv": ",", "tsv": "\t"}

# These patterns are read by Python's re and by Arrow's RE2 alike.
FORMULA = r"^[ \t\r\n]*[-+=@＝＋－＠]"
HARMLESS = r"^(?:[-+]|[-+]?(?:[0-9০-৯]+(?:[.,][0-9০-৯]*)?|[.,][0-9০-৯]+)(?:[eE][-+]?[0-9]+)?%?)$"
NEEDS_QUOTES = {",": r'[,"\r\n;\t]', "\t": r'^"|[\t\r\n]'}  # Some spreadsheets split a .csv at ; or a tab.

# Control characters, line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def json_text(value: object, indent: int | None = None) -> str:
    """Valid JSON: NaN and infinity become null."""
    if type(value) is int or (type(value) is float and math.isfinite(value)):
        return repr(value)  # As json writes them, at a tenth of the cost.
    text = json.dumps(_plain(value), ensure_ascii=False, indent=indent, default=str)
    return _UNPRINTABLE.sub(lambda match: match[0] if match[0] == "\n" else f"\\u{ord(match[0]):04x}", text)


def cell_text(value: object) -> str:
    value = _plain(value)
    if value is None:
        return ""
    return value if isinstance(value, str) else json_text(value)


def delimited_cell(value: object, separator: str) -> str:
    """A CSV or TSV cell. An apostrophe keeps a spreadsheet from running it as a formula."""
    text = cell_text(value)
    if re.search(FORMULA, text) and not re.fullmatch(HARMLESS, text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if re.search(NEEDS_QUOTES[separator], text) else text


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `delimited_cell` puts before a formula."""
    return cell[1:] if cell.startswith("'") and re.search(FORMULA, cell[1:]) else cell


def printable(text: str) -> str:
    """The text with anything that a terminal would obey spelled out, as in \\x1b."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        value = value.tolist()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
