"""Downloading published sources from their makers."""

import hashlib
import logging
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.catalogue import CATALOGUE, RECOMMENDED, Download
from shobdojal.loaders.records import Source
from shobdojal.loaders.sources import combined, load_source, superseded

TIMEOUT_SECONDS = 30  # Of silence, not of the whole download.
CHUNK_BYTES = 2**16


class Fetched(NamedTuple):
    sources: list[Source]  # The earlier ones and the new, ready for `build_graph`.
    added: list[str]  # The files that are now among them.
    failed: list[str]  # Those that could not be had, and that nothing stands in for.


def fetch_sources(
    names: Iterable[str],
    downloads: str | Path,
    earlier: Iterable[Source] = (),
    *,
    mirror: str | None = None,
    tell: Callable[[str], None] = lambda message: None,
) -> Fetched:
    """Download into the folder `downloads` what is not there yet, and add it to the `earlier` sources.

    A file that fails does not stop the others. `tell` hears each licence and each failure. A `mirror` is the
    address of a folder that holds the files under their usual names.
    """
    sources, added, failed = list(earlier), [], []
    queue = _expanded(names)
    for name in queue:
        published = CATALOGUE[name]
        tell(f"{name}: {published.summary}. Licence: {published.licence}. Credit: {published.credit}.")
        space = name.replace("-", "_")
        for download in published.downloads:
            path = Path(downloads).absolute() / download.file_name
            url = f"{mirror.rstrip('/')}/{download.file_name}" if mirror else download.url
            try:
                _download(url, download, path)
                source = _load_or_discard(name, path, space)
            except ShobdojalError as error:
                keyword = "dictionaries" if published.kind == "dictionary" else published.kind
                tell(f"  Could not fetch {download.file_name}: {error}.")
                tell(f"  To supply it by hand, get {download.url} and build with `{keyword}=`.")
                if not published.fallback:
                    failed.append(download.file_name)
                elif published.fallback not in queue:
                    queue.append(published.fallback)
                continue
            old = superseded(source, sources)
            if old and not _may_replace(old, source):
                tell(f"  The graph keeps the {old.name} that it has; {download.file_name} is in {path.parent}.")
            else:
                sources = combined(sources, [source])
                added.append(download.file_name)
    return Fetched(sources, added, failed)


def _expanded(names: Iterable[str]) -> list[str]:
    expanded = [each for name in names for each in (RECOMMENDED if name == "recommended" else [name])]
    if unknown := [name for name in expanded if name not in CATALOGUE]:
        raise ShobdojalError(f"unknown source {unknown[0]!r}: choose from recommended, {', '.join(CATALOGUE)}")
    return list(dict.fromkeys(expanded))


def _may_replace(old: Source, new: Source) -> bool:
    """What the user added stays, but for a Bangla WordNet without the relations that the new one has."""
    gains_relations = new.kind == "indowordnet" and bool(new.relations) and not old.relations
    return old.path == new.path or old.sha256 == new.sha256 or gains_relations


def _download(url: str, download: Download, path: Path) -> None:
    """pooch writes beside the file, checks the hash and renames, so a cut download leaves nothing."""
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.WARNING)
    algorithm, _, expected = download.checksum.partition(":")
    known_hash = download.checksum if algorithm not in ("", "git") else None
    downloader = pooch.HTTPDownloader(sys.stderr.isatty(), CHUNK_BYTES, timeout=TIMEOUT_SECONDS)
    try:
        pooch.retrieve(url, known_hash, path.name, path.parent, downloader=downloader)
        with suppress(OSError):  # pooch leaves a file that only its owner can read, and so no mirror can serve.
            path.chmod(path.parent.stat().st_mode & 0o666)
        if algorithm == "git" and _git_blob_id(path.read_bytes()) != expected:
            path.unlink()
            raise ValueError(algorithm)
    except requests.HTTPError as error:
        raise ShobdojalError(str(error)) from error
    except requests.RequestException as error:
        raise ShobdojalError(f"the download from {url} failed or was cut ({type(error).__name__})") from error
    except OSError as error:
        raise ShobdojalError(f"cannot write in {path.parent}: {error.strerror or error}") from error
    except ValueError as error:
        raise ShobdojalError(f"the file at {url} does not have the expected {algorithm} hash") from error


def _load_or_discard(name: str, path: Path, space: str) -> Source:
    try:
        return load_source(CATALOGUE[name].kind, path, space=space)
    except ShobdojalError:
        path.unlink(missing_ok=True)  # Likely a web page that says the file is gone; the next fetch tries again.
        raise


def _git_blob_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
