import datetime
import decimal
import json

import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyarrow import parquet

from shobdojal import ShobdojalError
from shobdojal.files.tables import read_table
from shobdojal.files.writers import write_records

TYPED = pa.table(
    {
        "id": pa.array([7, None], pa.int16()),
        "word1": pa.array(["dog", "#cat"]).dictionary_encode(),
        "word2": pa.array(["cat", None], pa.large_string()),
        "weight": [0.5, float("nan")],
        "day": [datetime.date(2024, 2, 21), None],
        "tags": [["ক", "b"], None],
        "price": [decimal.Decimal("1.10"), None],
        "blob": [b"\xff", b"ok"],
    },
    metadata={"made by": "a test"},
)


@pytest.fixture
def typed(tmp_path):
    parquet.write_table(TYPED, tmp_path / "pairs.parquet")
    return tmp_path / "pairs.parquet"


def test_columns_keep_their_types_even_in_place(starter, typed):
    before = parquet.read_table(typed)
    scored = starter.score_file(typed, typed, "wordnet")
    after = parquet.read_table(typed)
    assert scored == (2, ["similarity", "status"], {"ok": 1, "unknown-word": 1})
    assert after.select(before.column_names).schema.equals(before.schema, check_metadata=True)
    assert str(after.select(before.column_names).to_pylist()) == str(before.to_pylist())
    assert after["similarity"].to_pylist() == [0.2, None]


def test_every_type_can_be_written_as_text(starter, typed, tmp_path):
    for ending in ("json", "csv", "xlsx"):
        starter.score_file(typed, tmp_path / f"out.{ending}", "wordnet")
    first, second = json.loads((tmp_path / "out.json").read_bytes())
    assert list(first.values())[:7] == [7, "dog", "cat", 0.5, "2024-02-21", ["ক", "b"], "1.10"]
    assert list(second.values())[:7] == [None, "#cat", None, None, None, None, None]
    for ending in ("csv", "xlsx"):
        assert next(read_table(tmp_path / f"out.{ending}").rows())[:5] == ["7", "dog", "cat", "0.5", "2024-02-21"]


def test_a_cut_file_is_refused(typed):
    with pytest.raises(ShobdojalError, match="Parquet file that cannot be read"):
        read_table("pairs", data=typed.read_bytes()[:-20])


@settings(max_examples=25)
@given(st.lists(st.tuples(*[st.text('aক#=,"\n ', min_size=1).map(str.strip).filter(bool)] * 2), min_size=1))
def test_written_rows_are_read_back(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "rows.parquet"
    write_records([{"word1": first, "word2": second} for first, second in rows], path, None)
    assert list(map(tuple, read_table(path).rows())) == rows


def test_a_number_too_large_for_parquet_is_written_as_text(tmp_path):
    write_records([{"id": 2**70}, {"id": 7}], tmp_path / "out.parquet", None)
    assert parquet.read_table(tmp_path / "out.parquet")["id"].to_pylist() == [str(2**70), "7"]


@pytest.mark.parametrize(("ending", "read"), [("csv", pd.read_csv), ("parquet", pd.read_parquet)])
def test_consecutive_ids_in_a_pandas_index_are_kept(starter, tmp_path, ending, read):
    frame = pd.DataFrame({"word1": ["পানি", "দিন"], "word2": ["জল", "রাত"]}, pd.RangeIndex(101, 103, name="id"))
    frame.to_parquet(tmp_path / "pairs.parquet")
    starter.score_file(tmp_path / "pairs.parquet", tmp_path / f"scored.{ending}")
    assert read(tmp_path / f"scored.{ending}").id.tolist() == [101, 102]


def test_a_duration_is_written_as_a_length_of_time(starter, tmp_path):
    took = pd.to_timedelta(["2h", "0s", None])
    pd.DataFrame({"word1": ["day"] * 3, "word2": ["night"] * 3, "took": took}).to_parquet(tmp_path / "pairs.parquet")
    starter.score_file(tmp_path / "pairs.parquet", tmp_path / "scored.csv")
    assert [row[2] for row in read_table(tmp_path / "scored.csv").rows()] == ["2:00:00", "0:00:00", ""]
