import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shobdojal.text.keys import key_fault, language_of, standard_spelling, word_key

typed_words = st.text("তৎ্থসহবরযনঅািেৌড়ড়ৗ _\u200c\u200d\ufeffAaÉ’", max_size=12)


@pytest.mark.parametrize(
    "spellings",
    [
        ("গা\u09dcি", "গা\u09a1\u09bcি"),
        ("ন\u09ccকা", "ন\u09c7\u09d7কা"),
        ("উৎসব", "উত্সব", "উত্\u200dসব"),
        ("হঠাৎ", "হঠাত্", "হঠাত্\u200c"),
        ("ভবিষ্যৎবাণী", "ভবিষ্যত্বাণী"),
        ("স্থান", "স্হান"),
        ("র\u200d্যাব", "র\u200c্যাব", "র্যাব"),
        ("ice cream", "Ice_Cream", "  ICE \t cream "),
    ],
)
def test_ways_of_typing_a_word_share_a_key(spellings):
    assert len(set(map(word_key, spellings))) == 1


@pytest.mark.parametrize("word", ["রক্ত", "ব\u09a1\u09bc", "উৎসব", "তত্ত্ব", "মন্ত্র", "সত্য", "আত্মা", "যত্ন", "উত্থান"])
def test_a_standard_word_is_its_own_key_and_name(word):
    assert word_key(word) == standard_spelling(word) == word


def test_a_name_keeps_its_joiner_and_case():
    assert standard_spelling("র\u200d্যাব") == "র\u200d্যাব"
    assert standard_spelling("New_York") == "New York"


@given(typed_words)
def test_a_key_is_its_own_key_and_its_names(word):
    key = word_key(word)
    assert word_key(key) == key == word_key(standard_spelling(word))


@given(typed_words, st.sampled_from(["NFC", "NFD"]))
def test_unicode_form_does_not_change_the_key(word, form):
    assert word_key(unicodedata.normalize(form, word)) == word_key(word)


def test_language_follows_the_script():
    assert [language_of(word) for word in ("জল", "café", "৫টি", "")] == ["bn", "en", "bn", "en"]


def test_keys_that_a_graph_cannot_hold():
    assert all(map(key_fault, ["", "x" * 10_000, "a\ud800", "a\0b"]))
    assert key_fault("জল") is None
