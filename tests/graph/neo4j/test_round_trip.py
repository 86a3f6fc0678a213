"""Edits in Cypher become corrections, and then the graph's own, with nothing doubled, lost or put back."""

import csv
import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import shobdojal
from shobdojal.cli.main import shobdojal as command
from shobdojal.graph.folder import open_graph
from shobdojal.graph.neo4j.audit import differences
from shobdojal.graph.neo4j.changes import read_changes
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.server.cookbook import edits
from tests.servers import contents, fresh_contents, one

EDITS = [
    edits()["add-sense"].pasted(word="কুকুর", id="en-dog", note="checked"),
    "MATCH (:Word {key: 'fox'})-[r:SENSE]->() DELETE r",
    "MATCH (:Word {key: 'wolf'})-[r:SENSE]->() SET r.confidence = 0.5, r.note = 'half sure'",
    "MATCH (:Word {key: 'ferret'})-[r:SENSE]->() SET r.confidence = 0, r.note = 'wrong'",
    "MATCH (w:Word {key: 'stone'}) CREATE (w)-[:TRANSLATES_TO {note: 'backwards'}]->(:Word {name: 'পাথর', note: 'new'})",
    "MATCH (:Word {key: 'বিড়াল'})-[r:TRANSLATES_TO]->() DELETE r",
    "MATCH (a:Synset {id: 'en-stone'}), (b:Synset {id: 'en-animal'}) CREATE (a)-[:HYPERNYM {note: 'alive'}]->(b)",
    """MATCH (a:Synset {id: 'en-hamster'})-[r:HYPERNYM]->(), (b:Synset {id: 'en-canine'})
    CREATE (a)-[moved:HYPERNYM]->(b) SET moved = properties(r) DELETE r""",
    "MATCH (a:Word {key: 'wolf'}), (b:Word {key: 'hamster'}) CREATE (a)-[:ANTONYM {note: 'opposed'}]->(b)",
    "MATCH ()-[r:ANTONYM {start_lemma: 'dog'}]->() DELETE r",
    "MATCH (w:Word {key: 'pet'}) SET w.offensive = true, w.note = 'rude'",
]
ROWS = {
    ("add", "sense", "কুকুর", "en-dog", "1"),
    ("remove", "sense", "fox", "en-fox", ""),
    ("add", "sense", "wolf", "en-wolf", "0.5"),
    ("remove", "sense", "ferret", "en-ferret", ""),
    ("add", "translation", "পাথর", "stone", ""),
    ("remove", "translation", "বিড়াল", "cat", ""),
    ("add", "hypernym", "en-stone", "en-animal", ""),
    ("remove", "hypernym", "en-hamster", "en-pet", ""),
    ("add", "hypernym", "en-hamster", "en-canine", ""),
    ("add", "antonym", "hamster", "wolf", ""),
    ("remove", "antonym", "dog", "cat", ""),
    ("add", "offensive", "pet", "", ""),
}
NOTES = "MATCH (n) WHERE n.note IS NOT NULL RETURN n.note AS note UNION ALL MATCH ()-[r]->() RETURN r.note AS note"
SAMPLES = Path(__file__).parent


@pytest.fixture
def cli(scratch, first, tmp_path, monkeypatch):
    """Commands in this process, on a copy of the graph, which the scratch server holds."""
    load_graph(first, scratch.settings)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHOBDOJAL_HOME", str(tmp_path))
    monkeypatch.setenv("SHOBDOJAL_GRAPH", str(shutil.copytree(first.folder, tmp_path / "graph")))
    monkeypatch.setenv("NEO4J_URI", scratch.settings.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", scratch.settings.password)

    def cli(*arguments, code=0):
        done = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == code, done.output
        return done

    return cli


def rows_of(path):
    return [tuple(row[:5]) for row in csv.reader(Path(path).read_text("utf-8-sig").splitlines()[1:])]


def take_round(cli, name="mine.csv"):
    cli("neo4j", "changes", "-o", name)
    cli("build", "--bare", "--corrections", name)
    return json.loads(cli("neo4j", "load", "--format", "json").stdout)


def notes(connection):
    return sorted(note for (note,) in connection.read(NOTES) if note)


def scores(backend):
    with shobdojal.open(backend=backend) as net:
        pairs = [("কুকুর", "dog"), ("fox", "wolf"), ("ferret", "cat"), ("stone", "cat"), ("hamster", "cat")]
        across = [("পাথর", "stone"), ("বিড়াল", "cat")]
        return [
            *(net.similarity(*pair, "wordnet").score for pair in pairs),
            *(net.similarity(*pair, "wordnet-cross").score for pair in across),
        ]


def test_each_kind_of_edit_goes_round(cli, scratch):
    assert scores("memory") == scores("neo4j") == [None, 1 / 3, 1 / 3, 0, 1 / 3, None, 1]
    for query in EDITS:
        scratch.write(query)
    written = notes(scratch)
    assert "HYPERNYM: 1 missing" in cli("verify", code=3).stderr

    tally = take_round(cli)
    assert sorted(rows_of("mine.csv")) == sorted(ROWS)
    assert (tally["adopted"], tally["retired"], tally["restored"]) == (5, 2, 0)
    assert scores("memory") == scores("neo4j") == [1, None, None, 1 / 4, 1 / 5, 1, None]
    assert notes(scratch) == written
    assert one(scratch, "MATCH ()-[r]->() WHERE r.shobdojal IS NULL RETURN count(*)") == 0
    assert one(scratch, "MATCH (w:Word:Bangla {key: 'পাথর'}) RETURN w.note") == "new"
    assert "holds this graph" in cli("verify").stdout
    recipe = cli("cypher", "senses", "-p", "word=ferret", "--format", "json")
    assert json.loads(recipe.stdout)[0]["status"] in ("no-sense", "unknown-word")
    bare = cli("cypher", "bare-similarity", "-p", "word1=ferret", "-p", "word2=cat", "--format", "json")
    assert json.loads(bare.stdout) == []  # Its sense is retired.

    assert "no edit" in cli("neo4j", "changes", "-o", "again.csv").stderr
    assert rows_of("again.csv") == []
    before = contents(scratch)
    cli("neo4j", "load")
    assert contents(scratch) == before


@pytest.mark.parametrize("file_is_gone", [False, True])
def test_a_second_round_into_the_same_file_keeps_the_first(cli, scratch, file_is_gone):
    for query in EDITS[0], EDITS[1], EDITS[-1]:
        scratch.write(query)
    take_round(cli)
    if file_is_gone:
        Path("mine.csv").unlink()
    scratch.write("MATCH (w:Word {key: 'pet'}) SET w.offensive = false")
    scratch.write("MATCH (:Word {key: 'কুকুর'})-[r:SENSE]->() DELETE r")
    take_round(cli)
    assert scores("neo4j")[:2] == [None, None]
    assert not open_graph().word_offensive.any()
    cli("verify")


def test_a_plain_load_says_what_it_restores_and_how_to_keep_the_change(cli, scratch, tmp_path):
    scratch.write(EDITS[1])
    Path("words.csv").write_text("নেকড়ে,wolf\n", encoding="utf-8")
    cli("build", "--bare", "--dictionary", "words.csv")
    assert cli("neo4j", "changes", "--format", "csv").stdout.count("\n") == 2  # What is new is no deletion.
    said = cli("neo4j", "load").stderr
    (file,) = tmp_path.glob("deletions/*.csv")
    assert str(file) in said and "build --corrections" in said
    assert rows_of(file) == [("remove", "sense", "fox", "en-fox", "")]
    assert scores("neo4j")[1] == 1 / 3

    cli("build", "--bare", "--corrections", file)
    assert "restored" not in cli("neo4j", "load").stderr
    assert not scratch.read("MATCH (:Word {key: 'fox'})-[r:SENSE]->() RETURN r")


def edit(connection, name, **given):
    return connection.write(edits()[name].pasted(**given))[0]["outcome"]


def test_the_guides_edits_undo_each_other_and_keep_every_note(cli, scratch):
    assert edit(scratch, "remove-sense", word="fox", id="en-cat").startswith("nothing changed")
    assert edit(scratch, "add-sense", word="newword", id="en-none").startswith("nothing changed")
    assert edit(scratch, "remove-sense", word="Fox", id="fox.n.01", note="wrong") == "removed"
    assert edit(scratch, "remove-sense", word="ferret", id="en-ferret") == "removed"
    tally = take_round(cli)
    assert (tally["retired"], tally["edits_moved"]) == (2, 0)  # The sense with a note, and its word.
    assert not scratch.read("MATCH (:Word {key: 'ferret'})-[r:SENSE]->() RETURN r")

    assert edit(scratch, "add-sense", word="fox", id="fox.n.01", note="right after all") == "added"
    assert take_round(cli)["edits_moved"] == 0
    assert scores("neo4j")[1] == 1 / 3
    assert notes(scratch) == ["wrong / right after all"]


@pytest.mark.parametrize("cleared", ["false", "null"])
def test_a_mark_on_one_sense_goes_round_and_comes_off(cli, scratch, cleared):
    scratch.write(
        """MATCH (w:Word {key: 'fox'})-[own:SENSE]->(), (s:Synset {id: 'en-pet'})
        SET own.offensive = true, own.note = 'rude' CREATE (w)-[:SENSE {offensive: true}]->(s)"""
    )
    assert take_round(cli)["edits_moved"] == 0
    marks = [("offensive", "fox", synset, "") for synset in ("en-fox", "en-pet")]
    assert rows_of("mine.csv") == [("add", *row) for row in (*marks, ("sense", "fox", "en-pet", ""))]
    assert open_graph().senses.offensive.sum() == 2
    cli("verify")

    scratch.write(f"MATCH (:Word {{key: 'fox'}})-[r:SENSE]->({{id: 'en-fox'}}) SET r.offensive = {cleared}")
    assert take_round(cli, "later.csv")["edits_moved"] == 0
    assert rows_of("later.csv") == [("remove", *marks[0])]
    assert open_graph().senses.offensive.sum() == 1 and notes(scratch) == ["rude"]
    assert "no edit" in cli("neo4j", "changes").stderr
    cli("verify")


def test_an_edited_confidence_outlasts_a_change_in_the_graph(cli, scratch):
    scratch.write("MATCH (:Word {key: 'কুকুর'})-[r:TRANSLATES_TO]->() SET r.confidence = 0.5")
    Path("more.csv").write_text("কুকুর,dog\n", encoding="utf-8")
    cli("build", "--bare", "--dictionary", "more.csv")
    cli("neo4j", "load")
    assert "more" in one(scratch, "MATCH (:Word {key: 'কুকুর'})-[r:TRANSLATES_TO]->() RETURN r.sources")
    cli("neo4j", "changes", "-o", "mine.csv")
    assert rows_of("mine.csv") == [("add", "translation", "কুকুর", "dog", "0.5")]


def test_changes_does_not_write_over_corrections_that_were_never_built_with(cli):
    Path("mine.csv").write_text("action,kind,from,to\nadd,antonym,fox,wolf\n", encoding="utf-8")
    assert "Build with it first" in cli("neo4j", "changes", "-o", "mine.csv", code=1).stderr
    assert rows_of("mine.csv") == [("add", "antonym", "fox", "wolf")]


def test_an_edit_that_was_undone_before_the_build_does_not_stay_in_the_table_unseen(cli, scratch):
    scratch.write(EDITS[1])
    take_round(cli)
    scratch.write(EDITS[3])
    cli("neo4j", "changes", "-o", "mine.csv")
    cli("neo4j", "changes", "-o", "mine.csv")
    assert len(rows_of("mine.csv")) == 2
    scratch.write("MATCH (:Word {key: 'ferret'})-[r:SENSE]->() SET r.confidence = 1")
    assert "(line 3)" in cli("neo4j", "changes", "-o", "mine.csv", code=1).stderr


def test_a_word_that_is_deleted_and_corrected_away_is_not_said_to_be_restored(cli, scratch):
    edit(scratch, "add-sense", word="doggo", id="en-dog")
    take_round(cli)
    scratch.write("MATCH (w:Word {key: 'doggo'}) DETACH DELETE w")
    assert take_round(cli)["restored"] == 0


def test_a_deletion_after_an_interrupted_load_is_saved_too(cli, scratch, tmp_path):
    scratch.write("MATCH (graph:Shobdojal {name: 'graph'}) SET graph.complete = false")
    scratch.write(EDITS[1])
    cli("neo4j", "load")
    assert list(map(rows_of, tmp_path.glob("deletions/*.csv"))) == [[("remove", "sense", "fox", "en-fox", "")]]


def test_edits_that_no_row_can_hold_are_named(cli, scratch):
    scratch.write(
        """MATCH (dog:Synset {id: 'en-dog'}), (cat:Synset {id: 'en-cat'}), (w:Word {key: 'fox'})-[r:SENSE]->()
        CREATE (dog)-[:SIMILAR_TO]->(cat), (:Synset {id: 'mine'})-[:HYPERNYM]->(dog), (w)-[:TRANSLATES_TO]->(w)
        SET r.confidence = 'low', w.offensive = 'yes'"""
    )
    done = cli("neo4j", "changes", "-o", "mine.csv")
    assert rows_of("mine.csv") == []
    assert done.stderr.count("Left out") == 5


def test_verify_finds_an_edited_value_and_passes_additions(cli, scratch):
    scratch.write("MATCH (s:Synset {id: 'en-dog'}) SET s.note = 'mine' CREATE (:Paper)-[:ABOUT]->(s)")
    cli("verify")
    scratch.write("MATCH (s:Synset {id: 'en-cat'}) SET s.gloss = 'it barks'")
    scratch.write("MATCH (v:Vector {key: 'dog'}) SET v.embedding_small = [1.0, 2.0, 3.0, 4.0]")
    said = cli("verify", code=3).stderr
    assert "Synset: 1 edited, such as en-cat" in said and "Vector: 1 edited, such as dog" in said


def test_verify_finds_damage_with_no_server(first, tmp_path):
    folder = shutil.copytree(first.folder, tmp_path / "graph")
    assert "none is configured" in CliRunner().invoke(command, ["verify", "--graph", str(folder)]).stdout
    (arrays,) = folder.glob("*/arrays")
    arrays.write_bytes(arrays.read_bytes()[:-1] + b"\x7f")
    done = CliRunner().invoke(command, ["verify", "--graph", str(folder)])
    assert (done.exit_code, "damaged" in done.stderr) == (1, True)


@pytest.mark.parametrize("format", [1, 2])
def test_a_database_of_each_format_is_brought_up_to_date_with_its_notes(scratch, tmp_path, format):
    """The samples are what release 0.1.0, and the first code with format 2, loaded from the graph in format_1."""
    graph = open_graph(shutil.copytree(SAMPLES.parent / "format_1", tmp_path / "graph"))
    fresh = fresh_contents(scratch, graph)
    sample = (SAMPLES / f"format_{format}.cypher").read_text(encoding="utf-8")

    def restore():
        scratch.write("MATCH (node) DETACH DELETE node")
        scratch.write(sample)

    restore()
    assert read_changes(graph, scratch.settings) == ([], [])
    assert not load_graph(graph, scratch.settings)["edits_moved"]
    assert contents(scratch) == fresh

    restore()
    scratch.write("MATCH (w:Word {key: 'বাঘ'})-[r:SENSE]->(s) SET w.note = 'a', r.note = 'b', r.rank = 7, s.gloss = 'c'")
    scratch.write("MATCH (:Synset {id: 'bn-2'})-[r:HYPERNYM]->() DELETE r")
    assert [row[:4] for row in read_changes(graph, scratch.settings).corrections] == [
        ("remove", "hypernym", "bn-2", "bn-1")
    ]
    tally = Counter(load_graph(graph, scratch.settings))
    assert (tally["restored"], tally["edits_moved"], tally["retired"]) == (1, 0, 0)
    kept = "MATCH (w:Word {key: 'বাঘ'})-[r:SENSE]->(s) RETURN [w.note, r.note, r.rank, s.gloss, r.confidence]"
    assert one(scratch, kept) == ["a", "b", 7, "c", 1]
    assert {(each.kind, each.fault) for each in differences(scratch, graph)} == {
        ("SENSE", "edited"),
        ("Synset", "edited"),
    }


def test_a_hypernym_is_removed_by_a_confidence_of_0(cli, scratch):
    scratch.write("MATCH (:Synset {id: 'en-hamster'})-[r:HYPERNYM]->() SET r.confidence = 0")
    take_round(cli)
    assert rows_of("mine.csv") == [("remove", "hypernym", "en-hamster", "en-pet", "")]
    assert scores("memory")[4] == scores("neo4j")[4] == 0


def test_an_edge_that_is_drawn_again_becomes_one_with_its_note(cli, scratch):
    scratch.write("MATCH (w:Word {key: 'wolf'})-[:SENSE]->(s) CREATE (w)-[:SENSE {confidence: 0.4, note: 'mine'}]->(s)")
    take_round(cli)
    found = scratch.read("MATCH (:Word {key: 'wolf'})-[r:SENSE]->() RETURN r.confidence, r.note, r.shobdojal")
    assert list(map(tuple, found)) == [(0.4, "mine", True)]
    assert "no edit" in cli("neo4j", "changes", "-o", "again.csv").stderr


@pytest.mark.parametrize("mark", ["false", "'true'"])
def test_a_mark_that_is_not_true_hides_no_sense(cli, scratch, mark):
    scratch.write(f"MATCH (w:Word {{key: 'dog'}}) SET w.offensive = {mark}")
    assert json.loads(cli("cypher", "senses", "-p", "word=dog", "--format", "json").stdout)[0]["status"] == "ok"
