"""Seeded properties of the reader and the writers, with blocks so small that rows cross them."""

import csv
import io
import json
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.errors import ShobdojalError
from shobdojal.files import arrays, contents, decoding
from shobdojal.files.batch_writers import write_batches
from shobdojal.files.delimited import Splitter
from shobdojal.files.layout import Layout
from shobdojal.files.tables import read_table
from shobdojal.files.writers import write_records

seeded = settings(max_examples=200)

cells = st.text("ab দি😀,;|\t\n\"'#=-@5\\\x1b", max_size=6).map(lambda cell: cell.strip(" \t\n"))
tables = st.lists(st.lists(cells, min_size=3, max_size=3), min_size=1, max_size=12)


@pytest.fixture(autouse=True, scope="module")
def small_blocks():
    with (
        mock.patch.multiple(decoding, FIRST_BLOCK_BYTES=16, BLOCK_BYTES=24),
        mock.patch.multiple(contents, HEAD_CHARACTERS=1, SAMPLE_ROWS=1),
    ):
        yield


def batch_rows(batches):
    return [list(row.values()) for batch in batches for row in batch.to_pylist()]


@seeded
@given(
    tables,
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_the_csv_module_writes_is_read_back(rows, separator, quoting, encoding):
    rows = [[str(number), *row] for number, row in enumerate(rows)]
    csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting).writerows(
        [["id", "text1", "text2", "note"], *rows]
    )
    data = text.getvalue().encode(encoding)
    assert list(read_table("t", None, "text-pairs", data=data).rows()) == rows
    assert batch_rows(read_table("t", None, "text-pairs", data=data).batches()) == rows


@settings(seeded, max_examples=600)
@given(
    st.lists(
        st.lists(
            st.sampled_from(["a", "", " b", '"c"', '"', '""', '"d,e"', '"f""g"', "# h", "#", "\t"]),
            min_size=1,
            max_size=3,
        ),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from(", \t"),
    st.sampled_from([None, False]),
)
def test_arrow_parses_a_block_as_the_splitter_does_or_declines(rows, separator, quotes):
    block = "".join(separator.join(row) + "\n" for row in rows)
    fast, plain = Splitter(separator, 2, quotes), Splitter(separator, 2, quotes)
    batch = arrays.parse_regular(block, fast, ["x", "y"])
    expected = [row.cells for row in plain.split(block, final=True) if row.filled]
    assert (fast.line == 1) if batch is None else (batch_rows([batch]), fast.line) == (expected, plain.line)


@seeded
@given(
    st.text('ab1 দ,;\t\n\r"#{}[]:\0', max_size=60), st.sampled_from(["word-pairs", "text-pairs", "texts", "dictionary"])
)
def test_any_text_gives_full_rows_or_a_message(text, content):
    try:
        table = read_table("t.csv", Layout(), content, data=text.encode())
        rows = list(table.rows())
    except ShobdojalError as error:
        assert "t.csv" in str(error)
    else:
        assert all(len(row) >= len(table.columns) > max(table.picked) for row in rows)


@settings(seeded, max_examples=100)
@given(rows=tables, format=st.sampled_from(["csv", "tsv", "json", "jsonl"]))
def test_both_writers_keep_every_cell_and_start_no_formula(tmp_path_factory, rows, format):
    path, names = tmp_path_factory.getbasetemp() / "written", ["x", "y", "z"]
    records = [dict(zip(names, row, strict=True)) for row in rows]
    write_records(records, path, format)
    plainly = path.read_bytes()
    write_batches(
        names,
        [arrays.batch_of([row], names, ()) for row in rows[:1]] + [arrays.batch_of(rows, names, ())[1:]],
        path,
        format,
    )
    text = path.read_bytes().decode("utf-8-sig")
    if format == "json":
        assert json.loads(text) == json.loads(plainly) == records
    elif format == "jsonl":
        assert list(map(json.loads, text.splitlines())) == records
    else:
        assert path.read_bytes() == plainly
        written = list(csv.reader(io.StringIO(text), delimiter="," if format == "csv" else "\t"))[1:]
        for row, original in zip(written, rows, strict=True):
            for cell, before in zip(row, original, strict=True):
                assert cell in (before, "'" + before)
                assert not cell.startswith(("=", "@", "-")) or not cell.strip("-5,")
