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
