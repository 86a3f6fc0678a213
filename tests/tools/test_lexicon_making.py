"""The steps of tools/make_lexicon.py, on inputs small enough to need neither wordfreq nor LaBSE."""

import numpy as np
import pytest

from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.records import Translation
from shobdojal.loaders.starter import STARTER_FOLDER
from tools.lexicon.confidence import fit_weights, likely, read_weights, translations
from tools.lexicon.judge import is_for_tuning
from tools.lexicon.matching import Candidates, Side, matched_candidates, sound_alikes, unit, written_candidates
from tools.lexicon.space import compact
from tools.lexicon.words import EnglishLemmas, bangla_families, english_families, family_zipfs


def side(words, vectors):
    vectors = unit(np.array(vectors, dtype=np.float32))
    return Side(words, np.full(len(words), 4.0), vectors, vectors)


def test_inflected_forms_and_other_spellings_join_their_lemma():
    zipfs = {"মানুষ": 6.0, "মানুষের": 5.7, "মানুষকে": 5.0, "ভ্রমণ": 5.0, "ভ্রমন": 4.0}
    assert bangla_families(zipfs, {"ভ্রমণ"}) == {"মানুষ": ["মানুষ", "মানুষের", "মানুষকে"], "ভ্রমণ": ["ভ্রমণ", "ভ্রমন"]}


def test_a_written_word_is_never_taken_for_a_form():
    zipfs = {"জেল": 5.0, "জেলে": 4.8, "জেলের": 4.5}
    assert bangla_families(zipfs, {"জেলে", "জেল"})["জেলে"][0] == "জেলে"


def test_a_spelling_does_not_join_a_rarer_written_one():
    assert list(bangla_families({"সুপ্রিম": 5.0, "সুপ্রীম": 3.0}, {"সুপ্রীম"})) == ["সুপ্রিম", "সুপ্রীম"]


def test_english_plurals_join_the_commoner_singular_even_if_wordnet_lists_them():
    lemmas = EnglishLemmas(read_packed(STARTER_FOLDER / "wordnet.zip"))
    zipfs = {"new": 6.2, "year": 6.0, "years": 5.9, "news": 5.4, "children": 5.4, "child": 5.3}
    families = english_families(zipfs, lemmas)
    assert families == {"new": ["new"], "year": ["year", "years"], "news": ["news"], "child": ["child", "children"]}
    assert list(family_zipfs(families, zipfs)) == ["year", "new", "child", "news"]


@pytest.mark.parametrize(
    ("bangla", "english"),
    [("ফাউন্ডেশন", "foundation"), ("সার্কিট", "circuit"), ("রাজশাহী", "rajshahi"), ("ট্যাক্স", "tax")],
)
def test_a_loanword_or_name_is_found_by_ear(bangla, english):
    listed = dict.fromkeys(["fountain", "foundation", "circuit", "cricket", "rajshahi", "tax", "text"], 3.0)
    assert sound_alikes([bangla], listed)[bangla][0] == english


def test_a_native_word_has_no_sound_alike():
    assert sound_alikes(["মালিকানাধীন"], {"owned": 5.0, "malcontent": 2.0}) == {"মালিকানাধীন": []}


def test_the_shipped_weights_find_planted_translations_and_leave_written_words_alone():
    random = np.random.default_rng(0)
    meanings = random.normal(size=(40, 200))
    english = side([f"word{number}" for number in range(40)], meanings)
    bangla = side([f"শব্দ{number}" for number in range(40)], meanings + 0.3 * random.normal(size=meanings.shape))
    unwritten = {word: [] for word in bangla.words[1:]}
    candidates = matched_candidates(bangla, english, english.words, unwritten, english.words)
    entries = likely(translations(candidates, read_weights()["lexicon"]))
    assert {entry[:2] for entry in entries} == {(f"শব্দ{number}", f"word{number}") for number in range(1, 40)}
    assert max(entry.confidence for entry in entries) < 1


def test_every_written_sense_is_kept_even_without_a_vector():
    candidates = written_candidates(
        {"মন": ["mind", "heart", "state of mind"]}, side(["মন"], [[1, 0]]), side(["mind", "heart"], [[1, 0], [1, 1]])
    )
    entries = translations(candidates, read_weights()["lexicon-written"])
    assert entries[0].english == "mind"
    assert {entry.english for entry in entries} == {"mind", "heart", "state of mind"}


def test_fitting_never_sees_the_reporting_half():
    words = [f"শব্দ{number}" for number in range(200)]
    candidates = Candidates([(word, "yes") for word in words], {"noise": np.random.default_rng(0).normal(size=200)})
    accepted = {word: {"yes" if number % 3 else "no"} for number, word in enumerate(words)}
    spoilt = {word: listed if is_for_tuning(word) else {"no"} for word, listed in accepted.items()}
    assert spoilt != accepted
    assert fit_weights(candidates, spoilt) == fit_weights(candidates, accepted)


def test_a_wild_guess_is_left_out():
    first, second = Translation("এক", "one", 0.25), Translation("এক", "won", 0.12)
    assert likely([first, second, Translation("দুই", "dewy", 0.15)]) == [first]


def test_compacting_keeps_cosines():
    random = np.random.default_rng(0)
    matrix = unit(random.normal(size=(300, 200)) @ random.normal(size=(200, 768)))
    small = compact(matrix)
    restored = unit(small.astype(float))
    assert small.dtype == np.int8
    assert np.abs(restored @ restored.T - matrix @ matrix.T).max() < 0.05
