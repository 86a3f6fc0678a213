"""Fits the weights of `hybrid`, and reports how well it does on pairs that a fit has not seen.

python -m tools.fit_hybrid DATA STARTER_GRAPH FULL_GRAPH [--write]
"""

import csv
import json
import zlib
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from scipy.special import expit
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import shobdojal
from shobdojal.files.inputs import Pairs, as_pairs
from shobdojal.network import Network
from shobdojal.queries.words.hybrid import PARTS, WEIGHTS_FILE, Hybrid
from tools import labse

FOLDS = 5
ANTONYMS = "bn-synonyms-antonyms-dev"

# Each set's best possible rating, its share in the fit, and whether it needs a bias of its own because its raters
# were asked something else than how alike two words are.
SETS = {
    "bn-simlex-dev": (10, 1.0, False),
    "en-simlex-dev": (10, 0.5, False),
    "en-simverb": (10, 0.5, False),
    "en-men": (50, 0.5, True),
    ANTONYMS: (1, 0.3, True),
}
# Rated pairs were chosen for being related. Random ones, taken to be unlike, show where the scale starts.
RANDOM_PAIRS, RANDOM_SHARE = 2000, 1.0


class Rated(NamedTuple):
    name: str
    pairs: Pairs
    parts: np.ndarray
    target: np.ndarray
    known: np.ndarray
    same: np.ndarray
    fold: np.ndarray


def read_rated(data: Path, name: str, net: Network) -> Rated:
    with (data / "eval" / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    ratings = np.array([row[2] == "synonym" if name == ANTONYMS else row[2] for row in rows], float)
    # A pair and its translation have one rating, so folds by rating keep them together.
    groups = [row[0] for row in rows] if name == ANTONYMS else [f"{rating:.2f}" for rating in ratings]
    fold = np.array([zlib.crc32(group.encode()) % FOLDS for group in groups])
    return measured(name, net, as_pairs([row[:2] for row in rows]), ratings / SETS[name][0], fold)


def random_pairs(net: Network) -> Rated:
    common = [net.graph.word_key(word) for word in np.flatnonzero(net.graph.word_zipf > 3.5)]
    first, second = np.random.default_rng(0).integers(len(common), size=(2, RANDOM_PAIRS), dtype=np.int32)
    return measured("random", net, Pairs(common, first, second), np.zeros(RANDOM_PAIRS), first % FOLDS)


def measured(name: str, net: Network, pairs: Pairs, target: np.ndarray, fold: np.ndarray) -> Rated:
    hybrid = Hybrid(net.lexicon, net.backend)
    words = hybrid.profiles(pairs.words)
    parts = np.column_stack(list(hybrid.parts(words, words, pairs.first, pairs.second)))
    scores = net.score_batch(pairs, "hybrid").values
    return Rated(name, pairs, parts, target, ~np.isnan(scores), scores == 1, fold)


def fit(sets: list[Rated], held_out: int | None = None, without: int | None = None) -> np.ndarray:
    """The weights of the parts, then the bias: a logistic regression whose targets are the ratings, from 0 to 1."""
    own_biases = [name for name, (_, _, own) in SETS.items() if own]
    features, targets, shares = [], [], []
    for rated in sets:
        used = rated.known & ~rated.same & (rated.fold != held_out)
        biases = np.tile([rated.name == name for name in own_biases], (used.sum(), 1))
        features.append(np.hstack((rated.parts[used] * (np.arange(len(PARTS)) != without), biases)))
        targets.append(rated.target[used])
        shares.append(
            np.full(used.sum(), (SETS[rated.name][1] if rated.name in SETS else RANDOM_SHARE) * 500 / used.sum())
        )
    x, y, share = np.vstack(features), np.concatenate(targets), np.concatenate(shares)
    model = LogisticRegression(C=10, max_iter=1000)
    model.fit(np.vstack((x, x)), np.repeat([1, 0], len(x)), sample_weight=np.concatenate((y * share, (1 - y) * share)))
    return np.append(model.coef_[0, : len(PARTS)], model.intercept_)


def cross_validated(sets: list[Rated], without: int | None = None) -> list[np.ndarray]:
    """Each set's scores, every one from a fit that left its fold out. An unknown pair has 0."""
    weights = np.array([fit(sets, fold, without) for fold in range(FOLDS)])
    scores = (expit((rated.parts * weights[rated.fold, :-1]).sum(axis=1) + weights[rated.fold, -1]) for rated in sets)
    return [np.where(rated.same, 1, score) * rated.known for rated, score in zip(sets, scores, strict=True)]


def quality(rated: Rated, scores: np.ndarray, among: np.ndarray | slice = slice(None)) -> float:
    target, scores = rated.target[among], scores[among]
    return float(roc_auc_score(target, scores) if rated.name == ANTONYMS else spearmanr(target, scores).statistic)


def read_all(data: Path, starter: Network, full: Network) -> list[Rated]:
    return [read_rated(data, name, net) for net in (starter, full) for name in SETS] + [random_pairs(starter)]


def report(data: Path, starter: Network, full: Network) -> None:
    sets = read_all(data, starter, full)
    cells = [
        f"{quality(rated, scores):.3f} | {rated.known.mean():.1%} | {quality(rated, scores, rated.known):.3f}"
        for rated, scores in zip(sets[:-1], cross_validated(sets), strict=False)
    ]
    print("| Set | LaBSE | Starter | known | on known | Full graph | known | on known |\n|---" + "|---" * 7 + "|")
    for index, name in enumerate(SETS):
        words, first, second = sets[index].pairs
        pairs = [(words[one], words[other]) for one, other in zip(first, second, strict=True)]
        peer = f"{quality(sets[index], labse.cosines(pairs)):.3f}" if labse.AVAILABLE else "not installed"
        print(f"| `{name}`{' (AUC)' * (name == ANTONYMS)} | {peer} | {cells[index]} | {cells[len(SETS) + index]} |")

    print(
        "\n| Full graph, without | " + " | ".join(f"`{name}`" for name in SETS) + " |\n|---" + "|---" * len(SETS) + "|"
    )
    for index, part in enumerate(PARTS):
        figures = list(map(quality, sets[:-1], cross_validated(sets, index)))[len(SETS) :]
        print(f"| `{part}` | " + " | ".join(f"{figure:.3f}" for figure in figures) + " |")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("graphs", nargs=2, type=click.Path(exists=True))
@click.option("--write", is_flag=True, help="Fit on all the pairs, and store the weights in the package.")
def main(data: Path, graphs: tuple[str, str], write: bool) -> None:
    starter, full = (shobdojal.open(graph, "memory") for graph in graphs)
    report(data, starter, full)
    if write:
        weights = dict(zip([*PARTS, "bias"], fit(read_all(data, starter, full)).round(3).tolist(), strict=True))
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
