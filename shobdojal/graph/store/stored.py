"""Reading a graph's folder.

manifest.json        names the version below; replacing it is the one step that switches graphs
version-*/arrays     every array, memory-mapped
version-*/N.zip      the sources that the user added, so that the graph can be rebuilt without their files
"""

from __future__ import annotations

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from shobdojal.errors import GraphError
from shobdojal.graph.store.arrays import Arrays, content_hash, map_arrays
from shobdojal.graph.store.graph import Graph

FORMAT = "shobdojal-graph"
FORMAT_VERSION = 2
MANIFEST = "manifest.json"
ARRAYS = "arrays"
VERSIONS = "version-" + "[0-9a-f]" * 16
BLOCK_BYTES = 1 << 20

Manifest = dict[str, Any]


class NewerGraphError(GraphError):
    """A later release's graph, which this one must neither read nor replace."""


def read_manifest(folder: Path) -> Manifest:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except OSError as error:
        raise GraphError(f"cannot read the graph in {folder}: {error.strerror}") from error
    except ValueError as error:
        raise damaged(folder, f"{MANIFEST} is not valid JSON") from error
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise GraphError(f"{folder} is not a Shobdojal graph: its {MANIFEST} is another program's")
    version = manifest.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise NewerGraphError(
            f"the graph in {folder} has format version {version}, and this release reads up to "
            f"version {FORMAT_VERSION}: upgrade to a newer Shobdojal, or use another folder"
        )
    if version == 1 and "checksum" not in manifest:
        is_whole = {"version", "added", "sources", "bare"} <= manifest.keys()
    else:
        is_whole = manifest.pop("checksum", None) == manifest_checksum(manifest)
    if not is_whole:
        raise damaged(folder, f"{MANIFEST} has changed")
    return manifest


def read_graph(folder: Path, stamps: Path | None) -> Graph:
    """Every byte of the arrays is checked, unless the file has not been touched since it was written or last checked.

    `stamps` is the folder that remembers the checks. Without one, the bytes are checked in any case.
    """
    manifest = read_manifest(folder)
    try:
        path = folder / manifest["version"] / ARRAYS
        if (size := path.stat().st_size) != manifest["bytes"]:
            raise ValueError(f"its arrays have {size:,} bytes, not {manifest['bytes']:,}")
        stamp, arrays = file_stamp(path), map_arrays(path, manifest["arrays"])
        if stamps is None:
            _check_arrays(path, arrays, manifest)
        elif stamp != manifest.get("stamp"):
            remembered = stamps / f"{path.parent.name}-{stamp}-{manifest_checksum(manifest)}"
            if not os.access(remembered, os.F_OK):
                _check_arrays(path, arrays, manifest)
                with suppress(OSError):  # A user who cannot write there only waits for the check each time.
                    stamps.mkdir(parents=True, exist_ok=True)
                    remembered.touch()
        return Graph(arrays, manifest, folder)
    except (OSError, KeyError, TypeError, ValueError, RuntimeError) as error:
        if read_manifest(folder) != manifest:  # A build replaced it just now.
            return read_graph(folder, stamps)
        raise damaged(folder, f"it lacks {error}" if isinstance(error, KeyError) else str(error)) from error


def damaged(folder: Path, cause: str) -> GraphError:
    return GraphError(
        f"the graph in {folder} is damaged ({cause}): {build_call(folder)} makes it again, "
        "and keeps the sources that you added"
    )


def build_call(folder: Path) -> str:
    return f"`shobdojal.build(graph={str(folder)!r})`"


def file_stamp(path: Path) -> str:
    """Changes when the file is written to or replaced, even if its modification time is then set back."""
    found = path.stat()
    return f"{found.st_ino:x}-{found.st_mtime_ns:x}-{found.st_ctime_ns:x}"


def file_checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum


def manifest_checksum(manifest: Manifest) -> int:
    return zlib.crc32(json.dumps(manifest).encode())


def _check_arrays(path: Path, arrays: Arrays, manifest: Manifest) -> None:
    if manifest["format_version"] == 1:  # It has only the hash, which leaves out the arrays derived last.
        hashed = {name: array for name, array in arrays.items() if not name.startswith("meaning.")}
        is_whole = content_hash(hashed) == manifest["hash"]
    else:
        is_whole = file_checksum(path) == manifest["checksums"][ARRAYS]
    if not is_whole:
        raise ValueError("its arrays have changed")
