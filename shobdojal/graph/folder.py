"""Where a graph lives on disk, and when it is built. Opening a sound graph imports nothing that builds one."""

from __future__ import annotations

import logging
import os
import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from shobdojal.errors import GraphError, ShobdojalError
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.stored import (
    MANIFEST,
    VERSIONS,
    build_call,
    damaged,
    file_checksum,
    read_graph,
    read_manifest,
)

if TYPE_CHECKING:
    from shobdojal.loaders.records import Progress, Source

log = logging.getLogger(__name__)

PACKAGE = Path(__file__).parent.parent
BUILDING_CODE = ("graph/build", "graph/store", "text")
ZIP_DIRECTORY_BYTES = 4096  # A zip file ends with the checksums of its members.

PathLike = str | os.PathLike[str]


def home() -> Path:
    """The user's data folder."""
    return Path(os.environ.get("SHOBDOJAL_HOME") or platformdirs.user_data_dir("shobdojal")).expanduser()


def graph_folder(path: PathLike | None = None) -> Path:
    return Path(path or os.environ.get("SHOBDOJAL_GRAPH") or home() / "graph").expanduser().absolute()


def open_graph(path: PathLike | None = None) -> Graph:
    """Open a built graph. An empty folder gets the starter, and the default graph is kept up to date."""
    folder = graph_folder(path)
    if path and not os.access(folder, os.F_OK):  # A mistyped name must not get the starter's answers.
        raise GraphError(f"there is no graph in {folder}: {build_call(folder)} makes one")
    if not os.access(folder / MANIFEST, os.F_OK):
        _bring_up_to_date(folder)
    elif not os.environ.get("SHOBDOJAL_KEEP_GRAPH") and _is_older(folder):
        if path or os.environ.get("SHOBDOJAL_GRAPH"):
            _say_that_it_is_older(folder)
        else:
            try:
                _bring_up_to_date(folder)
            except ShobdojalError as error:
                log.warning("Answering from the older graph: %s", error)
    return read_graph(folder, home() / "checked")


def verify_graph(path: PathLike | None = None) -> Graph:
    """Check every byte of a graph: its manifest, its arrays and its copies of added sources. Nothing is built."""
    folder = graph_folder(path)
    graph = read_graph(folder, None)
    if graph.manifest["format_version"] == 1:  # Its copies have only the checksums inside them.
        added_sources(folder)
        return graph
    for name in graph.manifest["added"]:
        copy = folder / graph.manifest["version"] / name
        if not copy.is_file() or file_checksum(copy) != graph.manifest["checksums"][name]:
            added_sources(folder)  # Names the source, if it is lost.
            raise damaged(folder, f"{name} has changed")
    return graph


def build_graph(
    sources: list[Source], folder: PathLike | None = None, *, bare: bool = False, progress: Progress | None = None
) -> Graph:
    """Build the starter (unless `bare`) and just these sources. Any old graph stays until the new one is whole."""
    from shobdojal.graph.build.writing import locked, replace_graph

    target = graph_folder(folder)
    with locked(target):
        replace_graph(sources, target, bare, edition(bare), progress or (lambda step: None))
        return read_graph(target, home() / "checked")


def added_sources(folder: PathLike | None = None) -> list[Source]:
    """The sources that were added to the graph in this folder; none if there is no graph."""
    from shobdojal.graph.build.writing import kept_sources

    return kept_sources(graph_folder(folder)).whole(graph_folder(folder))


@cache
def edition(bare: bool) -> int:
    """A checksum of the code that builds a graph and, unless it is bare, of the starter."""
    checksum = 0
    for path in sorted(path for part in BUILDING_CODE for path in (PACKAGE / part).rglob("*.py")):
        checksum = zlib.crc32(path.read_bytes().replace(b"\r", b""), checksum)
    for path in () if bare else sorted(PACKAGE.glob("data/*.zip")):
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - ZIP_DIRECTORY_BYTES, 0))
            checksum = zlib.crc32(file.read(), checksum)
    return checksum


def _is_older(folder: Path) -> bool:
    manifest = read_manifest(folder)
    return bool(manifest.get("edition") != edition(manifest["bare"]))


@cache
def _say_that_it_is_older(folder: Path) -> None:
    log.warning(
        "This graph is older than this version of Shobdojal: %s brings it up to date, and keeps the sources that "
        "you added.",
        build_call(folder),
    )


def _bring_up_to_date(folder: Path) -> None:
    from shobdojal.graph.build.writing import kept_sources, locked, replace_graph

    with locked(folder):
        if not (folder / MANIFEST).exists():
            if any(folder.glob(f"{VERSIONS}/*.zip")):
                raise damaged(folder, f"{MANIFEST} is missing")
            log.warning("Building the starter graph in %s; this is needed only once.", folder)
        elif _is_older(folder):
            log.warning("Rebuilding the graph in %s for this version of Shobdojal, with your sources kept.", folder)
        else:
            return  # Another process has done it.
        kept = kept_sources(folder)
        replace_graph(kept.whole(folder), folder, kept.bare, edition(kept.bare), lambda step: None)
