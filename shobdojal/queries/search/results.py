"""What searching and mining give."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from shobdojal.errors import ShobdojalError
from shobdojal.queries.texts.results import Conflict, Entailment

Id = str | int


class StorageError(ShobdojalError):
    """An index is damaged, stays locked, or cannot be written."""


@dataclass(frozen=True)
class Hit:
    """A text of an index, compared with the query. The query is the pair's first text."""

    id: Id
    text: str
    fields: dict[str, Any]
    relatedness: float
    score: float
    paraphrase: bool
    entailment: Entailment
    conflicts: list[Conflict]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class IndexInfo:
    path: str | None  # None for an index in memory.
    texts: int
    searchable: int  # The others are empty, too long or in another language.
    fields: list[str]  # Every name that a row has had.
    format: int
    graph: str  # The hash of the graph that the texts were last read with.
    bytes: int  # On disk.

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class Paraphrase(NamedTuple):
    """A pair that mining found."""

    first: int  # Places in the collection; the first is the lower.
    second: int
    score: float
    entailment: Entailment
    group: int  # From 1. No two texts of one group conflict.
