"""What is ours on a server, and how a loaded node or edge is told from one that a researcher has changed."""

from __future__ import annotations

import marshal
import zlib
from collections.abc import Collection
from typing import Any

from shobdojal.graph.elements import Properties

Identity = tuple[Any, ...]  # A node's key; an edge's two keys and any lemmas.

KEYS = {"Synset": "id", "Word": "key", "Vector": "key"}
MARKS = ("shobdojal", "checksum")
LEMMAS = ("start_lemma", "end_lemma")

EMBEDDING = "embedding_"
SIMILAR_WORDS = "similar_words_"
SIMILAR_SCORES = "similar_scores_"


def our_properties(kind: str, spaces: list[str]) -> list[str]:
    """The names that we may load on nodes of this label, or edges of this type. Any other is a researcher's."""
    return {
        "Synset": ["id", "name", "lang", "pos", "lemmas", "gloss", "depth", "ic"],
        "Word": [
            "key",
            "name",
            "lang",
            *(part + space for space in spaces for part in (SIMILAR_WORDS, SIMILAR_SCORES)),
        ],
        "Vector": ["key", *(EMBEDDING + space for space in spaces)],
        "SENSE": ["rank", "count", "source"],
        "TRANSLATES_TO": ["sources", "confidence"],
        "HYPERNYM": ["instance", *LEMMAS],
        "FORM_OF": ["pos"],
        "HAS_VECTOR": [],
    }.get(kind, list(LEMMAS))


def checksum(identity: Identity, properties: Properties) -> int:
    # Version 2 of marshal writes equal values as equal bytes, and is many times faster than JSON on floats.
    return zlib.crc32(marshal.dumps((identity, sorted(properties.items())), 2))


def is_edited(identity: Identity, stored: Properties, names: Collection[str]) -> bool:
    """Whether our properties on the server are no longer what we wrote there."""
    try:
        return checksum(identity, {name: stored[name] for name in names if name in stored}) != stored.get("checksum")
    except ValueError:  # A date or a point, which we never write.
        return True


def changes(identity: Identity, stored: Properties, wanted: Properties, names: Collection[str]) -> Properties:
    """What to set (or, as None, remove) so that a stored element becomes the wanted one, and no edit is lost."""
    marks = {"shobdojal": True, "checksum": checksum(identity, wanted)}
    if marks["checksum"] == stored.get("checksum"):  # Our side has not changed, so edits stand.
        return {name: value for name, value in wanted.items() if name not in stored} | marks
    differing = {name: wanted.get(name) for name in names if wanted.get(name) != stored.get(name)}
    if is_edited(identity, stored, names):
        # Which of the differences are the researcher's is unknown, so every old value is kept.
        for name in [name for name in differing if name in stored]:
            if differing[name] in (None, ""):
                del differing[name]
                continue
            kept = f"previous_{name}"
            while kept in stored:
                kept = f"previous_{kept}"
            differing[kept] = stored[name]
    return differing | marks
