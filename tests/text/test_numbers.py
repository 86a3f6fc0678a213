import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.text.numbers import read_number
from shobdojal.text.tokens import tokens


def read(text):
    return read_number([token.key for token in tokens(text)], 0)


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (5, ["৫", "5", "পাঁচ", "five", "পাঁচজনের", "৫টি", "5th", "পঞ্চম"]),
        (5700, ["৫ হাজার ৭০০", "5,700", "পাঁচ হাজার সাতশ", "five thousand seven hundred", "5.7k"]),
        (120_000, ["১,২০,০০০", "এক লাখ বিশ হাজার", "one hundred and twenty thousand", "1.2 lakh"]),
        (3500, ["সাড়ে তিন হাজার", "সাড়ে ৩ হাজারের"]),
        (1.5e7, ["দেড় কোটি", "15 million"]),
        (2e10, ["দুই হাজার কোটি"]),
        (99, ["নিরানব্বই", "ninety-nine"]),
        (9, ["নয় জন", "নয়টি"]),
        (2, ["দু’জন", "দুটো"]),
        (-4, ["-4"]),
        (250, ["দুইশ পঞ্চাশ", "আড়াইশো"]),
        (350, ["সাড়ে তিনশো"]),
    ],
)
def test_one_number_many_spellings(value, texts):
    assert [read(text).value for text in texts] == [value] * len(texts)


@pytest.mark.parametrize("text", ["নয়", "নয় কেন", "সাড়ে", "একটু", "tennis", "hundreds", "9" * 400])
def test_not_numbers(text):
    assert read(text) is None


@pytest.mark.parametrize("text", ["৫ ৭", "five seven", "5, 700", "৫টি হাজার", "5 second"])
def test_neighbours_stay_apart(text):
    assert read(text)[:2] == (5, 1)


def test_a_unit_is_handed_back():
    assert [read(text).unit for text in ["5kg", "৫%", "৫জন"]] == ["kg", "%", ""]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["0", "৫", "সাড়ে", "কোটি", "trillion", "and", "one", ",", "নয়"]), min_size=1))
def test_any_run_gives_a_finite_number_or_none(keys):
    number = read_number(keys, 0)
    assert number is None or (math.isfinite(number.value) and 0 < number.end <= len(keys))
