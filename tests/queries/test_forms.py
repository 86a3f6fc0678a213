"""The forms that a build resolves, the readings of a form, and looking a batch up at once."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.graph.schema import BANGLA, ENGLISH
from shobdojal.graph.store.arrays import open_trie
from shobdojal.graph.store.forms import Resolver
from shobdojal.queries.lexicon.batches import WORDS_WORTH_ARRAYS, WordBatch
from shobdojal.text.bangla.sounds import sound_slot
from shobdojal.text.bangla.spelling import variants, with_signs_mended

ODD = ["", "Dog", "নদী।", "ice_cream", "dog.n.01", "bn-224", "qzx", "কখগঘঙচ", "গাড়ী"]


@pytest.fixture(scope="module", params=["starter", "full"])
def net(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def forms(net):
    """Counted forms, the rarer of which the build leaves unresolved."""
    return sorted(open_trie(net.graph.arrays["frequency.keys"]).keys())[::37]


def test_stored_readings_are_those_that_would_be_worked_out(net, forms):
    stored = net.lexicon.forms
    assert len(stored.stored_readings(forms)[1]) < 0.75 * len(forms)
    without_shortcuts = Resolver(net.graph, None)
    assert [key for key in forms if stored.resolve(key) != without_shortcuts(key)] == []


def test_other_spellings_have_the_same_sound(forms):
    for key in forms:
        assert set(map(sound_slot, variants(key))) <= {sound_slot(with_signs_mended(key))}


@settings(max_examples=15)
@given(seed=st.integers())
def test_a_batch_has_the_senses_of_its_words(net, forms, seed):
    lexicon, words = net.lexicon, Random(seed).sample(forms + 20 * ODD, 5 * WORDS_WORTH_ARRAYS)
    batch = WordBatch(lexicon, words)
    for (starts, rows), one in (
        (batch.senses(BANGLA), lexicon.bangla_senses),
        (batch.senses(ENGLISH), lexicon.english_senses),
        (batch.translated_senses(), lexicon.translated_senses),
    ):
        assert [set(each) for each in np.split(rows, starts[1:-1])] == [set(one(word).items) for word in words]
    assert batch.known(np.arange(len(words))).tolist() == list(map(lexicon.knows, words))


@pytest.mark.parametrize(("form", "lemma"), [("করি", "করা"), ("যাই", "যাওয়া"), ("আসি", "আসা"), ("numbers", "number")])
@pytest.mark.parametrize("method", ["wordnet", "wordnet-cross"])
def test_a_word_that_is_also_an_inflection_keeps_that_reading(net, form, lemma, method):
    assert net.similarity(form, lemma, method).score == 1


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        *((word, word) for word in ("lest", "boss", "owner", "forest", "his", "gas", "news", "number")),
        *{"days": "day", "was": "be", "geese": "goose", "largest": "large", "ads": "ad", "goes": "go"}.items(),
        ("bees", "bee"),
    ],
)
def test_an_english_lemma_is_one_that_a_reader_would_give(starter, form, lemma):
    assert starter.lemmatize(form) == lemma


def test_a_word_is_scored_through_its_links_where_it_has_no_english_synset(full):
    assert full.similarity("পাহাড়", "hill", "wordnet").score == 1
    assert full.similarity("bn-224", "entity", "wordnet").status == "ok"


def test_the_form_reported_is_the_one_that_made_the_score(starter):
    assert [starter.similarity("বল", other).form1 for other in ("শক্তি", "বলা")] == ["বল", "বলা"]


def test_a_clause_is_not_scored_by_its_last_word(starter):
    assert starter.similarity("চালের দাম বেড়েছে", "আমি ভাত খাই").unknown == ["চালের দাম বেড়েছে", "আমি ভাত খাই"]
    assert starter.similarity("নদীর পাড়", "তীর").status == "ok"


def test_an_explanation_lists_an_offensive_sense_only_if_its_path_has_it(starter):
    assert "fagot.n.01" not in starter.explain("king", "queen", "wordnet").reading2.senses
    assert "fagot.n.01" in starter.explain("fagot.n.01", "queen", "wordnet").reading2.senses


def test_a_synset_stands_for_a_word_of_one_sense(starter):
    assert starter.similarity("dog.n.01", "en-02121620-n", "wordnet").score == 0.2
    assert starter.similarity("frump.n.01", "dog", "wordnet").score == 1
    assert starter.similarity("frump.n.01", "dog.n.01", "wordnet").score < 0.2
    assert [starter.synset(name).name for name in ("happy.s.02", "happy.a.02")] == ["glad.s.01", "felicitous.s.01"]
    assert starter.similarity("auto.n.01", "car.n.01", "wordnet").score == 1
    assert starter.similarity("dog.n.99", "dog", "wordnet").status == "unknown-word"
