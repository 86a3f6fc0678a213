"""The packs that tools/make_lexicon.py made, as they are shipped."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from shobdojal.loaders.starter import STARTER_FOLDER
from shobdojal.text.keys import language_of, word_key
from tools.lexicon.judge import accepted_translations
from tools.lexicon.offensive import slurs
from tools.lexicon.packs import pack
from tools.lexicon.words import EnglishLemmas
from tools.lexicon.written import WRITTEN, written_entries
from tools.measure_lexicon import LEXICONS, first_translations, judged_entries


def headwords(name):
    return {word_key(entry.bangla) for entry in pack(name).translations}


@pytest.fixture(scope="module")
def accepted(data):
    return accepted_translations(data, EnglishLemmas(pack("wordnet")))


def test_the_starter_is_under_30_megabytes():
    assert sum(path.stat().st_size for path in STARTER_FOLDER.rglob("*")) < 30_000_000


def test_the_written_pack_is_the_table():
    table = written_entries()
    assert len(table) == len(WRITTEN.read_text(encoding="utf-8").splitlines()) - 1, "a headword is written twice"
    shipped = {(word_key(bangla), english) for bangla, english, _ in pack("lexicon-written").translations}
    assert shipped == {(bangla, english) for bangla, senses in table.items() for english in senses}


@pytest.mark.parametrize("name", LEXICONS)
def test_a_lexicon_says_that_it_is_a_models_and_is_never_certain(name):
    assert pack(name).credit.startswith("model-labelled")
    for bangla, english, confidence in pack(name).translations:
        assert (language_of(bangla), language_of(english)) == ("bn", "en")
        assert 0 < confidence < 1


def test_a_written_headword_has_no_matched_entries():
    assert headwords("lexicon").isdisjoint(headwords("lexicon-written"))
    assert max(Counter(entry.bangla for entry in pack("lexicon").translations).values()) <= 5


def test_no_guess_is_a_slur():
    offensive = slurs(pack("wordnet"))
    assert len(offensive) > 50
    assert offensive.isdisjoint(entry.english for entry in pack("lexicon").translations)


def test_every_common_headword_has_a_vector():
    words, matrix = pack("labse").vectors
    keys = {word_key(word) for word in words}
    assert len(keys) == len(words)
    common = {word_key(word) for word, zipf in pack("frequencies").figures if zipf > 2.5}
    assert (headwords("lexicon") | headwords("lexicon-written")) & common <= keys
    assert matrix.any(axis=1).all()


def test_first_translations_are_in_the_dictionaries(starter, accepted):
    commonest, next_commonest = first_translations(starter, accepted).values()
    assert np.mean([verdict.right for verdict in commonest]) > 0.85
    assert np.mean([verdict.right for verdict in next_commonest]) > 0.70


@pytest.mark.parametrize(("name", "confidence"), list(product(LEXICONS, [0.5, 0.7, 0.9])))
def test_confidence_is_the_share_found_in_a_dictionary(accepted, name, confidence):
    confidences, hits = judged_entries(name, accepted)
    near = abs(confidences - confidence) <= 0.1
    assert hits[near].mean() == pytest.approx(confidences[near].mean(), abs=0.06)
