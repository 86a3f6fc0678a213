"""What every text method does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.results import Conflict


class Measures(NamedTuple):
    """For each pair of an alignment, in the order of its sides."""

    score: np.ndarray
    relatedness: np.ndarray
    coverage: np.ndarray  # A row for each side.
    conflicts: dict[int, list[Conflict]]


class TextScoring(Protocol):
    def prepare(self, texts: Sequence[str]) -> Collection: ...

    def measure(self, alignment: Alignment, hopeless_below: float = 0) -> Measures:
        """Complete an alignment, in which the equal lemmas are linked, and measure it.

        A pair that a first look scores under `hopeless_below` may keep that rough score, and get no conflicts.
        """
