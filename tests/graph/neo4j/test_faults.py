"""A server that is down, frozen, edited or reloaded gives a clear message or the fallback, never a wrong score."""

import json
import socket
from contextlib import closing
from dataclasses import replace
from threading import Event
from urllib.parse import urlsplit

import numpy as np
import pytest
from neo4j.exceptions import DriverError

import shobdojal
from shobdojal.errors import ServerError
from shobdojal.graph.neo4j.backend import Neo4jBackend
from shobdojal.graph.neo4j.connection import Connection, open_driver, require_version
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.graph.neo4j.settings import Settings, configured_settings

PAIRS = [("dog", "cat"), ("wolf", "cat"), ("dog", "dog"), ("dog", "stone")]
SCORES = [1 / 3, 1 / 5, 1, 0]
SECRET = "s3cr3t"


@pytest.fixture
def networks(scratch, scratch_server, first, monkeypatch):
    """One that never falls back and one that does, both answering from the scratch server."""
    load_graph(first, scratch.settings)
    monkeypatch.setenv("SHOBDOJAL_HOME", str(scratch_server.folder.parent))
    with shobdojal.open(first.folder, "neo4j") as strict, shobdojal.open(first.folder, "auto") as auto:
        assert scores(strict) == scores(auto) == SCORES
        assert auto.backend.name == "neo4j"
        yield strict, auto


@pytest.fixture
def closed_port():
    """Ours, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def scores(network):
    return network.score(PAIRS, "wordnet").tolist()


def assert_fault(networks, capsys, message):
    strict, auto = networks
    with pytest.raises(ServerError, match=message):
        scores(strict)
    assert scores(auto) == scores(auto) == SCORES
    assert auto.backend.name == "memory"
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_the_driver_closes_only_when_its_last_job_has_ended(scratch):
    connection, closed = Connection(scratch.settings), Event()

    def job():
        closed.wait()
        with connection.session() as session:
            return session.run("RETURN 1").value()

    work = connection.start(job)
    connection.close()
    closed.set()
    assert work.result(30) == [1]
    with pytest.raises(DriverError, match="closed"):
        connection.session()
    with pytest.raises(ServerError, match="has been closed"):
        connection.read("RETURN 1")


def test_scores_follow_only_our_edges(networks, scratch):
    scratch.write("MATCH (a:Synset {id: 'en-dog'}), (b:Synset {id: 'en-stone'}) CREATE (a)-[:HYPERNYM]->(b)")
    assert scores(networks[0]) == SCORES


@pytest.mark.parametrize(
    "edit",
    [
        "MATCH (:Synset {id: 'en-ferret'})-[r:HYPERNYM]->() DELETE r",
        "MATCH (a:Synset {id: 'en-cat'})-[r:HYPERNYM]->(b) DELETE r CREATE (a)-[:HYPERNYM]->(b)",
        """MATCH (a:Synset {id: 'en-cat'})-[r:HYPERNYM]->(), (b:Synset {id: 'en-canine'})
        CREATE (a)-[moved:HYPERNYM]->(b) SET moved = properties(r) DELETE r""",
        "MATCH (s:Synset {id: 'en-pet'}) REMOVE s.id",
    ],
    ids=["deleted elsewhere", "replaced by a foreign one", "moved with its mark", "id removed"],
)
def test_a_change_to_our_hierarchy_is_a_different_graph_until_the_next_load(networks, scratch, first, capsys, edit):
    scratch.write(edit)
    assert_fault(networks, capsys, "different graph")
    load_graph(first, scratch.settings)
    assert scores(networks[0]) == SCORES


def test_a_lost_edge_that_changes_no_distance_does_not_change_a_path(scratch, first):
    load_graph(first, scratch.settings)
    dog, canine, animal = map(first.synset_index, ("en-dog", "en-canine", "en-animal"))
    with closing(Neo4jBackend(first, scratch.settings)) as backend:
        assert backend.path_up(dog, animal) == [dog, canine, animal]
        scratch.write("MATCH (:Synset {id: 'en-canine'})-[r:HYPERNYM]->() REMOVE r.shobdojal")
        with pytest.raises(ServerError, match="different graph"):
            backend.path_up(dog, animal)


def test_another_graph_is_noticed(networks, scratch, second, capsys):
    load_graph(second, scratch.settings)
    assert_fault(networks, capsys, "different graph")


def test_no_answer_is_used_during_a_load(networks, scratch, first, capsys):
    scratch.write("MATCH (s:Synset {id: 'en-dog'}) REMOVE s.gloss")
    load_graph(
        first, scratch.settings, lambda step: step.endswith(" synsets") and assert_fault(networks, capsys, "incomplete")
    )
    assert networks[1].backend.name == "memory"
    assert scores(networks[0]) == SCORES


def test_an_empty_server_says_how_to_fill_it(scratch, first):
    with pytest.raises(ServerError, match="holds no Shobdojal graph: run `shobdojal neo4j load`"):
        Neo4jBackend(first, scratch.settings)


def test_a_frozen_server_is_given_up_or_never_asked(networks, scratch_server, first, capsys):
    process = scratch_server.process()
    process.suspend()
    try:
        with shobdojal.open(first.folder, "auto") as network:
            assert network.similarity("dog", "cat").score > 0
            assert network.compare("a dog", "a cat").status == "ok"
        assert capsys.readouterr().err == ""
        with pytest.raises(ServerError, match="does not answer"):
            scores(networks[0])
    finally:
        process.resume()
    assert scores(networks[0]) == SCORES


def test_a_restart_in_the_middle_of_a_batch(networks, scratch_server, capsys, monkeypatch):
    settings, process = scratch_server.settings(), scratch_server.process()
    connection = networks[0].backend._connection
    submit, sent = connection.submit, []

    def kill_at_the_fourth_query(*arguments, **options):
        sent.append(submit(*arguments, **options))
        if len(sent) == 4:
            process.kill()
            process.wait()
        return sent[-1]

    monkeypatch.setattr("shobdojal.graph.neo4j.backend.QUERY_SYNSETS", 1)
    monkeypatch.setattr(connection, "submit", kill_at_the_fourth_query)
    with pytest.raises(ServerError, match="does not answer"):
        networks[0].backend.ancestors(np.arange(8))
    assert_fault(networks, capsys, "does not answer")
    scratch_server.start(urlsplit(settings.uri).port, settings.http_port)
    assert scores(networks[0]) == SCORES


def test_a_wrong_password_is_named_and_not_shown(scratch):
    with pytest.raises(ServerError, match="refused the user name or password") as fault:
        open_driver(replace(scratch.settings, password=SECRET))
    assert SECRET not in str(fault.value)


def test_a_wrong_port_scheme_or_database_is_a_clear_error(scratch, first):
    settings = scratch.settings
    for change, message in [
        ({"uri": f"bolt://127.0.0.1:{settings.http_port}"}, "HTTP"),
        ({"uri": settings.uri.replace("bolt", "bolt+ssc")}, "encrypted"),
        ({"database": "absent"}, "absent"),
    ]:
        with pytest.raises(ServerError, match=message):
            Neo4jBackend(first, replace(settings, **change))


def test_a_stopped_server_through_the_command(run, first, closed_port):
    env = {"NEO4J_URI": f"bolt://neo4j:{SECRET}@127.0.0.1:{closed_port}", "SHOBDOJAL_GRAPH": first.folder}
    query = ("similarity", "dog", "cat", "--method", "wordnet", "--format", "json")
    auto, strict = run(*query, env=env), run(*query, "--backend", "neo4j", env=env)
    assert (auto.returncode, json.loads(auto.stdout)["score"]) == (0, pytest.approx(1 / 3))
    assert (strict.returncode, strict.stdout) == (3, "")
    for done in (auto, strict):
        (line,) = done.stderr.splitlines()
        assert f"127.0.0.1:{closed_port} does not answer" in line
        assert SECRET not in line


@pytest.mark.parametrize(
    "uri",
    [
        "neo4j://me:{0}/#@?{0}@127.0.0.1:{1}",
        "bolt://127.0.0.1:{1}?password={0}",
        "bolt://127.0.0.1:{0}",
        "bolt://127.0.0.1:99999/{0}",
        "me:{0}@127.0.0.1:{1}",
        "http://me:{0}@127.0.0.1:{1}",
    ],
)
def test_no_address_shows_its_password(uri, closed_port, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", uri.format(SECRET, closed_port))
    with pytest.raises(ServerError) as fault:
        open_driver(configured_settings())
    assert SECRET not in f"{fault.value} {configured_settings()}"


def test_a_routing_address_with_credentials_works(scratch, first, monkeypatch):
    monkeypatch.setenv(
        "NEO4J_URI", scratch.settings.uri.replace("bolt://", f"neo4j://neo4j:{scratch.settings.password}@")
    )
    load_graph(first, configured_settings())
    with shobdojal.open(first.folder, "neo4j") as network:
        assert scores(network) == SCORES


def test_an_old_version_is_refused():
    settings = Settings("bolt://localhost")
    for agent in ("Neo4j/5.26.0", "Neo4j/5.27-aura", "Neo4j/2025.01.0"):
        require_version(agent, settings)
    for agent in ("Neo4j/4.4.30", "Neo4j/5.9.0", "Another"):
        with pytest.raises(ServerError, match=f"is {agent}; Shobdojal needs Neo4j 5.26"):
            require_version(agent, settings)
