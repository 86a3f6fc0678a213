import pickle
import random

import pytest

import shobdojal
from shobdojal import ShobdojalError

NLTK_RELATIONS = {
    "hypernym": ("hypernyms", "instance_hypernyms"),
    "hyponym": ("hyponyms", "instance_hyponyms"),
    "part": ("part_meronyms", "member_meronyms", "substance_meronyms"),
    "whole": ("part_holonyms", "member_holonyms", "substance_holonyms"),
    "similar": ("similar_tos", "verb_groups"),
    "entails": ("entailments",),
    "causes": ("causes",),
    "attribute": ("attributes",),
    "instance_hypernym": ("instance_hypernyms",),
}


@pytest.fixture(scope="module")
def words(wordnet):
    return [*random.Random(0).sample(sorted(wordnet.all_lemma_names()), 250), "dog", "good", "geese", "found", "Paris"]


def names(synsets):
    return [synset.name for synset in synsets if synset.id.startswith("en")]


def test_a_words_synsets_are_nltks(wordnet, words, starter):
    for word in words:
        assert set(names(starter.synsets(word))) == {synset.name() for synset in wordnet.synsets(word)}, word
    for word, pos in [("dog", "n"), ("run", "v"), ("good", "a"), ("well", "r")]:
        assert names(starter.synsets(word, pos)) == [synset.name() for synset in wordnet.synsets(word, pos)]


def test_synsets_have_nltks_words_relations_and_paths(wordnet, words, starter):
    for theirs in {synset for word in words for synset in wordnet.synsets(word)}:
        ours = starter.synset(theirs.name())
        assert ours.lemmas("eng", offensive=True) == [name.replace("_", " ") for name in theirs.lemma_names()]
        for kind, methods in NLTK_RELATIONS.items():
            expected = {other.name() for method in methods for other in getattr(theirs, method)()}
            assert set(names(ours.related(kind))) == expected, (ours, kind)
        opposites = {other.synset().name() for lemma in theirs.lemmas() for other in lemma.antonyms()}
        assert set(names(ours.related("antonym"))) == opposites
        paths = sorted([step.name() for step in path] for path in theirs.hypernym_paths())
        assert sorted(map(names, ours.hypernym_paths())) == paths


def test_the_commonest_sense_comes_first_whatever_its_part_of_speech(starter):
    assert [starter.synsets(word)[0].pos for word in ("run", "dog", "good", "went")] == ["v", "n", "a", "v"]
    assert starter.synsets("বইগুলো")[0] == starter.synset("book.n.01")
    assert starter.synsets("zzzq") == starter.synsets(None) == []


def test_a_synset_has_one_identity_under_all_its_names(starter):
    car = starter.synset("car.n.01")
    assert {car, *map(starter.synset, (car.id, "Auto.n.01", car)), pickle.loads(pickle.dumps(car))} == {car}
    assert pickle.loads(pickle.dumps(car)).hypernyms() == car.hypernyms()
    assert isinstance(car, shobdojal.Synset) and "গাড়ি" in car.lemmas("bn")


def test_a_bangla_concept_lies_under_wordnet(starter):
    (uncle,) = starter.synsets("মামা")[:1]
    assert uncle.id.startswith("bn-") and uncle.ili is None and starter.synset(uncle.name) == uncle
    assert uncle.hypernym_paths()[0][0].name == "entity.n.01"


def test_indowordnet_synsets_have_the_words_of_their_equivalents(full):
    title = full.synset("bn-224")
    (english,) = title.related("eq_synonym")
    assert "উপাধি" in title.lemmas() and title.lemmas("en") == english.lemmas()


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda net: net.synset("dog.n.99"), "dog.n.99"),
        (lambda net: net.synset("dog"), "dog"),
        (lambda net: net.synsets("dog", "noun"), "part of speech 'noun'"),
        (lambda net: net.synset("dog.n.01").lemmas("fr"), "language 'fr'"),
        (lambda net: net.synset("dog.n.01").related("cousin"), "relation 'cousin'"),
        (lambda net: net.related("dog", "cousin"), "choose from synonym"),
    ],
)
def test_a_mistake_is_named(starter, call, named):
    with pytest.raises(ShobdojalError, match=named):
        call(starter)
