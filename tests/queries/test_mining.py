import pytest

from shobdojal.queries.pairs import Pairs
from shobdojal.queries.texts import candidates, mining
from tools.text_checks import mining_recall
from tools.text_pairs import headlines, tweets

TEXTS = [
    "The cat sat on the mat",
    "আগামীকাল স্কুল খুলবে",
    "",
    "A cat is sitting on the mat",
    "আগামীকাল স্কুল খুলবে না",
    "School opens tomorrow",
    "the cat sat on the mat!",
]


@pytest.mark.parametrize("few_texts", [0, 100], ids=["by index", "every pair"])
def test_pairs_and_groups(starter, monkeypatch, few_texts):
    monkeypatch.setattr(mining, "FEW_TEXTS", few_texts)
    found = starter.mine(TEXTS)
    assert [(pair.first, pair.second, pair.group) for pair in found] == [(0, 3, 1), (0, 6, 1), (3, 6, 1), (1, 5, 2)]
    assert found[0].score == starter.compare(TEXTS[0], TEXTS[3]).score


@pytest.mark.parametrize("texts", [[], [""], ["নদী"], ["নদী", "table"], [""] * 300])
def test_nothing_to_find(starter, texts):
    assert starter.mine(texts) == []


@pytest.mark.parametrize("source", [headlines, tweets])
def test_the_index_finds_what_every_pair_finds(starter, data, source):
    total, share = mining_recall(starter, list(Pairs.of(source(data).pairs).words[-400:]))
    assert total > 100
    assert 0.95 <= share <= 1


def test_many_copies_cost_linear_work_and_stay_one_group(starter, monkeypatch, caplog):
    monkeypatch.setattr(candidates, "NOTED_IN_ALL", 0)
    found = starter.mine(["ঢাকায় ভারী বৃষ্টি"] * 300)
    assert len(found) <= 300 * candidates.NOTED_EACH
    assert {pair.second for pair in found} == set(range(1, 300))
    assert {pair.group for pair in found} == {1}
    assert "only the closest" in caplog.text
