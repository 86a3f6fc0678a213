import pytest

import shobdojal
from shobdojal.graph.folder import build_graph
from tests.handmade import dictionary, wordnet


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    synsets = {"bn-1": "বস্তু", "bn-2": "বই", "bn-3": "পাণি", "bn-4": "গাড়ি", "bn-5": "চিণ", "bn-6": "চীন"}
    bangla = wordnet("indowordnet", synsets, [(f"bn-{number}", "bn-1") for number in range(2, 7)])
    words = dictionary({"বইগুলো": "books", "পানি": "water", "পাণি": "hand", "গাড়ি": "car", "গাড়ী": "car"})
    build_graph([bangla, words], folder, bare=True)
    return shobdojal.open(folder, "memory")


def test_each_resource_is_searched_by_itself(small):
    entry = small.lookup("বইগুলো")
    assert [(sense["form"], sense["found"]) for sense in entry["senses"]] == [("বই", "lemma")]
    assert [(found["word"], found["form"]) for found in entry["translations"]] == [("books", "বইগুলো")]


def test_a_spelling_variant_is_used_and_named(small):
    result = small.similarity("বস্তূ", "গাড়ী", "wordnet")
    assert (result.form1, result.form2, result.score) == ("বস্তু", "গাড়ি", 0.5)


def test_a_known_word_is_not_respelled_as_another(small):
    assert small.similarity("পানি", "বই", "wordnet").unknown == ["পানি"]


@pytest.mark.parametrize(
    ("typed", "form"), [("বাাড়ি", "বাড়ি"), ("চঁাদ", "চাঁদ"), ("দু:খ", "দুঃখ"), ("pani", "পানি"), ("Vumikompo", "ভূমিকম্প")]
)
@pytest.mark.parametrize("method", ["hybrid", "wordnet", "wordnet-cross", "vector", "vector-cross"])
def test_a_misspelt_or_romanised_word_is_read_and_named(starter, typed, form, method):
    result = starter.similarity(typed, "জল", method)
    assert (result.word1, result.form1) == (typed, form)
    assert starter.score([(typed, "জল")] * 2, method).tolist() == [result.score] * 2
    assert result.score == starter.similarity(form, "জল", method).score


def test_an_english_word_wins_unless_the_input_is_said_to_be_romanised(starter):
    assert starter.similarity("pore", "পরে").form1 == "pore"
    assert starter.similarity("pore", "পরে", romanised=True).score == 1
    assert (starter.lookup("pani")["word"], starter.lookup("pani")["lemma"]) == ("pani", "পানি")
    assert starter.synsets("nodi") == starter.synsets("নদী")
    assert starter.neighbours("nodi") == starter.neighbours("নদী")


def test_a_negation_that_the_lemma_leaves_behind_is_reported(starter):
    result = starter.similarity("পাননি", "get", "wordnet-cross")
    assert (result.form1, result.negated) == ("পাওয়া", ["পাননি"])
    assert starter.analyse("পাননি")[:2] == ("পাওয়া", True)


def test_lemmas_come_in_standard_spelling(starter):
    assert [starter.lemmatize(word) for word in ("উত্সবের", "geese", "was", "qzx")] == ["উৎসব", "goose", "be", "qzx"]


def test_lookup_gives_each_fact_its_source(full):
    entry = full.lookup("বই")
    assert (entry["senses"][0]["name"], entry["senses"][0]["source"]) == ("book.n.01", "senses-written")
    sense = next(sense for sense in entry["senses"] if sense["source"] == "indowordnet")
    assert {"type": "EQUIVALENT", "direction": "out", "name": "book.n.01", "source": "links"}.items() <= next(
        relation for relation in sense["relations"] if relation["type"] == "EQUIVALENT"
    ).items()
    assert entry["translations"][0]["word"] == "book"
    assert "BengaliDictionary_17" in entry["translations"][0]["sources"]


def test_an_english_word_has_glosses_and_bangla_translations(full):
    entry = full.lookup("rivers")
    assert "stream of water" in entry["senses"][0]["gloss"]
    assert "নদী" in [found["word"] for found in full.lookup("river")["translations"]]
