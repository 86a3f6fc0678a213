"""What an evaluation found, as plain data for the report to draw."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from shobdojal.evaluation.bootstrap import Bootstrap, Difference
from shobdojal.evaluation.ratings import Ratings
from shobdojal.graph.store.graph import Graph

Record = dict[str, Any]


@dataclass(frozen=True, repr=False)
class Findings:
    records: list[Record]  # What the command prints as JSON.
    ratings: Ratings
    scores: dict[str, np.ndarray]  # By method: one for each of `ratings.pairs`, NaN where it has none.
    detailed: list[str]  # The methods that get plots, and a row in each of the terminal's tables.
    settings: dict[str, Any]  # The arguments that repeat the run.
    graph: Graph
    bootstrap: Bootstrap
    explain: Callable[[str, int], Any]  # From a method and a pair's place to its Explanation or Comparison, or None.
    mistakes: dict[str, np.ndarray] | None = None  # For texts: 1 for a false paraphrase, -1 for a missed one.

    @property
    def is_of_texts(self) -> bool:
        return self.mistakes is not None

    @property
    def headline(self) -> str:
        """The statistic that ranks the methods."""
        return "f1" if self.is_of_texts else "spearman"

    @property
    def summary(self) -> str:
        raters = ", ".join(self.ratings.gold)
        kind = "text" if self.is_of_texts else "word"
        return f"{len(self.ratings.pairs):,} {kind} pairs of {self.ratings.name}, rated in {raters:.200}"

    def __getitem__(self, method: str) -> Record:
        return {record["method"]: record for record in self.records}[method]

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def difference(self, method: str, other: str, statistic: str = "spearman") -> Difference:
        """The paired test between any two methods."""
        return self.bootstrap.difference(method, other, statistic)
