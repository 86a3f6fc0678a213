"""Large files that may be compressed, read as a stream."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.reading import reading

ARCHIVE_ENDINGS = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar")


@contextmanager
def open_compressed(path: Path) -> Iterator[BinaryIO]:
    """The file's bytes, decompressed if its name ends in .gz, .bz2 or .xz."""
    import smart_open  # Slow to import, and `info` has no use for it.

    if path.name.lower().endswith(ARCHIVE_ENDINGS):
        raise ShobdojalError(f"{path} is an archive: unpack it, and give what is inside (.gz, .bz2 and .xz are read)")
    with reading(path), smart_open.open(local_name(path), "rb") as file:
        yield file


def local_name(path: Path) -> str:
    """gensim and smart_open take some relative names for web addresses, but never an absolute one."""
    return str(path.absolute())
