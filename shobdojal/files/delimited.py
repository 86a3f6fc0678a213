"""Splitting delimited text into rows, where a stray quote must not swallow its neighbours."""

import logging
import re
from dataclasses import dataclass

from shobdojal.files.layout import Row

log = logging.getLogger(__name__)

MAX_QUOTED_CHARACTERS = 1_000_000  # A quote that stays open for longer is taken as a stray.
PADDING = " \t\n"  # Trimmed from both ends of every cell.

_QUOTED = r'"([^"]*+(?:""[^"]*+)*+)'
_LEFT_OPEN = re.compile(rf" *+{_QUOTED}\Z")


@dataclass
class Splitter:
    """Follows RFC 4180 where the text does. Any other quote is part of its cell."""

    separator: str
    width: int = 0  # Of a usual row, or 0 if that is not known yet.
    quotes: bool | None = None  # As in Layout.
    holds_prose: bool = False
    name: str = ""
    line: int = 1  # Of the next row.
    held: str = ""  # The rows from a quote that the next block may close.

    def __post_init__(self) -> None:
        mark = re.escape(self.separator)
        end = r"(?: *+\n| ++)" if self.separator == " " else rf" *+[{mark}\n]"
        self._quoted_cell = re.compile(rf' *+{_QUOTED}"{end}')
        self._plain_cell = re.compile(rf" *+([^{mark}\n]*+){end}")
        self._has_warned = self._has_met_stray = False

    def split(self, block: str, *, final: bool = False) -> list[Row]:
        """The rows that end in this block of whole lines."""
        text, self.held = self.held + block, ""
        rows = []
        start = plain_until = 0
        while start < len(text):
            end = text.index("\n", start) + 1
            line = text[start:end]
            if '"' not in line or self.quotes is False or start < plain_until:
                cells = self._plain_row(line)
            elif row := self._quoted_row(text, start, final or len(text) - start > MAX_QUOTED_CHARACTERS):
                cells, end = row
                if self._has_stray_quotes(text[start:end], cells):
                    plain_until = end
                    continue
            else:
                self.held = text[start:]
                break
            rows.append(Row(self.line, cells))
            self.line += text.count("\n", start, end)
            start = end
        return rows

    def _plain_row(self, line: str) -> list[str]:
        if not self.separator or (self.separator == " " and line.startswith("# ")):
            return [line.strip(PADDING)]
        cells = [cell.strip(PADDING) for cell in line.split(self.separator)]
        return [cell for cell in cells if cell] if self.separator == " " else cells

    def _quoted_row(self, text: str, position: int, final: bool) -> tuple[list[str], int] | None:
        """The row's cells and its end, or None if that depends on text still to come."""
        cells = []
        while True:
            if match := self._quoted_cell.match(text, position):
                cells.append(match[1].replace('""', '"').strip(PADDING))
            elif not final and _LEFT_OPEN.match(text, position):
                return None
            else:
                match = self._plain_cell.match(text, position)
                assert match, "every line has an end"
                cells.append(match[1].strip(PADDING))
                self._has_met_stray |= cells[-1].startswith('"')
            position = match.end()
            if text[position - 1] == "\n":
                return cells, position

    def _has_stray_quotes(self, text: str, cells: list[str]) -> bool:
        """Whether two quotes only happen to pair up, across cells or lines that are whole without them."""
        if self.width < 2 or self.quotes or (len(cells) >= self.width and text.count("\n") == 1):
            return False
        if any(len(self._plain_row(line)) < self.width for line in text.split("\n") if line.strip()):
            return False
        # Quoted prose may well hold line breaks and commas, but hardly a whole row's tabs.
        if len(cells) != self.width or not self.holds_prose or self.separator == "\t" or self._has_met_stray:
            return True
        if not self._has_warned:
            self._has_warned = True
            log.warning(
                "%s, line %d: a quoted cell runs over several lines; if each is a row, use `quotes=False`",
                self.name,
                self.line,
            )
        return False
