import math

import pytest

from shobdojal.files.hints import unknown_words_hint
from shobdojal.files.numbers import parse_number


@pytest.mark.parametrize(("cell", "value"), [("7,5", 7.5), ("৭.৫", 7.5), ("−2", -2), (".5", 0.5), ("1E-2", 0.01)])
def test_numbers_as_people_write_them(cell, value):
    assert parse_number(cell) == value


@pytest.mark.parametrize("cell", ["", "NA", "n/a", "NaN", "-"])
def test_missing_numbers(cell):
    assert math.isnan(parse_number(cell))


@pytest.mark.parametrize("cell", ["about 5", "inf", "1e999", "1_000", "1.234,5", "#DIV/0!"])
def test_anything_else_is_refused(cell):
    with pytest.raises(ValueError, match="not a number"):
        parse_number(cell)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["cvwb", "Rj", "w`b", "ivZ", "†g‡q", "eB"], "look like legacy Bijoy"),
        (["pani", "jol", "bhalobasha", "Dhaka"], "romanised"),
        (["পানি".encode().decode("latin-1")], "another encoding"),
        (["????", "??"], "another encoding"),
        (["the school opens next week"], "`texts=True`"),
        (["12", "7.5"], "`columns=`"),
        (["হরতাল"], "fetch"),
    ],
)
def test_the_likely_cause_of_unknown_words_is_named(words, cause):
    assert cause in unknown_words_hint(words, 0.9)
    assert unknown_words_hint(words, 0.3) is None
