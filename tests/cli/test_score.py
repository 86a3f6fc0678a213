"""`shobdojal score`, as a process."""

import csv
import io
import json
import math
import random
import subprocess
import sys

import pytest

from shobdojal.queries.texts.thresholds import Cutoffs, Thresholds

WORDNET = ("--method", "wordnet")


def rows_of(text, separator=","):
    return list(csv.reader(io.StringIO(text), delimiter=separator))


@pytest.fixture
def start(starter_folder):
    def start(*arguments, python=()):
        command = [sys.executable, *python, "-m", "shobdojal", "score", *map(str, arguments), "--graph", starter_folder]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    return start


def test_every_row_and_column_comes_back_with_a_score_and_status(run):
    text = "id\tWord1\tWord2\n007\tdog\tcat\n-2\tপানি\tজল\n=A1\thappy\tdog\nNA\tdog\tqqzzx\n5\tdog\t\n"
    done = run("score", "-", *WORDNET, input=text, env={"LC_ALL": "C", "PYTHONIOENCODING": "cp1252"})
    assert done.returncode == 0
    assert rows_of(done.stdout, "\t") == [
        ["id", "Word1", "Word2", "similarity", "status"],
        ["007", "dog", "cat", "0.2", "ok"],
        ["-2", "পানি", "জল", "1", "ok"],
        ["'=A1", "happy", "dog", "0", "no-path"],
        ["NA", "dog", "qqzzx", "", "unknown-word"],
        ["5", "dog", "", "", "unknown-word"],
    ]
    assert done.stderr == "2 of 5 pairs have an unknown word, and no score\n"


def test_a_large_file_scores_as_python_does_without_loading_pandas(start, starter, tmp_path):
    words = ["dog", "cat", "পানি", "জল", "ice cream", "null", "qqzzx", "happy"]
    choose = random.Random(0).choices
    pairs = list(zip(choose(words, k=60_000), choose(words, k=60_000), strict=True))
    path = tmp_path / "pairs.csv"
    path.write_text("".join(f"{first},{second}\n" for first, second in pairs), encoding="utf-8")
    _, imports = start(path, "-o", tmp_path / "out.jsonl", *WORDNET, python=["-X", "importtime"]).communicate()
    records = map(json.loads, (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines())
    expected = [None if math.isnan(value) else value for value in starter.score(pairs, "wordnet")]
    assert [((row["word1"], row["word2"]), row["similarity"]) for row in records] == list(
        zip(pairs, expected, strict=True)
    )
    assert b"pyarrow" in imports
    assert b" pandas\n" not in imports


def test_a_pipe_is_answered_before_it_ends_and_a_closed_one_is_quiet(start):
    with start("-", *WORDNET) as process:
        process.stdin.write(b"dog,cat\n" * 17_000)
        process.stdin.flush()
        assert process.stdout.readline() == b"word1,word2,similarity,status\n"
        assert process.stdout.readline() == b"dog,cat,0.2,ok\n"
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_file_can_be_scored_onto_itself_and_keeps_its_own_columns(run, tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("word1;word2;similarity\ndog;cat;7,5\n")
    assert "similarity_2" in run("score", path, "-o", path, *WORDNET).stderr
    assert path.read_bytes() == b'\xef\xbb\xbfword1,word2,similarity,similarity_2,status\ndog,cat,"7,5",0.2,ok\n'


def test_a_late_fault_leaves_the_old_output(run, tmp_path):
    (output := tmp_path / "out.csv").write_text("old")
    done = run("score", "-", "-o", output, *WORDNET, input="dog,cat\n" * 20_000 + "a,b,c\n")
    assert (done.returncode, output.read_text(), list(tmp_path.iterdir())) == (1, "old", [output])
    assert done.stderr.startswith("Error: standard input, line 20001")


def test_no_rows_give_valid_json(run):
    assert json.loads(run("score", "-", "--format", "json", input="word1,word2\n").stdout) == []


@pytest.mark.parametrize(
    ("options", "text", "cause"),
    [
        ((), "evsjv,fvlv\nw`b,ivZ\n", "legacy Bijoy (ANSI)"),
        (("--texts",), "AvMvgxKvj ¯‹zj Lyj‡e,KvjKy we`¨vjq †Lvjv _vK‡e\n", "legacy Bijoy (ANSI)"),
    ],
)
def test_the_cause_of_many_unknown_words_is_named(run, options, text, cause):
    done = run("score", "-", *options, input=text)
    assert done.returncode == 0
    assert cause in done.stderr


@pytest.mark.parametrize("options", [("--texts", *WORDNET), ("--texts", "--pos", "n"), ("--method", "overlap")])
def test_options_for_words_and_for_texts_do_not_mix(run, options):
    done = run("score", "-", *options, input="dog,cat\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--texts" in done.stderr


def test_texts_score_as_compare_does(run, starter):
    pairs = [["আগামীকাল স্কুল খুলবে", "আগামীকাল স্কুল খুলবে না"], ["#win the dog ran home", "the dog ran home"], ["a cat", "..."]]
    done = run("score", "--texts", "-", "--format", "json", input="".join("\t".join(pair) + "\n" for pair in pairs))
    compared = [starter.compare(*pair) for pair in pairs]
    assert json.loads(done.stdout) == [
        {
            "text1": one.text1,
            "text2": one.text2,
            "similarity": pytest.approx(one.score),
            "paraphrase": one.paraphrase,
            "entailment": one.entailment,
            "relatedness": pytest.approx(one.relatedness),
            "conflicts": "; ".join(map(str, one.conflicts)),
            "status": one.status,
        }
        for one in compared
    ]
    assert "1 pair without a score: empty-text" in done.stderr


def test_saved_thresholds_change_the_verdict(run, tmp_path):
    verdicts = []
    for least in (0.1, 0.99):
        Thresholds().with_cutoffs("overlap", "en", Cutoffs(least, 0.5, 0.1)).save(tmp_path / "t.json")
        options = ("--method", "overlap", "--thresholds", tmp_path / "t.json")
        verdicts.append(
            rows_of(run("score", "--texts", "-", *options, input="red dog runs,red dog sleeps\n").stdout)[1][3]
        )
    assert verdicts == ["true", "false"]


@pytest.mark.usefixtures("use_neo4j")
def test_a_long_batch_on_neo4j_mentions_the_faster_backend(run, served_folder):
    options = ("score", "-", *WORDNET, "--backend", "neo4j", "--graph", served_folder)
    short, long = (run(*options, input="dog,cat\n" * rows) for rows in (2, 30_000))
    assert short.stderr == ""
    assert long.stderr.count("--backend memory") == 1
    assert long.stdout.splitlines()[1:] == ["dog,cat,0.2,ok"] * 30_000


def test_romanised_texts_are_read_and_need_no_hint(run):
    done = run("score", "-", "--texts", input="agamikal iskul khulbe,kalke bidyaloy khola thakbe\n")
    assert (done.returncode, done.stderr) == (0, "")
