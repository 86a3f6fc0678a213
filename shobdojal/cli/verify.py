"""`shobdojal verify`: checking the built graph, and a server against it."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shobdojal.cli.options import format_option, graph_option
from shobdojal.cli.output import print_record
from shobdojal.errors import ServerError
from shobdojal.graph.folder import verify_graph
from shobdojal.graph.neo4j.settings import Settings, configured_settings

if TYPE_CHECKING:
    from shobdojal.graph.store.graph import Graph


@click.command()
@graph_option
@format_option
def verify(graph: Path | None, format: str) -> None:
    """Check every byte of the built graph, and that a configured Neo4j server holds just that graph.

    Exits with 1 if the graph is damaged, and with 3 if the server differs or does not answer.

    \b
    Example:
      shobdojal verify
    """
    built, settings = verify_graph(graph), configured_settings()
    facts: dict[str, Any] = {"folder": str(built.folder), "graph": "whole", "server": "none is configured"}
    try:
        if settings:
            facts["server"] = "does not hold this graph"
            _check_server(built, settings)
            facts["server"] = "holds this graph"
    finally:
        print_record(facts, format)


def _check_server(graph: Graph, settings: Settings) -> None:
    from shobdojal.graph.neo4j.audit import differences
    from shobdojal.graph.neo4j.connection import Connection
    from shobdojal.graph.neo4j.state import FORMAT_VERSION, load_fault, not_served, read_state

    with closing(Connection(settings)) as connection:
        state = read_state(connection)
        if fault := load_fault(state, graph):
            raise not_served(connection, fault)
        if state and state.format != FORMAT_VERSION:
            raise not_served(connection, "was loaded by an earlier release")
        click.echo(f"comparing every node and relationship at {settings.address}", err=True)
        found = differences(connection, graph)
    if found:
        lines = [f"  {each.kind}: {each.elements:,} {each.fault}, such as {each.example}" for each in found]
        advice = (
            "`shobdojal neo4j changes` saves edits as corrections, and `shobdojal neo4j load` mends the rest. "
            "A load keeps an edited value: remove that property to get ours back."
        )
        raise ServerError("\n".join([f"Neo4j at {settings.address} differs from the graph:", *lines, advice]))
