"""`shobdojal neo4j`: a local server, and loading the graph into any server."""

from __future__ import annotations

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shobdojal.cli.cypher import browse
from shobdojal.cli.options import format_option, graph_option
from shobdojal.cli.output import print_record
from shobdojal.errors import ServerError
from shobdojal.files.cells import printable
from shobdojal.files.printing import FORMATS
from shobdojal.graph.folder import added_sources, home, open_graph
from shobdojal.graph.neo4j.settings import (
    PASSWORD_FILE,
    Settings,
    configured_settings,
    local_server_folder,
    required_settings,
)

if TYPE_CHECKING:
    from shobdojal.graph.store.graph import Graph
    from shobdojal.server.local import LocalServer

EDITS_SHOWN = 20
PORT = click.IntRange(0, 65535)


@click.group()
def neo4j() -> None:
    """Run a local Neo4j, load the graph into a server, and browse it.

    NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE name another server than the local one.

    \b
    Example:
      shobdojal neo4j start && shobdojal neo4j load
    """


@neo4j.command()
@click.option("--bolt-port", type=PORT, help="For queries; 0 is any free port. [default: 7687 if it is free]")
@click.option("--http-port", type=PORT, help="For Browser; 0 is any free port. [default: 7474 if it is free]")
@format_option
def start(bolt_port: int | None, http_port: int | None, format: str) -> None:
    """Start the local server, and leave it running. The first start downloads Neo4j.

    \b
    Example:
      shobdojal neo4j start
    """
    server = _local_server()
    _say("Neo4j is running already." if server.process() else f"Starting Neo4j in {server.folder}")
    settings = server.start(bolt_port, http_port)
    print_record(_whereabouts(settings), format)
    if configured_settings() != settings:
        _say("NEO4J_URI is set, so other commands use the server that it names.")


@neo4j.command()
def stop() -> None:
    """Stop the local server. Its data stays.

    \b
    Example:
      shobdojal neo4j stop
    """
    _say("Neo4j has stopped." if _local_server().stop() else "Neo4j was not running.")


@neo4j.command()
@graph_option
@format_option
def status(graph: Path | None, format: str) -> None:
    """Say whether the server answers, and whether it holds this graph. Exits with 3 if none answers.

    \b
    Example:
      shobdojal neo4j status --format json
    """
    from shobdojal.graph.neo4j.connection import Connection
    from shobdojal.graph.neo4j.indexes import filling_indexes
    from shobdojal.graph.neo4j.state import graph_fault, read_state

    try:
        settings = required_settings()
        connection = Connection(settings)
    except ServerError:
        print_record({"ready": False}, format)
        raise
    with closing(connection):
        fault = graph_fault(connection, read_state(connection), open_graph(graph))
        filling = [f"{index['name']} ({index['percent']:.0f}%)" for index in filling_indexes(connection)]
    facts = {"ready": fault is None, "graph": fault or "holds this graph", "filling_indexes": filling}
    print_record(facts | _whereabouts(settings), format)


@neo4j.command()
@graph_option
@format_option
def load(graph: Path | None, format: str) -> None:
    """Make the server hold this graph. Other data, and what researchers added to ours, is kept.

    \b
    Example:
      shobdojal neo4j load
    """
    from shobdojal.graph.neo4j.loader import load_graph

    settings, built = required_settings(), open_graph(graph)
    deletions = home() / "deletions" / f"deleted-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.csv"
    try:
        tally = _import_if_empty(built, settings) or load_graph(built, settings, _say, deletions)
    finally:
        if deletions.exists():
            _say(
                f"Relationships that were deleted on the server are still in the graph, so a load puts them back. They "
                f"are listed in {deletions}. To have them gone for good, run `shobdojal build --corrections` with that "
                "file, and load again. Next time, run `shobdojal neo4j changes` before you load."
            )
    print_record(tally, format)
    if tally["restored"]:
        _say(
            f"{tally['restored']:,} deleted nodes and relationships were restored. Corrections can remove only senses, "
            "translations, hypernyms and antonyms; `shobdojal neo4j changes` writes them."
        )
    if tally["retired"]:
        _say(
            f"Nodes and relationships that have left the graph, but stay for their notes or edits: "
            f"{tally['retired']:,}. They are marked {{shobdojal: 'retired'}}."
        )
    if tally["edits_moved"]:
        _say(
            f"{tally['edits_moved']:,} nodes and relationships had been edited, and have changed in the graph too. "
            "Their old values are now in properties named previous_*."
        )


@neo4j.command()
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="The table to write.")
@graph_option
@click.option("--format", type=click.Choice(FORMATS), help="[default: by the ending of --output, or else table]")
def changes(output: Path | None, graph: Path | None, format: str | None) -> None:
    """Write the edits made on the server as a table of corrections, for `build --corrections`.

    They are the senses, translations, hypernyms and antonyms that were added, deleted or given a confidence, and
    the words whose `offensive` was set. If the graph was built with the output file, its earlier rows stay in it.

    \b
    Example:
      shobdojal neo4j changes -o mine.csv
      shobdojal build --corrections mine.csv && shobdojal neo4j load
    """
    from shobdojal.files.atomic import refuse_overwriting
    from shobdojal.files.writers import output_format
    from shobdojal.graph.neo4j.changes import read_changes
    from shobdojal.loaders.corrections import rows_to_keep, write_corrections

    settings, built = required_settings(), open_graph(graph)
    refuse_overwriting([built.folder], [output])
    output_format(output, format, "csv")
    rows, left_out = read_changes(built, settings)
    earlier = rows_to_keep(output, added_sources(built.folder), rows) if output else []
    write_corrections(earlier + rows, output, format)
    for edit in left_out[:EDITS_SHOWN]:
        _say(f"Left out: {printable(edit)}")
    if len(left_out) > EDITS_SHOWN:
        _say(f"Left out: {len(left_out) - EDITS_SHOWN:,} more")
    kept = f", after the {len(earlier):,} that it had" * bool(earlier)
    if not rows:
        _say("The server has no edit that the graph lacks.")
    elif output:
        _say(
            f"Corrections written: {len(rows):,}{kept}. Next: `shobdojal build --corrections {output}`, and load again."
        )


neo4j.add_command(browse)


def _import_if_empty(graph: Graph, settings: Settings) -> dict[str, int] | None:
    """The bulk importer works on the server's files, so it serves only the local one."""
    if settings.http_port is None:
        return None
    from shobdojal.server.bulk import import_graph

    return import_graph(graph, _local_server(), settings, _say)


def _local_server() -> LocalServer:
    from shobdojal.server.local import LocalServer

    return LocalServer(local_server_folder())


def _whereabouts(settings: Settings) -> dict[str, Any]:
    facts = {"uri": settings.address, "username": settings.username}
    if settings.http_port:
        facts["password_file"] = str(local_server_folder() / PASSWORD_FILE)
        facts["browser"] = f"http://127.0.0.1:{settings.http_port}/browser/"
    return facts


def _say(message: str) -> None:
    click.echo(message, err=True)
