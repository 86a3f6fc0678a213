"""What an evaluation gives."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation.bootstrap import Bootstrap, Difference
from shobdojal.evaluation.ratings import Ratings
from shobdojal.evaluation.result_tables import Table, latex_lines, terminal_lines
from shobdojal.evaluation.sections import Record, text_tables, word_tables
from shobdojal.files.cells import printable
from shobdojal.network import Network
from shobdojal.queries.texts.thresholds import Thresholds


@dataclass(frozen=True, repr=False)
class Evaluation:
    """Printing it gives the command's tables, and `evaluation["hybrid"]` is one method's record."""

    records: list[Record]  # What the command prints as JSON.
    ratings: Ratings
    scores: dict[str, np.ndarray]  # By method: one for each of `ratings.pairs`, NaN where it has none.
    detailed: list[str]  # The methods that get plots, and a row in each of the terminal's tables.
    settings: dict[str, Any]  # The arguments that repeat the run.
    net: Network
    bootstrap: Bootstrap
    explain: Callable[[str, int], Any]  # From a method and a pair's place to its Explanation or Comparison, or None.
    mistakes: dict[str, np.ndarray] | None = None  # For texts: 1 for a false paraphrase, -1 for a missed one.
    thresholds: Thresholds | None = None  # For texts: tuned on all the tuning pairs, for use on others.

    @property
    def is_of_texts(self) -> bool:
        return self.mistakes is not None

    @property
    def summary(self) -> str:
        raters = ", ".join(self.ratings.gold)
        kind = "text" if self.is_of_texts else "word"
        return f"{len(self.ratings.pairs):,} {kind} pairs of {self.ratings.name}, rated in {raters:.200}"

    def __getitem__(self, method: str) -> Record:
        return {record["method"]: record for record in self.records}[method]

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __repr__(self) -> str:
        return "\n".join([printable(self.summary), *terminal_lines(self.tables(brief=True))])

    def difference(self, method: str, other: str, statistic: str = "spearman") -> Difference:
        """The paired test between any two methods."""
        return self.bootstrap.difference(method, other, statistic)

    def tables(self, brief: bool = False) -> list[Table]:
        detailed = [self[method] for method in self.detailed] if brief else self.records
        return list((text_tables if self.is_of_texts else word_tables)(self.records, detailed))

    def rows(self) -> list[Record]:
        """The records made flat, for a CSV file or a data frame: `common.pearson` is one column."""
        return [dict(_flattened(record)) for record in self.records]

    def to_latex(self) -> str:
        return "\n".join(latex_lines(self.tables()))

    def save_thresholds(self, path: str | Path) -> None:
        if self.thresholds is None:
            raise ShobdojalError(f"no thresholds were tuned, so there are none to save in {path}")
        self.thresholds.save(path)

    def write_report(self, path: str | Path) -> None:
        """One HTML file that needs nothing else."""
        from shobdojal.evaluation.report import write_report

        write_report(self, path)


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
        raise ShobdojalError(f"--baseline {wanted} is not among the methods evaluated: {', '.join(evaluated)}")
    return wanted or default


def why_undefined(scores: np.ndarray) -> str | None:
    if np.isnan(scores).all():
        return "it has a score for no pair"
    return None if np.ptp(np.nan_to_num(scores)) else "it gives every pair the same score"


def note_gaps(ratings: Ratings, records: Sequence[Record], bootstrap: Bootstrap, resamples: int) -> None:
    """Says why figures are missing."""
    for cause in dict.fromkeys(record["note"] for record in records if record["note"]):
        methods = ", ".join(record["method"] for record in records if record["note"] == cause)
        ratings.note(f"no correlation for {methods}: {cause}")
    if resamples and not bootstrap.resamples:
        ratings.note("too few pairs or groups for intervals and tests")
