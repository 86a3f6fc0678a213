"""NLTK's WordNet reader, made to read files that are already in memory and to survive their bad lines.

NLTK has no public way to do that, so every use of its private names is in this file.
"""

import io
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from nltk.corpus.reader import wordnet
from nltk.data import PathPointer

from shobdojal.loaders.reading import parse_lines, whole_number
from shobdojal.loaders.records import Dropped

FILE_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Pointer(NamedTuple):
    symbol: str
    pos: str
    offset: int
    lemma: str = ""  # With the target lemma's position, where the pointer joins two lemmas.
    target: int = -1


class DataLine(NamedTuple):
    """One line of a data file."""

    offset: int
    pos: str  # s for a satellite adjective.
    name: str
    lemmas: list[str]
    sense_keys: list[str]
    pointers: list[Pointer]
    gloss: str


class _NoFolder(PathPointer):
    """NLTK may open files only under its own data folders. It is given text instead, and opens none."""

    open = file_size = join = NotImplemented


class InMemoryReader(wordnet.WordNetCorpusReader):
    def __init__(self, files: dict[str, bytes], dropped: Dropped) -> None:
        self._files = files
        self._dropped = dropped
        self._heads: dict[int, wordnet.Synset] = {}
        with warnings.catch_warnings(action="ignore"):  # That there is no Open Multilingual Wordnet.
            super().__init__(_NoFolder(), None)
        self._lexnames = [""] * 100  # Not kept, and some copies lack their file.
        self._lost_head = wordnet.Synset(self)
        self._lost_head._name = ""
        self._lost_head._lemmas = [wordnet.Lemma(self, self._lost_head, "", 0, 0, None)]

    def entries(self) -> Iterator[DataLine]:
        """Every synset. Lines are read in turn, not by offset: CRLF line ends or one edit would shift them all."""
        for pos, suffix in FILE_SUFFIXES.items():
            name = f"data.{suffix}"
            if pos == "a":  # A satellite's sense keys name its head, which may come later.
                for _ in parse_lines(name, self._files[name], self._keep_head, Dropped()):
                    pass
            for _, entry in parse_lines(name, self._files[name], self._entry, self._dropped):
                yield entry

    def rank(self, lemma: str, entry: DataLine) -> int:
        """The synset's place among the lemma's in the index file, from 1; or 0 if it is not there."""
        offsets = self._lemma_pos_offset_map[lemma.lower()].get("a" if entry.pos == "s" else entry.pos, ())
        return offsets.index(entry.offset) + 1 if entry.offset in offsets else 0

    def open(self, file: str) -> io.StringIO:
        """What NLTK reads as it starts: the good lines of the indexes, and which adjectives are satellites."""
        lines: Iterator[tuple[str, str]] = iter(())
        if file.startswith("index."):
            lines = parse_lines(file, self._files[file], _checked_index_line, self._dropped)
        elif file == "data.adj":
            lines = parse_lines(file, self._files[file], _checked_offset, Dropped())
        return io.StringIO("\n".join(line for _, line in lines))

    def map_wn(self, version: str = "wordnet") -> None:
        """NLTK would look for its own copy of WordNet, to map that one's offsets to these."""

    def synset_from_pos_and_offset(self, pos: str, offset: int) -> wordnet.Synset:
        return self._heads.get(offset, self._lost_head)

    def _keep_head(self, line: str) -> None:
        if not line.startswith(" ") and line.split(maxsplit=3)[2] == "a":
            head = self._synset(line)
            self._heads[head.offset()] = head

    def _synset(self, line: str) -> Any:
        columns = line[: line.index("|")]
        offset, _, pos, _, first_lemma, _ = columns.split(maxsplit=5)
        # NLTK names a synset from the index line of its first lemma, which may have been a bad one.
        listed = self._lemma_pos_offset_map[first_lemma.partition("(")[0].lower()].setdefault(pos, [])
        if whole_number(offset) not in listed:
            listed.append(int(offset))
        try:
            return self._synset_from_pos_and_line(pos, columns + "|")
        except (wordnet.WordNetError, StopIteration, AssertionError, TypeError) as error:
            raise ValueError(line) from error

    def _entry(self, line: str) -> DataLine | None:
        if line.startswith(" "):  # The licence.
            return None
        synset = self._synset(line)
        pointers = [Pointer(symbol, *end) for symbol, ends in synset._pointers.items() for end in sorted(ends)]
        for (lemma, symbol), ends in synset._lemma_pointers.items():
            pointers += [Pointer(symbol, pos, offset, lemma, target) for pos, offset, target in ends]
        sense_keys = [lemma.key() for lemma in synset.lemmas()]
        gloss = line.partition("|")[2].strip()
        return DataLine(synset.offset(), synset.pos(), synset.name(), synset.lemma_names(), sense_keys, pointers, gloss)


def _checked_index_line(line: str) -> str | None:
    if line.startswith(" "):
        return None
    _, pos, synsets, symbols, *rest = line.split()
    senses, _, *offsets = rest[whole_number(symbols) :]
    if pos not in FILE_SUFFIXES or not int(synsets) == int(senses) == len(offsets) or not "".join(offsets).isdecimal():
        raise ValueError(line)
    return line


def _checked_offset(line: str) -> str:
    whole_number(line.partition(" ")[0])
    return line
