import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest

from shobdojal.errors import ShobdojalError
from shobdojal.server import console
from shobdojal.server.cookbook import recipes


def rows(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_recipes_are_listed_and_shown_with_no_server(run):
    assert [row["name"] for row in rows(run("cypher", "--list", "--format", "json"))] == list(recipes())
    assert 'WITH "1984" AS word, 2 AS top' in run("cypher", "neighbourhood", "--show", "-pword=1984", "-ptop=2").stdout


@pytest.mark.parametrize("command", [("cypher", "RETURN 1"), ("neo4j", "browse", "--print")])
def test_no_server_is_reported(run, command):
    done = run(*command)
    assert (done.returncode, done.stdout) == (3, "")
    assert "neo4j start" in done.stderr


def test_browse_says_that_the_server_is_empty(run, scratch):
    done = run("neo4j", "browse", env={"NEO4J_URI": scratch.settings.uri, "NEO4J_PASSWORD": scratch.settings.password})
    assert (done.returncode, "holds no Shobdojal graph" in done.stderr) == (3, True)


def test_a_recipe_runs_by_name(run, use_neo4j):
    done = run("cypher", "similarity", "-p", "word1=dog", "-p", "word2=Cat", "--format", "json")
    assert rows(done) == [{"word1": "dog", "word2": "Cat", "score": 0.2, "status": "ok", "why": None}]
    assert done.stderr == ""


def test_a_query_comes_from_a_file_or_a_pipe(run, use_neo4j, tmp_path):
    query = "// জল\nRETURN $text AS text, $list AS list;\n"
    file = tmp_path / "my query (1).cypher"
    file.write_text(query, encoding="utf-8-sig")
    options = ("-p", "text=null' //=", "-p", "list:=[1, 2.5]", "--format", "json")
    expected = [{"text": "null' //=", "list": [1, 2.5]}]
    assert rows(run("cypher", file, *options)) == rows(run("cypher", "-", *options, input=query)) == expected


def test_graph_and_temporal_values_print_in_every_format(run, use_neo4j):
    query = """MATCH path = (node:Synset {name: 'corgi.n.01'})<-[edge:SENSE]-(:Word {key: 'corgi'})
        RETURN node, edge, path, {at: [date('2020-02-21'), duration('P1D'), point({x: 1, y: 2})]} AS more"""
    printed = {name: run("cypher", query, "--format", name).stdout for name in ("table", "json", "jsonl", "csv", "tsv")}
    assert "(corgi.n.01)<-[:SENSE]-(corgi)" in printed["table"]
    (row,) = json.loads(printed["json"])
    assert row["node"]["labels"] == ["English", "Synset"]
    assert row["edge"]["end"] == row["node"]["element_id"]
    assert row["path"]["relationships"] == [row["edge"]]
    assert row["more"] == {"at": ["2020-02-21", "P1D", {"srid": 7203, "x": 1, "y": 2}]}
    assert json.loads(printed["jsonl"]) == row
    for name, separator in (("csv", ","), ("tsv", "\t")):
        (cells,) = csv.DictReader(io.StringIO(printed[name]), delimiter=separator)
        assert {column: json.loads(cell) for column, cell in cells.items()} == row


def test_an_empty_answer_has_its_header_and_a_plan_goes_to_stderr(run, use_neo4j):
    done = run("cypher", "EXPLAIN MATCH (w:Word {key: 'dog'}) RETURN w.name AS name", "--format", "csv")
    assert done.stdout == "name\n"
    assert "NodeUniqueIndexSeek" in done.stderr


def test_only_write_lets_a_query_write(run, scratch):
    env = {"NEO4J_URI": scratch.settings.uri, "NEO4J_PASSWORD": scratch.settings.password}
    for query in ("CREATE (:Note)", "CALL () { CREATE (:Note) } IN TRANSACTIONS", "CREATE INDEX FOR (n:Note) ON (n.x)"):
        done = run("cypher", query, env=env)
        assert (done.returncode, "needs --write" in done.stderr) == (1, True), done.stderr
    assert "nodes created: 1" in run("cypher", "CREATE (:Note)", "--write", env=env).stderr
    assert scratch.read("MATCH (note:Note) RETURN count(*)")[0][0] == 1


def test_a_write_that_passes_a_limit_leaves_nothing(scratch, monkeypatch):
    monkeypatch.setattr(console, "MAX_ROWS", 10)
    for query, message in (
        ("CREATE (:Note) WITH * UNWIND range(1, 10000000000) AS n RETURN count(n)", "did not end within 1 s"),
        ("CREATE (:Note) WITH * UNWIND range(1, 5000) AS n RETURN n", "limit of 10 rows"),
    ):
        with pytest.raises(ShobdojalError, match=message):
            console.run_query(scratch.settings, query, {}, write=True, seconds=1 if "count" in query else 60)
    assert scratch.read("MATCH (note:Note) RETURN count(*)")[0][0] == 0


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["cypher", "RETRN 1"], 1, "line 1, column 1"),
        (["cypher", "RETURN $word"], 1, "word"),
        (["cypher", " "], 1, "empty"),
        (["cypher", "similarty"], 1, "no file and no recipe"),
        (["cypher", "RETURN $n", "-p", "n"], 2, "NAME=TEXT"),
        (["cypher", "RETURN $n", "-p", "n:=[1"], 1, "not JSON"),
        (["cypher", "RETURN $n", "-p", f"n:={2**64}"], 1, "cannot take"),
        (["cypher"], 2, "--list"),
        (["neo4j", "browse", "--print", "a", "b", "c"], 2, "one word or two"),
        (["neo4j", "browse", "--print", "a" * 2000], 1, "longer than"),
        (["neo4j", "browse", "--print", "dog", "docttor"], 1, "does not have docttor"),
    ],
)
def test_bad_input_is_named(run, use_neo4j, arguments, code, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (code, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_browse_opens_the_users_browser_with_the_words_lemma(run, use_neo4j, tmp_path):
    program = tmp_path / "browser"
    program.write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/address"\n')
    program.chmod(0o700)
    done = run("neo4j", "browse", "aardvarks", env={"BROWSER": program})
    assert (done.returncode, done.stdout) == (0, "")
    query = parse_qs(urlsplit((tmp_path / "address").read_text()).query)["arg"]
    assert query == [recipes()["neighbourhood"].pasted(word="aardvark")]
