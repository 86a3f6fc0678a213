"""An archive of texts that is searched by meaning, in a folder or in memory."""

from __future__ import annotations

import json
import logging
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module
from itertools import islice
from numbers import Integral
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, Protocol, Self

import numpy as np

from shobdojal.errors import ShobdojalError, counted
from shobdojal.files.atomic import PathLike
from shobdojal.files.inputs import as_string, as_strings
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.search import archive
from shobdojal.queries.search.database import FORMAT_VERSION, Database
from shobdojal.queries.search.entries import Entry, as_entries, as_keys
from shobdojal.queries.search.ranking import most_related
from shobdojal.queries.search.reading import UNREADABLE, report_unread
from shobdojal.queries.search.results import Hit, Id, IndexInfo, StorageError
from shobdojal.queries.search.segment import Segment
from shobdojal.queries.search.segment_store import SegmentStore, StoredSegment
from shobdojal.queries.texts.results import EMPTY, OK
from shobdojal.queries.texts.thresholds import GivenThresholds, Thresholds, as_thresholds
from shobdojal.queries.texts.vector_model import trained_model

if TYPE_CHECKING:
    from shobdojal.queries.texts.comparer import TextComparer

log = logging.getLogger(__name__)

MAX_HITS = 1_000
BATCH_HITS = 5_000
READING_VERSION = 2  # Raise it with any change to the terms of a text, to their grams or to a segment's arrays.


class TextNetwork(Protocol):
    """What an index needs of a network."""

    graph: Graph

    @property
    def texts(self) -> TextComparer: ...


class Index:
    """Threads may share one. A change is whole or absent, and every search sees the last that any process made."""

    def __init__(self, net: TextNetwork, path: PathLike | None, create: bool = False) -> None:
        """With `create`, the first change makes the index if the folder has none."""
        if path is not None and not (isinstance(path, str | os.PathLike) and str(path)):
            raise ShobdojalError(f"expected the path of an index's folder, not {path!r:.80}")
        self.path = None if path is None else Path(path).expanduser().absolute()
        self._net = net
        self._database = Database(self.path, create)
        self._store = SegmentStore(self.path, trained_model().gram_weights)
        self._seen: tuple[str | None, list[StoredSegment]] = None, []  # A revision of the texts, and its parts.
        if not create:
            with self._database.reading():
                pass

    @classmethod
    def create(cls, net: TextNetwork, texts: Any, ids: Any, path: PathLike | None, fields: Any = None) -> Self:
        index, (entries, field_names) = cls(net, path, create=True), as_entries(texts, ids, fields)
        with index._changing() as (connection, parts):
            if archive.count(connection):
                raise ShobdojalError(f"{path} already holds an index: open it with `open_index`, and add to it")
            index._add(connection, parts, archive.numbered(connection, entries), field_names, replace=False)
        return index

    def add(
        self,
        texts: Iterable[str],
        ids: Iterable[Id] | None = None,
        fields: Any = None,
        replace: bool = False,
        skip_copies: bool = False,
    ) -> list[Id]:
        """Add texts, and return their ids. `fields` is a table, or a dict for each text, that its hits carry.

        A row that is already there, with the same id, text and fields, is passed over; with `skip_copies`, so is one
        without an id. Otherwise an id that is taken is an error, unless `replace` is set.
        """
        entries, field_names = as_entries(texts, ids, fields)
        with self._changing() as (connection, parts):
            entries = archive.numbered(connection, entries, skip_copies)
            self._add(connection, parts, entries, field_names, replace)
        return [entry.id for entry in entries]

    def remove(self, ids: Id | Iterable[Id]) -> int:
        """Remove the texts with these ids, and return how many they were. An unknown id is an error."""
        keys = as_keys(ids)
        with self._changing() as (connection, parts):
            self._remove(connection, parts, keys)
        return len(keys)

    def search(self, text: str, k: int = 10, thresholds: GivenThresholds = None) -> list[Hit]:
        """The `k` texts that are most related to this one, best first, each with its verdict."""
        (hits,), (status,) = self._search([as_string(text)], _checked(k), as_thresholds(thresholds))
        if status not in (OK, EMPTY):
            raise ShobdojalError(f"the query is {UNREADABLE[status]}")
        return hits

    def search_many(self, texts: Iterable[str], k: int = 10, thresholds: GivenThresholds = None) -> list[list[Hit]]:
        """`search` for each text. One that cannot be read has no hits, and stops nothing."""
        queries, cutoffs, step = as_strings(texts), as_thresholds(thresholds), BATCH_HITS // _checked(k)
        batches = [self._search(queries[at : at + step], k, cutoffs) for at in range(0, len(queries), step)]
        report_unread([status for _, statuses in batches for status in statuses], "will have no hits")
        return [hits for found, _ in batches for hits in found]

    def get(self, id: Id) -> str | None:
        """The text with this id, if there is one."""
        with self._database.reading() as connection:
            return next((entry.text for entry in archive.find(connection, "id", [as_string(id)]).values()), None)

    def info(self) -> IndexInfo:
        with self._database.reading() as connection:
            graph, fields = connection.execute("SELECT graph, fields FROM state").fetchone()
            (searchable,) = connection.execute("SELECT coalesce(sum(texts), 0) FROM segments").fetchone()
            size, texts = 0, archive.count(connection)
        for file in self.path.iterdir() if self.path else ():
            with suppress(OSError):  # A writer has just taken it away.
                size += file.stat().st_size
        path = str(self.path) if self.path else None
        return IndexInfo(path, texts, searchable, json.loads(fields), FORMAT_VERSION, graph, size)

    def close(self) -> None:
        """Let go of a stored index's files. It opens them again if it is used."""
        if self.path:
            self._seen, self._store = (None, []), SegmentStore(self.path, trained_model().gram_weights)

    def __len__(self) -> int:
        with self._database.reading() as connection:
            return archive.count(connection)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        if not self.path:
            raise ShobdojalError("an index in memory cannot go to another process: make it with a `path=`")
        return type(self), (self._net, self.path)

    def _search(self, queries: list[str], k: int, thresholds: Thresholds) -> tuple[list[list[Hit]], list[str]]:
        """The hits and the status of each query."""
        asked = self._net.texts.prepare(queries)
        statuses = asked.status.tolist()
        while True:
            parts = self._parts()
            ranked = [
                most_related(parts, asked.embeddings, at, k) if status == OK else []
                for at, status in enumerate(statuses)
            ]
            numbers = list({number for some in ranked for number in some})
            with self._database.reading() as connection:
                entries = archive.find(connection, "number", numbers)
                (revision,) = connection.execute("SELECT revision FROM state").fetchone()
            if len(entries) == len(numbers):
                hits = iter(self._hits(queries, [[entries[number] for number in some] for some in ranked], thresholds))
                return [sorted(islice(hits, len(some)), key=_rank)[:k] for some in ranked], statuses
            if self._seen[0] == revision and self._seen[1] is parts:  # Otherwise some were removed just now.
                raise StorageError(f"{self._database.name} is damaged: it lacks texts that were never removed")

    def _hits(self, queries: list[str], ranked: list[list[Entry]], thresholds: Thresholds) -> list[Hit]:
        entries = [entry for some in ranked for entry in some]
        if not entries:
            return []
        collection = self._net.texts.prepare(queries + [entry.text for entry in entries])
        first = np.repeat(np.arange(len(queries)), list(map(len, ranked)))
        scores = self._net.texts.score_prepared(collection, first, len(queries) + np.arange(len(entries)), thresholds)
        columns = (scores.relatedness, scores.score, scores.paraphrase, scores.entailment)
        verdicts = zip(*(column.tolist() for column in columns), map(list, scores.conflicts), strict=True)
        return [
            Hit(entry.id, entry.text, json.loads(entry.fields), *verdict)
            for entry, verdict in zip(entries, verdicts, strict=True)
        ]

    @cached_property
    def _encoding(self) -> str:
        """Everything that the segments depend on, apart from the texts."""
        model = zlib.crc32(b"".join(array.tobytes() for array in trained_model()))
        return f"{self._net.graph.hash} {model:x} {import_module('shobdojal').__version__} {READING_VERSION}"

    def _load(self, connection: Connection) -> list[StoredSegment] | None:
        """The stored parts, unless they are damaged or were made another way."""
        (encoding,) = connection.execute("SELECT encoding FROM state").fetchone()
        return self._store.load(connection) if encoding == self._encoding else None

    def _parts(self) -> list[StoredSegment]:
        """Parts that are open stay good while the texts are the same, even if another graph has replaced them."""
        while True:
            with self._database.reading() as connection:
                (revision,) = connection.execute("SELECT revision FROM state").fetchone()
                if revision == self._seen[0]:
                    return self._seen[1]
                if (parts := self._load(connection)) is not None:
                    self._seen = revision, parts
                    return parts
            with self._changing():
                pass

    @contextmanager
    def _changing(self) -> Iterator[tuple[Connection, list[StoredSegment]]]:
        """A transaction, and the parts for it to change in place. They are brought up to date first."""
        try:
            with self._database.writing() as connection:
                self._store.sweep(connection)
                parts = self._load(connection)
                if parts is None:
                    if texts := archive.count(connection):
                        name = self._database.name
                        log.warning("bringing %s up to date: reading its %s again", name, counted(texts, "text"))
                    connection.execute(
                        "UPDATE state SET encoding = ?, graph = ?", (self._encoding, self._net.graph.hash)
                    )
                    self._read(connection, parts := [], after=0)
                yield connection, parts
                self._store.save(connection, parts)
        finally:
            if self.path:
                # If another writer has begun, it will do the sweeping.
                with suppress(ShobdojalError), self._database.writing(patience=0, create=False) as connection:
                    self._store.sweep(connection)

    def _add(
        self,
        connection: Connection,
        parts: list[StoredSegment],
        entries: list[Entry],
        field_names: list[str],
        replace: bool,
    ) -> None:
        changed, replaced = archive.changes(connection, entries, replace)
        self._remove(connection, parts, replaced)
        if known := len(entries) - len(changed):
            log.warning("passed over %s, already in the index", counted(known, "row"))
        unread = self._read(connection, parts, after=archive.insert(connection, changed, field_names))
        found = archive.find(connection, "number", list(unread))
        report_unread(unread.values(), "will be kept, but cannot be found", [f"id {found[at].key}" for at in unread])

    def _remove(self, connection: Connection, parts: list[StoredSegment], keys: list[str]) -> None:
        if numbers := archive.delete(connection, keys):
            parts[:] = self._store.compacted([part.without(np.array(numbers)) for part in parts])

    def _read(self, connection: Connection, parts: list[StoredSegment], after: int) -> dict[int, str]:
        """Put the texts whose numbers are above `after` into the parts. Returns the status of each unreadable one."""
        unread: dict[int, str] = {}
        for batch in archive.batches(connection, after):
            numbers, collection = np.fromiter(batch, np.int64), self._net.texts.prepare(list(batch.values()))
            is_read = collection.status == OK
            unread.update(zip(numbers[~is_read].tolist(), collection.status[~is_read].tolist(), strict=True))
            segment = Segment.of([(numbers, collection.embeddings, np.flatnonzero(is_read))])
            parts[:] = self._store.extended(parts, segment)
        return unread


def _rank(hit: Hit) -> tuple[float, float]:
    return -hit.relatedness, -hit.score


def _checked(k: int) -> int:
    if isinstance(k, bool) or not isinstance(k, Integral) or not 1 <= k <= MAX_HITS:
        raise ShobdojalError(f"`k=` must be a whole number from 1 to {MAX_HITS:,}, not {k!r:.80}")
    return int(k)
