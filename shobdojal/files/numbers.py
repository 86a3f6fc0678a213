"""Numbers as people and spreadsheets write them."""

import math
import re

MISSING = frozenset({"", "-", "--", "–", "—", "?", ".", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"})

# \d and float() both take Bangla digits.
_NUMBER = re.compile(r"[-+−]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?")
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:,?[ T]\d\d?:[\d:.]+ ?(?:[AP]M ?)?(?:Z|GMT|UTC)?[-+\d:]*)?", re.I)


def is_missing(cell: str) -> bool:
    """Whether a cell of a numeric column says that it has no value."""
    return cell.lower() in MISSING


def is_number(cell: str) -> bool:
    return len(cell) < 100 and _NUMBER.fullmatch(cell) is not None


def is_date(cell: str) -> bool:
    """In digits, with or without a time."""
    return len(cell) < 50 and _DATE.fullmatch(cell) is not None


def parse_number(cell: str) -> float:
    """The cell's value, or NaN if it is missing. A comma is a decimal mark. Anything else is a ValueError.

    >>> parse_number("7,5"), parse_number("৩.২৫"), parse_number("n/a")
    (7.5, 3.25, nan)
    """
    if is_missing(cell):
        return math.nan
    if is_number(cell) and math.isfinite(value := float(cell.replace(",", ".").replace("−", "-"))):
        return value
    raise ValueError(f"{cell[:40]!r} is not a number")
