import random
from itertools import combinations, compress

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal import ShobdojalError
from shobdojal.files.inputs import as_pairs
from shobdojal.queries.search import mining, neighbours, verdicts
from shobdojal.queries.texts.thresholds import METHODS, as_thresholds
from tools.measure_mining import every_pair
from tools.text_pairs import headlines

TEXTS = [
    "The cat sat on the mat",
    "আগামীকাল স্কুল খুলবে",
    "",
    "A cat is sitting on the mat",
    "আগামীকাল স্কুল খুলবে না",
    "School opens tomorrow",
    "the cat sat on the mat!",
]
CRASH = "সড়ক দুর্ঘটনায় ৩ জন নিহত"
CRASHES = [f"{place} {CRASH}" for place in ("কুমিল্লায়", "বগুড়ায়", "সিলেটে", "খুলনায়")]


@pytest.fixture
def scored(monkeypatch):
    """The number of pairs in each call of the scorer."""
    sizes, score = [], verdicts.Verdicts._scored
    monkeypatch.setattr(verdicts.Verdicts, "_scored", lambda self, keys: sizes.append(len(keys)) or score(self, keys))
    return sizes


@pytest.mark.parametrize("column", [list, pa.array, pd.DataFrame, lambda texts: np.array(texts)[:, None]])
def test_pairs_and_groups(starter, column):
    found = starter.mine(column(TEXTS))
    assert [(pair.first, pair.second, pair.group) for pair in found] == [(0, 3, 1), (0, 6, 1), (3, 6, 1), (1, 5, 2)]
    assert starter.group(column(TEXTS)) == [1, 2, 3, 1, 4, 2, 1]


@pytest.mark.parametrize("texts", [[b"cat", b"cat"], [["a", "cat"], ["a", "cat"]]])
def test_what_is_not_text_is_refused(starter, texts):
    with pytest.raises(ShobdojalError, match="expected a string"):
        starter.mine(texts)


@pytest.mark.parametrize("texts", [[], [""], ["নদী"], ["নদী", "table"], [""] * 30, list(map(str, range(30)))])
def test_nothing_to_find(starter, texts):
    assert starter.mine(texts) == []
    assert starter.group(texts) == list(range(1, len(texts) + 1))


def test_four_crashes_are_four_groups_even_with_a_text_that_fits_them_all(starter):
    assert starter.mine(CRASHES) == []
    assert len(set(starter.group([*CRASHES, CRASH])[:4])) == 4
    assert [pair.group for pair in starter.mine([*CRASHES, CRASH])] == [1, 2, 3, 4]


@settings(max_examples=20)
@given(st.lists(st.sampled_from([*TEXTS, *CRASHES, CRASH, "সড়ক দুর্ঘটনায় নিহত", "সড়ক দুর্ঘটনায় ৫ জন নিহত"]), max_size=10))
def test_the_pairs_are_the_scorers_and_no_group_has_a_conflict(starter, texts):
    places = list(combinations(range(len(texts)), 2))
    scores, group = starter.score_texts([(texts[a], texts[b]) for a, b in places]), starter.group(texts)
    wanted = {pair: scores.entailment[at] for at, pair in enumerate(places) if scores.paraphrase[at]}
    assert sorted((pair[:2], pair.entailment) for pair in starter.mine(texts)) == sorted(wanted.items())
    assert not any(group[a] == group[b] for (a, b), bad in zip(places, scores.conflicted, strict=True) if bad)


@pytest.mark.parametrize("method", METHODS)
def test_searching_finds_what_every_pair_finds(starter, data, monkeypatch, scored, method):
    monkeypatch.setattr(mining, "FREE_UNITS", 0)
    monkeypatch.setattr(neighbours, "SCANNED_WHOLE", 0)
    texts = list(as_pairs(headlines(data).pairs).words[-200:])
    mined = {pair[:2] for pair in starter.mine(texts, method)}
    assert sum(scored) < 20 * len(texts)
    wanted = every_pair(starter, texts, 40, method)
    assert len(wanted) > 5
    assert len(mined & wanted.keys()) >= 0.95 * len(wanted)


def test_remembered_verdicts_are_the_scorers(starter, data):
    texts = [*CRASHES, CRASH, *as_pairs(headlines(data).pairs).words[:40]]
    collection, (first, second) = starter.texts.prepare(texts), np.triu_indices(len(texts), 1)
    known = verdicts.Verdicts(starter.texts, collection, "aligned", as_thresholds(None))
    known.of(second[::-3], first[::-3])
    wanted = starter.texts.score_prepared(collection, first, second)
    assert np.array_equal(known.of(first, second)["conflicted"], wanted.conflicted)
    assert np.array_equal(known.of(first, second)["score"], wanted.score)


def test_the_size_of_the_blocks_changes_nothing(starter, data, monkeypatch):
    monkeypatch.setattr(mining, "FREE_UNITS", 0)
    monkeypatch.setattr(neighbours, "SCANNED_WHOLE", 0)
    texts = list(as_pairs(headlines(data).pairs).words[-200:])
    whole = starter.mine(texts)
    monkeypatch.setattr(neighbours, "BLOCK_PAIRS", 4_000)
    assert starter.mine(texts) == whole != []


def test_a_large_collection_asks_more_of_later_hits_and_keeps_the_close_pairs(starter, data, monkeypatch, scored):
    monkeypatch.setattr(mining, "FREE_UNITS", 0)
    texts = list(as_pairs(headlines(data, "val").pairs).words[:300])
    pairs, cost = [pair[:2] for pair in starter.mine(texts)], sum(scored)
    monkeypatch.setattr(mining, "COLLECTION_SIZES", (10, 100))
    kept = {pair[:2] for pair in starter.mine(texts)}
    assert sum(scored) - cost < cost
    is_close = starter.score_texts([(texts[a], texts[b]) for a, b in pairs]).relatedness >= 0.5
    assert np.mean([pair in kept for pair in compress(pairs, is_close)]) >= 0.98


def test_copies_cost_nothing_and_hide_nothing(starter, scored):
    alone, cost = starter.mine(TEXTS), sum(scored)
    found = starter.mine(TEXTS + ["ঢাকায় ভারী বৃষ্টি"] * 3_500)
    assert found[: len(alone)] == alone
    assert sum(scored) <= 2 * cost + len(TEXTS)
    copies = found[len(alone) :]
    assert len(copies) < 3_600
    assert {pair.second for pair in copies} == set(range(len(TEXTS) + 1, len(TEXTS) + 3_500))
    assert {pair.group for pair in copies} == {3}


def test_long_texts_are_not_all_compared(starter, data, scored):
    words, choose = " ".join(as_pairs(headlines(data).pairs).words).split()[:5_000], random.Random(0).sample
    texts = [" ".join(choose(words, 300)) for _ in range(50)]
    assert (0, 50) in [pair[:2] for pair in starter.mine([*texts, texts[0] + " আজ"])]
    assert sum(scored) < 2 * len(texts)


def test_a_crowd_of_like_texts_is_cut_short_with_a_warning(starter, monkeypatch, caplog):
    monkeypatch.setattr(mining, "FREE_UNITS", 0)
    monkeypatch.setattr(mining, "MOST_HITS", 5)
    starter.mine([f"{CRASH} {word}" for word in ("আজ", "কাল", "ভোরে", "রাতে", "সকালে", "দুপুরে", "এখানে", "আবার")])
    assert "some pairs were left out" in caplog.text
