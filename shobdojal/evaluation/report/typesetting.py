"""A table of results, for the terminal and for LaTeX. The report shows the same ones."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from shobdojal.files.cells import printable
from shobdojal.files.printing import table_lines

UNDEFINED = "-"

_LATEX = {character: "\\" + character for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be read as arguments of the \\ above.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
}
_BANGLA_RUN = re.compile("[\u0980-\u09ff\u200c\u200d]+")
_LATEX_PREAMBLE = (
    r"% For Bangla, use XeLaTeX and define \bn, as in",
    r"% \newfontfamily\bnfont{Noto Serif Bengali}[Script=Bengali] \newcommand{\bn}[1]{{\bnfont #1}}",
    r"\providecommand{\bn}[1]{#1}",
)


class ResultTable(NamedTuple):
    title: str
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]  # Each starts with its name.

    @property
    def cells(self) -> list[list[str]]:
        return [list(map(shown, row)) for row in (self.header, *self.rows)]


def shown(value: Any) -> str:
    if value is None:
        return UNDEFINED
    if isinstance(value, float):
        return f"{value:z.3f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def terminal_lines(tables: Iterable[ResultTable]) -> Iterator[str]:
    for table in tables:
        yield ""
        yield printable(table.title)
        yield from textwrap.wrap(printable(table.caption), 110)
        yield ""
        widths = [max(map(len, column)) for column in zip(*table.cells, strict=True)]
        aligned = [[name, *map(str.rjust, figures, widths[1:])] for name, *figures in table.cells]
        yield from table_lines(aligned, ruled=True)


def latex_lines(tables: Sequence[ResultTable]) -> Iterator[str]:
    """Table environments that need no package."""
    if _BANGLA_RUN.search(str(tables)):
        yield from _LATEX_PREAMBLE
    for table in tables:
        header, *rows = ("  " + " & ".join(map(_latex_text, row)) + r" \\" for row in table.cells)
        yield r"\begin{table}[htbp]\centering\footnotesize\setlength{\tabcolsep}{4pt}"
        yield rf"\caption{{{_latex_text(f'{table.title}. {table.caption}')}}}"
        yield rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}"
        yield from (r"  \hline", header, r"  \hline", *rows, r"  \hline", r"\end{tabular}", r"\end{table}", "")


def _latex_text(text: str) -> str:
    escaped = printable(text).translate(str.maketrans(_LATEX))
    return _BANGLA_RUN.sub(r"\\bn{\g<0>}", re.sub(r"(?<![\w.])-(?=\d)", "$-$", escaped))
