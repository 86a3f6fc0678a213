"""Where a built graph lives on disk, and how it is opened and replaced whole.

manifest.json        names the version below; replacing it is the one step that switches graphs
version-*/arrays     every array, memory-mapped
version-*/N.zip      the sources that the user added, so that the graph can be rebuilt without their files
"""

from __future__ import annotations

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import platformdirs

from shobdojal.errors import GraphError
from shobdojal.graph.store.arrays import map_arrays, write_arrays
from shobdojal.graph.store.graph import Graph

if TYPE_CHECKING:
    from shobdojal.loaders.records import Progress, Source

FORMAT = "shobdojal-graph"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
LOCK = ".lock"
VERSION_PREFIX = "version-"

PathLike = str | os.PathLike[str]


def home() -> Path:
    """The user's data folder."""
    return Path(os.environ.get("SHOBDOJAL_HOME") or platformdirs.user_data_dir("shobdojal")).expanduser()


def graph_folder(path: PathLike | None = None) -> Path:
    return Path(path or os.environ.get("SHOBDOJAL_GRAPH") or home() / "graph").expanduser().absolute()


def open_graph(path: PathLike | None = None) -> Graph:
    """Open a built graph. In the default folder, or an empty one, build the starter first."""
    folder = graph_folder(path)
    if path and not os.path.exists(folder):  # noqa: PTH110 (A mistyped name must not get the starter's answers.)
        raise GraphError(f"there is no graph in {folder}: `shobdojal build --graph {path}` makes one")
    if not os.path.exists(folder / MANIFEST):  # noqa: PTH110 (Path.exists raises on an unreadable folder)
        with _locked(folder):
            if not (folder / MANIFEST).exists():
                print(f"Building the starter graph in {folder}; this is needed only once.", file=sys.stderr)
                _replace_graph([], folder, False, None)
    return _read_graph(folder)


def build_graph(
    sources: list[Source],
    folder: PathLike | None = None,
    *,
    bare: bool = False,
    progress: Progress | None = None,
) -> Graph:
    """Build the starter (unless `bare`) and these sources. Any old graph stays until the new one is whole."""
    target = graph_folder(folder)
    with _locked(target):
        _replace_graph(sources, target, bare, progress)
        return _read_graph(target)


def added_sources(folder: PathLike | None = None) -> list[Source]:
    """The sources that were added to the graph in this folder; none if there is no graph."""
    from shobdojal.loaders.packed import read_packed

    target = graph_folder(folder)
    if not (target / MANIFEST).exists():
        return []
    manifest = _read_manifest(target)
    return [read_packed(target / manifest["version"] / name) for name in manifest["added"]]


def _read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except OSError as error:
        raise GraphError(f"cannot read the graph in {folder}: {error.strerror}") from error
    except ValueError as error:
        raise _damaged(folder, f"{MANIFEST} is not valid JSON") from error
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise GraphError(f"{folder} is not a Shobdojal graph: its {MANIFEST} is another program's")
    if manifest.get("format_version") != FORMAT_VERSION:
        raise GraphError(
            f"the graph in {folder} has format version {manifest.get('format_version')}, and this release reads "
            f"version {FORMAT_VERSION}: upgrade to a newer Shobdojal, or use another folder"
        )
    return manifest


def _read_graph(folder: Path) -> Graph:
    manifest = _read_manifest(folder)
    try:
        path = folder / manifest["version"] / "arrays"
        if (size := path.stat().st_size) != manifest["bytes"]:
            raise _damaged(folder, f"its arrays have {size:,} bytes, not {manifest['bytes']:,}")
        return Graph(map_arrays(path, manifest["arrays"]), manifest, folder)
    except (OSError, KeyError, TypeError, ValueError, RuntimeError) as error:
        if _read_manifest(folder) != manifest:  # A build replaced it just now.
            return _read_graph(folder)
        raise _damaged(folder, f"{type(error).__name__}: {error}") from error


def _damaged(folder: Path, cause: str) -> GraphError:
    return GraphError(f"the graph in {folder} is damaged ({cause}): make it again with `shobdojal build`")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Hold the right to write a graph here. A folder with other things in it is refused."""
    from filelock import FileLock

    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = {path.name for path in folder.iterdir()}
        if not any(name.startswith(VERSION_PREFIX) and (folder / name / "arrays").exists() for name in names):
            if MANIFEST in names:
                _read_manifest(folder)
            elif foreign := sorted(name for name in names if not name.startswith((".", VERSION_PREFIX))):
                raise GraphError(f"{folder} is not a Shobdojal graph, and holds other files, such as {foreign[0]}")
        with FileLock(folder / LOCK):
            yield
    except OSError as error:
        raise GraphError(f"cannot write a graph in {folder}: {error.strerror or error}") from error


def _replace_graph(added: list[Source], folder: Path, bare: bool, progress: Progress | None) -> None:
    from shobdojal.files.atomic import replacing
    from shobdojal.graph.build.assembly import assemble
    from shobdojal.loaders.packed import write_packed

    _refuse_newer(folder)
    report = progress or (lambda step: None)
    arrays, facts = assemble(added, bare, report)
    report("writing the graph")
    version = folder / f"{VERSION_PREFIX}{os.urandom(8).hex()}"
    version.mkdir()
    try:
        with replacing(version / "arrays") as file:
            layout = write_arrays(arrays, file)
            size = file.tell()
        packs = [f"{number}.zip" for number in range(len(added))]
        for source, name in zip(added, packs, strict=True):
            write_packed(source, version / name)
        manifest = {"format": FORMAT, "format_version": FORMAT_VERSION, **facts}
        manifest |= {"version": version.name, "added": packs, "bytes": size, "arrays": layout}
        with replacing(folder / MANIFEST) as file:
            file.write(json.dumps(manifest, indent=1).encode())
    except BaseException:
        shutil.rmtree(version, ignore_errors=True)
        raise
    for old in folder.glob(VERSION_PREFIX + "[0-9a-f]" * 16):
        if old != version:
            shutil.rmtree(old, ignore_errors=True)  # Windows keeps a file that is still mapped until a later build.


def _refuse_newer(folder: Path) -> None:
    """A damaged graph may be replaced; a later release's holds sources that this one would lose."""
    try:
        newer = json.loads((folder / MANIFEST).read_bytes())["format_version"] > FORMAT_VERSION
    except (OSError, ValueError, KeyError, TypeError):
        return
    if newer:
        _read_manifest(folder)
