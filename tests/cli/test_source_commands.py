import csv
import io
import json
from functools import partial

import pytest

import shobdojal
from tests.in_process import invoke
from tests.loaders.mirror import serving
from tests.loaders.samples import INDOWORDNET, WORDNET, write_file, write_files


@pytest.fixture
def here(tmp_path, monkeypatch):
    """Runs a command in an empty folder, on a graph of its own."""
    write_files(tmp_path, {"water.tsv": "জল\twater\n", "book.csv": "book,বই\n"})
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHOBDOJAL_HOME", str(tmp_path / "home"))
    return partial(invoke, graph=tmp_path / "graph")


def source_names(done):
    return [source["name"] for source in json.loads(done.stdout)["sources"]]


def test_build_says_what_it_loaded_and_dropped(here, tmp_path):
    write_files(tmp_path / "iwn", INDOWORDNET | {"synset_relations/hypernymy.noun": "2\t1\noops\n"})
    done = here("build", "--bare", "--indowordnet", "iwn")
    assert (done.returncode, done.stderr) == (0, "")
    assert "research use only" in done.stdout
    assert "6 synsets, 7 senses" in done.stdout
    assert "1 x malformed line, such as synset_relations/hypernymy.noun:2" in done.stdout


def test_build_keeps_earlier_sources_until_told_otherwise(here, tmp_path):
    here("build", "--bare", "--dictionary", "water.tsv")
    (tmp_path / "water.tsv").unlink()
    assert source_names(here("build", "--dictionary", "book.csv", "--format", "json")) == ["water", "book"]
    done = here("build", "--replace", "--bare", "--dictionary", "book.csv", "--format", "json")
    assert source_names(done) == ["book"]
    assert "Took out water." in done.stderr


def test_a_source_is_taken_out_only_by_its_name(tmp_path):
    write_files(tmp_path, {"water.tsv": "জল\twater\n", "book.csv": "book;বই\n"})
    graph = tmp_path / "graph"
    shobdojal.build(graph=graph, bare=True, dictionaries=tmp_path / "water.tsv")
    assert shobdojal.build(graph=graph, dictionaries=[tmp_path / "book.csv"], separator="semicolon").added[1] == "book"
    with pytest.raises(shobdojal.ShobdojalError, match="it has water, book"):
        shobdojal.build(graph=graph, without="waters")
    assert shobdojal.build(graph=graph, without="water").added == ["book"]


def test_a_refused_build_leaves_the_old_graph(here, tmp_path):
    before = here("build", "--bare", "--dictionary", "water.tsv").stdout
    write_files(tmp_path / "other", WORDNET)
    for arguments, cause in (
        (["--links", "book.csv"], "not a file of synset links"),
        (["--no-bare", "--wordnet", "other"], "not WordNet 3.0's"),
        (["--vectors", "book.csv"], "mine=book.csv"),
    ):
        done = here("build", *arguments)
        assert done.returncode != 0
        assert cause in done.stderr
        assert "Traceback" not in done.stderr
    assert here("info").stdout == before


def test_fetch_adds_what_it_can_and_keeps_the_rest(here):
    before = here("build", "--bare", "--dictionary", "water.tsv").stdout
    with serving() as mirror:
        failed = here("fetch", "muse", "--mirror", mirror.url)
        assert (failed.returncode, here("info").stdout) == (1, before)
        mirror.files["muse-bn-en.txt"] = "নদী\triver\n".encode()
        done = here("fetch", "recommended", "--mirror", mirror.url, "--format", "json")
    assert (done.returncode, source_names(done)) == (1, ["water", "muse-bn-en"])
    assert "CC BY-NC 4.0" in done.stderr
    assert "the graph has the rest" in done.stderr


@pytest.mark.parametrize("command", ["explain জল water --html", "compare a b --html", "train water.tsv -o", "tag a -o"])
def test_no_command_writes_over_the_graph(here, command):
    before = here("build", "--bare", "--dictionary", "water.tsv").stdout
    assert "would destroy" in here(*command.split(), "graph/manifest.json").stderr
    assert here("info").stdout == before


def test_trained_vectors_can_be_built_in(here, tmp_path):
    write_file(tmp_path, "corpus.txt", "পানি জল নদী।\n" * 10)
    assert "3 words in 4 dimensions" in here("train", "corpus.txt", "-o", "mine.vec", "--dimensions", 4).stderr
    assert "Space mine: 3 words (bn)" in here("build", "--bare", "--vectors", "mine=mine.vec").stdout


def test_info_lists_the_starters_licences_in_every_format(run):
    record = json.loads(run("info", "--format", "json").stdout)
    assert record["counts"]["en_synsets"] >= 117_659  # WordNet's, and our own concepts under them.
    assert json.loads(run("info", "--format", "jsonl").stdout) == record
    licences = {source["name"]: source["licence"] for source in record["sources"]}
    assert "not stated" not in licences.values()
    for format, dialect in (("csv", "excel"), ("tsv", "excel-tab")):
        rows = csv.DictReader(io.StringIO(run("info", "--format", format).stdout), dialect=dialect)
        assert {row["name"]: row["licence"] for row in rows} == licences
