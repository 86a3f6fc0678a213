import numpy as np
import pytest

import shobdojal
from shobdojal.files.inputs import as_pairs
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.records import Relation, Source
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.pairs import Reason
from tests.handmade import dictionary, wordnet

PAPERS_TRANSLATIONS = {
    "বন্যা": "cataclysm diluvium feral flood inundation spate",
    "পর্বত": "fell hill mountain rock",
    "রোগী": "sick unwell patient",
    "যন্ত্রণা": "gall pain anguish grief agony torture torment affliction troublesome",
}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The starter, the paper's translation lists, and linked Bangla synsets that have no hypernyms."""
    bangla = wordnet("indowordnet", {"bn-1": "সারমেয় কুক্কুর", "bn-2": "মার্জার", "bn-3": "সরাইল"})
    links = [
        Relation("EQUIVALENT", "bn-1", "en-02084071-n"),
        Relation("EQUIVALENT", "bn-2", "en-02121620-n"),
        Relation("NARROWER_THAN", "bn-3", "en-02084071-n"),
    ]
    others = {"যেমনটা": "as", "চশমাজোড়া": "glasses", "হংসরাজি": "geese"}
    folder = tmp_path_factory.mktemp("small")
    build_graph([dictionary(PAPERS_TRANSLATIONS | others), bangla, Source("links", "links", relations=links)], folder)
    return shobdojal.open(folder, "memory")


def test_the_papers_monolingual_examples(full):
    explanation = full.explain("দিন", "রাত", "wordnet")
    assert (len(explanation.reading1.senses), len(explanation.reading2.senses), explanation.score) == (10, 1, 0.5)
    assert full.similarity("অভিজ্ঞ", "পারদর্শী", "wordnet").score == 1


def test_the_papers_cross_lingual_examples(small):
    explanation = small.explain("বন্যা", "পর্বত", "wordnet-cross")
    assert explanation.score == 1
    assert [node.name for node in explanation.path] == ["বন্যা", "spate", "batch.n.02", "mountain", "পর্বত"]
    assert small.similarity("রোগী", "যন্ত্রণা", "wordnet-cross").score == 1 / 6
    assert small.similarity("রোগী", "যন্ত্রণা", "wordnet-cross", simulate_root=True).score == 1 / 3


def test_peoples_translations_displace_the_models(small):
    translations = small.explain("বন্যা", "flood", "wordnet-cross").reading1.translations
    assert sorted(translations) == PAPERS_TRANSLATIONS["বন্যা"].split()


def test_a_translation_is_stemmed_only_if_wordnet_lacks_it(small):
    assert small.similarity("হংসরাজি", "goose", "wordnet-cross").score == 1
    assert small.explain("চশমাজোড়া", "glass", "wordnet-cross").reading1.senses == ["spectacles.n.01"]


def test_a_function_word_gives_no_sense(small):
    assert small.similarity("যেমনটা", "arsenic", "wordnet-cross").unknown == ["যেমনটা"]


def test_a_word_without_translations_takes_its_linked_lemmas(small):
    explanation = small.explain("কুক্কুর", "cat", "wordnet-cross")
    assert "domestic dog" in explanation.reading1.translations
    assert explanation.score == 0.2


def test_without_bangla_hypernyms_wordnet_follows_the_links(small):
    pairs = [("সারমেয়", "কুক্কুর"), ("সারমেয়", "মার্জার"), ("সরাইল", "সারমেয়"), ("সরাইল", "মার্জার"), ("পানি", "জল")]
    assert small.score(pairs, "wordnet").tolist() == [1, 1 / 5, 1 / 2, 1 / 6, 1]
    assert small.explain("সরাইল", "মার্জার", "wordnet").distance == 5
    assert "links" in small.graph.manifest["notes"][0]


def test_dog_and_cat_meet_at_carnivore(starter):
    explanation = starter.explain("dog", "cat", "wordnet")
    assert (explanation.score, explanation.ancestor, explanation.distance) == (0.2, "carnivore.n.01", 4)


def test_wup_has_none_of_nltks_quirks(starter):
    pairs = [("dog", "dog"), ("einstein", "physicist"), ("physicist", "einstein")]
    itself, one_way, other_way = starter.score(pairs, "wordnet", measure="wup")
    assert itself == 1
    assert one_way == other_way > 0.9


@pytest.mark.parametrize("measure", MEASURES)
def test_a_noun_has_no_path_to_a_verb(starter, measure):
    for pair in (("entity", "eat"), ("eat", "entity")):
        result = starter.similarity(*pair, "wordnet", measure=measure)
        assert (result.status, result.score) == ("no-path", 0)


def test_the_simulated_root_is_shown_on_the_path(starter):
    explanation = starter.explain("happy", "sad", "wordnet", simulate_root=True)
    assert (explanation.score, explanation.ancestor, explanation.distance) == (1 / 3, "*ROOT*", 2)


def test_pos_keeps_only_those_senses(starter):
    assert starter.similarity("dog", "chase", "wordnet", pos="v").score == 1
    assert starter.similarity("dog", "chase", "wordnet", pos="n").score < 0.5
    assert starter.similarity("dog", "entity", "wordnet", pos="v").unknown == ["entity"]


def test_both_words_use_the_multilingual_senses_where_one_has_no_other(full):
    explanation = full.explain("পানি", "জল", "wordnet")
    assert explanation.score == 1
    assert explanation.path[1].lang == "en"


def test_only_the_word_that_no_wordnet_has_is_named(full):
    assert full.similarity("ত্রিযামা", "কখগঘঙচ", "wordnet").unknown == ["কখগঘঙচ"]


def test_each_missing_score_has_its_reason(starter):
    pairs = as_pairs([*(("dog", other) for other in ("cat", "qzx", "কখগঘঙচ", "of", "quickly")), ("oxygen", "eat")])
    reasons = [reason for reason in Reason if reason != Reason.NO_VECTOR]
    assert starter.score_batch(pairs, "wordnet-cross").reasons.tolist() == reasons


@pytest.mark.parametrize(
    ("word", "method", "status"), [("তুমি", "wordnet", "no-sense"), ("big cat", "vector", "no-vector")]
)
def test_a_known_word_that_a_method_cannot_score_is_named_with_what_it_lacks(starter, word, method, status):
    result = starter.similarity("dog", word, method)
    assert (result.score, result.status, result.unknown, result.suggestions) == (None, status, [word], [])


def test_a_bare_bangla_wordnet_is_enough(tmp_path):
    synsets = {"bn-1": "প্রাণী", "bn-2": "কুকুর", "bn-3": "বিড়াল"}
    build_graph([wordnet("indowordnet", synsets, [("bn-2", "bn-1"), ("bn-3", "bn-1")])], tmp_path, bare=True)
    net = shobdojal.open(tmp_path, "memory")
    np.testing.assert_array_equal(net.score([("কুকুর", "বিড়াল"), ("dog", "cat")], "wordnet"), [1 / 3, np.nan])
    assert net.similarity("কুকুর", "বিড়াল", "wordnet", measure="wup").score == 0.5
    assert 0 < net.similarity("কুকুর", "বিড়াল").score < net.similarity("কুকুর", "কুকুর").score
    assert net.methods() == ["hybrid", "wordnet", "wordnet-cross"]
