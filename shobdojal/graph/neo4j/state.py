"""Whether a server holds a given graph, whole."""

from typing import NamedTuple

import numpy as np

from shobdojal.errors import ServerError
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.schema import INSTANCE_OF
from shobdojal.graph.store import Graph


class State(NamedTuple):
    hash: str
    complete: bool
    token: str  # New with each load.
    all_hypernyms: int  # Researchers' too.


def read_state(connection: Connection) -> State | None:
    """None if no load has ever begun there."""
    records = connection.read(statement("backend/state"))
    return State(*records[0]) if records else None


def require_graph(connection: Connection, graph: Graph) -> State:
    state = read_state(connection)
    if state is None:
        raise not_served(connection, "holds no Shobdojal graph")
    if not state.complete:
        raise not_served(connection, "holds an incomplete graph, as a load is running or was interrupted")
    if state.hash != graph.hash:
        raise not_served(connection, f"holds a different graph ({state.hash:.8}, not {graph.hash:.8})")
    found = connection.read(statement("backend/our_hypernyms"))[0]["count"]
    if found != (loaded := int(np.sum(graph.relations.type <= INSTANCE_OF))):
        raise not_served(connection, f"holds a different graph ({found:,} of our hypernym edges, not {loaded:,})")
    return state


def not_served(connection: Connection, why: str) -> ServerError:
    return ServerError(f"Neo4j at {connection.settings.address} {why}: run `shobdojal neo4j load`")
