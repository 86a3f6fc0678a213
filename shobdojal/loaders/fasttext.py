"""fastText's `.bin` models, read as a stream.

A word's vector is the mean of its own row and the rows of its character n-grams. gensim holds every row at once
(4.8 GB for cc.bn.300.bin), and never returns from a file cut in its word list; so only its hashing is used here.
"""

import struct
from array import array
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.reading import require
from shobdojal.loaders.records import Vectors
from shobdojal.text.keys import MAX_KEY_BYTES

MAGIC = struct.pack("<i", 793712314)
CHUNK_BYTES = 32 * 2**20
LONGEST_NGRAM = 64

# Magic and version; dimensions; seven training settings; buckets and n-gram lengths; two more settings;
# entries and words; labels and tokens; pruned n-grams.
_HEADER = struct.Struct("<8x i 28x 3i 12x 2i 12x q")
_COUNT_AND_TYPE_BYTES = 9
_MATRIX_HEADER = struct.Struct("<?2q")


class FastTextModel(NamedTuple):
    dimensions: int
    buckets: int
    shortest: int
    longest: int
    entries: int  # Words, then a classifier's labels.
    words: int
    pruned: int


def read_header(file: BinaryIO, path: Path) -> FastTextModel:
    model = FastTextModel(*_HEADER.unpack(_take(file, _HEADER.size)))
    if model.pruned > 0:
        raise ShobdojalError(f"{path} is a quantised fastText model: give its .bin or .vec file instead")
    if min(model[:-1]) < 0 or model.longest > LONGEST_NGRAM or model.entries < model.words:
        raise ShobdojalError(f"{path} is a damaged fastText model")
    return model


def read_vectors(file: BinaryIO, model: FastTextModel, max_words: int) -> Vectors:
    """The vectors of the first words, from a file whose header has been read."""
    require("gensim", "reading a fastText model")
    from gensim.models.fasttext import ft_ngram_hashes
    from scipy.sparse import csr_array

    words = [_entry(file) for _ in range(min(model.words, max_words))]
    for _ in range(model.entries - len(words)):
        _entry(file)
    quantised, rows, dimensions = _MATRIX_HEADER.unpack(_take(file, _MATRIX_HEADER.size))
    if quantised or (rows, dimensions) != (model.words + model.buckets, model.dimensions):
        raise OSError("its fastText matrix is quantised or damaged")

    parts, ends = array("q"), [0]
    for row, word in enumerate(words):
        parts.append(row)
        if model.buckets and len(word) <= MAX_KEY_BYTES:
            hashes = ft_ngram_hashes(word.decode(errors="replace"), model.shortest, model.longest, model.buckets)
            parts.extend(model.words + bucket for bucket in hashes)
        ends.append(len(parts))
    sizes = np.diff(ends)
    shares = np.repeat((1 / sizes).astype(np.float32), sizes)
    used_rows, columns = np.unique(np.asarray(parts), return_inverse=True)
    weights = csr_array((shares, columns, ends), shape=(len(words), len(used_rows))).tocsc()

    matrix = np.zeros((len(words), dimensions), np.float32)
    step = CHUNK_BYTES // (4 * dimensions)
    for start in range(0, rows, step):
        chunk = np.frombuffer(_take(file, min(step, rows - start) * 4 * dimensions), "<f4").reshape(-1, dimensions)
        first, last = np.searchsorted(used_rows, (start, start + step))
        part = weights[:, first:last].tocsr()
        touched = np.flatnonzero(np.diff(part.indptr))
        matrix[touched] += part[touched] @ chunk[used_rows[first:last] - start]
    return Vectors([word.decode(errors="surrogateescape") for word in words], matrix)


def _entry(file: BinaryIO) -> bytes:
    word = bytearray()
    while (byte := _take(file, 1)) != b"\0":
        word += byte
    _take(file, _COUNT_AND_TYPE_BYTES)
    return bytes(word)


def _take(file: BinaryIO, size: int) -> bytes:
    content = file.read(size)
    if len(content) < size:
        raise EOFError("the fastText model is cut short")
    return content
