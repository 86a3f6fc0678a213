"""A file or standard input as blocks of whole lines."""

import codecs
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

import webencodings

from shobdojal.errors import ShobdojalError

FIRST_BLOCK_BYTES = 1 << 17  # A table's layout is found from its first block.
BLOCK_BYTES = 1 << 22
MAX_ROW_CHARACTERS = 10_000_000


def name_of(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def byte_blocks(path: str | Path, data: bytes | None = None) -> Iterator[bytes]:
    """Reads forwards only, so a pipe serves as well as a file."""
    try:
        with _opened(path) if data is None else io.BytesIO(data) as file:
            size = FIRST_BLOCK_BYTES
            while block := file.read(size):
                yield block
                size = min(2 * size, BLOCK_BYTES)
    except OSError as error:
        raise ShobdojalError(f"cannot read {name_of(path)}: {error.strerror or error}") from error


def text_blocks(blocks: Iterable[bytes], encoding: str, name: str) -> Iterator[str]:
    """Decoded text, in which every line and so every block ends in a plain \\n."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    open_line = ""
    for piece in _decoded(blocks, encoding, name):
        text = open_line + newlines.decode(piece)
        end = text.rfind("\n") + 1
        if len(open_line) > MAX_ROW_CHARACTERS:
            raise ShobdojalError(f"{name} has a line of over {MAX_ROW_CHARACTERS:,} characters, which is the limit")
        open_line = text[end:]
        if end:
            yield text[:end]
    if open_line:
        yield open_line + "\n"


def _opened(path: str | Path) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if str(path) == "-" else Path(path).open("rb")


def _decoded(blocks: Iterable[bytes], encoding: str, name: str) -> Iterator[str]:
    try:
        "".encode(encoding)  # Refuses codecs such as base64 too.
    except LookupError:
        raise ShobdojalError(f"`encoding={encoding!r}` is not a known text encoding") from None
    try:
        pieces, _ = webencodings.iter_decode(blocks, webencodings.Encoding(encoding, codecs.lookup(encoding)), "strict")
        yield from pieces
    except UnicodeError as error:
        raise ShobdojalError(
            f"{name} is not {getattr(error, 'encoding', encoding)} text. Save it as UTF-8 (in Excel, CSV UTF-8), "
            "or name its encoding, as in `encoding='cp1252'`"
        ) from error
