"""Making a graph from sources, and vectors from text. No call drops a source unless it is told to."""

import logging
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Unpack

from shobdojal.errors import ShobdojalError
from shobdojal.files.layout import Layout, LayoutOptions, as_list
from shobdojal.graph.build.writing import Kept, kept_sources, locked, replace_graph
from shobdojal.graph.folder import PathLike, edition, graph_folder, home
from shobdojal.graph.store.stored import read_manifest
from shobdojal.loaders.fetching import fetch_sources
from shobdojal.loaders.records import Progress, Source
from shobdojal.loaders.sources import Files, combined, load_sources, superseded
from shobdojal.loaders.training import Trained
from shobdojal.loaders.training import train_vectors as train
from shobdojal.loaders.vectors import DEFAULT_MAX_WORDS

__all__ = ["Built", "FetchError", "Trained", "build", "fetch", "train"]

log = logging.getLogger(__name__)


class Built(NamedTuple):
    """A graph that has just been written. `shobdojal.open(built.folder)` opens it."""

    folder: Path
    hash: str
    counts: dict[str, int]  # Of words, synsets, senses and relations.
    added: list[str]  # The names of the sources beside the starter's.


class FetchError(ShobdojalError):
    """Some files could not be fetched. `built` is the graph with the others, or None if there were none."""

    built: Built | None = None


def build(
    *,
    graph: PathLike | None = None,
    wordnet: PathLike | None = None,
    indowordnet: PathLike | None = None,
    omw: Files = (),
    lmf: Files = (),
    links: Files = (),
    dictionaries: Files = (),
    corrections: Files = (),
    information_content: PathLike | None = None,
    vectors: Mapping[str, PathLike] | None = None,
    max_vectors: int = DEFAULT_MAX_WORDS,
    add: bool = True,
    without: str | Iterable[str] = (),
    bare: bool | None = None,
    progress: Progress = lambda step: None,
    **layout: Unpack[LayoutOptions],
) -> Built:
    """Build the graph from the starter, the sources that it has, and these files.

    `without` names earlier sources to take out, and `add=False` takes out all. `bare` leaves the starter out; by
    default a graph stays as it is in that. `vectors` gives each space's file by its name, and the remaining keywords
    say how to read the dictionaries or, if there are none, the corrections.
    """
    given = load_sources(
        wordnet=wordnet,
        indowordnet=indowordnet,
        omw=omw,
        lmf=lmf,
        links=links,
        dictionaries=dictionaries,
        corrections=corrections,
        information_content=information_content,
        vectors=vectors,
        max_vectors=max_vectors,
        layout=Layout.of(layout),
        progress=progress,
    )
    folder = graph_folder(graph)
    with locked(folder):
        kept = kept_sources(folder)
        names = [*(source.name for source in kept.sources), *kept.lost]
        removed = as_list(without) if add else names
        if strays := [name for name in removed if name not in names]:
            raise ShobdojalError(f"no source {strays[0]!r} was added to the graph; it has {', '.join(names) or 'none'}")
        earlier = _remaining(kept, removed, given).whole(folder)
        bare = (add and kept.bare) if bare is None else bare
        built = _written(combined(earlier, given), folder, bare, progress)
    if replaced := [old.name for new in given if (old := superseded(new, earlier)) and old.sha256 != new.sha256]:
        log.warning("Replaced the earlier %s.", ", ".join(replaced))
    if left_out := [name for name in removed if name not in built.added]:
        log.warning("Took out %s.", ", ".join(left_out))
    return built


def fetch(
    *names: str | Iterable[str],
    graph: PathLike | None = None,
    mirror: str | None = None,
    progress: Progress = lambda step: None,
) -> Built:
    """Download published sources, such as "recommended" or "glove", and add them to the graph.

    Each licence is logged. If a file cannot be had, the others are still added, and `FetchError` is raised.
    """
    wanted = [name for some in names for name in as_list(some)]
    if not wanted:
        raise ShobdojalError("name a source to fetch, such as 'recommended'")
    folder = graph_folder(graph)
    with locked(folder):
        kept = kept_sources(folder)
        fetched = fetch_sources(
            wanted,
            home() / "downloads",
            kept.whole(folder),
            mirror=mirror or os.environ.get("SHOBDOJAL_MIRROR"),
            tell=log.warning,
        )
        built = _written(fetched.sources, folder, kept.bare, progress) if fetched.added else None
    if fetched.failed:
        outcome = "the graph has the rest" if built else "the graph is unchanged"
        error = FetchError(f"could not fetch {', '.join(fetched.failed)}; {outcome}")
        error.built = built
        raise error
    return built or _described(folder)


def _remaining(kept: Kept, removed: list[str], given: list[Source]) -> Kept:
    """A source whose copy is damaged is not lost if its file is given again."""
    again = {identity for source in given for identity in (source.name, source.sha256) if identity}
    return kept._replace(
        sources=[source for source in kept.sources if source.name not in removed],
        lost={name: sha for name, sha in kept.lost.items() if name not in removed and again.isdisjoint((name, sha))},
    )


def _written(sources: list[Source], folder: Path, bare: bool, progress: Progress) -> Built:
    replace_graph(sources, folder, bare, edition(bare), progress)
    return _described(folder)


def _described(folder: Path) -> Built:
    manifest = read_manifest(folder)
    added = [source["name"] for source in manifest["sources"] if not source["starter"]]
    return Built(folder, manifest["hash"], manifest["counts"], added)
