"""An evaluation as one offline HTML page."""

import platform
import re
from importlib.metadata import version
from typing import Any

import numpy as np

from shobdojal.evaluation.findings import Findings
from shobdojal.evaluation.panels import CLASSES
from shobdojal.evaluation.ratios import ratios
from shobdojal.evaluation.report import plots
from shobdojal.evaluation.report.sections import STATISTICS, conclusion, tables_of
from shobdojal.evaluation.report.typesetting import shown
from shobdojal.evaluation.statistics import percentile_ranks
from shobdojal.text.keys import language_of
from shobdojal.views.pages import rendered

WORST_EACH_WAY = 5
LEAST_GAP = 0.25  # Between the share of pairs that people rate lower and the share that a method scores lower.
LIBRARIES = ("shobdojal", "numpy", "numba", "nltk")
_ADVICE = re.compile(r" \([^()]*`[^()]*\)$")  # It names options, which a report's reader does not have.


def report_page(evaluation: Findings) -> str:
    statistic = evaluation.headline
    bounds = [record[statistic + end] for record in evaluation for end in ("", "_low", "_high")]
    return rendered(
        "report.html",
        evaluation=evaluation,
        conclusion=conclusion(evaluation),
        notes=[_ADVICE.sub("", note) for note in evaluation.ratings.notes],
        tables=tables_of(evaluation),
        statistic=statistic,
        headline=plots.axis(STATISTICS[statistic], np.array([0, *bounds], float), plots.WIDTH),
        methods=[_method(evaluation, method) for method in evaluation.detailed if not evaluation[method]["note"]],
        settings={name: value for name, value in evaluation.settings.items() if _is_set(value)},
        versions={name: version(name) for name in LIBRARIES} | {"Python": platform.python_version()},
        plots=plots,
        shown=shown,
        language_of=language_of,
    )


def _is_set(value: Any) -> bool:
    return value is not False and value not in (None, (), [], "utf-8")


def _method(evaluation: Findings, method: str) -> dict[str, Any]:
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


def worst_disagreements(evaluation: Findings, method: str) -> list[int]:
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
