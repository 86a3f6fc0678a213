"""An evaluation as one offline HTML page."""

from __future__ import annotations

import platform
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from shobdojal import __version__
from shobdojal.evaluation import plots
from shobdojal.evaluation.panels import CLASSES
from shobdojal.evaluation.ratios import ratios
from shobdojal.evaluation.result_tables import shown
from shobdojal.evaluation.sections import STATISTICS
from shobdojal.evaluation.statistics import percentile_ranks
from shobdojal.files.atomic import replacing
from shobdojal.files.layout import Layout
from shobdojal.text.keys import language_of
from shobdojal.views.pages import rendered

if TYPE_CHECKING:
    from shobdojal.evaluation.results import Evaluation

WORST_EACH_WAY = 5
LEAST_GAP = 0.25  # Between the share of pairs that people rate lower and the share that a method scores lower.
LIBRARIES = ("numpy", "numba", "nltk", "statsmodels")


def write_report(evaluation: Evaluation, path: str | Path) -> None:
    statistic = "f1" if evaluation.is_of_texts else "spearman"
    bounds = [record[statistic + end] for record in evaluation for end in ("", "_low", "_high")]
    page = rendered(
        "report.html",
        evaluation=evaluation,
        tables=evaluation.tables(),
        statistic=statistic,
        headline=plots.axis(STATISTICS[statistic], np.array([0, *bounds], float), plots.WIDTH),
        methods=[_method(evaluation, method) for method in evaluation.detailed if not evaluation[method]["note"]],
        settings={name: value for name, value in evaluation.settings.items() if _is_set(value)},
        versions={"shobdojal": __version__, "Python": platform.python_version()}
        | {name: version(name) for name in LIBRARIES},
        plots=plots,
        shown=shown,
        language_of=language_of,
    )
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))


def _is_set(value: Any) -> bool:
    return value is not False and value not in (None, (), [], Layout())


def _method(evaluation: Evaluation, method: str) -> dict[str, Any]:
    ratings, scores = evaluation.ratings, evaluation.scores[method]
    panel, worst = ratings.panels[0], worst_disagreements(evaluation, method)
    named = {
        pair: str(number) if evaluation.is_of_texts else " – ".join(word[:16] for word in ratings.pairs[pair])
        for number, pair in enumerate(worst, 1)
    }
    title = "type" if panel.kind == CLASSES else "human rating"
    return {
        "record": evaluation[method],
        "scores": plots.scores_plot(title, panel.mean, np.nan_to_num(scores), named),
        "ratios": None if evaluation.is_of_texts else plots.ratios_plot(ratios(scores, panel)),
        "worst": [
            (ratings.pairs[pair], panel.mean[pair], scores[pair], evaluation.explain(method, pair)) for pair in worst
        ],
    }


def worst_disagreements(evaluation: Evaluation, method: str) -> list[int]:
    """The places of the pairs that the method ranks furthest above people, and then of those furthest below."""
    scores, likeness = evaluation.scores[method], evaluation.ratings.likeness
    pairs = np.flatnonzero(np.isfinite(scores + likeness))
    if not len(pairs):
        return []
    gaps = percentile_ranks(scores[pairs]) - percentile_ranks(likeness[pairs])
    worst = []
    for sign in (1, -1):
        is_wrong = evaluation.mistakes[method][pairs] == sign if evaluation.mistakes else sign * gaps >= LEAST_GAP
        worst += pairs[is_wrong][np.argsort(-sign * gaps[is_wrong], kind="stable")[:WORST_EACH_WAY]].tolist()
    return worst
