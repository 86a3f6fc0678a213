import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.text.keys import word_key


def words(net, *arguments, **options):
    return [found.word for found in net.related(*arguments, **options)]


@pytest.mark.parametrize(
    ("word", "relation", "expected"),
    [
        ("ভালো", "antonym", "খারাপ"),
        ("আসক্ত", "antonym", "নিরাসক্ত"),
        ("বইগুলো", "synonym", "গ্রন্থ"),
        ("গোলাপ", "hypernym", "গুল্ম"),
        ("পাখি", "hyponym", "টিয়া"),
        ("গাছ", "part", "কাণ্ড"),
        ("আঙুল", "whole", "হাত"),
        ("happy", "antonym", "unhappy"),
        ("dog.n.01", "hypernym", "canine"),
    ],
)
def test_everyday_relatives_come_early(starter, word, relation, expected):
    assert expected in words(starter, word, relation)[:5]


def test_each_word_belongs_to_one_sense(starter):
    senses = {found.word: starter.synset(found.sense).name for found in starter.related("হার", "synonym")}
    assert (senses["পরাজয়"], senses["নেকলেস"]) == ("defeat.n.01", "necklace.n.01")
    assert "পরাজয়" not in words(starter, starter.synset("necklace.n.01"), "synonym", lang="bn")
    assert "defeat" in words(starter, "হার", "synonym", lang="en")


@pytest.mark.parametrize(
    ("word", "other"),
    [("বেগুন", "গুন"), ("লুঙ্গি", "কুলুঙ্গি"), ("কুমড়া", "মড়া"), ("মারা", "কুমারা"), ("সর্দি", "কুর্দি"), ("গৃহীত", "নিগৃহীত")],
)
def test_a_word_that_only_looks_negated_has_no_such_antonym(starter, word, other):
    assert word_key(other) not in words(starter, word, "antonym")


@pytest.mark.parametrize(("word", "other"), [("বধির", "ধলা"), ("ভাবি", "অতীত"), ("পাকিস্তানি", "নাপাক")])
def test_a_synonym_lends_no_antonym_of_its_other_sense(starter, word, other):
    assert other not in words(starter, word, "antonym")


@pytest.mark.parametrize(("word", "relation"), [("সোনা", "part"), ("আম", "whole"), ("নাপিত", "hyponym")])
def test_a_bangla_synonym_is_not_listed_under_another_relation(starter, word, relation):
    synonyms = set(words(starter, word, "synonym"))
    assert synonyms and synonyms.isdisjoint(words(starter, word, relation))


def test_offensive_words_are_listed_only_when_asked_for(starter):
    graph = starter.graph

    def marked(found):
        return [word for word in found if graph.word_offensive[graph.word_index(word_key(word))]]

    for word in ("homosexual", "feces", "পতিতা"):
        assert not marked(words(starter, word)) and marked(words(starter, word, offensive=True))
    synset = starter.synset("black.n.05")
    assert not marked(synset.lemmas()) and marked(synset.lemmas(offensive=True))


@settings(max_examples=40)
@given(st.data(), st.sampled_from(["synonym", "antonym", "hypernym", "part", "whole"]))
def test_lists_are_ranked_and_hold_each_other_word_once(starter, data, relation):
    graph = starter.graph
    word = graph.word_names[data.draw(st.sampled_from(np.flatnonzero(graph.word_zipf > 4.5).tolist()))]
    found = starter.related(word, relation)
    confidences, listed = [each.confidence for each in found], [word_key(each.word) for each in found]
    assert confidences == sorted(confidences, reverse=True) and all(0 < each <= 1 for each in confidences)
    assert len(set(listed)) == len(listed) and starter.lexicon.analyse(word).lemma not in listed
    assert {each.sense for each in found} <= {None, *(synset.id for synset in starter.synsets(word))}


def test_the_command_groups_by_sense_and_says_why_a_list_is_empty(run):
    lines = run("related", "হার", "--relation", "synonym").stdout.splitlines()
    heading = next(place for place, line in enumerate(lines) if line.startswith("defeat.n.01"))
    assert "পরাজয়" in lines[heading + 1]
    done = run("related", "seperatte", "--format", "json")
    assert (done.returncode, json.loads(done.stdout)) == (0, []) and "unknown-word" in done.stderr


def test_an_antonym_stands_under_the_sense_that_it_opposes(starter):
    assert [starter.synset(each.sense).name for each in starter.related("পাক", "antonym")] == ["holy.a.01"]


@pytest.mark.parametrize("word", ["autistic", "প্রতিবন্ধী", "transgender"])
def test_a_disability_or_identity_has_no_antonym_from_its_class(starter, word):
    assert not words(starter, word, "antonym")


def test_a_word_that_is_spelt_like_an_inflection_has_only_its_own_relatives(starter):
    assert {starter.synset(each.sense).name for each in starter.related("জেলে")} == {"fisherman.n.01"}


def test_a_shade_of_a_meaning_brings_no_words(starter):
    assert "বৃষ্টি" not in words(starter, "মেঘ", "synonym")


@pytest.mark.parametrize(("word", "other"), [("কুকুর", "ডগ"), ("লজ্জা", "লজ্জ্বা"), ("ব্যবস্থা", "ব্যাবস্থা")])
def test_spelt_english_and_misspellings_are_in_no_list(starter, word, other):
    assert set(starter.synsets(word)) & set(starter.synsets(other))
    assert other not in [each.word for each in (*starter.related(word), *starter.neighbours(word))]


def test_a_loanword_in_use_is_listed(starter):
    assert "স্কুল" in [each.word for each in starter.related("বিদ্যালয়", "synonym")]


def test_demeaning_kinds_are_listed_only_when_asked_for(starter):
    def kinds(**options):
        return [each.word for each in starter.related("মহিলা", "hyponym", **options)]

    assert "যৌনকর্মী" in set(kinds(offensive=True)) - set(kinds())
