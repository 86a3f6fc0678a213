"""The words that two texts do not share are weighed, where no rule knows them."""

import numpy as np
import pytest

from shobdojal.queries.texts.features import FEATURE_NAMES
from shobdojal.queries.texts.results import Conflict
from tools.text_pairs import aligned


def differences(net, pairs):
    method = net.texts.method("aligned")
    return method.examine(aligned(method, pairs)[0]).features[:, FEATURE_NAMES.index("difference")]


@pytest.mark.parametrize(
    ("text", "harmless", "deciding"),
    [
        (
            "The council built the library",
            "The council finally built the library",
            "The council nearly built the library",
        ),
        ("The gallery bought the painting", "The gallery acquired the artwork", "The gallery rented the painting"),
        ("পাড়ার পাঠাগার চালু", "অবশেষে পাড়ার পাঠাগার চালু", "পাড়ার পাঠাগার আংশিক চালু"),
        ("সব নৌকা ঘাটে ফিরেছে", "Every boat is back at the jetty", "Few boats are back at the jetty"),
    ],
)
def test_a_deciding_word_weighs_more_than_a_harmless_one(starter, text, harmless, deciding):
    lighter, heavier = differences(starter, [(text, harmless), (text, deciding)])
    assert lighter + 1 < heavier


def test_two_words_that_clash_are_named(starter):
    found = starter.compare("সব পাঠাগারে নতুন বই এসেছে", "কিছু পাঠাগারে নতুন বই এসেছে")
    assert (found.paraphrase, found.conflicts) == (False, [Conflict("rival", "সব", "কিছু")])


def test_a_pair_weighs_the_same_beside_pairs_that_have_no_leftovers(starter):
    pair, same = ("The gallery bought a painting", "The museum sold two statues"), ("নদী", "নদী")
    np.testing.assert_array_equal(differences(starter, [same, pair, same])[1], differences(starter, [pair])[0])


@pytest.mark.parametrize(
    "pair",
    [
        ("প্রাথমিক বিদ্যালয় খুলছে", "Secondary schools reopen"),
        ("গ্রামকে ঋণ দেবে সংস্থাটি", "গ্রামকে অনুদান দেবে সংস্থাটি"),
        ("কলে পানি নেই, কেউ গোসল করতে পারছে না", "কলে পানি আছে, সবাই গোসল করতে পারছে"),
    ],
)
def test_no_phrase_hides_its_modifier_and_no_clause_cancels_another(starter, pair):
    assert starter.compare(*pair).entailment == "conflicting"


def test_unrelated_stories_do_not_conflict_by_their_names(starter):
    pair = "Lionel Messi to visit Dhaka this June", "Bangladeshis need a visa to travel to Malaysia"
    assert starter.compare(*pair).conflicts == []
