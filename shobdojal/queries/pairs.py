"""A batch of word pairs, and its scores."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError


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


class Numbering(dict[Any, int]):
    """Gives each new key the next number."""

    def __missing__(self, key: Any) -> int:
        number = self[key] = len(self)
        return number


class Pairs(NamedTuple):
    """The words, each once, and the positions among them of each pair's two."""

    words: Sequence[str]
    first: np.ndarray
    second: np.ndarray

    @classmethod
    def of(cls, pairs: Iterable[Sequence[str]]) -> Pairs:
        """From pairs of strings, or a table of two columns. A missing value counts as an empty word."""
        rows = _as_list(pairs)
        numbering = Numbering()
        try:
            if set(map(len, rows)) - {2} or (rows and isinstance(rows[0], str)):
                bad = next(row for row in rows if len(row) != 2 or isinstance(row, str))
                raise ShobdojalError(f"each pair must be two strings, not {bad!r:.80}")
            numbers = np.fromiter(map(numbering.__getitem__, chain.from_iterable(rows)), np.int32, 2 * len(rows))
        except TypeError as error:
            raise ShobdojalError(f"each pair must be two strings ({error})") from error
        return cls(as_words(numbering), numbers[0::2].copy(), numbers[1::2].copy())


def as_words(words: Iterable[Any]) -> list[str]:
    if isinstance(words, str):
        raise ShobdojalError(f"expected a list of words, not the one string {words!r:.80}")
    return [word if isinstance(word, str) else "" for word in words]


def _as_list(pairs: Any) -> Sequence[Any]:
    if hasattr(pairs, "to_numpy"):
        pairs = pairs.to_numpy()
    if isinstance(pairs, np.ndarray):
        return list(pairs.tolist())
    return pairs if isinstance(pairs, list | tuple) else list(pairs)
