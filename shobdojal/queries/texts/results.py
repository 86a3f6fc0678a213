"""What comparing texts gives."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np

OK = "ok"
EMPTY = "empty-text"  # A text has no word, number, emoji, mention or link.
TOO_LONG = "too-long"


@dataclass(frozen=True)
class Link:
    """Two aligned words, as typed."""

    word1: str
    word2: str
    similarity: float


@dataclass(frozen=True)
class Conflict:
    kind: str  # negation, number, antonym or name
    words1: str
    words2: str


@dataclass(frozen=True)
class Comparison:
    text1: str
    text2: str
    method: str
    status: str
    score: float | None  # None, like the class and the coverages, unless the status is ok.
    paraphrase: bool
    entailment: str | None
    coverage1: float | None  # How much of the first text the second one says.
    coverage2: float | None
    conflicts: list[Conflict]
    alignment: list[Link]
    adds1: list[str]  # The words of the first text that nothing in the second matches.
    adds2: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class TextScores(NamedTuple):
    """Columns with a row for each pair. Unless its status is ok, a row has NaN, False and empty strings."""

    score: np.ndarray
    paraphrase: np.ndarray
    entailment: np.ndarray
    coverage1: np.ndarray
    coverage2: np.ndarray
    status: np.ndarray
    conflicted: np.ndarray
    language: np.ndarray  # Whose cutoffs judged the row: bn, en or cross.

    @classmethod
    def unscored(cls, rows: int) -> TextScores:
        blanks = (np.nan, False, "", np.nan, np.nan, "", False, "")
        return cls(*(np.full(rows, blank, "U11" if blank == "" else None) for blank in blanks))


class Paraphrase(NamedTuple):
    """A pair that mining found."""

    first: int  # Places in the collection; the first is the lower.
    second: int
    score: float
    entailment: str
    group: int  # From 1. Texts that a chain of paraphrases joins share a group.
