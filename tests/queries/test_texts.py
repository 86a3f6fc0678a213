import json
import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import spearmanr

import shobdojal
from shobdojal.errors import ShobdojalError
from shobdojal.graph.folder import build_graph
from shobdojal.queries.texts import comparer
from shobdojal.queries.texts.collection import MAX_WORDS
from shobdojal.queries.texts.results import Link
from shobdojal.queries.texts.thresholds import METHODS
from tests.handmade import wordnet
from tools import text_pairs

FIGURE_1 = "সাঈদী আমৃত্যু কারাদণ্ড প্রদান হরতাল জামায়াত", "জামায়াত বনধ সাঈদী আজীবন কারাদণ্ড দেওয়া প্রতিবাদ"
PIECES = """
স্কুল খুলবে না পাননি ৫ পাঁচ হাজার নয় নিহত দাম বেড়েছে কমেছে ভারতকে বাংলাদেশ গুজব পারে মার্চ কেজি ৯:৩০ ০৫/০৩/২০২৫ ও দশমিক
, ? school not the passed away died rose fell may to by and half a 0 $ I you khulbe 😀 @a \ud800
"""
texts = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=8).map(" ".join)


def test_figure_1_of_the_paper(tmp_path):
    synsets = {"bn-1": "আমৃত্যু আজীবন", "bn-2": "প্রদান দেওয়া", "bn-3": "হরতাল বনধ"}
    build_graph([wordnet("indowordnet", synsets)], tmp_path, bare=True)
    net = shobdojal.open(tmp_path, "memory")
    found = net.compare(*FIGURE_1, method="paper")
    assert (found.score, found.paraphrase, found.entailment) == (pytest.approx(12 / 13), True, "equivalent")
    assert found.adds2 == ["প্রতিবাদ"]
    assert net.compare(*FIGURE_1, method="overlap").score == pytest.approx(6 / 13)
    assert net.compare(*FIGURE_1).conflicts == []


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
    ("x", "y", "z"),
    [
        ("ঢাকায় ভারী বৃষ্টি", "যানজটে নাকাল নগরবাসী", "বিমানের ফ্লাইট বাতিল"),
        ("School opens tomorrow", "parents worry about fees", "buses run early"),
    ],
)
def test_the_classes_of_partial_entailment(starter, x, y, z):
    pairs = [(x, x), (f"{x}, {z}", x), (x, f"{x}, {z}"), (f"{x}, {y}", f"{x}, {z}"), (y, z)]
    classes = ["equivalent", "first-adds", "second-adds", "both-add", "unrelated"]
    assert starter.score_texts(pairs).entailment.tolist() == classes
    assert starter.compare(x, f"{x}, {z}").adds2 == z.split()


def test_a_denial_is_related_but_no_paraphrase(starter):
    claim = "অভিনেতা মারা গেছেন"
    found = starter.score_texts([(claim, "অভিনেতার মারা যাওয়ার খবরটি গুজব"), (claim, "চালের দাম বেড়েছে")])
    assert found.relatedness[0] > 0.5 > 0.3 > found.relatedness[1]
    assert not found.paraphrase.any()
    assert [[conflict.kind for conflict in row] for row in found.conflicts] == [["denial"], []]


@pytest.mark.parametrize(
    "pair",
    [
        ("আর একটা জিনিস লক্ষ্য করিতেছিলাম", "শক্তিমান লেখকদের একটি বিষয়ে সাবধান হওয়া উচিত"),
        ("the state of being with someone", "personification of the sun"),
        ("😀", "😢"),
        ("আকাশ", "চোখ"),
    ],
)
def test_loose_matches_alone_make_no_paraphrase(starter, pair):
    assert not starter.compare(*pair).paraphrase


def test_a_phrase_is_aligned_whole(starter):
    links = starter.compare("The US singer passed away", "The United States singer died").alignment
    assert Link("US", "United States", 1.0) in links
    assert ("passed away", "died") in [(link.word1, link.word2) for link in links]


@pytest.mark.parametrize("method", METHODS)
def test_texts_that_cannot_be_scored(starter, method):
    long, hindi = "নদী " * (MAX_WORDS + 1), "मैं घर जा रहा हूँ"
    pairs = [("", "নদী"), ("...", None), ("😀", "😀"), ("it is", "it is"), ("a", long), (hindi, "मैं घर जाता हूँ")]
    found = starter.score_texts(pairs, method)
    assert found.status.tolist() == ["empty-text", "empty-text", "ok", "ok", "too-long", "unsupported-language"]
    np.testing.assert_equal([found.score, found.relatedness], [[np.nan, np.nan, 1, 1, np.nan, np.nan]] * 2)
    assert starter.compare("", "নদী", method).score is None
    assert starter.compare("নদী", hindi, method).status == "unsupported-language"
    assert starter.compare("ঢাকায় ভারী বৃষ্টি बारिश", "ঢাকায় বৃষ্টি", method).status == "ok"
    assert len(starter.score_texts([], method).score) == 0
    with pytest.raises(ShobdojalError, match="second text is over the limit"):
        starter.compare("নদী", long, method)


def test_an_unknown_method_is_refused(starter):
    with pytest.raises(ShobdojalError, match="aligned, paper, overlap"):
        starter.compare("a", "b", "hybrid")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(texts, texts, st.sampled_from([*METHODS, "aligned", "aligned"]))
def test_any_pair_scores_alike_in_either_order_and_any_company(starter, text1, text2, method):
    found = starter.score_texts([("স্কুল died", text2), (text2, text1), (text1, text1)], method)
    alone = starter.compare(text1, text2, method)
    if alone.status != "ok":
        assert math.isnan(found.score[1])
        return
    assert 0 <= min(alone.score, alone.relatedness) <= max(alone.score, alone.relatedness) <= 1
    assert (alone.score, alone.coverage1, alone.coverage2) == (found.score[1], found.coverage2[1], found.coverage1[1])
    assert alone.conflicts == [conflict.turned() for conflict in found.conflicts[1]]
    assert all(conflict.words1 and conflict.words2 for conflict in alone.conflicts)
    assert (alone.entailment == "conflicting") == bool(alone.conflicts)
    assert (found.score[2], found.entailment[2]) == (1, "equivalent")
    json.dumps(alone.to_dict())


def test_batches_do_not_change_a_score(starter, data, monkeypatch):
    pairs = [*text_pairs.headlines(data).pairs[:100], ("", "x"), *text_pairs.tweets(data).pairs[:100]]
    whole = starter.score_texts(pairs)
    monkeypatch.setattr(comparer, "BATCH_CHARACTERS", 7000)
    monkeypatch.setattr(comparer, "BATCH_CELLS", 2000)
    assert [column.tolist() for column in starter.score_texts(pairs)[-1:]] == [whole.conflicts.tolist()]
    np.testing.assert_equal(tuple(starter.score_texts(pairs))[:-1], tuple(whole)[:-1])


def test_the_shipped_weights_are_near_their_published_figures(starter, data):
    contrasts = text_pairs.contrasts(data / "eval/contrasts-dev.tsv")
    said = starter.score_texts(contrasts.pairs).paraphrase
    assert (said == contrasts.label).mean() > 0.9
    assert said[contrasts.label == 0].mean() < 0.1
    claims = text_pairs.reported(data)["claims"]
    assert (starter.score_texts(claims.pairs).paraphrase == claims.label).mean() > 0.84
    headlines = text_pairs.headlines(data, "val")
    assert (starter.score_texts(headlines.pairs).paraphrase == headlines.label).mean() > 0.82
    news = text_pairs.translations(data, "risingnews-valid", step=3)
    said = starter.score_texts(news.pairs).paraphrase
    assert said[news.label == 1].mean() > 0.84
    assert said[news.label == 0].mean() < 0.02
    rated = text_pairs.sts(data, "dev").taken(np.arange(0, 1500, 3))
    assert spearmanr(starter.score_texts(rated.pairs).relatedness, rated.rating)[0] > 0.79


def test_one_comparison_loads_no_heavy_library(starter_folder):
    script = (
        f"import shobdojal, sys; shobdojal.open({str(starter_folder)!r}, 'memory').compare('৫ জন নিহত', 'Five died'); "
        "print({'nltk', 'numba', 'scipy', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
