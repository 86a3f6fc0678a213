"""Fits the aligned method's weights on a graph, and prints the figures of docs/texts.md.

python -m tools.fit_texts DATA STARTER_GRAPH
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score

import shobdojal
from shobdojal.files.inputs import as_pairs
from shobdojal.network import Network
from shobdojal.queries.texts import aligned
from shobdojal.queries.texts.alignment import Alignment, WordScores
from shobdojal.queries.texts.features import features
from shobdojal.queries.texts.kinds import BY_EXAMPLE
from shobdojal.queries.texts.weights import WEIGHTS_FILE, Model, fitted_models
from tools.text_checks import report_checks
from tools.text_pairs import Labelled, headlines, tweets

FOLDS, SHUFFLES = 5, 5
F1_AVERAGES = {"bn": "weighted", "en": "binary"}  # As each set's authors report it.
PENALTIES = {"bn": 30, "en": 30, "cross": 3}  # On the squares of the weights of standardised features.
TRIED_THRESHOLDS = np.arange(5, 95) / 100
# F1 on the tweets peaks a little lower, but a third of them are paraphrases, which is more than in most collections.
# A translation keeps more of a text than two newspapers' headlines share, so across the languages the bar is higher.
THRESHOLDS = {"bn": 0.45, "en": 0.38, "cross": 0.7}
AS_SHIPPED = "`aligned` at its default thresholds"

# Sharing more may only raise a score, and adding more only lower it, whatever one data set suggests.
Bounds = tuple[int | None, int | None]
RISING, FALLING, FREE = (0, None), (None, 0), (None, None)
ANY_PAIR: dict[str, Bounds] = {
    "shared_words": RISING,
    "shared_information": RISING,
    "added_words": FALLING,
    "fewest_added_words": FALLING,
    "same_number": RISING,
    "added_numbers": FALLING,
    "added_negation": FALLING,
    "one_question": FALLING,
}
ONE_LANGUAGE = ANY_PAIR | {
    "shared_letters": RISING,
    "same_tone": RISING,
    "added_late": FREE,
    "moved_words": FALLING,
    "shared_frame": RISING,
    "lead_in": FALLING,
    "third_shared": RISING,
}


def of_kinds(*kinds: str) -> dict[str, Bounds]:
    return {f"{who}_{kind}": FREE for kind in kinds for who in ("both", "one")}


FEATURES = {
    "bn": ONE_LANGUAGE | {"added_common_words": FALLING} | of_kinds("question_word", "contest", "law", "speech"),
    "en": ONE_LANGUAGE
    | {"gist": RISING}
    | of_kinds("question_word", "speaker", "conjunction", "interjection", "blame"),
    "cross": ANY_PAIR,
}


class Evidence(NamedTuple):
    """All that a score is made from, but the weights."""

    features: dict[str, np.ndarray]
    limits: np.ndarray
    is_same: np.ndarray
    conflicted: np.ndarray

    def scores(self, model: Model) -> np.ndarray:
        return aligned.bounded(aligned.probability(model, self.features), *self[1:])


System = Evidence | np.ndarray  # A baseline is only its scores.


def gather(net: Network, labelled: Labelled, similarity: WordScores | None) -> Evidence:
    texts, first, second = as_pairs(labelled.pairs)
    alignment = Alignment(net.texts.collect(texts, "aligned")[0], first, second)
    if similarity == (grader := net.texts.scorer.grader):
        alignment.cancel_denials(grader.by_opposition)
    if similarity:
        alignment.extend(similarity)
    conflicted = np.isin(np.arange(len(first)), list(net.texts.scorer.find_conflicts(alignment)))
    limits = aligned.limits(alignment, aligned.coverages(alignment))
    return Evidence(features(alignment), limits, alignment.is_same(), conflicted)


def regression(evidence: Evidence, share: np.ndarray, rows: np.ndarray, language: str) -> Model:
    """A logistic regression on the raters' shares, with bounded weights."""
    bounds = FEATURES[language]
    table, target = np.column_stack([evidence.features[name][rows] for name in bounds]), share[rows]
    mean, spread = table.mean(0), np.where(table.std(0) > 0, table.std(0), 1)
    design = np.column_stack([(table - mean) / spread, np.ones(len(table))])
    penalty = np.append(np.full(len(bounds), PENALTIES[language]), 0)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logit = design @ weights
        value = np.sum(np.logaddexp(0, logit) - target * logit) + penalty @ weights**2 / 2
        return value, design.T @ (expit(logit) - target) + penalty * weights

    *standard, intercept = minimize(loss, np.zeros(len(penalty)), jac=True, bounds=[*bounds.values(), FREE]).x
    weights = standard / spread
    named = {name: round(weight, 3) for name, weight in zip(bounds, weights.tolist(), strict=True) if weight}
    return Model(round(float(intercept - mean @ weights), 3), named, THRESHOLDS[language])


def f1(labelled: Labelled, verdicts: np.ndarray, rows: np.ndarray) -> float:
    rows = rows[~np.isnan(labelled.label[rows])]
    return float(f1_score(labelled.label[rows] == 1, verdicts[rows], average=F1_AVERAGES[labelled.language]))


def fit_all(net: Network, data: Path) -> dict[str, Model]:
    models = {}
    # No labelled pairs cross the languages. Their weights come from the headlines, without letters and word order.
    for language, labelled in (("bn", headlines(data)), ("en", tweets(data)), ("cross", headlines(data))):
        evidence = gather(net, labelled, net.texts.scorer.grader)
        models[language] = regression(evidence, labelled.share, np.arange(len(labelled.pairs)), language)
    return models


def judged(
    labelled: Labelled, system: System, rows: np.ndarray, other: System, tuned: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """The scores and verdicts of `other`, by what is fitted on some rows of `system`.

    That is the weights, if it has any; and the threshold, for a baseline or if it is to be `tuned`.
    """
    if isinstance(other, Evidence):
        model = regression(system, labelled.share, rows, labelled.language)
        system, other = system.scores(model), other.scores(model)
        if not tuned:
            return other, other >= model.threshold
    return other, other >= max(TRIED_THRESHOLDS, key=lambda threshold: f1(labelled, system >= threshold, rows))


def cross_validated(labelled: Labelled, system: System, tuned: bool) -> tuple[float, float]:
    """F1, and Pearson's r with the raters' shares, each averaged over several ways to deal the groups into folds."""
    figures, scores, verdicts = [], np.zeros(len(labelled.pairs)), np.zeros(len(labelled.pairs), bool)
    groups, group = np.unique(labelled.group, return_inverse=True)
    for seed in range(SHUFFLES):
        folds = np.random.default_rng(seed).permutation(len(groups))[group] % FOLDS
        for fold in range(FOLDS):
            fitted, held = np.flatnonzero(folds != fold), folds == fold
            scores[held], verdicts[held] = (column[held] for column in judged(labelled, system, fitted, system, tuned))
        figures.append((f1(labelled, verdicts, np.arange(len(scores))), np.corrcoef(scores, labelled.share)[0, 1]))
    return tuple(np.mean(figures, 0))


def character_tfidf(labelled: Labelled) -> np.ndarray:
    texts, first, second = as_pairs(labelled.pairs)
    vectors = TfidfVectorizer(analyzer="char", ngram_range=(2, 4)).fit_transform(texts)
    return np.asarray(vectors[first].multiply(vectors[second]).sum(1)).ravel()


def without_vectors(evidence: Evidence) -> Evidence:
    names = ["gist", "same_tone", *of_kinds(*BY_EXAMPLE)]
    return evidence._replace(features=evidence.features | dict.fromkeys(names, np.zeros(len(evidence.is_same))))


def systems(labelled: Labelled, starter: Network, full: Network | None) -> Iterator[tuple[str, System]]:
    grader = starter.texts.scorer.grader
    yield "`overlap`", starter.score_texts(labelled.pairs, "overlap").score
    yield "`paper`", starter.score_texts(labelled.pairs, "paper").score
    yield "character 2-4-gram TF-IDF", character_tfidf(labelled)
    yield "`aligned`, equal lemmas only", without_vectors(gather(starter, labelled, None))
    yield "... and similar spellings", without_vectors(gather(starter, labelled, grader.by_spelling))
    yield "... and the graph's word similarity and vectors: **`aligned`**", (whole := gather(starter, labelled, grader))
    yield AS_SHIPPED, whole
    yield "`aligned` without the conflict rules", whole._replace(conflicted=np.zeros_like(whole.conflicted))
    if full:
        yield "`aligned` on the full graph", gather(full, labelled, full.texts.scorer.grader)


def report(data: Path, starter: Network, full: Network | None) -> None:
    """Print the figures of docs/texts.md."""
    train, held, english = headlines(data), headlines(data, "val"), tweets(data)
    every_train, every_held = np.arange(len(train.pairs)), np.arange(len(held.pairs))
    print("### Paraphrases\n\n| Method | BnPC train, F1 | BnPC val, F1 | PIT dev, F1 | PIT dev, Pearson |")
    print("|---|---|---|---|---|")
    rows = zip(*(systems(labelled, starter, full) for labelled in (train, held, english)), strict=True)
    for (name, on_train), (_, on_held), (_, on_english) in rows:
        tuned = name != AS_SHIPPED
        english_f1, pearson = cross_validated(english, on_english, tuned)
        print(
            f"| {name} | {100 * cross_validated(train, on_train, tuned)[0]:.1f} "
            f"| {100 * f1(held, judged(train, on_train, every_train, on_held, tuned)[1], every_held):.1f} "
            f"| {english_f1:.3f} | {pearson:.3f} |"
        )
    report_checks(data, starter)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("starter", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path, starter: Path) -> None:
    net = shobdojal.open(starter, "memory")
    models = {language: model._asdict() for language, model in fit_all(net, data).items()}
    WEIGHTS_FILE.write_text(json.dumps(models, indent=2) + "\n")
    fitted_models.cache_clear()
    report(data, net, None)


if __name__ == "__main__":
    main()
