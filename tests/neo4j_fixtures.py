"""Real Neo4j servers on free ports: one that holds the graph and is only read, and one to break."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from shobdojal.graph.folder import open_graph
from shobdojal.graph.neo4j import indexes
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.server.bulk import import_graph
from shobdojal.server.local import LocalServer


@pytest.fixture(scope="session")
def served_folder(request):
    """The graph that the shared server holds: the full one, or the starter where the real data is absent."""
    return request.getfixturevalue("full_folder" if os.environ.get("SHOBDOJAL_TEST_DATA") else "starter_folder")


@pytest.fixture(scope="session")
def neo4j_home(tmp_path_factory):
    """The shared server's SHOBDOJAL_HOME. SHOBDOJAL_TEST_SERVER names one to keep, loaded, from run to run."""
    return Path(os.environ.get("SHOBDOJAL_TEST_SERVER") or tmp_path_factory.mktemp("served"))


@pytest.fixture(scope="session")
def neo4j_server(neo4j_home, served_folder):
    """The settings of the shared server. It has no vector index, which would take a minute to fill."""
    server = LocalServer(neo4j_home / "neo4j")
    was_running = server.process()
    try:
        settings = server.start(bolt_port=0, http_port=0)
        graph = open_graph(served_folder)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(indexes, "create_vector_indexes", lambda connection, graph: None)
            if not import_graph(graph, server, settings, lambda step: None):
                load_graph(graph, settings)
        yield settings
    finally:
        if not was_running:
            server.stop()


@pytest.fixture
def use_neo4j(neo4j_server, neo4j_home, served_folder, monkeypatch):
    """Commands and `shobdojal.open` find the shared server and its graph, as after `neo4j start` and `load`."""
    monkeypatch.delenv("NEO4J_URI", raising=False)
    monkeypatch.setenv("SHOBDOJAL_HOME", str(neo4j_home))
    monkeypatch.setenv("SHOBDOJAL_GRAPH", str(served_folder))
    return neo4j_server


@pytest.fixture(scope="session")
def scratch_server(tmp_path_factory):
    """A server for tests that write to it, freeze it or kill it. Its folder has a name that Java finds hard."""
    server = LocalServer(tmp_path_factory.mktemp("scratch") / "শব্দ জাল" / "neo4j")
    try:
        server.start(bolt_port=0, http_port=0)
        assert server.is_untouched()
        yield server
    finally:
        server.stop()


@pytest.fixture
def scratch(scratch_server):
    """A connection to the scratch server, which holds no node or relationship."""
    with closing(Connection(scratch_server.start(bolt_port=0, http_port=0))) as connection:
        connection.write("MATCH (node) DETACH DELETE node")
        yield connection
