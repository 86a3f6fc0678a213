"""A first load into the empty local server, through Neo4j's bulk importer, which needs no transactions."""

from __future__ import annotations

import shutil
from contextlib import closing

from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.contents import Contents
from shobdojal.graph.neo4j.loader import OUTCOMES, finish_load
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.writer import Writer, load_lock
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
    contents, draft = Contents(graph), server.folder / "incoming"
    with closing(Connection(settings)) as connection:
        if not _is_empty(connection):
            return None
        from shobdojal.graph.neo4j.import_files import write_import_files  # Arrow is slow to import.

        with load_lock(connection):
            Writer(connection, graph.hash, list(graph.spaces))  # Tells others that a load is running.
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            try:
                with contents.finding_nearest_words():
                    arguments, receipt = write_import_files(contents, draft, progress)
                progress("importing")
                if not server.import_database(draft, arguments):
                    progress(f"the importer failed (see {server.log_file.parent}), so the load starts again without it")
                    return None
                if not _is_empty(connection):  # Someone has written meanwhile.
                    return None
                progress("restarting the server")
                server.take_database(draft)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    with closing(Connection(settings)) as connection, load_lock(connection):
        finish_load(Writer(connection, graph.hash, list(graph.spaces)), graph, receipt, progress)
    return dict.fromkeys(OUTCOMES, 0) | {"created": sum(digest.elements for digest in receipt.digests.values())}


def _is_empty(connection: Connection) -> bool:
    """Whether the database has never been loaded, and holds nothing of anyone's, not even an index.

    After an earlier load, a client may wait for a transaction that it saw, and that a new database would not have.
    """
    return not any(connection.read(statement(f"load/any_{part}")) for part in ("node", "index"))
