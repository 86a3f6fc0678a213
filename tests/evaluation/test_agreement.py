import krippendorff
import numpy as np
import pytest
from nltk.metrics import AnnotationTask
from sklearn.metrics import cohen_kappa_score

from shobdojal.evaluation.agreement import rater_agreement
from shobdojal.evaluation.panels import Panel

_ = np.nan
ALPHAS = {
    "nominal": "krippendorff_alpha",
    "ordinal": "krippendorff_alpha_ordinal",
    "interval": "krippendorff_alpha_interval",
}


def panel_of(values):
    values = np.array(values, float)
    return Panel([f"r{number}" for number in range(values.shape[1])], values, "graded", (1, 5))


def test_the_textbook_fleiss_example():
    # Fourteen raters and ten subjects, as counts by category: the worked example in Wikipedia's article.
    counts = [[0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1]]
    counts += [[7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7]]
    panel = panel_of([np.repeat(range(5), row) for row in counts])
    assert rater_agreement(panel)["fleiss_kappa"] == pytest.approx(0.210, abs=5e-4)


def test_the_textbook_cohen_example():
    (pair,) = rater_agreement(panel_of([[1, 1]] * 20 + [[1, 0]] * 5 + [[0, 1]] * 10 + [[0, 0]] * 15))["pairwise"]
    assert (pair["percent"], pair["cohen_kappa"]) == pytest.approx((70, 0.4))


def test_krippendorffs_own_example_with_missing_ratings():
    observers = [
        [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
        [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
        [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
        [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
    ]
    found = rater_agreement(panel_of(np.transpose(observers)))
    assert [found[name] for name in ALPHAS.values()] == pytest.approx([0.743, 0.815, 0.849], abs=5e-4)
    assert (found["pairs"], found["fleiss_pairs"]) == (11, 8)


def test_seeded_ratings_with_gaps_agree_with_other_libraries():
    random = np.random.default_rng(0)
    values = np.clip(random.integers(1, 6, (200, 1)) + random.integers(-1, 2, (200, 4)), 1, 5) / 2
    values[random.random(values.shape) < 0.15] = np.nan
    found = rater_agreement(panel_of(values))
    for level, name in ALPHAS.items():
        assert found[name] == pytest.approx(krippendorff.alpha(values.T, level_of_measurement=level))
    complete = values[np.isfinite(values).all(axis=1)]
    task = AnnotationTask([(rater, pair, value) for (pair, rater), value in np.ndenumerate(complete)])
    assert found["fleiss_kappa"] == pytest.approx(task.pi())
    both = values[np.isfinite(values[:, :2]).all(axis=1), :2]
    assert found["pairwise"][0]["cohen_kappa"] == pytest.approx(cohen_kappa_score(*(2 * both.T)))


def test_a_crowd_in_which_nobody_rated_everything_has_a_kappa():
    crowd = rater_agreement(panel_of([[1, 1, _], [_, 2, 2], [1, _, 2], [_, 3, 3]]))
    two = rater_agreement(panel_of([[1, 1], [2, 2], [1, 2], [3, 3]]))
    assert crowd["fleiss_kappa"] == pytest.approx(two["fleiss_kappa"])


def test_a_continuous_scale_has_only_the_alphas_that_use_distance():
    random = np.random.default_rng(0)
    values = random.normal(size=(600, 1)) + random.normal(size=(600, 2))
    found = rater_agreement(panel_of(values))
    assert (found["fleiss_kappa"], found["krippendorff_alpha"], found["pairwise"]) == (None, None, [])
    exact = 1 - np.mean(np.diff(values) ** 2) / (2 * values.var(ddof=1))
    assert found["krippendorff_alpha_interval"] == pytest.approx(exact)


@pytest.mark.parametrize("values", [[[1, _], [_, 2], [3, _]], [[2, 2], [2, 2], [1, _]]])
def test_ratings_that_define_no_agreement_give_none(values):
    found = rater_agreement(panel_of(values))
    assert {found[name] for name in ("fleiss_kappa", *ALPHAS.values())} == {None}
    assert all(pair["cohen_kappa"] is None for pair in found["pairwise"])


def test_majority_ties_are_broken_by_the_seed():
    panel = panel_of([[1, 1, 5, _], [_, _, _, _], *[[2, 2, 4, 4]] * 40])
    majority = panel.majority(seed=0)
    assert majority[0] == 1
    assert np.isnan(majority[1])
    assert set(majority[2:]) == {2, 4}
    assert list(majority[2:]) == list(panel.majority(seed=0)[2:]) != list(panel.majority(seed=1)[2:])
