"""Words, phrases and idioms of both languages that say the same. `tools/make_thesaurus.py` packs the lists."""

from functools import cache
from pathlib import Path

import marisa_trie

THESAURUS_FILE = Path(__file__).with_name("thesaurus.marisa")


@cache
def _entries() -> marisa_trie.Trie:
    """Each is an expression's key, the number of a meaning and that meaning's plainest word, with tabs between."""
    return marisa_trie.Trie().frombytes(THESAURUS_FILE.read_bytes())


def meanings_of(key: str) -> dict[int, str]:
    """The numbers of an expression's meanings, each with its plainest word."""
    entries = (entry.split("\t") for entry in _entries().keys(key + "\t"))
    return {int(number): plain for _, number, plain in entries}


def opposite_of(meaning: int) -> int:
    """Meanings are numbered in twos. If one has no opposite, no expression has the other number."""
    return meaning ^ 1


def phrases_from(word: str) -> list[str]:
    """The entries that start with this word and have more."""
    return list(_entries().keys(word + " "))
