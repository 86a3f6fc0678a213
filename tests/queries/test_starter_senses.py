"""The starter's Bangla wordnet, as `lookup` shows it."""

import json

import pytest

from shobdojal.text.keys import word_key
from tools.lexicon.labels import labelled_uses, synset_words
from tools.lexicon.offensive import offences
from tools.lexicon.packs import pack
from tools.measure_senses import coverage, headwords_with_senses


@pytest.mark.parametrize("graph", ["starter", "full"])
@pytest.mark.parametrize(
    ("word", "first", "wrong"),
    [
        ("বুক", ["chest"], "record.n.05"),
        ("ভালো", ["good"], "well.n.01"),
        ("কাল", ["tomorrow", "yesterday", "time"], "coal.n.01"),
        ("উত্তর", ["answer", "north"], "north_korea.n.01"),
    ],
    ids=ascii,
)
def test_everyday_senses_come_first_and_wrong_links_are_gone(request, graph, word, first, wrong):
    senses = request.getfixturevalue(graph).lookup(word)["senses"]
    assert all(lemma in sense["lemmas"] for lemma, sense in zip(first, senses, strict=False))
    assert len(senses) >= len(first)
    assert wrong not in [sense["name"] for sense in senses]


@pytest.mark.parametrize(("one", "other"), [("মামা", "চাচা"), ("ভাত", "ধান"), ("খালা", "ফুফু")], ids=ascii)
def test_bangla_keeps_apart_what_english_has_one_word_for(starter, one, other):
    assert starter.synsets(one)[0].id != starter.synsets(other)[0].id


def test_our_own_concepts_keep_their_ids(starter):
    assert [starter.synsets(word)[0].id for word in ("মামা", "ভাত")] == ["bn-mothers-brother-n", "bn-cooked-rice-n"]


@pytest.mark.parametrize("word", ["black", "prostitute", "woman", "homosexual", "ধন", "কৃষ্ণাঙ্গ", "পতিতা"], ids=ascii)
def test_lookup_of_an_ordinary_word_shows_no_slur(full, word):
    entry = full.lookup(word)
    shown = [found["word"] for found in entry["translations"] + entry["antonyms"]]
    for sense in entry["senses"]:
        shown += sense["lemmas"] + sense["bangla"] + [relation["name"].split(".")[0] for relation in sense["relations"]]
    assert not entry["offensive"]
    assert {offence.word for offence in offences() if offence.whole}.isdisjoint(map(word_key, shown))


def test_slurs_are_shown_when_asked_for_or_looked_up(starter):
    assert "cock" in json.dumps(starter.lookup("ধন", offensive=True))
    assert all(starter.lookup(word)["offensive"] for word in ("মাগী", "মাগীর", "faggots", "kike"))
    assert not any(starter.lookup(word)["offensive"] for word in ("হিজড়া", "বালকে", "paddy", "spikes", "gay"))


def test_a_function_word_has_its_tag_and_a_word_its_antonyms(starter):
    assert starter.lookup("এবং")["tags"] == ["conj"]
    assert "মন্দ" in [antonym["word"] for antonym in starter.lookup("ভালো")["antonyms"]]


def test_the_common_words_have_senses(starter):
    assert headwords_with_senses(starter) > 30_000
    assert coverage(starter) > 0.9


def test_the_written_pack_is_the_table():
    shipped = {(word_key(sense.word), sense.rank) for sense in pack("senses-written").senses if not sense.offensive}
    counts = {word: sum(bool(use.synset) for use in uses) for word, uses in labelled_uses().items()}
    labels = {(word, rank + 1) for word, count in counts.items() for rank in range(count)}
    added = {(word, max(counts.get(word, 0), 1) + 1) for word, _ in synset_words()}
    assert labels <= shipped <= labels | added
