import math

import pytest

from tools import fit_hybrid


@pytest.fixture(params=["starter", "full"])
def score(request):
    net = request.getfixturevalue(request.param)
    return lambda pair: net.similarity(*pair.split(", ")).score


def test_a_rare_shared_sense_does_not_make_words_alike(score):
    assert score("বন্যা, পর্বত") < 0.3


def test_likeness_beats_association(score):
    assert score("পেট্রোল, ডিজেল") > score("পেট্রোল, গাড়ি") + 0.1


@pytest.mark.parametrize("pair", ["মা, mother", "পানি, জল", "beautiful, lovely", "কেনা, purchase", "quickly, rapidly"])
def test_synonyms_and_translations_of_any_part_of_speech_score_high(score, pair):
    assert 0.7 < score(pair) < 1


@pytest.mark.parametrize("pair", ["happy, sad", "ভালো, খারাপ", "সম্ভব, অসম্ভব", "পাননি, পাওয়া", "গরম, cold"])
def test_opposites_score_low(score, pair):
    assert score(pair) < 0.25


def test_forms_of_one_word_score_one(score):
    assert score("dogs, dog") == score("নদীগুলোতে, নদী") == 1


def test_a_phrase_is_more_than_its_head(score):
    assert score("শুকনো ডিম, ভেজা ডিম") < score("শুকনো ডিম, শুষ্ক ডিম") < 1


def test_the_parts_add_up_to_the_score(starter):
    explanation = starter.explain("নদী", "sea")
    total = sum(part.value * part.weight for part in explanation.parts)
    assert explanation.score == pytest.approx(1 / (1 + math.exp(-total)))
    assert (explanation.path[0].name, explanation.path[-1].name) == ("নদী", "sea")


@pytest.mark.parametrize(("pair", "edge"), [(("ভালো", "bad"), "ANTONYM"), (("beautiful", "lovely"), "SIMILAR_TO")])
def test_adjectives_are_explained_by_the_relation_that_joins_them(starter, pair, edge):
    assert edge in [step.type for step in starter.explain(*pair).steps]


def test_pos_leaves_out_words_without_such_a_sense(starter):
    assert starter.similarity("dog", "entity", pos="v").unknown == ["entity"]


def test_cross_validated_quality(data, starter, full):
    sets = fit_hybrid.read_all(data, starter, full)
    figures = fit_hybrid.qualities(sets)
    on_starter, on_full = (dict(zip(fit_hybrid.SETS, half, strict=True)) for half in (figures[:5], figures[5:]))
    assert on_starter["bn-simlex-dev"] > 0.58 and on_full["bn-simlex-dev"] > 0.64
    assert on_starter["en-simlex-dev"] > 0.74 and on_full["en-simlex-dev"] > 0.74
    assert on_full["bn-synonyms-antonyms-dev"] > 0.85


@pytest.mark.parametrize("word", ["ভালো", "অসম্ভব", "break"])
def test_one_word_against_many_scores_as_in_a_mixed_batch(full, word):
    pairs = [(word, full.graph.word_key(other)) for other in range(0, len(full.graph.word_names), 50)]
    assert full.score(pairs) == pytest.approx(full.score([*pairs, ("dog", "cat")])[:-1], nan_ok=True)
