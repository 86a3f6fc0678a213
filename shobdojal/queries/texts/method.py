"""What every text method does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.results import Conflict


class PairScores(NamedTuple):
    """For each pair of an alignment."""

    score: np.ndarray
    relatedness: np.ndarray
    coverage: np.ndarray  # A row for each of the alignment's sides.
    conflicted: np.ndarray
    conflicts: Mapping[int, tuple[Conflict, ...]]  # With the texts in the order in which they were given.


class TextScoring(Protocol):
    def prepare(self, texts: Sequence[str]) -> Collection: ...

    def measure(self, alignment: Alignment, verdict_only: bool = False) -> PairScores:
        """Complete an alignment, in which the equal lemmas are linked, and measure it.

        For the `verdict_only`, the conflicts' words may be left out.
        """
