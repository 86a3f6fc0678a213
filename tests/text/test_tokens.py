import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.text.keys import word_key
from shobdojal.text.stopwords import BANGLA_NEGATIONS, ENGLISH_NEGATIONS, STOP_WORDS
from shobdojal.text.tokens import tokens, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("বাংলা ভাষা।", ["বাংলা", "ভাষা"]),
        ("রক্ত,বড়।রেল-রাজ্য", ["রক্ত", "বড়", "রেল", "রাজ্য"]),
        ("র\u200d্যাব ‘উত্\u200dসব’", ["র্যাব", "উৎসব"]),
        ("Don’t go to the U.S. café!", ["don't", "go", "to", "the", "u.s.", "café"]),
        ("#GoodNews #শুভ_নববর্ষ", ["good", "news", "শুভ", "নববর্ষ"]),
        ("sooooo ভালোোোো", ["sooo", "ভালো"]),
        ("@rina দেখুন:https://example.org/a?b=1 rina@example.org :D", ["দেখুন"]),
        ("fish &amp; chips, ৫০টি covid19", ["fish", "chips", "covid19"]),
        ("facebookএ", ["facebook", "এ"]),
    ],
)
def test_words(text, expected):
    assert words(text) == [word_key(word) for word in expected]


def test_kinds():
    found = tokens("@rina 1,20,000.5 ৩৫তম -3 2-1 😀👍🏽 :P example.org/xy।")
    assert [(token.text, token.kind) for token in found] == [
        ("@rina", "mention"),
        *[(number, "number") for number in ["1,20,000.5", "৩৫তম", "-3", "2", "1"]],
        *[(emoji, "emoji") for emoji in ["😀", "👍", ":P"]],
        ("example.org/xy", "link"),
        ("।", "pause"),
    ]


def test_a_joiner_is_shown_as_typed():
    assert tokens("র\u200d্যাব")[0].text == "র\u200d্যাব"


def test_stop_words_keep_negation_and_numbers():
    assert not STOP_WORDS & (BANGLA_NEGATIONS | ENGLISH_NEGATIONS | {"দুই", "হাজার", "এক", "one", "two"})


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("কাি্ত\u200d #@.'৫_")))
def test_any_text_gives_words_without_spaces(text):
    assert all(word and " " not in word for word in words(text))


def test_a_long_run_of_joiners_is_one_token():
    assert [token.key for token in tokens("ক" + "\u200d" * 19_000)] == ["ক"]


def test_a_visarga_and_a_colon_stand_for_each_other():
    assert [token.key for token in tokens("৯ঃ৩০ দু:খ পুলিশ:আটক")] == ["৯:৩০", "দুঃখ", "পুলিশ", ":", "আটক"]


@pytest.mark.parametrize("link", ["https://t.co/aB1", "www.example.org", "example.org/wiki/A_(b)", "rina@example.org"])
@pytest.mark.parametrize("around", ["{}.", "({})", "দেখুন:{}।", '"{}",'])
def test_a_link_leaves_the_punctuation_around_it(link, around):
    assert [token.text for token in tokens(around.format(link)) if token.kind == "link"] == [link]
