"""Whether a server holds a given graph, whole."""

from typing import NamedTuple

import numpy as np

from shobdojal.errors import ServerError
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.schema import INSTANCE_OF
from shobdojal.graph.store.graph import Graph

FORMAT_VERSION = 2  # It must rise whenever one graph would give other rows: a load trusts a receipt of this format.


class LoadState(NamedTuple):
    hash: str
    complete: bool
    token: str  # New with each load.
    all_hypernyms: int  # Researchers' too.
    format: int
    spaces: list[str]


def read_state(connection: Connection) -> LoadState | None:
    """None if no load has ever begun there."""
    records = connection.read(statement("backend/state"))
    state = LoadState(*records[0]) if records else None
    if state and isinstance(state.format, int) and state.format > FORMAT_VERSION:
        raise ServerError(f"Neo4j at {connection.settings.address} was loaded by a newer Shobdojal: upgrade this one")
    return state


def load_fault(state: LoadState | None, graph: Graph) -> str | None:
    """Why the last load was not a whole one of this graph, if it was not."""
    if state is None:
        return "holds no Shobdojal graph"
    if not state.complete:
        return "holds an incomplete graph (a load is running, or was interrupted)"
    if state.hash != graph.hash:
        return f"holds a different graph ({state.hash!s:.8}, not {graph.hash:.8})"
    return None


def graph_fault(connection: Connection, state: LoadState | None, graph: Graph) -> str | None:
    """Why a server in this state cannot answer for the graph, if it cannot."""
    if fault := load_fault(state, graph):
        return fault
    found = connection.read(statement("backend/our_hypernyms"))[0]["count"]
    if found != (loaded := int(np.sum(graph.relations.type <= INSTANCE_OF))):
        return f"holds a different graph ({found:,} of our hypernym edges, not {loaded:,})"
    return None


def require_graph(connection: Connection, graph: Graph) -> LoadState | None:
    state = read_state(connection)
    if fault := graph_fault(connection, state, graph):
        raise not_served(connection, fault)
    return state


def not_served(connection: Connection, why: str) -> ServerError:
    keep = " (to keep the edits, first `shobdojal neo4j changes`)" * ("hypernym" in why)
    return ServerError(f"Neo4j at {connection.settings.address} {why}: run `shobdojal neo4j load`{keep}")
