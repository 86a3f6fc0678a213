import numpy as np
import pytest

from shobdojal.files.inputs import as_pairs
from shobdojal.queries.texts import aligned, candidates, mining, neighbours, promise
from shobdojal.queries.texts.features import features
from shobdojal.queries.texts.thresholds import METHODS, Thresholds
from shobdojal.queries.texts.weights import fitted_models
from tools.measure_mining import mining_recall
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


@pytest.mark.parametrize("few", [(0, 0), (0, 100), (100, 100)], ids=["by index", "by forecast", "every pair"])
def test_pairs_and_groups(starter, monkeypatch, few):
    monkeypatch.setattr(mining, "FEW_TEXTS", few[0])
    monkeypatch.setattr(mining, "UNINDEXED_TEXTS", few[1])
    found = starter.mine(TEXTS)
    assert [(pair.first, pair.second, pair.group) for pair in found] == [(0, 3, 1), (0, 6, 1), (3, 6, 1), (1, 5, 2)]
    assert found[0].score == starter.compare(TEXTS[0], TEXTS[3]).score


@pytest.mark.parametrize("texts", [[], [""], ["নদী"], ["নদী", "table"], [""] * 300, list(map(str, range(300)))])
def test_nothing_to_find(starter, texts):
    assert starter.mine(texts) == []


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("source", [headlines, tweets])
def test_the_index_finds_what_every_pair_finds(starter, data, monkeypatch, caplog, source, method):
    monkeypatch.setattr(mining, "UNINDEXED_TEXTS", 0)
    mined, wanted, share = mining_recall(starter, list(as_pairs(source(data).pairs).words[-400:]), 400, method)
    assert 20 < mined <= wanted
    assert share >= 0.97
    assert "left out" not in caplog.text


def test_the_forecast_follows_the_score(starter, data):
    texts, first, second = as_pairs(headlines(data).pairs[:300])
    collection, _ = starter.texts.collect(texts, "aligned")
    table = neighbours.neighbours(
        collection, neighbours.word_keys(collection, starter.lexicon), starter.texts.scorer.grader
    )
    sketch = promise.sketch(collection, table)
    model = promise.forecaster("aligned", Thresholds())._replace(threshold=np.zeros(3))
    partners = promise.Partners(np.zeros(len(collection.words)), np.zeros(len(collection.words), int))
    forecasts = np.zeros((len(first), 1))
    for text, met, row in zip(first, second[:, None], forecasts, strict=True):
        promise.forecast(sketch, model, text, met, partners, row)
    bangla = fitted_models()["bn"]
    score = aligned.probability(bangla, features(starter.texts.scorer.align(collection, first, second, "aligned")))
    logit = np.log(score / (1 - score) * (1 - bangla.threshold) / bangla.threshold)
    assert np.median(np.abs(forecasts[:, 0] - logit)) < 0.05


@pytest.mark.parametrize(
    ("limits", "most"),
    [
        ([(mining, "MOST_PAIRS", 0)], 300 * mining.MOST_PAIRS_EACH),
        ([(mining, "NOTED_EACH", 10), (candidates, "NOTED_EACH", 10)], 300 * 10),
    ],
    ids=["in all", "of one text"],
)
def test_many_copies_cost_linear_work_and_stay_one_group(starter, monkeypatch, caplog, limits, most):
    for limit in limits:
        monkeypatch.setattr(*limit)
    found = starter.mine(["ঢাকায় ভারী বৃষ্টি"] * 300)
    assert len(found) <= most
    assert {pair.second for pair in found} == set(range(1, 300))
    assert {pair.group for pair in found} == {1}
    assert "some pairs were left out" in caplog.text
