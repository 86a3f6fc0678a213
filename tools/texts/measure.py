"""Print the figures of the manual's page on texts.

    python -m tools.texts.measure DATA [--graph GRAPH] [--peers CACHE.json] [--pairs PAIRS.tsv]

The neural peers' rows need the cache that `tools.texts.peers` writes. `--pairs` takes the place of `contrasts-dev`.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score

import shobdojal
from shobdojal.queries.texts.model import chances
from shobdojal.queries.texts.thresholds import ALIGNED
from tools import fit_texts, text_pairs
from tools.text_pairs import Labelled
from tools.texts import peers

CROSS_VALIDATED = ("PIT", "MRPC", "PAWS")
HEADS = (
    "Claims: right",
    "disagreeing accepted",
    "Contrasts: right",
    "disagreeing accepted",
    "BnPC F1",
    "PIT F1",
    "MRPC right",
    "PAWS right",
    "SICK contradictions found",
    "Translations accepted: true",
    "mismatched",
    "STS-B Spearman",
)


class Verdicts(NamedTuple):
    paraphrase: np.ndarray
    conflicting: np.ndarray | None = None
    relatedness: np.ndarray | None = None

    def taken(self, rows: np.ndarray) -> "Verdicts":
        return Verdicts(*(None if column is None else column[rows] for column in self))


def figures(name: str, labelled: Labelled, found: Verdicts) -> list[float]:
    """The set's columns of the table, as percentages."""
    if name == "STS-B":
        return [np.nan if found.relatedness is None else 100 * spearmanr(found.relatedness, labelled.rating)[0]]
    if name == "SICK":
        return [
            np.nan if found.conflicting is None else 100 * found.conflicting[labelled.kind == "contradiction"].mean()
        ]
    rows = ~np.isnan(labelled.label)
    truth, said = labelled.label[rows] == 1, found.paraphrase[rows]
    right, accepted = (truth == said).mean(), said[~truth].mean()
    if name in ("BnPC", "PIT"):
        return [100 * f1_score(truth, said, average="weighted" if name == "BnPC" else "binary")]
    shares = [said[truth].mean(), accepted] if name == "translations" else [right]
    shares += [accepted] * (name in text_pairs.UNSAMPLED)
    return [100 * share for share in shares]


def at_best_threshold(name: str, labelled: Labelled, scores: np.ndarray) -> np.ndarray:
    """A peer is given the threshold that suits these very pairs best."""
    merit_as = name if name in ("BnPC", "PIT") else "right"
    if np.isnan(labelled.label).all():
        return scores > 0
    verdicts = (scores >= threshold for threshold in np.unique(np.quantile(scores, np.linspace(0, 1, 101))))
    return max(verdicts, key=lambda said: figures(merit_as, labelled, Verdicts(said)))


def character_tfidf(pairs: list[tuple[str, str]]) -> np.ndarray:
    vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True)
    rows = vectors.fit_transform([text for pair in pairs for text in pair])
    return np.asarray(rows[0::2].multiply(rows[1::2]).sum(1)).ravel()


def shipped(net: shobdojal.Network, labelled: Labelled) -> Verdicts:
    found = net.score_texts(labelled.pairs)
    return Verdicts(found.paraphrase, found.conflicted, np.nan_to_num(found.relatedness))


def cross_validated(data: Path, net: shobdojal.Network) -> dict[str, tuple[Labelled, Verdicts]]:
    """For each set of the fit, the verdicts of models that never saw the pair's group."""
    sets, _ = fit_texts.all_examples(data, net)
    models = [fit_texts.fit(list(sets.values()), fold) for fold in range(fit_texts.FOLDS)]
    found = {}
    for name, each in sets.items():
        scores = np.choose(each.folds(), [chances(model, each.features) for model in models])
        found[name] = each.labelled, Verdicts((scores >= ALIGNED.paraphrase) & ~each.is_conflicting)
    return found


def _peer_verdicts(net, name: str, labelled: Labelled, rows: np.ndarray, outputs: peers.Outputs) -> dict[str, Verdicts]:
    sample = labelled.taken(rows)
    scores = {
        "`overlap`": np.nan_to_num(net.score_texts(sample.pairs, "overlap").score)[:, None],
        "Character TF-IDF": character_tfidf(labelled.pairs)[rows, None],
    }
    for peer, known in outputs.items():
        if all(peers.key_of(pair) in known for pair in sample.pairs):
            scores[peer] = np.array([known[peers.key_of(pair)] for pair in sample.pairs])
    found = {}
    for peer, (score, *contradiction) in ((peer, table.T) for peer, table in scores.items()):
        paraphrase = at_best_threshold(name, sample, score)
        found[peer] = (
            Verdicts(paraphrase, contradiction[0] > 0.5) if contradiction else Verdicts(paraphrase, None, score)
        )
    return found


def _print_table(heads, rows: dict[str, list[float]]) -> None:
    print(f"\n| | {' | '.join(heads)} |\n|---|{'---|' * len(heads)}")
    for name, row in rows.items():
        print(f"| {name} | {' | '.join('' if np.isnan(value) else f'{value:.1f}' for value in row)} |")


def _print_kinds(sets: dict[str, tuple[Labelled, Verdicts]]) -> None:
    rows: dict[str, list[float]] = {}
    for labelled, found in sets.values():
        parts, is_right = np.array(np.char.split(labelled.kind).tolist()), found.paraphrase == labelled.label
        rows.setdefault("all", []).append(100 * is_right.mean())
        for column in parts.T:
            for kind in np.unique(column).tolist():
                rows.setdefault(kind, []).append(100 * is_right[column == kind].mean())
    _print_table(sets, rows)


def report(data: Path, net: shobdojal.Network, cache: Path | None = None, pairs: Path | None = None) -> None:
    sets = text_pairs.reported(data) | ({"contrasts": text_pairs.contrasts(pairs)} if pairs else {})
    outputs, folded = peers.cached(cache) if cache else {}, cross_validated(data, net)
    ours = {
        name: folded[name] if name in CROSS_VALIDATED else (each, shipped(net, each)) for name, each in sets.items()
    }
    table: dict[str, list[float]] = {"`aligned`, whole sets": [], "`aligned`": []}
    for name, (labelled, found) in ours.items():
        rows = np.arange(len(labelled.pairs)) if name in text_pairs.UNSAMPLED else labelled.sample()
        table["`aligned`, whole sets"] += figures(name, labelled, found)
        verdicts = {"`aligned`": found.taken(rows)} | _peer_verdicts(net, name, labelled, rows, outputs)
        cells = {method: figures(name, labelled.taken(rows), own) for method, own in verdicts.items()}
        for method in dict.fromkeys([*cells, *outputs]):
            table.setdefault(method, []).extend(cells.get(method, [np.nan] * len(cells["`aligned`"])))
    _print_table(HEADS, table)
    _print_kinds({"Claims": ours["claims"]})
    _print_kinds({"Contrasts": ours["contrasts"], "Written pairs, cross-validated": folded["written"]})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for argument in ("data", "--graph", "--peers", "--pairs"):
        parser.add_argument(argument, type=Path)
    given = parser.parse_args()
    report(given.data, shobdojal.open(given.graph, "memory"), given.peers, given.pairs)
