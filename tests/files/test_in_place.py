"""A result takes its input's place only if it holds all of it, and a stopped run leaves nothing behind."""

import resource
import signal
import subprocess
import sys
import time

import openpyxl
import pytest
import xlsxwriter  # noqa: F401  Under the limit below, Python would save half of its bytecode.

from shobdojal import ShobdojalError
from shobdojal.files.writers import write_records


def refused(net, path, output, cause, **options):
    before = path.read_bytes()
    with pytest.raises(ShobdojalError, match=cause):
        net.score_file(path, output, "wordnet", **options)
    assert path.read_bytes() == before


def test_a_workbook_is_not_scored_onto_itself(starter, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["dog", "cat"])
    book.create_sheet("notes").append(["a year's work"])
    book.save(path := tmp_path / "study.xlsx")
    (link := tmp_path / "link.xlsx").symlink_to(path)
    for output in (path, link):
        refused(starter, path, output, "other sheets")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("My study\n\nword1,word2\ndog,cat\n", {}),
        ("a,b\nword1,word2\ndog,cat\n", {"skip": 1}),
        ("dog,cat\n" * 30_000 + "# checked up to here\n", {}),
        ('# from the survey\n{"word1": "dog", "word2": "cat"}\n', {}),
        ("dog,cat\n", {"format": "table"}),
    ],
    ids=["title", "skipped", "late comment", "JSON comment", "format"],
)
def test_what_is_not_written_back_is_not_lost(starter, tmp_path, text, options):
    (path := tmp_path / "pairs").write_text(text)
    refused(starter, path, path, "would lose", **options)
    assert list(tmp_path.iterdir()) == [path]


def test_the_graph_is_no_place_for_a_result(starter, tmp_path):
    with pytest.raises(ShobdojalError, match="would destroy"):
        starter.score_file(tmp_path / "absent.csv", starter.graph.folder / "manifest.json")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rows", [1, 2000])
def test_a_full_temporary_folder_is_named(tmp_path, rows):
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(ShobdojalError, match="TMPDIR"):
            write_records([{"word": "dog"}] * rows, tmp_path / "out.xlsx", None)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert not list(tmp_path.iterdir())


def test_a_terminated_command_leaves_no_draft(starter_folder, tmp_path):
    arguments = ["score", "-", "-o", tmp_path / "out.csv", "--method", "wordnet", "--graph", starter_folder]
    with subprocess.Popen([sys.executable, "-m", "shobdojal", *arguments], stdin=subprocess.PIPE) as process:
        process.stdin.write(b"dog,cat\n" * 20_000)
        process.stdin.flush()
        while not list(tmp_path.iterdir()) and process.poll() is None:
            time.sleep(0.01)
        process.terminate()
    assert (process.returncode, list(tmp_path.iterdir())) == (143, [])
