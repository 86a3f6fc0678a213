from unittest.mock import patch

import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.graph.neo4j import element_table
from shobdojal.graph.neo4j.ownership import checksum

TEXT, NUMBER = st.text(st.characters(codec="utf-8"), max_size=5), st.floats(allow_nan=False)
COLUMNS = {
    "name": (pa.string(), TEXT),
    "rank": (pa.int64(), st.integers(-(2**31), 2**31 - 1)),
    "ic": (pa.float64(), NUMBER),
    "main": (pa.bool_(), st.booleans()),
    "lemmas": (pa.list_(pa.string()), st.lists(TEXT, max_size=3)),
    "scores": (pa.list_(pa.float64()), st.lists(NUMBER, max_size=3)),
    "embedding_ক": (pa.binary(), st.binary(max_size=4)),
}
PROPERTIES = st.fixed_dictionaries({}, optional={name: values for name, (_, values) in COLUMNS.items()})


@settings(max_examples=40)
@given(st.lists(st.tuples(st.tuples(TEXT, st.none() | TEXT), PROPERTIES), max_size=8))
def test_columns_give_the_rows_and_their_checksums(elements):
    table = element_table.ElementTable(
        "ANTONYM",
        [pa.array([identity[part] for identity, _ in elements], pa.string()) for part in (0, 1)],
        {name: pa.array([row.get(name) for _, row in elements], type_) for name, (type_, _) in COLUMNS.items()},
    )
    assert list(zip(table.identities(), table.rows(), strict=True)) == elements
    with patch.object(element_table, "ROWS_AT_ONCE", 3):
        assert table.checksums.tolist() == [checksum(*element) for element in elements]
