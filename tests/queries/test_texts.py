import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shobdojal
from shobdojal.errors import ShobdojalError
from shobdojal.graph.folder import build_graph
from shobdojal.queries.texts import comparer, scoring
from shobdojal.queries.texts.features import features
from shobdojal.queries.texts.results import Conflict, Link
from shobdojal.queries.texts.thresholds import METHODS
from tests.handmade import wordnet
from tools import fit_texts
from tools.text_pairs import headlines, tweets

FIGURE_1 = "সাঈদী আমৃত্যু কারাদণ্ড প্রদান হরতাল জামায়াত", "জামায়াত বনধ সাঈদী আজীবন কারাদণ্ড দেওয়া প্রতিবাদ"
PIECES = "স্কুল খুলবে না পাননি ৫ পাঁচ হাজার নিহত দাম বেড়েছে কমেছে , ? school not the passed away died rose fell 😀 @a \ud800"
texts = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=8).map(" ".join)


def test_figure_1_of_the_paper(tmp_path):
    synsets = {"bn-1": "আমৃত্যু আজীবন", "bn-2": "প্রদান দেওয়া", "bn-3": "হরতাল বনধ"}
    build_graph([wordnet("indowordnet", synsets)], tmp_path, bare=True)
    net = shobdojal.open(tmp_path, "memory")
    found = net.compare(*FIGURE_1, method="paper")
    assert (found.score, found.paraphrase, found.entailment) == (pytest.approx(12 / 13), True, "equivalent")
    assert found.adds2 == ["প্রতিবাদ"]
    assert net.compare(*FIGURE_1, method="overlap").score == pytest.approx(6 / 13)
    assert net.compare(*FIGURE_1).paraphrase


@pytest.mark.parametrize("method", METHODS)
def test_a_token_is_matched_once(starter, method):
    assert starter.compare("হরতাল হরতাল", "হরতাল হরতাল", method).score == 1
    found = starter.compare("হরতাল হরতাল", "হরতাল", method)
    assert (found.coverage1, found.coverage2, len(found.alignment)) == (0.5, 1, 1)


def test_the_paper_has_a_threshold_for_each_language(starter):
    found = starter.score_texts([("red car street", "red automobile river"), ("লাল গাড়ি রাস্তা", "লাল গাড়ি নদী")], "paper")
    assert found.score == pytest.approx([2 / 3, 2 / 3])
    assert found.paraphrase.tolist() == [True, False]


@pytest.mark.parametrize(
    ("text1", "text2"),
    [
        ("The man bought a car", "A man purchased an automobile"),
        ("School will not open tomorrow", "School won't open tomorrow"),
        ("@rina this is sooooo cooool 😀 https://example.org/ab", "This is so #Cool"),
        ("ছেলেটি বই পড়ছে", "বালকটি পুস্তক পড়ছে"),
        ("জামায়াতের হরতাল", "জামায়াত হরতাল"),
        ("সলমন খানের নতুন ছবি", "সালমান খানের নতুন ছবি"),
        ("তিনি টাকা পাননি", "তিনি টাকা পান নাই"),
        ("দুর্ঘটনায় পাঁচজন নিহত", "দুর্ঘটনায় 5 জন নিহত"),
        ("দাম ৫ হাজার ৭০০ টাকা", "দাম ৫৭০০ টাকা"),
        ("সড়ক দুর্ঘটনায় ৫ জন নিহত", "Five killed in road accident"),
        ("সাকিব হাসপাতালে ভর্তি", "Shakib admitted to hospital"),
        ("আগামীকাল স্কুল খুলবে না", "School will not open tomorrow"),
    ],
)
def test_equivalent_texts(starter, text1, text2):
    found = starter.compare(text1, text2)
    assert (found.paraphrase, found.entailment, found.conflicts) == (True, "equivalent", [])


@pytest.mark.parametrize(
    ("text1", "text2", "conflict"),
    [
        ("আগামীকাল স্কুল খুলবে", "আগামীকাল স্কুল খুলবে না", ("negation", "খুলবে", "খুলবে না")),
        ("তিনি টাকা পাননি", "তিনি টাকা পেয়েছেন", ("negation", "পাননি", "পেয়েছেন")),
        ("ঘরে পানি নেই", "ঘরে পানি আছে", ("negation", "পানি নেই", "পানি")),
        ("school opens tomorrow", "school does not open tomorrow", ("negation", "opens", "not open")),
        ("আগামীকাল স্কুল খুলবে না", "School will open tomorrow", ("negation", "খুলবে না", "open")),
        ("দুর্ঘটনায় ৫ জন নিহত", "দুর্ঘটনায় ৫০ জন নিহত", ("number", "৫", "৫০")),
        ("5 killed, 10 injured", "10 killed, 5 injured", ("number", "5", "10")),
        ("Bangladesh won 2-1", "Bangladesh won 3-1", ("number", "2", "3")),
        ("চালের দাম বেড়েছে", "চালের দাম কমেছে", ("antonym", "বেড়েছে", "কমেছে")),
        ("কাজটা সম্ভব", "কাজটা অসম্ভব", ("antonym", "সম্ভব", "অসম্ভব")),
        ("Prices rose sharply", "Prices fell sharply", ("antonym", "rose", "fell")),
        ("The meeting is on Monday", "The meeting is on Friday", ("name", "Monday", "Friday")),
    ],
)
def test_conflicts(starter, text1, text2, conflict):
    kind, words1, words2 = conflict
    found = starter.compare(text1, text2)
    assert found.conflicts[0] == Conflict(*conflict)
    assert (found.paraphrase, found.entailment) == (False, "both-add")
    assert found.score <= 0.3
    assert Conflict(kind, words2, words1) in starter.compare(text2, text1).conflicts


@pytest.mark.parametrize(
    ("text1", "text2"),
    [
        ("Five killed in bus crash", "Five killed in bus crash, driver not found"),
        ("দুর্ঘটনায় ৫ জন নিহত, ১০ জন আহত", "দুর্ঘটনায় ১০ জন আহত, ৫ জন নিহত"),
        ("আগুনে ৫ হাজার ঘর পুড়েছে", "আগুনে ৫,১২০ ঘর পুড়েছে"),
        ("The food was not only cheap but good", "The food was cheap and good"),
    ],
)
def test_a_stray_negation_or_number_is_no_conflict(starter, text1, text2):
    assert starter.compare(text1, text2).conflicts == []


@pytest.mark.parametrize(
    ("x", "y", "z"),
    [
        ("ঢাকায় ভারী বৃষ্টি", "যানজটে নাকাল নগরবাসী", "সব ফ্লাইট বাতিল"),
        ("School opens tomorrow", "parents worry about fees", "buses will run early"),
    ],
)
def test_the_four_classes(starter, x, y, z):
    pairs = [(x, x), (f"{x}, {z}", x), (x, f"{x}, {z}"), (f"{x}, {y}", f"{x}, {z}"), (y, z)]
    classes = ["equivalent", "first-adds", "second-adds", "both-add", "unrelated"]
    assert starter.score_texts(pairs).entailment.tolist() == classes
    assert starter.compare(x, f"{x}, {z}").adds2 == [word for word in z.split() if word != "will"]


@pytest.mark.parametrize(
    ("text1", "text2", "link"),
    [
        ("He is not happy", "He is unhappy", ("not happy", "unhappy")),
        ("He is happy", "He is not unhappy", ("happy", "not unhappy")),
        ("The shop is not open", "The shop is closed", ("not open", "closed")),
        ("কাজটা সম্ভব নয়", "কাজটা অসম্ভব", ("সম্ভব নয়", "অসম্ভব")),
    ],
)
def test_a_negation_and_an_antonym_cancel(starter, text1, text2, link):
    found = starter.compare(text1, text2)
    assert (found.paraphrase, found.entailment, found.conflicts) == (True, "equivalent", [])
    assert link in [(each.word1, each.word2) for each in found.alignment]


def test_two_denied_opposites_do_not_cancel(starter):
    found = starter.compare("He is not happy", "He is not unhappy")
    assert (found.paraphrase, [conflict.kind for conflict in found.conflicts]) == (False, ["antonym"])


def test_loose_matches_alone_make_no_paraphrase(starter):
    found = starter.compare("আর একটা জিনিস লক্ষ্য করিতেছিলাম", "শক্তিমান লেখকদের একটি বিষয়ে সাবধান হওয়া উচিত")
    assert len(found.alignment) > 1
    assert not found.paraphrase


def test_kinds_and_gist(starter):
    texts = ["Why is Rahim wonderful", "Rahim is superb", "Rahim drives a tractor", "আদালতে রহিম", "Rahim in court"]
    collection, _ = starter.texts.collect(texts, "aligned")
    found = features(starter.texts.scorer.align(collection, np.array([0, 1, 3]), np.array([1, 2, 4]), "aligned"))
    assert found["one_question_word"].tolist() == [1, 0, 0]
    assert found["both_law"].tolist() == [0, 0, 1]
    assert found["gist"][0] > found["gist"][1] + 0.2


def test_a_phrase_is_aligned_whole(starter):
    assert Link("passed away", "died", 1.0) in starter.compare("The singer passed away", "The singer died").alignment


@pytest.mark.parametrize("method", METHODS)
def test_texts_without_words(starter, method):
    long = "নদী " * (comparer.MAX_WORDS + 1)
    found = starter.score_texts(
        [("", "নদী"), ("...", None), ("😀", "😀"), ("😀", "😢"), ("it is", "it is"), ("a", long)], method
    )
    assert found.status.tolist() == ["empty-text", "empty-text", "ok", "ok", "ok", "too-long"]
    np.testing.assert_equal(found.score, [np.nan, np.nan, 1, 0, 1, np.nan])
    assert starter.compare("", "নদী", method).score is None
    assert len(starter.score_texts([], method).score) == 0
    with pytest.raises(ShobdojalError, match="second text is over the limit"):
        starter.compare("নদী", long, method)


def test_an_unknown_method_is_refused(starter):
    with pytest.raises(ShobdojalError, match="aligned, paper, overlap"):
        starter.compare("a", "b", "hybrid")


@settings(max_examples=60)
@given(texts, texts, st.sampled_from(METHODS))
def test_any_pair_scores_alike_in_either_order_and_any_company(starter, text1, text2, method):
    found = starter.score_texts([("স্কুল died", text2), (text2, text1), (text1, text1)], method)
    alone = starter.compare(text1, text2, method)
    if alone.status != "ok":
        assert math.isnan(found.score[1])
        return
    assert 0 <= alone.score <= 1
    assert (alone.score, alone.coverage1, alone.coverage2) == (found.score[1], found.coverage2[1], found.coverage1[1])
    assert (found.score[2], found.entailment[2]) == (1, "equivalent")


def test_batches_do_not_change_a_score(starter, data, monkeypatch):
    pairs = [*headlines(data).pairs[:150], ("", "x"), *tweets(data).pairs[:150]]
    whole = starter.score_texts(pairs)
    monkeypatch.setattr(comparer, "BATCH_PAIRS", 70)
    monkeypatch.setattr(scoring, "BATCH_CELLS", 1000)
    np.testing.assert_equal(tuple(starter.score_texts(pairs)), tuple(whole))


def test_the_shipped_weights_beat_character_ngrams_on_unseen_headlines(starter, data):
    train, held = headlines(data), headlines(data, "val")
    every_train, every_held = np.arange(len(train.pairs)), np.arange(len(held.pairs))
    _, baseline = fit_texts.judged(
        train, fit_texts.character_tfidf(train), every_train, fit_texts.character_tfidf(held)
    )
    ours = starter.score_texts(held.pairs).paraphrase
    assert fit_texts.f1(held, ours, every_held) > fit_texts.f1(held, baseline, every_held) + 0.02


def test_one_comparison_loads_no_heavy_library(starter_folder):
    script = (
        f"import shobdojal, sys; shobdojal.open({str(starter_folder)!r}, 'memory').compare('৫ জন নিহত', 'Five died'); "
        "print({'nltk', 'numba', 'scipy', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
