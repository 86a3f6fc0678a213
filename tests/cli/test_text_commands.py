import csv
import json

PAIR = "আগামীকাল স্কুল খুলবে", "আগামীকাল স্কুল খুলবে না"


def test_compare(run):
    found = json.loads(run("compare", *PAIR, "--format", "json").stdout)
    assert found["paraphrase"] is False
    assert found["conflicts"] == [{"kind": "negation", "words1": "খুলবে", "words2": "খুলবে না"}]
    assert found["alignment"][1] == {"word1": "স্কুল", "word2": "স্কুল", "similarity": 1}
    assert "negation (খুলবে / খুলবে না)" in run("compare", *PAIR).stdout


def test_a_missing_thresholds_file_is_one_line(run, tmp_path):
    done = run("compare", *PAIR, "--thresholds", tmp_path / "none.json")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "none.json" in done.stderr


def test_mine_names_lines_and_keeps_formulas_as_text(run, tmp_path):
    texts = "=The cat sat on the mat\n\nStock markets fell today\nA cat is sitting on the mat\n"
    done = run("mine", "-", "-o", tmp_path / "pairs.csv", input=texts)
    assert "1 pair(s) in 1 group(s), from 3 text(s)" in done.stderr
    (row,) = csv.DictReader((tmp_path / "pairs.csv").read_text("utf-8-sig").splitlines())
    assert (row["line1"], row["line2"], row["text1"]) == ("1", "4", "'=The cat sat on the mat")


def test_mine_without_a_pair(run):
    assert json.loads(run("mine", "-", "--format", "json", input="ঢাকায় ভারী বৃষ্টি\nchess is hard\n").stdout) == []
