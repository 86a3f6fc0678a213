"""`shobdojal evaluate` as a whole process, with intervals and a report."""

from pathlib import Path

import numpy as np
from scipy import stats

from benchmarks.harness import Bench
from shobdojal.evaluation.bootstrap import RESAMPLES, Bootstrap
from shobdojal.evaluation.statistics import Association
from shobdojal.files.writers import write_records

RATERS = 5


def run(bench: Bench) -> None:
    options = ("--graph", bench.full, "--report", bench.scratch / "report.html")
    # The first of three runs may compile the kernels, and the median leaves it out.
    for count, repeat in ((1000, 3), (10_000, 1)):
        cost = bench.command("evaluate", _rated(bench, count), *options, repeat=repeat)
        job = f"`evaluate --report`, {count:,} Bangla pairs, {RATERS} raters, every method"
        bench.row(job, f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB")

    cost = bench.command("evaluate", "--texts", bench.data / "eval/BnPC_val.csv", *options)
    bench.row("`evaluate --texts --report`, BnPC's validation split", f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB")
    _interval_against_scipy(bench)


def _rated(bench: Bench, count: int) -> Path:
    """Common words with random ratings: only the time is measured."""
    ratings = np.random.default_rng(0).integers(1, 6, (count, RATERS)).tolist()
    columns = ["word1", "word2", *(f"rater{number + 1}" for number in range(RATERS))]
    rows = ([*pair, *own] for pair, own in zip(bench.pairs("bn", count), ratings, strict=True))
    write_records((dict(zip(columns, row, strict=True)) for row in rows), bench.scratch / "rated.csv", None)
    return bench.scratch / "rated.csv"


def _interval_against_scipy(bench: Bench) -> None:
    scores, ratings = np.random.default_rng(0).random((2, 1000))

    def rho(x: np.ndarray, y: np.ndarray, axis: int) -> np.ndarray:
        return stats.pearsonr(stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis), axis=axis).statistic

    statistics = {"method": {"spearman": Association(scores, ratings).spearman}}
    ours = bench.seconds(lambda: Bootstrap(statistics, np.arange(len(scores)), RESAMPLES, 0))
    peer = bench.seconds(
        lambda: stats.bootstrap((scores, ratings), rho, paired=True, method="percentile", n_resamples=RESAMPLES)
    )
    job = f"An interval for Spearman, 1,000 pairs and {RESAMPLES:,} resamples"
    bench.row(job, f"{1000 * ours:.0f} ms", f"scipy, vectorised: {1000 * peer:.0f} ms", peer / ours)
