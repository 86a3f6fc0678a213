"""Loading files of any kind, and joining them to the sources that a graph already has."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.files.atomic import PathLike
from shobdojal.files.layout import Layout, as_list
from shobdojal.loaders.corrections import corrections_in, fact_named, load_corrections
from shobdojal.loaders.dictionary import load_dictionary
from shobdojal.loaders.indowordnet import load_indowordnet
from shobdojal.loaders.information_content import load_information_content
from shobdojal.loaders.links import load_links
from shobdojal.loaders.lmf import load_lmf
from shobdojal.loaders.omw import load_omw
from shobdojal.loaders.records import Kind, Progress, Source
from shobdojal.loaders.vectors import DEFAULT_MAX_WORDS, check_space_name, load_vectors

NAMED_AFTER_THEIR_FILE = ("omw", "links", "dictionary", "senses", "corrections")

Files = PathLike | Iterable[PathLike]

# The kind of source that each keyword names. The quick ones come first, so that a mistake in one shows at once.
KINDS: dict[str, Kind] = {
    "corrections": "corrections",
    "dictionaries": "dictionary",
    "links": "links",
    "omw": "omw",
    "lmf": "senses",
    "information_content": "information-content",
    "indowordnet": "indowordnet",
    "wordnet": "wordnet",
}


def load_sources(
    *,
    vectors: Mapping[str, PathLike] | None = None,
    layout: Layout | None = None,
    max_vectors: int = DEFAULT_MAX_WORDS,
    progress: Progress = lambda step: None,
    **files: Files | None,
) -> list[Source]:
    """The files under each keyword of `KINDS`, as sources for `build_graph`. `vectors` gives each space's file."""
    if strays := files.keys() - KINDS.keys():
        raise TypeError(f"unexpected keyword argument {min(strays)!r}")
    if not isinstance(vectors or {}, Mapping):
        raise ShobdojalError("`vectors=` takes a name for each file, as in {'news': 'news.vec'}")
    for space in vectors or {}:
        check_space_name(space)
    wanted = [(kind, path, "") for keyword, kind in KINDS.items() for path in as_list(files.get(keyword))]
    wanted += [("vectors", path, space) for space, path in (vectors or {}).items()]
    sources = []
    for kind, path, space in wanted:
        progress(f"reading {Path(path).name}")
        own = None if kind == "corrections" and as_list(files.get("dictionaries")) else layout
        sources.append(load_source(kind, Path(path), space=space, layout=own, max_vectors=max_vectors))
    return combined([], sources)


def load_source(
    kind: Kind, path: Path, *, space: str = "", layout: Layout | None = None, max_vectors: int = DEFAULT_MAX_WORDS
) -> Source:
    loaders: dict[Kind, Callable[[Path], Source]] = {
        "wordnet": _load_wordnet,
        "indowordnet": load_indowordnet,
        "omw": load_omw,
        "senses": load_lmf,
        "links": load_links,
        "dictionary": lambda path: load_dictionary(path, layout),
        "corrections": lambda path: load_corrections(path, layout),
        "information-content": load_information_content,
        "vectors": lambda path: load_vectors(space, path, max_vectors),
    }
    source = loaders[kind](path)
    source.path = os.path.realpath(path)
    return source


def _load_wordnet(path: Path) -> Source:
    from shobdojal.loaders.wordnet import load_wordnet  # NLTK is slow to import.

    return load_wordnet(path)


def combined(earlier: Iterable[Source], later: Iterable[Source]) -> list[Source]:
    """Both lists as one. A later source takes the place of the one that it supersedes; other namesakes get a number."""
    sources = list(earlier)
    for source in later:
        if old := superseded(source, sources):
            later_ones = sources[[other is old for other in sources].index(True) + 1 :]
            sources = [replace(source, name=old.name) if other is old else other for other in sources]
            if _has_the_last_word(source, old, later_ones):
                sources.sort(key=lambda other: (other.kind, other.name) == (old.kind, old.name))
            continue
        taken = {other.name for other in sources if other.kind == source.kind}
        names = (f"{source.name}-{number}" if number > 1 else source.name for number in count(1))
        sources.append(replace(source, name=next(name for name in names if name not in taken)))
    return sources


def _has_the_last_word(source: Source, old: Source, later_ones: list[Source]) -> bool:
    """An edited table of corrections keeps its place, unless a row that is new in it must overrule a later table."""
    if source.kind != "corrections":
        return False
    new = set(map(fact_named, set(corrections_in(source)) - set(corrections_in(old))))
    rows = (row for other in later_ones if other.kind == "corrections" for row in corrections_in(other))
    return not new.isdisjoint(map(fact_named, rows))


def superseded(source: Source, others: Iterable[Source]) -> Source | None:
    """The earlier source that this one replaces: the same file or content, the same wordnet, or the same space."""
    for other in others:
        if other.kind != source.kind:
            continue
        if source.kind not in NAMED_AFTER_THEIR_FILE:
            if other.name == source.name:
                return other
        elif (source.path and other.path == source.path) or (source.sha256 and other.sha256 == source.sha256):
            return other
    return None
