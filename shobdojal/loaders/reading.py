"""What the loaders share: getting at the bytes, and surviving bad lines."""

import codecs
import hashlib
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import IO, BinaryIO, TypeVar

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.records import Dropped

MAX_BYTES = 256 * 2**20  # Of one source, unpacked. WordNet 3.0 has 28 MB.
MALFORMED = "malformed line"
READ_ERRORS = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
ARCHIVE_ENDINGS = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar")
OPTIONAL_PACKAGES = {
    "gensim": "run `pip install gensim`. If it has no wheel for this Python, use an earlier Python for this step",
    "wn": "run `pip install 'shobdojal[lmf]'`",
}

Parsed = TypeVar("Parsed")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a missing, unreadable or cut file in words."""
    try:
        yield
    except READ_ERRORS as error:
        raise ShobdojalError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error


def read_file(path: Path) -> bytes:
    with reading(path), path.open("rb") as file:
        return _read_within(MAX_BYTES, file, path)


@contextmanager
def open_compressed(path: Path) -> Iterator[BinaryIO]:
    """A large file as a stream of bytes, decompressed if its name ends in .gz, .bz2 or .xz."""
    import smart_open  # Slow to import, and `info` has no use for it.

    if path.name.lower().endswith(ARCHIVE_ENDINGS):
        raise ShobdojalError(f"{path} is an archive: unpack it, and give what is inside (.gz, .bz2 and .xz are read)")
    # smart_open, and so gensim, takes some relative names for web addresses, but never an absolute one.
    with reading(path), smart_open.open(str(path.absolute()), "rb") as file:
        yield file


def read_bundle(path: Path, wanted: str) -> dict[str, bytes]:
    """The files of a folder, zip or tarball whose paths end in the pattern `wanted`, by that ending.

    Nothing is unpacked to disk. Of several copies, the one nearest the top, then the first by name, is taken.
    """
    ending = re.compile(f"(?:^|/)({wanted})$")
    copies: dict[str, dict[str, bytes]] = {}
    room = MAX_BYTES
    with reading(path):
        for name, file in _members(path, ending.search):
            folder, short_name = ending.split(name)[:2]
            content = copies.setdefault(folder, {})[short_name] = _read_within(room, file, path)
            room -= len(content)
    if not copies:
        return {}
    return dict(sorted(copies[min(copies, key=lambda folder: (len(Path(folder).parts), folder))].items()))


def is_bundle(path: Path) -> bool:
    with reading(path):
        return path.is_dir() or tarfile.is_tarfile(path) or zipfile.is_zipfile(path)


def parse_lines(
    name: str, content: bytes, parse: Callable[[str], Parsed | None], dropped: Dropped
) -> Iterator[tuple[str, Parsed]]:
    """Each line's place and what `parse` makes of it; `parse` gives None to skip a line, and raises to reject it."""
    for number, line in enumerate(content.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        if not line.strip():
            continue
        try:
            parsed = parse(line.decode())
        except (ValueError, LookupError):
            dropped.add(MALFORMED, f"{name}:{number}")
        else:
            if parsed is not None:
                yield f"{name}:{number}", parsed


def refuse_unless(found: int, dropped: Dropped, path: Path, expected: str) -> None:
    """A file with no good line, or with ten bad ones for each, is of another kind rather than damaged."""
    if found * 10 <= dropped.counts[MALFORMED]:
        raise ShobdojalError(f"{path} is not {expected}")


def require(package: str, purpose: str) -> None:
    if find_spec(package) is None:
        raise ShobdojalError(f"{purpose} needs {package}, which is not installed: {OPTIONAL_PACKAGES[package]}")


def whole_number(text: str) -> int:
    """Stricter than `int`, which takes signs and underscores."""
    if not text.strip().isdecimal():
        raise ValueError(text)
    return int(text)


def english_id(offset: int, pos: str) -> str:
    return f"en-{offset:08d}-{'a' if pos == 's' else pos}"


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _members(path: Path, wanted: Callable[[str], object]) -> Iterator[tuple[str, IO[bytes]]]:
    if path.is_dir():
        for inner in path.rglob("*"):
            if wanted(name := inner.relative_to(path).as_posix()) and inner.is_file():
                with inner.open("rb") as file:
                    yield name, file
    elif tarfile.is_tarfile(path):
        with tarfile.open(path) as tarball:
            for member in tarball:
                if member.isfile() and wanted(member.name) and (extracted := tarball.extractfile(member)):
                    yield member.name, extracted
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            for name in filter(wanted, archive.namelist()):
                yield name, archive.open(name)


def _read_within(room: int, file: IO[bytes], path: Path) -> bytes:
    content = file.read(room + 1)
    if len(content) > room:
        raise ShobdojalError(f"{path} holds more than {MAX_BYTES // 2**20} MB, the limit for this kind of source")
    return content
