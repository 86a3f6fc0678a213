"""A load gives the server exactly the graph, and loses nothing of anyone else's."""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import psutil
import pytest

from shobdojal.errors import ServerError
from shobdojal.graph import elements
from shobdojal.graph.neo4j.audit import differences
from shobdojal.graph.neo4j.backend import Neo4jBackend
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.server import bulk
from shobdojal.server.cookbook import recipes
from tests.servers import contents, fresh_contents, one

PAUSED_LOAD = """
import sys
from shobdojal.graph.folder import open_graph
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.graph.neo4j.settings import required_settings

def pause(step):
    if step.endswith(" senses"):
        print("paused", flush=True)
        sys.stdin.read()

load_graph(open_graph(sys.argv[1]), required_settings(), pause)
"""


def serves(connection, graph):
    with closing(Neo4jBackend(graph, connection.settings)) as backend:
        return backend.ancestors(np.arange(len(graph.synset_ids)))[0].synset.tolist() == graph.ancestors.synset.tolist()


def test_every_word_synset_and_edge_arrives_unchanged(scratch, first):
    load_graph(first, scratch.settings)
    words = scratch.read("MATCH (w:Word) RETURN w {.key, .name, .lang}, labels(w)")
    assert {word["key"]: word for word, _ in words} == {word["key"]: word for word in elements.words(first)}
    assert {(word["lang"], *sorted(labels)) for word, labels in words} == {
        ("bn", "Bangla", "Word"),
        ("en", "English", "Word"),
    }
    synsets = one(scratch, "MATCH (s:Synset:English) WITH s ORDER BY s.id RETURN collect(properties(s))")
    assert all(
        synset.pop("shobdojal") is True and synset.pop("checksum") and synset.pop("caption") for synset in synsets
    )
    assert synsets == list(elements.synsets(first))
    edges = scratch.read(
        "MATCH (a)-[r:!HAS_VECTOR]->(b) RETURN type(r), coalesce(a.key, a.id), coalesce(b.key, b.id), properties(r)"
    )
    assert all(edge[3].pop("shobdojal") is True and edge[3].pop("checksum") for edge in edges)
    assert len(edges) == len(list(elements.edges(first)))
    assert all(tuple(edge) in map(tuple, edges) for edge in elements.edges(first))


def test_words_get_their_nearest_words_and_an_indexed_embedding(scratch, first):
    load_graph(first, scratch.settings)
    rows = scratch.read(
        """MATCH (:Word {key: 'dog'})-[:HAS_VECTOR]->(dog), (w:Word:English)-[:HAS_VECTOR]->(v) WHERE v <> dog
        RETURN w.key, 2 * vector.similarity.cosine(dog.embedding_small, v.embedding_small) - 1 AS cosine
        ORDER BY cosine DESC"""
    )
    dog = one(scratch, "MATCH (w:Word {key: 'dog'}) RETURN w")
    assert dog["similar_words_small"] == [key for key, _ in rows]
    assert dog["similar_scores_small"] == pytest.approx([cosine for _, cosine in rows], abs=1e-5)
    assert one(scratch, "MATCH (w:Word {key: 'কুকুর'}) RETURN w.similar_words_small") == ["বিড়াল"]
    assert not scratch.read("MATCH (n {key: 'outsider'}) RETURN n")
    scratch.read("CALL db.awaitIndexes(120)")
    nearest = """MATCH (v:Vector {key: 'dog'})
        CALL db.index.vector.queryNodes('shobdojal_embedding_small', 1, v.embedding_small) YIELD node RETURN node.key"""
    assert one(scratch, nearest) == "dog"
    live = scratch.read(recipes()["nearest-live"].parameterised, word="Dog", space="small", top=3)
    english = [row["nearest"] for row in live if row["nearest"].isascii()]
    assert english == dog["similar_words_small"][: len(english)] != []
    assert [row["status"] for row in live] == ["ok"] * 3


def test_loading_again_writes_nothing(scratch, first):
    created = load_graph(first, scratch.settings)["created"]
    assert +Counter(load_graph(first, scratch.settings)) == {"unchanged": created}


def test_a_changed_graph_ends_as_if_loaded_afresh(scratch, first, second):
    load_graph(first, scratch.settings)
    tally = load_graph(second, scratch.settings)
    assert tally["created"] and tally["updated"] and tally["deleted"]
    assert not tally["retired"] and not tally["edits_moved"]
    indexes = scratch.read("SHOW VECTOR INDEXES YIELD name, options")
    assert {name: options["indexConfig"]["vector.dimensions"] for name, options in indexes} == {
        "shobdojal_embedding_small": 5
    }
    assert contents(scratch) == fresh_contents(scratch, second)


def test_a_reload_keeps_a_researchers_work_and_foreign_data(scratch, first, second):
    scratch.write("CREATE (:Paper {title: 'mine'})-[:SENSE {rank: 1}]->(:Paper {id: 'en-dog'})")
    load_graph(first, scratch.settings)
    scratch.write(
        """MATCH (dog:Synset {id: 'en-dog'})-[old:HYPERNYM]->(:Synset {id: 'en-pet'}), (cat:Synset {id: 'en-cat'}),
              (dog)-[stays:HYPERNYM]->(:Synset {id: 'en-canine'}), (wolf:Synset {id: 'en-wolf'}),
              (fox:Word {key: 'fox'}), (hamster:Word {key: 'hamster'}), (animal:Synset {id: 'en-animal'})
        SET dog.note = 'good', dog:Checked, old.note = 'doubtful', stays.source = 'me', wolf.seen = date(), fox:Checked
        CREATE (dog)-[:HYPERNYM]->(cat), (cat)-[:HYPERNYM {by: 'me'}]->(animal), (:Note)-[:ABOUT]->(hamster),
               (:Word {key: 'my own word'})"""
    )
    annotated = contents(scratch)
    load_graph(first, scratch.settings)
    assert contents(scratch) == annotated

    assert load_graph(second, scratch.settings)["retired"] == 4
    retired = scratch.read("MATCH (n {shobdojal: 'retired'}) RETURN coalesce(n.key, n.id)")
    assert {name for (name,) in retired} == {"en-wolf", "fox", "hamster"}
    assert one(scratch, "MATCH ()-[r {shobdojal: 'retired'}]->() RETURN r.note") == "doubtful"
    assert one(scratch, "MATCH (dog:Checked:Synset) RETURN [dog.note, dog.gloss]") == ["good", "it barks"]
    assert not scratch.read("MATCH (n {key: 'ferret'}) RETURN n")
    assert serves(scratch, second)

    assert load_graph(first, scratch.settings)["retired"] == 0
    assert contents(scratch) == annotated


def test_edits_to_our_own_properties_are_not_lost(scratch, first, second):
    load_graph(first, scratch.settings)
    scratch.write("MATCH (s:Synset) WHERE s.id IN ['en-dog', 'en-pet', 'en-wolf'] SET s.gloss = 'my words'")
    scratch.write("MATCH (:Word {key: 'কুকুর'})-[r:TRANSLATES_TO]->() SET r.confidence = 0.5")
    edited = contents(scratch)
    load_graph(first, scratch.settings)
    assert contents(scratch) == edited

    assert load_graph(second, scratch.settings)["edits_moved"] == 1  # Pet's information content has changed too.
    glosses = scratch.read("MATCH (s:Synset) WHERE 'my words' IN [s.gloss, s.previous_gloss] RETURN s.id, s.gloss")
    assert dict(map(tuple, glosses)) == {"en-dog": "it barks", "en-pet": "my words", "en-wolf": "my words"}
    assert one(scratch, "MATCH (:Word {key: 'কুকুর'})-[r:TRANSLATES_TO]->() RETURN r.confidence") == 0.5


def test_a_load_restores_what_was_deleted(scratch, first):
    whole = fresh_contents(scratch, first)
    scratch.write("MATCH (s:Synset {id: 'en-pet'}) DETACH DELETE s")
    scratch.write("MATCH (w:Word {key: 'dog'})-[:HAS_VECTOR]->(v) REMOVE w.name, v.embedding_small")
    assert load_graph(first, scratch.settings)["restored"] == 1 + 6
    assert contents(scratch) == whole


@pytest.mark.parametrize(
    "edit",
    [
        "MATCH (w:Word {key: 'cat'}) SET w.key = 'cot'",
        "MATCH (s:Synset {id: 'en-dog'}) SET s.old_gloss = s.gloss REMOVE s.gloss",
        "MATCH (s:Synset {id: 'en-dog'}) SET s.shobdojal = 'retired'",
        """MATCH (w:Word {key: 'cat'})-[r:SENSE]->(), (s:Synset {id: 'en-fox'})
        CREATE (w)-[moved:SENSE]->(s) SET moved = properties(r) DELETE r""",
    ],
    ids=["key changed", "property renamed", "retired", "moved with its mark"],
)
def test_the_quick_comparison_misses_no_edit_that_keeps_the_counts(scratch, first, edit):
    load_graph(first, scratch.settings)
    scratch.write(edit)
    tally = load_graph(first, scratch.settings)
    assert tally["created"] + tally["updated"]
    assert differences(scratch, first) == []


def make_new(connection):
    connection.write("MATCH (node) DETACH DELETE node")
    for kind, listing in (
        ("CONSTRAINT", "CONSTRAINTS YIELD name"),
        ("INDEX", "INDEXES YIELD name, type WHERE type <> 'LOOKUP'"),
    ):
        for record in connection.read(f"SHOW {listing}"):
            connection.write(f"DROP {kind} $name", name=record["name"])


def test_the_bulk_importer_gives_what_transactions_give(scratch, scratch_server, first, monkeypatch):
    monkeypatch.setattr(bulk, "LEAST_WORDS", 0)
    whole = fresh_contents(scratch, first)
    for anything in ("CREATE INDEX FOR (paper:Paper) ON (paper.title)", "CREATE (:Paper)"):
        make_new(scratch)
        scratch.write(anything)
        assert bulk.import_graph(first, scratch_server, scratch.settings, print) is None
    make_new(scratch)
    created = bulk.import_graph(first, scratch_server, scratch.settings, print)["created"]
    with closing(Connection(scratch.settings)) as connection:
        assert contents(connection) == whole
    assert +Counter(load_graph(first, scratch.settings)) == {"unchanged": created}
    assert serves(scratch, first)


@pytest.mark.parametrize("moment", ["importing", "at the kill"])
def test_what_is_written_during_a_bulk_import_is_not_lost(scratch, scratch_server, first, monkeypatch, moment):
    def imported(*_):
        with pytest.raises(ServerError, match="another load is running"):
            bulk.import_graph(first, scratch_server, scratch.settings, print)
        return moment != "importing" or scratch.write("CREATE (:Note) RETURN 1")

    def write_and_kill(process, kill=psutil.Process.kill):
        scratch.write("CREATE (:Note)")
        kill(process)

    monkeypatch.setattr(bulk, "LEAST_WORDS", 0)
    monkeypatch.setattr(scratch_server, "import_database", imported)
    monkeypatch.setattr(psutil.Process, "kill", write_and_kill)
    make_new(scratch)
    assert bulk.import_graph(first, scratch_server, scratch.settings, print) is None
    assert one(scratch, "MATCH (note:Note) RETURN count(*)") == 1
    assert not list(scratch_server.folder.glob("incoming*"))


@pytest.mark.parametrize("label", ["Word", "Synset", "Vector", "Bangla", "Shobdojal"])
def test_a_first_load_refuses_foreign_nodes_with_our_labels(scratch, first, label):
    scratch.write(f"CREATE (:Other:{label} {{text: 'mine'}})")
    with pytest.raises(ServerError, match=f"with the label {label}"):
        load_graph(first, scratch.settings)
    assert one(scratch, "MATCH (n) RETURN count(n)") == 1


def test_any_load_refuses_a_foreign_synset_with_our_id(scratch, first, second):
    load_graph(first, scratch.settings)
    scratch.write("CREATE (:Synset {id: 'en-horse'})")
    before = contents(scratch)
    with pytest.raises(ServerError, match=r"\(:Synset \{id: 'en-horse'\}\)"):
        load_graph(second, scratch.settings)
    assert contents(scratch) == before
    assert serves(scratch, first)


def test_a_load_keeps_others_out_and_when_killed_is_finished_by_the_next(
    scratch, scratch_server, first, second, monkeypatch
):
    whole = fresh_contents(scratch, second)
    load_graph(first, scratch.settings)
    monkeypatch.setenv("SHOBDOJAL_HOME", str(scratch_server.folder.parent))
    command = [sys.executable, "-c", PAUSED_LOAD, second.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as loader:
        assert loader.stdout.readline().strip() == b"paused"
        with pytest.raises(ServerError, match="another load is running"):
            load_graph(first, scratch.settings)
        loader.kill()
    for graph in (first, second):
        with pytest.raises(ServerError, match="incomplete"):
            Neo4jBackend(graph, scratch.settings)
    load_graph(second, scratch.settings)
    assert contents(scratch) == whole
    assert serves(scratch, second)


def test_two_first_loads_at_once_do_not_mix(scratch, first, second):
    wholes = [fresh_contents(scratch, graph) for graph in (first, second)]
    make_new(scratch)
    with ThreadPoolExecutor(2) as pool:
        faults = [load.exception() for load in [pool.submit(load_graph, g, scratch.settings) for g in (first, second)]]
    assert None in faults
    assert all("another load is running" in str(fault) for fault in faults if fault)
    assert contents(scratch) in wholes


def test_a_load_that_lost_its_lock_writes_no_more(scratch, first, second):
    whole = fresh_contents(scratch, second)

    def take_over(step):
        if step.endswith(" senses"):
            held = scratch.read("SHOW TRANSACTIONS YIELD transactionId, activeLockCount, currentQuery")
            scratch.write("TERMINATE TRANSACTIONS $ids", ids=[id_ for id_, locks, query in held if locks and not query])
            load_graph(second, scratch.settings)

    with pytest.raises(ServerError, match="taken over"):
        load_graph(first, scratch.settings, take_over)
    assert contents(scratch) == whole
    assert serves(scratch, second)


def test_the_load_command_says_what_it_kept(scratch, scratch_server, first, second, run):
    load_graph(first, scratch.settings)
    scratch.write("MATCH (w:Word {key: 'wolf'}) SET w.note = 'keep'")
    env = {"SHOBDOJAL_HOME": scratch_server.folder.parent, "SHOBDOJAL_GRAPH": second.folder}
    assert "different graph" in json.loads(run("neo4j", "status", "--format", "json", env=env).stdout)["graph"]
    done = run("neo4j", "load", "--format", "json", env=env)
    assert json.loads(done.stdout)["retired"] == 1
    assert "{shobdojal: 'retired'}" in done.stderr
    assert json.loads(run("neo4j", "status", "--format", "json", env=env).stdout)["ready"]


def test_a_newer_releases_graph_is_not_loaded_over(scratch, first):
    load_graph(first, scratch.settings)
    scratch.write("MATCH (graph:Shobdojal {name: 'graph'}) SET graph.format = 99")
    with pytest.raises(ServerError, match="newer Shobdojal"):
        load_graph(first, scratch.settings)
    assert scratch.read("MATCH (graph:Shobdojal {name: 'graph'}) RETURN graph.complete")[0][0]
