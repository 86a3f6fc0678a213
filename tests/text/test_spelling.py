import pytest
from hypothesis import given
from hypothesis import strategies as st

from shobdojal.text.bangla.spelling import (
    MAX_VARIANTS,
    has_visarga,
    respelling,
    suggestions,
    variants,
    with_signs_mended,
)
from shobdojal.text.bangla.standard_forms import standard_form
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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("বাাড়ি", "বাড়ি"), ("চঁাদ", "চাঁদ"), ("দু:খ", "দুঃখ"), ("সিক্ষক", "শিক্ষক"), ("সিক্ষকের", "শিক্ষক"), ("বিসেস", "বিশেষ")],
)
def test_a_misspelt_word_is_scored_as_the_word_that_was_meant(starter, typed, meant):
    assert starter.similarity(typed, meant).score == starter.similarity(meant, meant).score


@pytest.mark.parametrize("word", ["পানি", "পাণি", "পরা", "পড়া", "সাপ", "শাপ", "বাধা", "বাঁধা"])
def test_a_known_word_is_never_respelled(starter, word):
    assert respelling(word_key(word), starter.graph) is None


def test_a_colon_between_words_is_no_visarga():
    assert has_visarga("নি:শব্দ")
    assert not has_visarga("মন্ত্রী:আমরা")


@given(st.text("কদুখািঁ্য়:", max_size=12))
def test_mending_signs_keeps_the_letters(text):
    assert [letter for letter in with_signs_mended(text) if letter.isalpha()] == list(filter(str.isalpha, text))


@pytest.mark.parametrize(
    ("typed", "standard"),
    [("মুই", "আমি"), ("এইডা", "এটা"), ("সপ্তাহত", "সপ্তাহে"), ("দরহার", "দরকার"), ("খাল", "খাল"), ("dog", "dog")],
)
def test_a_regional_word_has_a_standard_form(starter, typed, standard):
    assert standard_form(typed, starter.graph, lambda key: starter.analyse(key).known) == standard


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("নিয়ন্ত্রনে", "নিয়ন্ত্রণে"),
        ("বাাড়ি", "বাড়ি"),
        ("মইধ্যে", "মধ্যে"),
        ("জানালাডা", "জানালাটা"),
        ("করছিন", "করছিল"),
        ("ল্যাগতো", "লাগতো"),
        ("দের", "দের"),
        ("রফিক", "রফিক"),
    ],
)
def test_sounds_and_endings_are_undone_by_rule_but_common_words_and_names_stay(starter, typed, standard):
    assert standard_form(word_key(typed), starter.graph, lambda key: starter.analyse(key).known) == word_key(standard)


@pytest.mark.parametrize(
    ("form", "lemma", "negated"),
    [
        ("করতেছি", "করা", False),
        ("করসি", "করা", False),
        ("কইরা", "করা", False),
        ("রাইখা", "রাখা", False),
        ("গেসে", "যাওয়া", False),
        ("খাইতাছি", "খাওয়া", False),
        ("ঘুমাইসি", "ঘুমানো", False),
        ("পাই নাই", "পাওয়া", True),
        ("পারমুনা", "পারা", True),
        ("মামলা", "মামলা", False),
        ("বাড়তি", "বাড়তি", False),
    ],
)
def test_regional_verb_forms_have_their_lemmas(starter, form, lemma, negated):
    assert starter.analyse(form)[:2] == (word_key(lemma), negated)
