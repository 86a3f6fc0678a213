"""The scores of a batch of word pairs."""

from __future__ import annotations

from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np

WordStatus = Literal["ok", "unknown-word", "no-sense", "no-vector", "no-path"]


class Reason(IntEnum):
    """Why a pair has no score, or has 0 for want of a path."""

    OK = 0
    WORD_MISSING = 1
    NO_TRANSLATION = 2
    NO_SENSE = 3  # The graph has the word, but not what the method needs.
    NO_VECTOR = 4
    NO_HYPERNYM = 5
    NO_COMMON_ANCESTOR = 6


# By `Reason`.
STATUSES: tuple[WordStatus, ...] = ("ok", "unknown-word", "unknown-word", "no-sense", "no-vector", "no-path", "no-path")


class Scores(NamedTuple):
    values: np.ndarray  # NaN for an unknown word.
    reasons: np.ndarray
