import csv
import io
import json
import re
from functools import partial

import pandas
import polars
import pytest

from shobdojal.evaluation.report.typesetting import ResultTable, latex_lines
from tests.in_process import invoke


@pytest.fixture
def run(starter_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(invoke, graph=starter_folder)


def test_the_command_gives_what_python_gives(run, starter, saved, scored_rows):
    path = saved(scored_rows)
    evaluation = starter.evaluate(path)
    done = run("evaluate", path, "--format", "json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == evaluation.records
    assert run("evaluate", path).stdout == f"{evaluation}\n"


def test_the_terminal_leaves_out_tables_that_only_repeat(starter, scored_rows):
    known, one_unknown = (starter.evaluate(rows, "hybrid", resamples=0) for rows in (scored_rows[:-1], scored_rows))
    for title in ("Correlation on parts of the file", "Why pairs got no score"):
        assert (title in str(known), title in known.to_latex(), title in str(one_unknown)) == (False, True, True)


def test_any_table_is_evaluated_as_its_file_is(starter, saved, rater_rows):
    path = saved(rater_rows)
    tables = polars.read_csv(path), pandas.read_csv(path).convert_dtypes(), polars.read_csv(path).to_arrow()
    expected = starter.evaluate(path, "wordnet", resamples=0).records
    assert [starter.evaluate(table, "wordnet", resamples=0).records for table in tables] == [expected] * 3


def test_csv_from_a_pipe_keeps_a_name_from_running_as_a_formula(run, scored_rows):
    text = "word1;word2;score;=cmd\n" + "".join(f"{a};{b};{score},5;{len(a)}\n" for a, b, score in scored_rows[1:])
    done = run("evaluate", "-", "--method", "wordnet", "--system", "=cmd", "--format", "csv", input=text)
    theirs, ours = csv.DictReader(io.StringIO(done.stdout))
    assert (theirs["method"], ours["method"], ours["reasons.word_missing"] != "0") == ("'=cmd", "wordnet", True)


def test_saved_thresholds_change_compare(run, saved, text_rows, tmp_path):
    path = saved([("text1", "text2", "label"), *((one, other, int(kind < 3)) for one, other, kind in text_rows)])
    thresholds, results = tmp_path / "thresholds.json", tmp_path / "results.tex"
    assert run("evaluate", "--texts", path, "--save-thresholds", thresholds, "-o", results).returncode == 0
    assert "overlap & 1.000 & 1.000 & 1.000" in results.read_text()
    compare = ("compare", *text_rows[1][:2], "--method", "overlap", "--format", "json")
    verdicts = [json.loads(run(*compare, *more).stdout)["paraphrase"] for more in ((), ("--thresholds", thresholds))]
    assert verdicts == [False, True]


@pytest.mark.parametrize(
    ("rows", "options", "code", "message"),
    [
        ("dog,cat,3\ncar,auto,5\n", (), 1, "needs at least 3"),
        ("dog,cat,3\ncar,auto,3\nking,moon,3\n", (), 1, "same rating"),
        ("w`b,ivZ,3\nevsjv,fvlv,5\nKzKzi,weovj,1\n", (), 1, "no pair has two known words.*Bijoy"),
        ("", ("--folds", "3"), 2, "--folds needs --texts"),
        ("", ("--texts", "--measure", "wup"), 2, "--measure is for words"),
        ("", ("--report", "rated.csv"), 1, "would destroy"),
    ],
)
def test_a_refusal_is_one_clear_message(run, tmp_path, rows, options, code, message):
    (tmp_path / "rated.csv").write_text("word1,word2,score\n" + rows)
    done = run("evaluate", "rated.csv", *options)
    assert (done.returncode, done.stdout) == (code, "")
    assert re.match(f"Error: .*{message}", done.stderr.splitlines()[-1])


def test_latex_escapes_what_users_name():
    table = ResultTable("50% & more", "a_b", ["method", "রহিম"], [[r"[x]\input{a}#$^~<", -0.25], ["*", None]])
    text = "\n".join(latex_lines([table]))
    assert r"\caption{50\% \& more. a\_b}" in text
    assert r"method & \bn{রহিম} \\" in text
    escaped = r"{[}x{]}\textbackslash{}input\{a\}\#\$\textasciicircum{}\textasciitilde{}\textless{}"
    assert rf"  {escaped} & $-$0.250 \\" + "\n" + r"  {*} & - \\" in text
