import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation.bootstrap import Bootstrap, resample_weights
from shobdojal.evaluation.panels import Panel
from shobdojal.evaluation.ratios import ratio_counts
from shobdojal.evaluation.statistics import Association, Confusion
from shobdojal.evaluation.tuning import TYPES, best_cutoff


def noisy(count, seed=0):
    """Ratings and scores, both with ties."""
    random = np.random.default_rng(seed)
    ratings = random.integers(1, 6, count).astype(float)
    return np.round(ratings + random.normal(0, 2, count), 1), ratings


@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=25))
def test_weighted_correlations_equal_scipys_on_repeated_pairs(rows):
    scores, ratings, counts = np.array(rows).T
    association, weights = Association(scores / 7, ratings / 3), counts[None].astype(float)
    x, y = np.repeat(scores, counts), np.repeat(ratings, counts)
    is_defined = len(x) > 2 and np.ptp(x) and np.ptp(y)
    for ours, theirs in ((association.pearson, stats.pearsonr), (association.spearman, stats.spearmanr)):
        assert ours(weights)[0] == pytest.approx(theirs(x, y)[0] if is_defined else np.nan, nan_ok=True, abs=1e-9)


@pytest.mark.parametrize(("factor", "shift"), [(1e99, 0), (1e-200, 0), (1, 1e9)])
def test_the_scale_of_the_ratings_does_not_matter(factor, shift):
    scores, ratings = noisy(200)
    found = Association(scores, ratings * factor + shift).pearson(np.ones((1, 200)))
    assert found[0] == pytest.approx(stats.pearsonr(scores, ratings)[0])


def test_auc_equals_scikit_learns():
    scores, ratings = noisy(300)
    weights = next(resample_weights(np.arange(300), 5, seed=1))
    expected = [metrics.roc_auc_score(ratings > 3, scores, sample_weight=row) for row in weights]
    assert Association(scores, (ratings > 3).astype(float)).auc(weights) == pytest.approx(expected)


@pytest.mark.parametrize("classes_given", [4, 3])
@pytest.mark.parametrize("classes_labelled", [4, 3])
def test_class_figures_equal_scikit_learns(classes_labelled, classes_given):
    random = np.random.default_rng(2)
    labels, verdicts = random.integers(classes_labelled, size=200), random.integers(classes_given, size=200)
    summary = Confusion(np.append(labels, np.nan), np.append(verdicts, 0), TYPES).summary()
    by_class = metrics.precision_recall_fscore_support(labels, verdicts, zero_division=0)
    found = [list(figures.values()) for figures in summary["classes"].values() if figures["f1"] is not None]
    assert np.allclose(found, np.transpose(by_class))
    average = metrics.precision_recall_fscore_support(labels, verdicts, average="macro", zero_division=0)
    assert list(summary["average"].values()) == pytest.approx(average[:3])
    assert summary["accuracy"] == pytest.approx(metrics.accuracy_score(labels, verdicts))
    assert summary["confusion"] == metrics.confusion_matrix(labels, verdicts, labels=range(4)).tolist()


def test_figure_2_of_the_tweet_paper_gives_its_tables_4_and_5():
    figure_2 = np.array([[222, 3, 125, 0], [2, 34, 43, 15], [2, 18, 45, 9], [0, 75, 59, 152]])
    table_5 = [[98.23, 63.42, 77.08], [26.15, 36.17, 30.35], [16.54, 60.81, 26.01], [86.36, 53.14, 65.8]]
    table_4 = [[98.23, 63.42, 77.08], [77.85, 99.11, 87.2]]
    labels, verdicts = np.divmod(np.repeat(np.arange(16), figure_2.ravel()), 4)
    for confusion, table in (
        (Confusion(labels, verdicts, TYPES), [*table_5, [56.82, 53.385, 49.81]]),
        (Confusion(labels > 0, verdicts > 0, ("entailed", "not")), [*table_4, [88.04, 81.265, 82.14]]),
    ):
        summary = confusion.summary()
        rows = [*summary["classes"].values(), summary["average"]]
        found = [[100 * row[name] for name in ("precision", "recall", "f1")] for row in rows]
        assert np.allclose(found, table, atol=0.011)


def test_the_best_cutoff_has_scikit_learns_best_f1():
    scores, ratings = noisy(300)
    truth = ratings > 3
    precision, recall, _ = metrics.precision_recall_curve(truth, scores)
    best = np.max(2 * precision * recall / np.maximum(precision + recall, 1e-12))
    assert metrics.f1_score(truth, scores >= best_cutoff(scores, truth, truth.sum())) == pytest.approx(best)


def bootstrap_of(ratings, groups=None, resamples=4000, seed=0, **methods):
    statistics = {name: {"spearman": Association(scores, ratings).spearman} for name, scores in methods.items()}
    return Bootstrap(statistics, np.arange(len(ratings)) if groups is None else groups, resamples, seed)


def test_intervals_agree_with_scipys_bootstrap():
    scores, ratings = noisy(150)
    other = scores + np.random.default_rng(5).normal(0, 1.5, 150)

    def rho(x, y, axis):
        return stats.pearsonr(stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis), axis=axis)[0]

    def interval(statistic, *columns):
        found = stats.bootstrap(columns, statistic, paired=True, method="percentile", n_resamples=4000, rng=1)
        return pytest.approx(tuple(found.confidence_interval), abs=0.01)

    figures = bootstrap_of(ratings, a=scores, b=other).figures("a", "b")
    assert (figures["spearman_low"], figures["spearman_high"]) == interval(rho, scores, ratings)
    gap = interval(lambda a, b, y, axis: rho(a, y, axis) - rho(b, y, axis), scores, other, ratings)
    assert (figures["spearman_difference_low"], figures["spearman_difference_high"]) == gap


def test_the_paired_test_finds_a_real_difference_and_none_in_an_equal_ranking():
    scores, ratings = noisy(200)
    bootstrap = bootstrap_of(ratings, resamples=1000, good=ratings + scores / 9, poor=scores, same=np.exp(scores))
    assert bootstrap.difference("good", "poor", "spearman").p == 2 / 1001
    assert bootstrap.difference("same", "poor", "spearman") == (0, 0, 0, 1)
    with pytest.raises(ShobdojalError, match="'other' was not evaluated"):
        bootstrap.difference("good", "other", "spearman")


def test_the_paired_test_rarely_separates_equally_good_methods():
    alarms = 0
    for seed in range(200):
        random = np.random.default_rng(seed)
        ratings = random.normal(size=60)
        one, other = ratings + random.normal(size=(2, 60))
        alarms += bootstrap_of(ratings, None, 200, seed, a=one, b=other).difference("a", "b", "spearman").p < 0.05
    assert 2 <= alarms <= 18


def test_copies_in_one_group_do_not_narrow_an_interval():
    scores, ratings = noisy(40)
    copied = bootstrap_of(np.tile(ratings, 5), np.tile(np.arange(40), 5), 200, a=np.tile(scores, 5))
    assert copied.figures("a", "a") == pytest.approx(bootstrap_of(ratings, None, 200, a=scores).figures("a", "a"))


def test_ratios_are_counted_on_the_papers_scale():
    panel = Panel(["a", "b"], np.array([[0, 10], [5, np.nan], [10, 2.5]]), "graded", (0, 10))
    # Ratings of 1 and 5, 3, 5 and 2, over scores of 1, 3 and 5.
    expected = {"equal": 3, "below": 1, "above": 1, "within_2": 3}
    assert ratio_counts(np.array([np.nan, 0.5, 1]), panel) == expected
    assert ratio_counts(np.array([10, 20, 30]), panel) == expected


def test_a_large_bootstrap_leaves_no_work_to_other_threads():
    """BLAS shares out a product of over 10,000 numbers, and on busy cores each one then waits for its threads."""
    code = """
import time, numpy as np
from shobdojal.evaluation.statistics import Association, Confusion
scores, labels = np.random.default_rng(0).random((2, 20_000))
association, confusion = Association(scores, labels.round()), Confusion(labels.round(), scores.round(), "ab")
time.sleep(0.3)
others = time.process_time() - time.thread_time()
for statistic in (association.pearson, association.spearman, association.auc, confusion.f1) * 20:
    statistic(np.ones((1, len(scores))))
print(time.process_time() - time.thread_time() - others)
"""
    threads = {"OPENBLAS_NUM_THREADS": "2", "OMP_NUM_THREADS": "2"}
    assert float(subprocess.check_output([sys.executable, "-c", code], env=os.environ | threads)) < 0.005
