"""The public data on romanised Bangla, and which part of it may be fitted on."""

import zlib
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from shobdojal.text.bangla.roman.words import is_latin_word
from shobdojal.text.keys import language_of, word_key
from shobdojal.text.tokens import words


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]


def part_of(text: str, parts: int) -> int:
    """A lasting choice of one among so many parts."""
    return zlib.crc32(text.encode()) % parts


def is_for_tuning(bangla: str) -> bool:
    """A fifth of each training file is left out of a trial fit, to choose the constants by."""
    return part_of(bangla, 5) == 0


def word_pairs(bangla: str, latin: str) -> Iterator[tuple[str, str]]:
    """The words of a text and of its romanisation, if they pair off."""
    first, second = words(bangla), words(latin)
    if len(first) == len(second):
        yield from (pair for pair in zip(first, second, strict=True) if is_pair(*pair))


def is_pair(bangla: str, latin: str) -> bool:
    return language_of(bangla) == "bn" and is_latin_word(latin)


def tagged_sentences(data: Path, half: int) -> list[list[tuple[str, str]]]:
    """The keys of ICON's sentences with their languages. Half 0 chose the constants, and half 1 is for reporting."""
    grouped = groupby(rows(data / "roman/icon-codemixed.tsv"), lambda row: row[3:])
    sentences = [[(word_key(row[0]), row[1]) for row in group] for _, group in grouped]
    return [sentence for sentence in sentences if part_of(" ".join(key for key, _ in sentence), 2) == half]
