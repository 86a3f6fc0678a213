"""Copies a built graph to a server, and loses nothing that anyone else put there."""

from __future__ import annotations

from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path

from shobdojal.errors import ServerError
from shobdojal.graph.neo4j import indexes
from shobdojal.graph.neo4j.additions import Additions
from shobdojal.graph.neo4j.changes import EditFinder
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.contents import Contents
from shobdojal.graph.neo4j.mirror import Mirror
from shobdojal.graph.neo4j.ownership import CORRECTABLE, KEYS, KINDS, schema_of
from shobdojal.graph.neo4j.receipt import (
    Digest,
    Receipt,
    ReceiptMaker,
    edition_of,
    read_receipt,
    server_digests,
    stored_form,
)
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.neo4j.state import LoadState, read_state
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.writer import Writer, load_lock
from shobdojal.graph.store.graph import Graph
from shobdojal.loaders.corrections import write_corrections
from shobdojal.loaders.records import Progress

# The last two count some of the others again.
OUTCOMES = ("created", "updated", "unchanged", "adopted", "deleted", "retired", "restored", "edits_moved")
INDEXES_FILLING = "some indexes are filling in the background; only the recipe nearest-live must wait for them"


def load_graph(
    graph: Graph, settings: Settings, progress: Progress = lambda step: None, deletions_file: Path | None = None
) -> dict[str, int]:
    """Make the server hold this graph, and count the nodes and edges by what became of them.

    Before it puts back edges that someone deleted, it writes them to `deletions_file` as a table of corrections.
    """
    contents = Contents(graph)
    with closing(Connection(settings)) as connection:
        _refuse_foreign_nodes(connection, graph)
        with load_lock(connection):
            state, receipt = read_state(connection), read_receipt(connection)
            held = server_digests(connection, [*graph.spaces, *(state.spaces if state else ())])
            tally: Counter[str] = Counter()
            if state and (state.complete or receipt):
                tally["restored"] = _note_deletions(connection, contents, state, receipt, held, deletions_file)
                if not receipt and state.hash != graph.hash:
                    progress("the server has no list of what was loaded: any relationship that was deleted comes back")
            if not (state and state.complete and receipt and receipt.edition == edition_of(graph)):
                receipt = None
            if receipt and receipt.digests == held:
                tally["unchanged"] = sum(digest.elements for digest in held.values())
                indexes.create_constraints(connection)
                indexes.create_indexes(connection, graph)
            else:
                writer = Writer(connection, graph.hash, list(graph.spaces))
                indexes.drop_unfit_indexes(connection, graph)
                finish_load(writer, graph, _copy(contents, writer, held, receipt, tally, progress))
                if indexes.filling_indexes(connection):
                    progress(INDEXES_FILLING)
    tally["restored"] = min(tally["restored"], tally["created"])  # A deleted word may have left the graph too.
    return {outcome: tally[outcome] for outcome in OUTCOMES}


def finish_load(writer: Writer, graph: Graph, receipt: Receipt) -> None:
    """The constraints are there by now. The other indexes come last, since their filling slows all else."""
    writer.send(statement("load/finish"), {"spaces": list(graph.spaces), "receipt": stored_form(receipt)}, expected=1)
    writer.flush()
    indexes.create_indexes(writer.connection, graph)


def _refuse_foreign_nodes(connection: Connection, graph: Graph) -> None:
    refusal = f"Neo4j at {connection.settings.address} has a node that Shobdojal did not load"
    # Our constraints would bind such nodes, and our queries would find them.
    if read_state(connection) is None and (foreign := connection.read(statement("load/foreign_label"))):
        raise ServerError(f"{refusal} with the label {foreign[0]['label']}: relabel those nodes, or use another server")
    for label, find in (("Synset", graph.synset_index), ("Vector", graph.word_index)):
        key = KEYS[label]
        for (value,) in connection.read(statement("load/foreign_keys", label=label, key=key)):
            if find(value) is not None:
                raise ServerError(f"{refusal}, (:{label} {{{key}: {value!r}}}): change its {key} or its label")


def _note_deletions(
    connection: Connection,
    contents: Contents,
    state: LoadState,
    receipt: Receipt | None,
    held: dict[str, Digest],
    file: Path | None,
) -> int:
    """How many of our nodes and edges someone has deleted."""
    suspect = [kind for kind in CORRECTABLE if not receipt or receipt.digests[kind] != held[kind]]
    edits = EditFinder(connection, contents, state, receipt, suspect)
    rows = [row for kind in suspect for row in edits.deletions(kind)]
    if rows and file:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_corrections(rows, file)
    others = [kind for kind in KINDS if kind not in CORRECTABLE]
    fewer = [receipt.digests[kind].elements - held[kind].elements for kind in others] if receipt else []
    return len(rows) + len(edits.left_out) + sum(count for count in fewer if count > 0)


def _copy(
    contents: Contents,
    writer: Writer,
    held: dict[str, Digest],
    known: Receipt | None,
    tally: Counter[str],
    progress: Progress,
) -> Receipt:
    """Only the kinds whose digests differ are read back. `known` is this very graph's receipt, if there is one."""
    receipt, mirrors = ReceiptMaker(contents.graph), []
    additions = Additions(writer.connection) if held["Word"].elements else None
    dimensions = sum(space.dimensions for space in contents.graph.spaces.values())
    unsettled: set[str] = set()  # A node whose key was changed keeps its edges, and their digests stay the same.
    with nullcontext() if known and known.digests["Word"] == held["Word"] else contents.finding_nearest_words():
        for kind in KINDS:
            table = None if known else contents.table(kind)
            if table is not None:
                receipt.add(table)
            wanted = known.digests[kind] if known else receipt.digest(kind)
            if wanted == held[kind] and unsettled.isdisjoint(schema_of(kind).values()):
                tally["unchanged"] += wanted.elements
            else:
                table = contents.table(kind) if table is None else table
                table.announce(progress, "comparing" if held[kind].elements else "writing")
                mirrors.append(mirror := Mirror(writer, kind, tally, dimensions))
                mirror.write(table, additions)
                if kind in KEYS and mirror.has_strays:
                    unsettled.add(kind)
            if kind in KEYS:
                writer.flush()
                indexes.create_constraint(writer.connection, kind)
    writer.flush()
    for mirror in reversed(mirrors):  # A node can go only when its edges have gone.
        mirror.remove_the_rest()
    return known or receipt.receipt()
