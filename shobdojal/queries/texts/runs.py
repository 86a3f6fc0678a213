"""The terms of many texts end to end, as numbers, while they are being read."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

import numpy as np

from shobdojal.files.inputs import new_numbering
from shobdojal.graph.store.arrays import starts_of, take_rows
from shobdojal.queries.texts.terms import PAUSE, Term

END = Term("", "", "", PAUSE)  # Of a text.

Piece = TypeVar("Piece", bound=Hashable)


class Span(NamedTuple):
    """Terms that stand for those of a run from `start` up to `stop`."""

    terms: Sequence[Term]
    start: int
    stop: int


class Run(NamedTuple):
    numbers: np.ndarray
    terms: list[Term]  # Each distinct one, by its number.

    @classmethod
    def of(cls, pieces: Sequence[Piece], read: Callable[[Piece], Sequence[Term]]) -> Run:
        """Each distinct piece is read once."""
        distinct = new_numbering()
        numbers = np.fromiter(map(distinct.__getitem__, pieces), np.int64, len(pieces))
        return cls._of_rows(list(map(read, distinct)), numbers)

    @classmethod
    def _of_rows(cls, rows: Sequence[Sequence[Term]], chosen: np.ndarray) -> Run:
        numbering = new_numbering()
        numbers = np.fromiter(map(numbering.__getitem__, chain.from_iterable(rows)), np.int64)
        return cls(numbers[take_rows(starts_of(list(map(len, rows))), chosen)[1]], list(numbering))

    def column(self, value: Callable[[Term], Any], dtype: Any) -> np.ndarray:
        """A value for each place."""
        return np.fromiter(map(value, self.terms), dtype, len(self.terms))[self.numbers]

    def listed(self) -> list[Term]:
        return list(np.fromiter(self.terms, object, len(self.terms))[self.numbers].tolist())

    def replaced(self, spans: Iterable[Span]) -> Run:
        """Of spans that overlap, the first is taken."""
        taken: list[Span] = []
        for span in spans:
            if not taken or span.start >= taken[-1].stop:
                taken.append(span)
        if not taken:
            return self
        rows, starts, stops = zip(*taken, strict=True)
        chosen, steps = self.numbers.copy(), np.zeros(len(self.numbers) + 1, np.int8)
        chosen[list(starts)] = len(self.terms) + np.arange(len(rows))
        steps[np.add(starts, 1)] += 1
        steps[list(stops)] -= 1
        return self._of_rows([*((term,) for term in self.terms), *rows], chosen[steps.cumsum()[:-1] == 0])
