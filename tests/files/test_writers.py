import json
import math
import os
import stat

import numpy as np
import openpyxl
import pytest
from wcwidth import wcswidth

from shobdojal.errors import ShobdojalError
from shobdojal.files.atomic import replacing
from shobdojal.files.batch_writers import write_batches
from shobdojal.files.cells import delimited_cell, json_text
from shobdojal.files.printing import record_lines
from shobdojal.files.tables import read_table
from shobdojal.files.writers import write_records


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@user", " =1", "＝1"])
def test_a_formula_is_made_text(cell):
    assert delimited_cell(cell, ",") == "'" + cell


@pytest.mark.parametrize("cell", ["-0.5", "-0,5", "+3", "-1e-7", "-৫", "-", "a=b"])
def test_a_number_is_left_alone(cell):
    assert delimited_cell(cell, "\t") == cell


def test_json_has_no_nan():
    assert json_text({"a": [math.nan, np.float32("inf")], "b": np.array([1.5])}) == '{"a": [null, null], "b": [1.5]}'


def test_a_csv_file_starts_with_the_mark_that_excel_needs(tmp_path):
    write_records([{"word": "দিন", "ok": True, "score": None}], tmp_path / "out.CSV", None)
    assert (tmp_path / "out.CSV").read_bytes() == "\ufeffword,ok,score\nদিন,true,\n".encode()


def test_a_workbook_keeps_text_as_text(tmp_path):
    write_records(
        [{"a": "=1+1", "b": "007", "c": "দিন", "d": "-7.5", "e": 1 / 3, "f": math.nan}], tmp_path / "o.xlsx", None
    )
    cells = openpyxl.load_workbook(tmp_path / "o.xlsx").active[2]
    assert [cell.value for cell in cells] == ["=1+1", "007", "দিন", -7.5, pytest.approx(1 / 3), None]
    assert cells[0].data_type == "s"


def test_markup_in_a_workbook_stays_text(tmp_path):
    write_records([{"a": "<r>x & y</r>", "b": "\x1b"}], tmp_path / "o.xlsx", None)
    assert list(read_table(tmp_path / "o.xlsx").rows()) == [["<r>x & y</r>", "\x1b"]]


def test_a_cell_too_long_for_a_workbook_is_refused(tmp_path):
    with pytest.raises(ShobdojalError, match="row 2 does not fit"):
        write_records([{"a": "x" * 40_000}], tmp_path / "o.xlsx", None)
    assert not list(tmp_path.iterdir())


def test_json_values_keep_their_types(tmp_path):
    records = [{"a": "007", "b": "x", "n": 5, "tags": ["p"]}, {"a": "y", "b": "z", "n": None, "tags": {"q": True}}]
    table = read_table("t", data=json.dumps(records).encode())
    write_batches(table.columns, table.batches(), tmp_path / "out", "json")
    assert json.loads((tmp_path / "out").read_text()) == records


def test_a_table_lines_up_with_bangla_and_obeys_no_escape():
    words = ["বিশ্ববিদ্যালয়", "dog", "\x1b[31mred\n\u202e"]
    lines = list(record_lines([{"word": word, "score": 0.5} for word in words], "table"))
    assert len({wcswidth(line) for line in lines}) == 1
    assert lines[-1].startswith(r"\x1b[31mred\n\u202e")


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert [(kept.name, kept.read_text()) for kept in tmp_path.iterdir()] == [("out", "old")]


def test_replacing_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with replacing(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), real.read_text(), stat.S_IMODE(real.stat().st_mode)) == (True, "new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        with replacing(pipe) as file:
            file.write(b"new")
        assert reader.read() == b"new"


@pytest.mark.parametrize("name", ["absent/out.csv", ".", "out.xls"])
def test_an_unwritable_path_is_named(tmp_path, name):
    with pytest.raises(ShobdojalError, match="cannot write"):
        write_records([{"a": 1}], tmp_path / name, None)


def test_a_number_in_a_workbook_shows_its_last_zeros(tmp_path):
    write_records([{"a": "1.10", "b": "1.1", "c": "10"}], tmp_path / "o.xlsx", None)
    cells = openpyxl.load_workbook(tmp_path / "o.xlsx").active[2]
    assert [(cell.value, cell.number_format) for cell in cells] == [(1.1, "0.00"), (1.1, "General"), (10, "General")]
