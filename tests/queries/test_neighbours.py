from itertools import groupby

import pytest

from shobdojal import ShobdojalError
from shobdojal.queries.words.listable import LEAST_IF_FOODS
from shobdojal.queries.words.request import METHODS


@pytest.fixture(params=["starter", "full"])
def net(request):
    return request.getfixturevalue(request.param)


def listed(net, word, *arguments, **options):
    return [neighbour.word for neighbour in net.neighbours(word, *arguments, **options)]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("lang", ["bn", "en"])
def test_neighbours_have_their_own_scores_and_come_sense_by_sense(starter, method, lang):
    found = starter.neighbours("হার", 8, method, lang)
    scores = [neighbour.score for neighbour in found]
    assert scores == pytest.approx(starter.score([("হার", neighbour.word) for neighbour in found], method))
    assert scores[0] == max(scores) and len({neighbour.word for neighbour in found} - {"হার"}) == len(found) > 2
    assert {neighbour.word.isascii() for neighbour in found} == {lang == "en"}
    groups = [[each.score for each in group] for _, group in groupby(found, lambda each: each.synset)]
    assert len(groups) == len({neighbour.synset for neighbour in found})
    assert all(group == pytest.approx(sorted(group, reverse=True)) for group in groups)


def test_each_everyday_sense_gets_a_turn_and_is_the_one_that_explain_names(net):
    found = net.neighbours("হার", lang="en")
    assert {"rate", "defeat", "necklace"} <= {neighbour.word for neighbour in found}
    assert all(net.explain("হার", each.word).sense1.id == each.synset for each in found)


def test_a_list_is_short_rather_than_padded(net):
    found = net.neighbours("রুটি", 200)
    assert 2 < len(found) < 50 and min(neighbour.score for neighbour in found) >= LEAST_IF_FOODS


@pytest.mark.parametrize(("word", "stray"), [("রুটি", "খোঁপা"), ("কলম", "খোঁয়াড়"), ("ভালো", "ইঁদারা"), ("বিধবা", "নারী")])
def test_a_doubtful_or_merely_broader_sense_brings_no_word(net, word, stray):
    assert stray not in listed(net, word, 30)


@pytest.mark.parametrize(("word", "above"), [("আলু", "food.n.02"), ("কাক", "bird.n.01"), ("কাশি", "symptom.n.01")])
def test_a_word_with_few_synonyms_has_others_of_its_class(net, word, above):
    def is_in_class(other):
        paths = (path for synset in net.synsets(other) for path in synset.hypernym_paths())
        return any(net.synset(above) in path for path in paths)

    found = listed(net, word, 50)
    assert sum(map(is_in_class, found)) >= 4 and "মারফি" not in found


@pytest.mark.parametrize(("word", "stray"), [("কম্বল", "কাফন"), ("মুসলিম", "মুজাহিদ"), ("বিপত্নীক", "পুরুষ"), ("পারি", "পারদ")])
def test_a_wide_class_a_part_of_a_people_or_a_verbs_homonym_brings_no_word(net, word, stray):
    assert stray not in listed(net, word, 30)


def test_an_english_neighbour_keeps_its_capital(starter):
    assert "Muslim" in listed(starter, "মুসলমান", lang="en")


@pytest.mark.parametrize("method", ["hybrid", "wordnet-cross", "vector", "vector-cross"])
@pytest.mark.parametrize("word", ["মাছ", "দেখা", "কাঁদা"])
def test_a_dictionary_brings_no_definitions_or_scraps(full, word, method):
    found = listed(full, word, 20, method)
    assert found and all(len(other.split()) <= 3 and "ত্তয়া" not in other for other in found)
    assert not any(letter.isascii() and letter.isalpha() for letter in "".join(found))


@pytest.mark.parametrize("method", ["hybrid", "wordnet", "wordnet-cross"])
@pytest.mark.parametrize("pos", ["n", "v"])
def test_pos_is_respected(full, method, pos):
    found = full.neighbours("মাথা" if pos == "n" else "head", 10, method, pos=pos)
    assert found and all(neighbour.synset.endswith(f"-{pos}") for neighbour in found)
    assert all(pos in {synset.pos for synset in full.synsets(neighbour.word)} for neighbour in found)


@pytest.mark.parametrize("method", METHODS)
def test_offensive_words_are_listed_only_when_asked_for(net, method):
    def offensive(word, lang, **options):
        numbers = [
            net.graph.word_index(net.lexicon.key(other)) for other in listed(net, word, 30, method, lang, **options)
        ]
        return [number for number in numbers if number is not None and net.graph.word_offensive[number]]

    cases = [("হিজড়া", "bn"), ("কৃষ্ণাঙ্গ", "en"), ("ছেলে", "bn"), ("ছেলে", "en"), ("prostitute", "en"), ("Negro", "en")]
    assert not any(offensive(*case) for case in cases)
    assert any(offensive(*case, offensive=True) for case in cases)


def test_an_ordinary_word_is_left_out_in_its_offensive_sense(starter):
    assert "spade" in listed(starter, "shovel")
    assert not {"spade", "coon", "boy"} & set(listed(starter, "Negro", 100))


def test_a_synset_has_its_own_words_as_neighbours(starter):
    assert {"car", "automobile"} <= set(listed(starter, "car.n.01"))


def test_the_command_shows_senses_and_takes_the_option(run):
    assert "defeat.n.01" in run("neighbours", "হার").stdout
    assert "whore" not in run("neighbours", "prostitute").stdout
    assert "whore" in run("neighbours", "prostitute", "--offensive", "-k", 30).stdout


@pytest.mark.parametrize("k", [0, 2.5, "3"])
def test_k_must_be_a_count(starter, k):
    with pytest.raises(ShobdojalError, match="a count from 1 up"):
        starter.neighbours("dog", k)


@pytest.mark.parametrize(("word", "own", "stray"), [("জেলে", "ধীবর", "কারাগার"), ("ভাবি", "বৌদি", "চিন্তা করা")])
def test_a_word_that_is_spelt_like_an_inflection_has_only_its_own_neighbours(net, word, own, stray):
    assert own in listed(net, word) and stray not in listed(net, word, 30)


@pytest.mark.parametrize(("word", "stray"), [("বিধবা", "বউ"), ("নাস্তিক", "নাস্তিকতা"), ("চিংড়ি", "তেলাপোকা")])
def test_a_mixed_class_or_a_thing_for_a_person_brings_no_word(net, word, stray):
    assert net.lexicon.key(stray) not in map(net.lexicon.key, listed(net, word, 30))
