"""Lists of strings and of rows as flat arrays, and many arrays in one memory-mapped file."""

from __future__ import annotations

import mmap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import marisa_trie
import numpy as np

Arrays = dict[str, np.ndarray]
Layout = dict[str, dict[str, Any]]

ALIGNMENT = 64


class Strings:
    """A read-only list of strings."""

    def __init__(self, arrays: Mapping[str, np.ndarray], name: str) -> None:
        self._text = arrays[f"{name}.text"].data
        self._starts = arrays[f"{name}.starts"].data

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> str:
        return str(self._text[self._starts[index] : self._starts[index + 1]], "utf-8")


def pack_strings(name: str, strings: Iterable[str]) -> Arrays:
    encoded = [string.encode(errors="replace") for string in strings]
    return {
        f"{name}.text": np.frombuffer(b"".join(encoded), np.uint8),
        f"{name}.starts": starts_of([len(item) for item in encoded]),
    }


def pack_trie(trie: marisa_trie.Trie) -> np.ndarray:
    return np.frombuffer(trie.tobytes(), np.uint8)


def open_trie(packed: np.ndarray) -> marisa_trie.Trie:
    """The caller keeps `packed` alive: the trie reads it in place."""
    return marisa_trie.Trie().map(packed)


def starts_of(sizes: Iterable[int] | np.ndarray) -> np.ndarray:
    """Where each row begins in a flat array, and where the last one ends."""
    sizes = np.asarray(sizes)
    starts = np.zeros(len(sizes) + 1, np.int64)
    sizes.cumsum(dtype=np.int64, out=starts[1:])
    return starts


def row_starts(owners: np.ndarray, rows: int) -> np.ndarray:
    """`starts_of` for entries that are sorted by the row that owns them."""
    return starts_of(np.bincount(owners, minlength=rows))


def owners_of(starts: np.ndarray) -> np.ndarray:
    """The row of each entry."""
    return np.arange(len(starts) - 1, dtype=np.int32).repeat(starts[1:] - starts[:-1])


def take_rows(starts: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The starts of these rows laid end to end, and the position of each of their entries."""
    first = starts[rows]
    sizes = starts[rows + 1] - first
    taken = starts_of(sizes)
    return taken, np.arange(taken[-1]) + (first - taken[:-1]).repeat(sizes)


def content_hash(arrays: Arrays) -> str:
    """Floats count to seven digits, since processors differ in the last bit of a logarithm."""
    import hashlib  # It loads OpenSSL, which no query needs.

    digest = hashlib.sha256()
    for name, array in sorted(arrays.items()):
        digest.update(f"{name}{array.shape}".encode())
        digest.update(_content(array.astype(np.float32) if array.dtype == np.float64 else array))
    return digest.hexdigest()


def _content(array: np.ndarray) -> memoryview:
    return np.ascontiguousarray(array).reshape(-1).data


def write_arrays(arrays: Arrays, file: BinaryIO) -> Layout:
    """Write the arrays, and return where each lies."""
    layout: Layout = {}
    for name, array in sorted(arrays.items()):
        file.write(bytes(-file.tell() % ALIGNMENT))
        layout[name] = {"offset": file.tell(), "dtype": array.dtype.str, "shape": array.shape}
        file.write(_content(array))
    return layout


def map_arrays(path: Path, layout: Layout) -> Arrays:
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return {name: np.ndarray(at["shape"], at["dtype"], mapped, at["offset"]) for name, at in layout.items()}
