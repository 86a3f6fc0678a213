import csv
import json
import os
import signal
import subprocess
import sys

import pytest

from tests.in_process import invoke
from tools.cli_page import commands

SHOBDOJAL = [sys.executable, "-m", "shobdojal"]


def test_similarity_prints_the_designed_fields(run):
    result = json.loads(run("similarity", "পানি", "জল", "--method", "wordnet", "--format", "json").stdout)
    assert {"word1": "পানি", "word2": "জল", "method": "wordnet", "score": 1, "status": "ok"}.items() <= result.items()


@pytest.mark.parametrize(("format", "separator"), [("csv", ","), ("tsv", "\t")])
def test_similarity_as_a_row(run, format, separator):
    output = run("similarity", "dog", "cat", "--measure", "path", "--format", format).stdout
    (row,) = csv.DictReader(output.splitlines(), delimiter=separator)
    assert (row["method"], row["score"]) == ("wordnet", "0.2")


def test_an_unknown_word_is_a_result_with_suggestions(run):
    done = run("similarity", "rivver", "sea", "--format", "json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["score"], result["unknown"], result["suggestions"][0]) == (
        0,
        None,
        ["rivver"],
        "river",
    )
    assert "river" in run("neighbours", "rivver").stderr


def test_explain_shows_the_parts_and_the_path(run):
    shown = run("explain", "কুকুর", "cat").stdout
    assert all(text in shown for text in ("antonymy", "carnivore.n.01", "-[HYPERNYM]->", "translations"))


def test_lookup_and_neighbours(run):
    assert all(text in run("lookup", "নদীর").stdout for text in ("নদী", "river", "senses-written", "in Bangla"))
    (first,) = json.loads(run("neighbours", "নদী", "--lang", "en", "-k", 1, "--format", "json").stdout)
    assert first["word"] == "river"


@pytest.mark.parametrize(
    "env", [{"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, {"PYTHONIOENCODING": "cp1252"}]
)
def test_bangla_survives_any_locale(run, env):
    result = json.loads(run("similarity", "পানি", "জল", "--format", "json", env=env).stdout)
    assert (result["word1"], result["status"]) == ("পানি", "ok")


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["--space", "none"], 1, "no space"),
        (["--graph", "no/such/folder"], 1, "no graph"),
        (["--method", "magic"], 2, "magic"),
        (["--backend", "neo4j"], 3, "no Neo4j"),
    ],
)
def test_each_kind_of_fault_has_its_exit_code(run, arguments, code, cause):
    done = run("similarity", "dog", "cat", *arguments)
    assert (done.returncode, done.stdout) == (code, "")
    assert cause in done.stderr and "Traceback" not in done.stderr


def test_a_closed_pipe_is_quiet(starter_folder):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*SHOBDOJAL, "lookup", "cut", "--graph", starter_folder], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_is_quiet_and_leaves_no_half_built_graph(tmp_path):
    with subprocess.Popen([*SHOBDOJAL, "lookup", "cut", "--graph", tmp_path], stderr=subprocess.PIPE) as process:
        assert b"Building the starter" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert [path.name for path in tmp_path.iterdir() if not path.name.startswith(".")] == []


@pytest.mark.parametrize("method", ["hybrid", "wordnet-cross", "vector"])
def test_one_query_loads_no_heavy_library(run, method):
    done = run("similarity", "নদীর", "break", "--method", method, env={"PYTHONPROFILEIMPORTTIME": 1})
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "numpy" in imported
    assert not imported & {"numba", "networkx", "nltk", "gensim", "scipy", "neo4j", "pyarrow"}


def test_a_sentence_in_place_of_a_word_is_pointed_to_compare(starter_folder):
    assert "shobdojal compare" in invoke("similarity", "I eat green rice", "rice", graph=starter_folder).stderr


def test_the_list_of_commands_cuts_no_sentence(starter_folder):
    assert "...\n" not in invoke("--help", graph=starter_folder).stdout.partition("Commands:")[2]


def test_every_command_has_an_example():
    assert [context.command_path for context in commands() if "Example" not in context.get_help()] == []


def test_shell_completion(run):
    env = {
        "_SHOBDOJAL_COMPLETE": "bash_complete",
        "COMP_WORDS": "shobdojal similarity --method wordnet-",
        "COMP_CWORD": 3,
    }
    assert run(env=env).stdout.split() == ["plain,wordnet-cross"]
