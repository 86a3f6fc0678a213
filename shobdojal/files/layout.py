"""What a user may say about a table, and what a command needs from it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", "space": " ", "none": ""}

SAMPLE_ROWS = 200  # A layout is found from so many rows.

# Two words a row; two texts a row; one text a row; a word and its translations.
Content = Literal["word-pairs", "text-pairs", "texts", "dictionary"]
PROSE = ("text-pairs", "texts")


@dataclass(frozen=True)
class Layout:
    """Whatever is left unset is found from the file."""

    separator: str | None = None  # One character, or "" if each line is one cell.
    header: bool | None = None
    columns: tuple[str, ...] = ()  # The word or text columns, by name or by number from 1.
    quotes: bool | None = None  # Whether quotes may enclose a cell, as in CSV, or are always part of it.
    skip: int | None = None  # The lines above the table.
    sheet: str | None = None
    encoding: str = "utf-8"  # A byte order mark overrules it.


class Row(NamedTuple):
    line: int  # Where the row starts in its file or sheet, from 1.
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def columns_needed(content: Content) -> int:
    return 1 if content == "texts" else 2
