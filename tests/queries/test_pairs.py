"""A batch is numbered alike whatever holds it, by the compiled loop and by the plain one."""

import sys
from collections import namedtuple

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shobdojal.errors import ShobdojalError
from shobdojal.queries.words import pairs as pairs_module
from shobdojal.queries.words.pairs import PAIRS_WORTH_COMPILING, Pairs

Pair = namedtuple("Pair", "one other")
WORDS = st.sampled_from(["নদী", "river", "", None, 7]) | st.text("abক", max_size=3)
HOLDERS = {
    "tuples": list,
    "lists": lambda rows: [list(row) for row in rows],
    "named tuples": lambda rows: [Pair(*row) for row in rows],
    "mixed": lambda rows: [list(row) if place % 3 == 2 else row for place, row in enumerate(rows)],
    "iterator": iter,
    "array": lambda rows: np.array(rows, object),
    "frame": lambda rows: pd.DataFrame(np.array(rows, object), dtype=object),
}


def spelt(pairs):
    return [(pairs.words[one], pairs.words[other]) for one, other in zip(pairs.first, pairs.second, strict=True)]


@pytest.mark.parametrize("threshold", [1, PAIRS_WORTH_COMPILING])
@given(rows=st.lists(st.tuples(WORDS, WORDS), max_size=30), holder=st.sampled_from(sorted(HOLDERS)))
def test_every_pair_keeps_its_words(threshold, rows, holder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pairs_module, "PAIRS_WORTH_COMPILING", threshold)
        pairs = Pairs.of(HOLDERS[holder](rows))
    assert spelt(pairs) == [tuple(word if isinstance(word, str) else "" for word in row) for row in rows]
    assert len(pairs.words) == len({word for row in rows for word in row})


def test_equal_words_in_separate_objects_share_a_number_and_no_reference_is_kept():
    rows = [(f"w{number % 1000}", f"w{number % 777}") for number in range(300_000)]
    references = sys.getrefcount(rows[0][0]), sys.getrefcount(rows[0]), sys.getrefcount(rows)
    pairs = Pairs.of(rows)
    assert (len(pairs.words), spelt(pairs)) == (1000, rows)
    del pairs
    after = sys.getrefcount(rows[0][0]), sys.getrefcount(rows[0]), sys.getrefcount(rows)
    assert after == references


@pytest.mark.parametrize("size", [3, PAIRS_WORTH_COMPILING])
@pytest.mark.parametrize("row", ["ab", ("a",), ("a", "b", "c"), ("a", ["b"]), None])
def test_a_row_that_is_no_pair_is_refused_wherever_it_stands(size, row):
    with pytest.raises(ShobdojalError, match="each pair must be two strings"):
        Pairs.of([("dog", "cat")] * size + [row, ("dog", "cat")])
