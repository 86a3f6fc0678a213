"""A first load into the empty local server, through Neo4j's bulk importer, which needs no transactions."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from shobdojal.graph.neo4j import indexes
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.contents import Contents
from shobdojal.graph.neo4j.import_files import write_import_files
from shobdojal.graph.neo4j.loader import INDEXES_FILLING, OUTCOMES, finish_load
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.writer import Writer, another_load, load_lock
from shobdojal.graph.store.graph import Graph
from shobdojal.loaders.records import Progress
from shobdojal.server.local import LocalServer

LEAST_WORDS = 50_000  # A smaller graph is loaded in less time than a restart takes.


def import_graph(graph: Graph, server: LocalServer, settings: Settings, progress: Progress) -> dict[str, int] | None:
    """`load_graph`'s counts, or None if that must do the work.

    The new database is made beside the old one, which serves until then, so an interruption leaves it as it was.
    """
    if len(graph.word_names) < LEAST_WORDS:
        return None
    with _draft_folder(server, settings) as draft:
        log = server.log_stamp()
        if not (server.is_untouched() or _is_empty(settings)):
            return None
        contents = Contents(graph)
        with contents.finding_nearest_words():
            arguments, receipt = write_import_files(contents, draft, progress)
        progress("importing")
        if not server.import_database(draft, arguments):
            progress(f"the importer failed (see {server.log_file.parent}), so the load starts again without it")
            return None
        progress("restarting the server")
        if not server.take_database(draft, log):
            progress("someone has written to the server meanwhile, so the load starts again without the importer")
            return None
        with closing(Connection(settings)) as connection:
            progress("indexing")
            constraints = connection.start(lambda: indexes.create_constraints(connection))
            with load_lock(connection):
                writer = Writer(connection, graph.hash, list(graph.spaces))
                connection.wait(constraints)
                finish_load(writer, graph, receipt)
    progress(INDEXES_FILLING)
    return dict.fromkeys(OUTCOMES, 0) | {"created": sum(digest.elements for digest in receipt.digests.values())}


@contextmanager
def _draft_folder(server: LocalServer, settings: Settings) -> Iterator[Path]:
    """One load at a time has it. The lock on the server itself would not outlast the restart."""
    lock = FileLock(server.folder / "import.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise another_load(settings) from None
    try:
        # It has a new name each time, since the importer of a killed load may still be writing.
        yield Path(tempfile.mkdtemp(prefix="incoming-", dir=server.folder))
    finally:
        for draft in server.folder.glob("incoming*"):
            shutil.rmtree(draft, ignore_errors=True)
        lock.release()


def _is_empty(settings: Settings) -> bool:
    with closing(Connection(settings)) as connection:
        return not any(connection.read(statement(f"load/any_{part}")) for part in ("node", "index"))
