"""What an evaluation gives."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation.bootstrap import Bootstrap
from shobdojal.evaluation.findings import Findings, Record
from shobdojal.evaluation.fitted import fitting_notes
from shobdojal.evaluation.ratings import Ratings
from shobdojal.evaluation.report.sections import conclusion, tables_of
from shobdojal.evaluation.report.typesetting import latex_lines, terminal_lines
from shobdojal.files.atomic import PathLike, refuse_overwriting
from shobdojal.files.cells import printable
from shobdojal.files.writers import write_page
from shobdojal.queries.texts.thresholds import Thresholds
from shobdojal.queries.words.queries import WordQueries

if TYPE_CHECKING:
    from shobdojal.queries.texts.comparer import TextComparer


class Queries(Protocol):
    """The two parts of a network that are evaluated."""

    @property
    def words(self) -> WordQueries: ...

    @property
    def texts(self) -> TextComparer: ...


@dataclass(frozen=True, repr=False)
class Evaluation(Findings):
    """Printing it gives the command's tables, and `evaluation["hybrid"]` is one method's record."""

    thresholds: Thresholds | None = None  # For texts: tuned on all the tuning pairs, for use on others.

    def __repr__(self) -> str:
        opening = map(printable, (self.summary, conclusion(self)))
        return "\n".join([*opening, *terminal_lines(tables_of(self, brief=True))])

    def rows(self) -> list[Record]:
        """The records made flat, for a CSV file or a data frame: `common.pearson` is one column."""
        return [dict(_flattened(record)) for record in self.records]

    def to_latex(self) -> str:
        return "\n".join(latex_lines(tables_of(self)))

    def save_thresholds(self, path: PathLike) -> None:
        if self.thresholds is None:
            raise ShobdojalError(f"no thresholds were tuned, so there are none to save in {path}")
        refuse_overwriting([*self.ratings.files, self.graph.folder], [path])
        self.thresholds.save(os.fspath(path))

    def write_report(self, path: PathLike) -> None:
        """One HTML file that needs nothing else."""
        from shobdojal.evaluation.report.page import report_page

        refuse_overwriting([*self.ratings.files, self.graph.folder], [path])
        write_page(path, report_page(self))


def _flattened(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        elif name != "pairwise":  # Too long for a spreadsheet's cell.
            yield f"{prefix}{name}", value


def system_names(ratings: Ratings, methods: Sequence[str]) -> dict[str, np.ndarray]:
    """The user's systems, under names that none of our methods has."""
    return {f"{name} (column)" if name in methods else name: scores for name, scores in ratings.systems.items()}


def choose_baseline(wanted: str | None, evaluated: Sequence[str], default: str) -> str:
    if wanted and wanted not in evaluated:
        raise ShobdojalError(f"`baseline={wanted!r}` is not among the methods evaluated: {', '.join(evaluated)}")
    return wanted or default


def why_undefined(scores: np.ndarray) -> str | None:
    if np.isnan(scores).all():
        return "it has a score for no pair"
    return None if np.ptp(np.nan_to_num(scores)) else "it gives every pair the same score"


def note_gaps(ratings: Ratings, records: Sequence[Record], bootstrap: Bootstrap, resamples: int) -> None:
    """Says why figures are missing, or not to be trusted."""
    for note in fitting_notes(ratings.pairs, [record["method"] for record in records]):
        ratings.note(note)
    for cause in dict.fromkeys(record["note"] for record in records if record["note"]):
        methods = ", ".join(record["method"] for record in records if record["note"] == cause)
        ratings.note(f"no correlation for {methods}: {cause}")
    if resamples and not bootstrap.resamples:
        ratings.note("too few pairs or groups for intervals and tests")
