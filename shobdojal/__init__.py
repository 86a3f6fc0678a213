"""A Bangla-English semantic network that says how alike two words or short texts are, and why."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from shobdojal.errors import GraphError, ServerError, ShobdojalError

if TYPE_CHECKING:
    from shobdojal.network import Network

__all__ = ["GraphError", "ServerError", "ShobdojalError", "open"]
__version__ = "0.1.0"


def open(graph: str | os.PathLike[str] | None = None, backend: str = "auto") -> Network:
    """Open a built graph; by default the user's own, which the first call builds from the starter.

    `backend` is `memory`, `neo4j`, or `auto` for Neo4j where one is configured and holds this graph.
    """
    from shobdojal.network import open_network

    return open_network(graph, backend)
