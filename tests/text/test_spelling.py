import pytest
from hypothesis import given
from hypothesis import strategies as st

from shobdojal.text.bangla.spelling import MAX_VARIANTS, suggestions, variants
from shobdojal.text.keys import word_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("গাড়ী", "গাড়ি"),
        ("দুর", "দূর"),
        ("কারন", "কারণ"),
        ("রং", "রঙ্গ"),
        ("বাঙালি", "বাঙ্গালী"),
        ("ভাল", "ভালো"),
        ("বড়", "বড়ো"),
        ("শ্রেনী", "শ্রেণি"),
        ("ভাই-বোন", "ভাই বোন"),
    ],
)
def test_variants_lead_both_ways(one, other):
    assert word_key(other) in variants(word_key(one))
    assert word_key(one) in variants(word_key(other))


def test_an_open_compound_may_be_closed():
    assert "রাজপথ" in variants("রাজ পথ")


def test_only_bangla_has_variants():
    assert variants("ice cream") == variants("") == []


@given(st.text("কনণিীুূংঙ্গো", max_size=80))
def test_variants_are_few_and_differ_from_the_word(key):
    found = variants(key)
    assert len(found) <= MAX_VARIANTS
    assert key not in found
    assert "" not in found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("recieve", "receive"), ("beutiful", "beautiful"), ("ocmputer", "computer"), ("সাধীনতা", "স্বাধীনতা")],
)
def test_the_first_suggestion_is_the_word_that_was_meant(starter, typed, meant):
    assert suggestions(typed, starter.graph)[0] == meant


def test_a_wrong_first_letter_that_sounds_right_is_mended(starter):
    assert suggestions("সিক্ষক", starter.graph)[0] == "শিক্ষক"


def test_commoner_words_come_first_up_to_the_limit(starter):
    found = suggestions("hous", starter.graph, limit=3)
    assert len(found) == 3
    assert found[0] == "house"


@pytest.mark.parametrize("key", ["", "zzqqxxjj", "a" * 100_000])
def test_nothing_is_suggested_for_nonsense(starter, key):
    assert suggestions(key, starter.graph) == []
