"""Splitting delimited text into rows, where a stray quote must not swallow its neighbours."""

import re

from shobdojal.files.decoding import MAX_ROW_CHARACTERS
from shobdojal.files.layout import Row

PADDING = " \t\n"  # Trimmed from both ends of every cell.

_QUOTED = r'"([^"]*+(?:""[^"]*+)*+)'
_LEFT_OPEN = re.compile(rf" *+{_QUOTED}\Z")


class Splitter:
    """Follows RFC 4180 where the text does. Any other quote is part of its cell."""

    def __init__(self, separator: str, width: int = 0, *, quoting: bool = True) -> None:
        self.separator = separator
        self.width = width  # Of a usual row, or 0 if that is not known yet.
        self.quoting = quoting
        self.line = 1
        self.held = ""  # The rows from a quote that the next block may close.
        mark = re.escape(separator)
        end = r"(?: *+\n| ++)" if separator == " " else rf" *+[{mark}\n]"
        self._quoted_cell = re.compile(rf' *+{_QUOTED}"{end}')
        self._plain_cell = re.compile(rf" *+([^{mark}\n]*+){end}")

    def split(self, block: str, *, final: bool = False) -> list[Row]:
        """The rows that end in this block of whole lines."""
        text, self.held = self.held + block, ""
        rows = []
        start = 0
        while start < len(text):
            end = text.index("\n", start) + 1
            line = text[start:end]
            if self.quoting and '"' in line:
                row = self._quoted_row(text, start, final or len(text) - start > MAX_ROW_CHARACTERS)
                if row is None:
                    self.held = text[start:]
                    break
                cells, quoted_end = row
                if self._has_stray_quotes(text[start:quoted_end], cells):
                    cells = self._plain_row(line)
                else:
                    end = quoted_end
            else:
                cells = self._plain_row(line)
            rows.append(Row(self.line, cells))
            self.line += text.count("\n", start, end)
            start = end
        return rows

    def _plain_row(self, line: str) -> list[str]:
        cells = [cell.strip(PADDING) for cell in (line.split(self.separator) if self.separator else [line])]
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
            position = match.end()
            if text[position - 1] == "\n":
                return cells, position

    def _has_stray_quotes(self, text: str, cells: list[str]) -> bool:
        """Whether two quotes only happen to pair up, across cells or lines that are whole without them."""
        if self.width < 2:
            return False
        # A quoted cell may well hold commas and line breaks, but hardly a whole row's tabs.
        suspect = len(cells) < self.width or (self.separator == "\t" and text.count("\n") > 1)
        return suspect and all(len(self._plain_row(line)) == self.width for line in text[:-1].split("\n"))
