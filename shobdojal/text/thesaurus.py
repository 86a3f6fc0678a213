"""Words, phrases and idioms of both languages that say the same. `tools/make_thesaurus.py` packs the lists."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import marisa_trie
import numpy as np

THESAURUS_FILE = Path(__file__).with_name("thesaurus.npz")


class PackedThesaurus(NamedTuple):
    """Meanings are numbered in twos, so that the opposite of each is beside it, even if no expression has that."""

    expressions: np.ndarray  # A trie of their keys.
    starts: np.ndarray  # Of each expression's meanings.
    meaning: np.ndarray
    plainest: np.ndarray  # For each meaning, an expression.
    near_starts: np.ndarray  # Of each meaning's row of those that share several expressions with it.
    near: np.ndarray


@cache
def _opened() -> tuple[marisa_trie.Trie, PackedThesaurus]:
    with np.load(THESAURUS_FILE) as arrays:
        packed = PackedThesaurus(**arrays)
    return marisa_trie.Trie().map(packed.expressions), packed


def meanings_of(key: str) -> list[int]:
    trie, packed = _opened()
    row = trie.get(key)
    return [] if row is None else packed.meaning[packed.starts[row] : packed.starts[row + 1]].tolist()


def plainest_word(meaning: int) -> str:
    trie, packed = _opened()
    return str(trie.restore_key(packed.plainest[meaning]))


def nearly_the_same(meaning: int) -> list[int]:
    packed = _opened()[1]
    return list(packed.near[packed.near_starts[meaning] : packed.near_starts[meaning + 1]].tolist())


def opposite_of(meaning: int) -> int:
    return meaning ^ 1


def phrases_from(word: str) -> list[str]:
    return list(_opened()[0].keys(word + " "))
