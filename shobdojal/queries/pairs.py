"""A batch of word pairs, and its scores."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError

BLOCK_PAIRS = 512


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
        numbering: dict[Any, int] = {}
        numbers = np.empty((2, len(rows)), np.int32)
        try:
            for start in range(0, len(rows), BLOCK_PAIRS):
                block = rows[start : start + BLOCK_PAIRS]
                if set(map(len, block)) != {2} or isinstance(block[0], str):
                    bad = next(row for row in block if len(row) != 2 or isinstance(row, str))
                    raise ShobdojalError(f"each pair must be two strings, not {bad!r:.80}")
                numbers[:, start : start + len(block)] = (
                    _numbered(tuple(chain.from_iterable(block)), numbering).reshape(-1, 2).T
                )
        except TypeError as error:
            raise ShobdojalError(f"each pair must be two strings ({error})") from error
        return cls(as_words(numbering), numbers[0], numbers[1])


def _numbered(words: tuple[Any, ...], numbering: dict[Any, int]) -> np.ndarray:
    """The slowest step of a large batch: `itemgetter` on a plain dict, and `pack`, beat every iterator."""
    try:
        numbers = itemgetter(*words)(numbering)
    except KeyError:
        numbers = [numbering.setdefault(word, len(numbering)) for word in words]
    return np.frombuffer(struct.pack(f"{len(words)}i", *numbers), np.int32)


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
