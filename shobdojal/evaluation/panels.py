"""The columns that people filled in, as numbers: grades, yes or no, or the four types of partial entailment."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.files.columns import plain_name
from shobdojal.files.numbers import is_missing, is_number, parse_number
from shobdojal.queries.texts.thresholds import PAPER_TYPES

GRADED, BINARY, CLASSES = KINDS = ("graded", "binary", "classes")

MAX_CATEGORIES = 25  # A scale with more levels counts as continuous.
MAX_MAGNITUDE = 1e100  # Its square is still a float.

_ALIKE = "paraphrases?|entailed|entailment|duplicate|similar|same|equivalent|related|syn|synonyms?|সমার্থক|প্রতিশব্দ"
_YES = re.compile(f"{_ALIKE}|1|true|t|yes|y|positive|হ্যাঁ|সত্য")
_NO = re.compile(
    f"(?:not|non|no|un|dis)(?:{_ALIKE})|0|false|f|no|n|negative|different|random|ant|antonyms?|না|মিথ্যা|বিপরীত(?:ার্থক)?"
)
_TYPE = re.compile("(?:pte|type|ptetype)0?([1-4])")
_TYPES_BY_NAME = {plain_name(name): number for name, number in PAPER_TYPES.items()}


class Column(NamedTuple):
    name: str
    cells: Sequence[str]
    lines: Sequence[int]
    table: str

    def parsed(self, parse: Callable[[str], float], advice: str = "") -> np.ndarray:
        """Each cell's value. `parse` raises ValueError for a cell that it cannot read."""
        values = {}
        for cell in dict.fromkeys(self.cells):
            try:
                values[cell] = parse(cell)
            except ValueError as error:
                line = self.lines[self.cells.index(cell)]
                raise ShobdojalError(f"{self.table}, line {line}, column {self.name}: {error}{advice}") from None
        return np.array([values[cell] for cell in self.cells], float)

    def numbers(self, bounds: tuple[float, float] | None = None) -> np.ndarray:
        low, high = bounds or (-MAX_MAGNITUDE, MAX_MAGNITUDE)

        def parse(cell: str) -> float:
            if (value := parse_number(cell)) < low or value > high:
                raise ValueError(f"{cell} is outside the scale from {low:g} to {high:g}")
            return value

        return self.parsed(parse, "; correct it, or leave the cell empty")


@dataclass(frozen=True)
class Panel:
    """A row for each pair and a column for each rater. NaN is a missing rating."""

    names: list[str]
    values: np.ndarray
    kind: str
    scale: tuple[float, float]

    @cached_property
    def levels(self) -> np.ndarray:
        return np.unique(self.values[~np.isnan(self.values)])

    @property
    def is_discrete(self) -> bool:
        return len(self.levels) <= MAX_CATEGORIES

    @cached_property
    def mean(self) -> np.ndarray:
        counts = np.isfinite(self.values).sum(axis=1)
        # Sorted, so that the same ratings from other raters give the very same sum, and tie.
        return np.nansum(np.sort(self.values, axis=1), axis=1) / np.where(counts, counts, np.nan)

    def majority(self, seed: int) -> np.ndarray:
        """Each pair's commonest rating; of those that tie, one at random."""
        votes = np.column_stack([np.sum(self.values == level, axis=1) for level in self.levels])
        winners = np.argmax(votes + np.random.default_rng(seed).random(votes.shape), axis=1)
        return np.where(votes.any(axis=1), self.levels[winners], np.nan)


def is_label(cell: str) -> bool:
    """Whether the cell is a word whose meaning as a label is known."""
    name = plain_name(cell)
    return bool(_YES.fullmatch(name) or _NO.fullmatch(name) or _type_of(name))


def number_panel(columns: Sequence[Column], kind: str | None, scale: tuple[float, float] | None) -> Panel:
    values = np.column_stack([column.numbers(scale) for column in columns])
    levels = set(np.unique(values[~np.isnan(values)]).tolist())
    allowed = {BINARY: {-1, 1} if -1 in levels else {0, 1}, CLASSES: {1, 2, 3, 4}}
    kind = kind or (BINARY if levels <= allowed[BINARY] and not scale else GRADED)
    if kind != GRADED and (strays := levels - allowed[kind]):
        raise ShobdojalError(
            f"{columns[0].table}: `labels={kind!r}` takes {', '.join(map(str, sorted(allowed[kind])))}, and "
            f"{_names(columns)} holds {min(strays):g}; `positive=` names the label that means alike"
        )
    return _panel(columns, np.maximum(values, 0) if kind == BINARY else values, kind, scale)


def label_panel(columns: Sequence[Column], kind: str | None, positive: str | None) -> Panel:
    """For labels that are words, or of which the user has named the one that means alike."""
    labels = {_spelled(cell) for column in columns for cell in set(column.cells) if not is_missing(cell)}
    if positive and _spelled(positive) not in labels:
        raise ShobdojalError(f"{columns[0].table}: no pair has the label {positive!r} in {_names(columns)}")
    if kind is None and not positive and any(_type_of(label) in (2, 3) or _TYPE.fullmatch(label) for label in labels):
        kind = CLASSES

    def parse(cell: str) -> float:
        label = _spelled(cell)
        if is_missing(cell):
            return math.nan
        if positive:
            return label == _spelled(positive)
        if kind == CLASSES and (number := _type_of(label)):
            return number
        if kind != CLASSES and (_YES.fullmatch(label) or _NO.fullmatch(label)):
            return bool(_YES.fullmatch(label))
        raise ValueError(f"{cell[:40]!r} is neither a number nor a known label")

    advice = "; `positive=` names the label that means alike, and `gold=` picks another column"
    values = np.column_stack([column.parsed(parse, advice) for column in columns])
    return _panel(columns, values, CLASSES if kind == CLASSES else BINARY, None)


def _spelled(label: str) -> str:
    return re.sub(r"[.,]0+$", "", label) if is_number(label) else plain_name(label)


def _type_of(name: str) -> int | None:
    return int(match[1]) if (match := _TYPE.fullmatch(name)) else _TYPES_BY_NAME.get(name)


def _panel(columns: Sequence[Column], values: np.ndarray, kind: str, scale: tuple[float, float] | None) -> Panel:
    filled = np.isfinite(values).any(axis=0)
    if not filled.any():
        raise ShobdojalError(f"{columns[0].table}: {_names(columns)} holds no rating; `gold=` picks another column")
    names = [column.name for column, is_filled in zip(columns, filled, strict=True) if is_filled]
    return Panel(names, values[:, filled], kind, scale or (float(np.nanmin(values)), float(np.nanmax(values))))


def _names(columns: Sequence[Column]) -> str:
    return ", ".join(column.name for column in columns)
