"""Word vectors in the formats of word2vec, GloVe and fastText. The format is found from the content."""

import hashlib
import re
from array import array
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import BinaryIO

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.loaders import fasttext
from shobdojal.loaders.catalogue import named_source
from shobdojal.loaders.reading import MALFORMED, open_compressed, reading, refuse_unless, require
from shobdojal.loaders.records import Dropped, Source, Vectors

DEFAULT_MAX_WORDS = 500_000
MAX_DIMENSIONS = 4096  # The most that a Neo4j vector index takes.
MAX_NUMBERS = 1_000_000_000  # 4 GB. The largest well-known file, Google News, has 900 million.
MAX_LINE_BYTES = 2**20
SAMPLED_LINES = 20

EXPECTED = "a file of word vectors (word2vec text or binary, GloVe, or fastText)"
_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?(\d{1,12})[ \t]+(\d{1,12})\s*")
_DECIMAL = re.compile(rb"-?\d+\.\d+(e-?\d+)?")


def load_vectors(name: str, path: str | Path, max_words: int = DEFAULT_MAX_WORDS) -> Source:
    """Read the first `max_words` vectors, which are the commonest words', as the space `name`."""
    check_space_name(name)
    path = Path(path)
    dropped = Dropped()
    with open_compressed(path) as file:
        sample = list(islice(_lines(file), SAMPLED_LINES))
    if not path.is_file():
        raise ShobdojalError(f"{path} is a pipe, and vectors are read twice: save them to a file first")
    if not sample:
        raise ShobdojalError(f"{path} is empty")
    if sample[0].startswith((b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")):
        raise ShobdojalError(
            f"{path} is a pickle, which could run code when opened. If it is your own gensim model, "
            "save it again with model.wv.save_word2vec_format(...)"
        )

    if sample[0].startswith(fasttext.MAGIC):
        with open_compressed(path) as file:
            model = fasttext.read_header(file, path)
            total = model.words
            _check_size(path, min(total, max_words), model.dimensions)
            vectors = fasttext.read_vectors(file, model, max_words)
    elif header := _HEADER.fullmatch(sample[0]):
        total, dimensions = int(header[1]), int(header[2])
        _check_size(path, min(total, max_words), dimensions)
        if any(_is_text(line) for line in sample[1:]):
            vectors, total = _read_text(path, dimensions, max_words, dropped, promised=total)
        else:
            vectors = _read_binary(path, max_words)
    else:
        dimensions = mode([len(line.split()) - 1 for line in sample if _is_text(line)] or [0])
        _check_size(path, 1, dimensions)
        vectors, total = _read_text(path, dimensions, max_words, dropped)
    refuse_unless(len(vectors.words), dropped, path, EXPECTED)
    if total > max_words:
        dropped.counts[f"vector after the first {max_words:,}"] = total - max_words

    with reading(path), path.open("rb") as file:
        source = named_source(path, "vectors", hashlib.file_digest(file, "sha256").hexdigest(), name)
    source.vectors, source.dropped = vectors, dropped
    return source


def check_space_name(name: str) -> None:
    """A space's name ends the names of Neo4j properties and indexes, which should need no quoting."""
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]{0,39}", name):
        raise ShobdojalError(
            f"{name!r} cannot name a vector space: use up to 40 ASCII letters, digits and _, starting with a letter"
        )


def _check_size(path: Path, words: int, dimensions: int) -> None:
    if words < 1 or dimensions < 1:
        raise ShobdojalError(f"{path} is not {EXPECTED}")
    if dimensions > MAX_DIMENSIONS:
        raise ShobdojalError(f"{path} has {dimensions:,} dimensions; the limit is {MAX_DIMENSIONS:,}")
    if words * dimensions > MAX_NUMBERS:
        raise ShobdojalError(
            f"{path} has more than {MAX_NUMBERS:,} numbers, the limit of a space: "
            f"give `max_vectors={MAX_NUMBERS // dimensions}` or less"
        )


def _lines(file: BinaryIO) -> Iterator[bytes]:
    return iter(lambda: file.readline(MAX_LINE_BYTES), b"")


def _is_text(line: bytes) -> bool:
    """Whether the line ends in two written numbers, which a binary vector all but never does."""
    try:
        return len([float(field) for field in line.split()[1:][-2:]]) == 2
    except ValueError:
        return False


def _read_text(
    path: Path, dimensions: int, max_words: int, dropped: Dropped, promised: int | None = None
) -> tuple[Vectors, int]:
    """The vectors, and how many the file has. gensim's reader would stop at a bad line or a token with a space."""
    words: list[str] = []
    numbers = array("f")
    with open_compressed(path) as file:
        numbered = islice(enumerate(_lines(file), 1), promised is not None, None)
        lines = ((number, line) for number, line in numbered if not line.isspace())
        for number, line in islice(lines, max_words):
            fields = line.split()
            token = fields[:-dimensions]
            try:
                if not token or (len(token) > 1 and _DECIMAL.fullmatch(token[-1])):
                    raise ValueError("too few or too many numbers")
                word = b" ".join(token).decode("utf-8-sig")
                numbers.fromlist(list(map(float, fields[-dimensions:])))
                words.append(word)
            except ValueError:
                dropped.add(MALFORMED, f"{path.name}:{number}")
            if len(numbers) > MAX_NUMBERS:
                _check_size(path, len(words), dimensions)
        total = len(words) + dropped.counts[MALFORMED]
        if promised is None:
            total += sum(1 for _ in lines)
        elif total == max_words:
            total = promised
        elif total < promised:
            dropped.counts["vector that the first line counts, but the file ends before"] = promised - total
    return Vectors(words, np.frombuffer(numbers, np.float32).reshape(-1, dimensions)), total


def _read_binary(path: Path, max_words: int) -> Vectors:
    require("gensim", "reading word2vec's binary format")
    from gensim.models import KeyedVectors

    try:
        with reading(path):
            read = KeyedVectors.load_word2vec_format(
                str(path.absolute()), binary=True, limit=max_words, unicode_errors="surrogateescape"
            )
    except ValueError as error:
        raise ShobdojalError(f"{path} is not {EXPECTED}") from error
    words = list(read.key_to_index)  # Fewer than the rows if a word was given twice.
    return Vectors(words, read.vectors[: len(words)])
