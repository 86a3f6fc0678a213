"""A batch of word pairs, and its scores."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError

PAIRS_WORTH_COMPILING = 50_000


class Reason(IntEnum):
    """Why a pair has no score, or has 0 for want of a path."""

    OK = 0
    WORD_MISSING = 1
    NO_TRANSLATION = 2
    NO_HYPERNYM = 3
    NO_COMMON_ANCESTOR = 4


STATUSES = ("ok", "unknown-word", "unknown-word", "no-path", "no-path")  # By `Reason`.


class Scores(NamedTuple):
    values: np.ndarray  # NaN for an unknown word.
    reasons: np.ndarray


def new_numbering() -> dict[Any, int]:
    """Gives each new key the next number. It runs no Python code, which the compiled loop relies on."""
    return defaultdict(count().__next__)


class Pairs(NamedTuple):
    """The words, each once, and the positions among them of each pair's two."""

    words: Sequence[str]
    first: np.ndarray
    second: np.ndarray

    @classmethod
    def of(cls, pairs: Iterable[Sequence[str]]) -> Pairs:
        """From pairs of strings, or a table of two columns. A missing value counts as an empty word."""
        table: Any = pairs.to_numpy() if hasattr(pairs, "to_numpy") else pairs
        is_table = isinstance(table, np.ndarray) and table.shape[1:] == (2,)
        rows = table.T.tolist() if is_table else table if type(table) is list else list(table)
        numbers = np.empty((2, len(table if is_table else rows)), np.int32)
        words = _number(rows, numbers if is_table else numbers.T)
        return cls(as_words(words), numbers[0], numbers[1])


def _number(rows: list[Any], numbers: np.ndarray) -> Iterable[Any]:
    """Fill `numbers`, which has the shape that the rows should have, and return the distinct words."""
    numbering = new_numbering()
    if numbers.size >= 2 * PAIRS_WORTH_COMPILING:
        from shobdojal.queries.words.numbering import number_rows

        if number_rows(rows, numbering, numbers):
            return numbering
    try:
        for row in rows:
            if isinstance(row, str) or len(row) != numbers.shape[1]:
                raise ShobdojalError(f"each pair must be two strings, not {row!r:.80}")
        numbers.flat[:] = np.fromiter(map(numbering.__getitem__, chain.from_iterable(rows)), np.int32)
    except TypeError as error:
        raise ShobdojalError(f"each pair must be two strings ({error})") from error
    return numbering


def as_words(words: Iterable[Any]) -> list[str]:
    if isinstance(words, str):
        raise ShobdojalError(f"expected a list of words, not the one string {words!r:.80}")
    return [word if isinstance(word, str) else "" for word in words]
