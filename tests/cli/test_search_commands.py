import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from shobdojal.cli.main import shobdojal

CLAIMS = """id,text,date
c1,আগামীকাল স্কুল খুলবে,5 March
c2,আগামীকাল স্কুল খুলবে না,=1+1
c3,School opens tomorrow,7 March
"""


@pytest.fixture
def call(starter_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHOBDOJAL_GRAPH", str(starter_folder))
    Path("claims.csv").write_text(CLAIMS, encoding="utf-8")

    def call(*arguments, code=0):
        done = CliRunner().invoke(shobdojal, arguments, catch_exceptions=False)
        assert done.exit_code == code, done.stderr
        return done.stderr if code else done.stdout

    call("index", "add", "archive", "claims.csv")
    return call


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_add_search_and_remove(call):
    call("index", "add", "archive", "claims.csv", "--id", "ID")
    (hit,) = json.loads(call("search", "archive", "স্কুল আগামীকাল খুলবে না", "-k", "1", "--format", "json"))
    assert (hit["id"], hit["fields"], hit["paraphrase"]) == ("c2", {"date": "=1+1"}, True)
    call("index", "remove", "archive", "c2", "c3")
    assert "negation (" in call("search", "archive", "স্কুল আগামীকাল খুলবে না")
    info = json.loads(call("index", "info", "archive", "--format", "json"))
    assert (info["texts"], info["fields"], info["format"]) == (1, ["date"], 1)


def test_a_row_without_an_id_is_named_by_its_line(call):
    Path("more.csv").write_text("id,text\nc4,The river is rising\n\n,The ferry sank at dawn\n")
    assert "more.csv, line 4" in call("index", "add", "archive", "more.csv", code=1)


def test_a_file_without_ids_can_be_added_again(call):
    Path("news.txt").write_text("The river is rising\nThe ferry sank at dawn\n")
    for _ in range(2):
        call("index", "add", "archive", "news.txt")
    assert json.loads(call("index", "info", "archive", "--format", "json"))["texts"] == 5


def held(call, folder):
    return json.loads(call("index", "info", folder, "--format", "json"))["texts"]


@pytest.mark.parametrize("ids", [({}, {}), ({"id": "a"}, {"id": "b"})])
def test_a_file_that_gains_a_column_keeps_its_earlier_rows(call, ids):
    lines = [{"text": "The ferry sank", **ids[0]}, {"text": "Schools open", "source": "a post", **ids[1]}]
    for count in (1, 2):
        Path("news.jsonl").write_text("\n".join(map(json.dumps, lines[:count])))
        call("index", "add", "news", "news.jsonl")
        assert held(call, "news") == count


def test_the_texts_of_a_growing_file_stay_in_their_column(call):
    Path("grow.csv").write_text("id,title,summary\n1,Ferry sinks at dawn,\n")
    call("index", "add", "news", "grow.csv")
    with Path("grow.csv").open("a") as file:
        file.write("2,Schools open,All schools in the country will open again tomorrow after a month of closure\n")
    assert "keeps it as a field" in call("index", "add", "news", "grow.csv", "--replace", code=1)
    call("index", "add", "news", "grow.csv", "--columns", "title")
    assert held(call, "news") == 2


def test_what_one_command_writes_to_a_pipe_the_next_one_reads_or_refuses(call):
    Path("piped").write_text(call("mine", "claims.csv", "--groups"), encoding="utf-8")
    call("index", "add", "news", "piped")
    (hit,) = json.loads(call("search", "news", "স্কুল আগামীকাল খুলবে না", "-k", "1", "--format", "json"))
    assert (hit["id"], hit["fields"]["date"]) == ("c2", "=1+1")
    Path("printed").write_text(call("mine", "claims.csv", "--groups", "--format", "table"), encoding="utf-8")
    assert "--format csv" in call("index", "add", "news", "printed", code=1)


@pytest.mark.parametrize("header", ["Timestamp,Report\n", "When,What claim did you see?\n", ""])
def test_the_times_of_a_form_are_neither_its_texts_nor_its_header(call, header):
    Path("form.csv").write_text(f"{header}3/5/2026 10:00:01,Ferry sank\n2026/03/06 9:15:44 AM GMT+6,Schools open\n")
    found = list(csv.reader(call("transliterate", "--file", "form.csv").splitlines()))[1:]
    assert [(row[1], bool(row[2])) for row in found] == [("Ferry sank", True), ("Schools open", True)]
    assert not any("/" in row[2] for row in found)


def test_a_file_of_queries_keeps_its_columns(call):
    call("search", "archive", "--file", "claims.csv", "-k", "1", "-o", "hits.csv")
    found = [(row["line"], row["query_id"], row["id"], row["date"]) for row in rows("hits.csv")]
    assert found == [("2", "c1", "c1", "5 March"), ("3", "c2", "c2", "'=1+1"), ("4", "c3", "c3", "7 March")]


def test_mine_keeps_the_columns(call):
    call("mine", "claims.csv", "-o", "pairs.csv")
    (pair,) = rows("pairs.csv")
    assert " ".join(pair) == "group line1 line2 text1 text2 similarity entailment id1 id2 date1 date2"
    assert (pair["line1"], pair["line2"], pair["id1"], pair["date2"]) == ("2", "4", "c1", "7 March")
    call("mine", "claims.csv", "--groups", "-o", "groups.csv")
    assert [(row["id"], row["group"]) for row in rows("groups.csv")] == [("c1", "1"), ("c2", "2"), ("c3", "1")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("mine claims.csv -o claims.csv", "would destroy"),
        ("search archive --file claims.csv -o claims.csv", "would destroy"),
        ("search archive school -o archive/index.sqlite", "would destroy"),
        ("search nowhere school", "no index"),
        ("index add archive claims.csv --id key", "no column 'key'"),
        ("index add . claims.csv", "holds other files"),
        ("index add archive other.csv", "or --replace"),
        ("index add archive other.csv --id text", "but no texts"),
        ("index add archive renamed.csv", "under the ids in 'key'"),
        ("search archive ?!", "no words"),
        ("index remove archive c9", "no text under the id 'c9'"),
    ],
)
def test_a_refusal_changes_no_file(call, line, message):
    Path("other.csv").write_text("id,text\nc1,The river is rising\n")
    Path("renamed.csv").write_text(CLAIMS.replace("id", "key"), encoding="utf-8")
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    assert message in call(*line.split(), code=1)
    assert {file: file.read_bytes() for file in Path().rglob("*.*")} == before


def test_no_result_is_written_over_an_index_and_no_page_over_a_table(call):
    before = Path("archive/index.sqlite").read_bytes()
    assert "would destroy an index" in call("mine", "claims.csv", "-o", "archive/index.sqlite", code=1)
    assert "would destroy an index" in call("compare", "a b", "c d", "--html", "archive/index.sqlite", code=1)
    assert "named as a table" in call("explain", "dog", "cat", "--html", "claims.csv", code=1)
    assert Path("archive/index.sqlite").read_bytes() == before
    assert Path("claims.csv").read_text(encoding="utf-8") == CLAIMS


def test_a_repeated_id_is_refused_by_its_lines(call):
    Path("more.csv").write_text("id,text\nd1,School opens\nd2,Rain falls\nd1,School closes\n")
    assert "more.csv, lines 2 and 4" in call("index", "add", "archive", "more.csv", code=1)
