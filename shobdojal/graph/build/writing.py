"""Replacing the graph in a folder whole, and getting back the sources that it keeps."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from shobdojal.errors import GraphError
from shobdojal.files.atomic import replacing
from shobdojal.graph.store import stored
from shobdojal.graph.store.arrays import write_arrays
from shobdojal.graph.store.stored import ARRAYS, MANIFEST, VERSIONS, Manifest, NewerGraphError, read_manifest
from shobdojal.loaders.packed import read_packed, write_packed
from shobdojal.loaders.records import Progress, Source

LOCK = ".lock"


class Kept(NamedTuple):
    """What a rebuild needs of the present graph."""

    sources: list[Source]
    bare: bool
    lost: dict[str, str]  # The sources whose copies cannot be read: by name, the SHA-256 of their files.

    def whole(self, folder: Path) -> list[Source]:
        if self.lost:
            raise GraphError(
                f"the graph in {folder} keeps a damaged copy of {', '.join(self.lost)}: build with the same file "
                f"again, or with `without={next(iter(self.lost))!r}`"
            )
        return self.sources


def kept_sources(folder: Path) -> Kept:
    """The sources that were added to the graph. They outlive damage to its arrays and its manifest."""
    manifest = _sound_manifest(folder)
    if manifest:
        paths = [folder / manifest["version"] / name for name in manifest["added"]]
    else:
        paths = sorted(folder.glob(f"{VERSIONS}/[0-9]*.zip"), key=_age)
    sources, unread = {}, []
    for path in paths:
        try:
            source = read_packed(path)
            sources[source.kind, source.name] = source
        except GraphError:
            unread.append(path)
    described = [each for each in manifest.get("sources", ()) if not each["starter"]]
    lost = {each["name"]: each["sha256"] for each in described if (each["kind"], each["name"]) not in sources}
    return Kept(list(sources.values()), manifest.get("bare", False), lost or {path.name: "" for path in unread})


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the right to write a graph here. A folder with other things in it is refused."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not any(folder.glob(f"{VERSIONS}/*")):
            if (folder / MANIFEST).exists():
                read_manifest(folder)
            elif foreign := [path.name for path in folder.iterdir() if not path.name.startswith((".", "version-"))]:
                raise GraphError(f"{folder} is not a Shobdojal graph, and holds other files, such as {min(foreign)}")
        with FileLock(folder / LOCK):
            yield
    except OSError as error:
        raise GraphError(f"cannot write a graph in {folder}: {error.strerror or error}") from error


def replace_graph(added: list[Source], folder: Path, bare: bool, edition: int, progress: Progress) -> None:
    """The folder must be `locked`."""
    from shobdojal.graph.build.assembly import assemble

    _sound_manifest(folder)
    arrays, facts = assemble(added, bare, progress)
    progress("writing the graph")
    version = folder / f"version-{os.urandom(8).hex()}"
    version.mkdir()
    try:
        with replacing(version / ARRAYS) as file:
            layout = write_arrays(arrays, file)
            size = file.tell()
        packs = [f"{number}.zip" for number in range(len(added))]
        for source, name in zip(added, packs, strict=True):
            write_packed(source, version / name)
        manifest = {"format": stored.FORMAT, "format_version": stored.FORMAT_VERSION, "edition": edition, **facts}
        manifest |= {"version": version.name, "added": packs, "bytes": size, "arrays": layout}
        manifest["checksums"] = {name: stored.file_checksum(version / name) for name in (ARRAYS, *packs)}
        manifest["stamp"] = stored.file_stamp(version / ARRAYS)
        with replacing(folder / MANIFEST) as file:
            file.write(json.dumps(manifest | {"checksum": stored.manifest_checksum(manifest)}, indent=1).encode())
    finally:
        # The manifest says which version won, since a signal may come between any two of these lines.
        is_switched = _sound_manifest(folder).get("version") == version.name
        for loser in set(folder.glob(VERSIONS)) - {version} if is_switched else [version]:
            shutil.rmtree(loser, ignore_errors=True)  # Windows keeps a file that is still mapped until a later build.


def _sound_manifest(folder: Path) -> Manifest:
    """Empty where it is missing or damaged. A later release's graph holds sources that this one would lose."""
    try:
        return read_manifest(folder)
    except NewerGraphError:
        raise
    except GraphError:
        return {}


def _age(pack: Path) -> tuple[float, int, str]:
    return pack.parent.stat().st_mtime, len(pack.name), pack.name
