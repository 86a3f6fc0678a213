"""Fit the aligned method's model, and write it into the package.

    python -m tools.fit_texts DATA [GRAPH]

The graph is the default one unless it is named, and should be the starter. It needs scikit-learn.
"""

import json
import random
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import TfidfVectorizer

import shobdojal
from shobdojal.files.inputs import as_pairs
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.model import DEPTH, WEIGHTS_FILE, TextModel, as_table
from shobdojal.queries.texts.results import CONFLICT_KINDS, OK
from tools import text_pairs
from tools.text_collections import definitions, sentences
from tools.text_pairs import Labelled

FOLDS = 3
TREES = 300
LOOKALIKES, FAR_APART = 3000, 0.5
# Whatever the data says, more in common never lowers a score, and a conflict never raises one.
RAISING = "meaning letters least_coverage most_coverage shared_words replaced_support"
LOWERING = f"least_added_numbers one_question {' '.join(CONFLICT_KINDS)}"


class Examples(NamedTuple):
    labelled: Labelled
    features: np.ndarray
    is_conflicting: np.ndarray  # By a rule that the model has no say in.
    weight: float  # Of the whole set.
    lean: float  # How much more a paraphrase weighs than another pair.

    def folds(self) -> np.ndarray:
        return np.array([zlib.crc32(str(group).encode()) % FOLDS for group in self.labelled.group])


def lookalikes(net: shobdojal.Network, texts: list[str]) -> Labelled:
    """Each text of a collection with the one that shares most of its words, where their meanings are far apart.

    Searching and mining meet mostly such pairs, which no labelled set has.
    """
    words = TfidfVectorizer(analyzer=str.split, use_idf=False, binary=True).fit_transform(texts)
    overlaps = (words @ words.T).toarray()
    np.fill_diagonal(overlaps, 0)
    first, second = np.arange(len(texts)), overlaps.argmax(1)
    kept = np.flatnonzero(net.texts.prepare(texts).embeddings.closeness(first, second) < FAR_APART)
    return text_pairs.labelled([(texts[row], texts[second[row]]) for row in kept], 0, group=kept)


def with_details(written: Labelled) -> Labelled:
    """Each pair again, with words that another pair adds put into one of its texts. That changes no label."""
    details: dict[bool, list[str]] = {True: [], False: []}
    for pair, kind in zip(written.pairs, written.kind, strict=True):
        short, long = sorted((text.split() for text in pair), key=len)
        if kind in ("detail bn", "detail en") and (added := " ".join(word for word in long if word not in short)):
            details[added.isascii()].append(added)
    choose, pairs = random.Random(0), []
    for pair in written.pairs:
        one, other = choose.sample(pair, 2)
        detail = choose.choice(details[one.isascii()])
        pairs.append((choose.choice((f"{one}, {detail}", f"{detail} {one}")), other))
    return written._replace(pairs=pairs)


def fitting_sets(data: Path, net: shobdojal.Network) -> dict[str, tuple[Labelled, float, float]]:
    """The sentence vector was trained on STS-B and on the open parallel text, so its cosines there are no guide."""
    return {
        "written": (text_pairs.contrasts(), 7, 0.5),
        "written, with details": (with_details(text_pairs.contrasts()), 2.5, 0.7),
        "BnPC": (text_pairs.headlines(data), 4, 1.25),
        "PIT": (text_pairs.tweets(data), 2.5, 2.3),
        "MRPC": (text_pairs.paraphrases(data, "mrpc-train"), 2.5, 0.9),
        "PAWS": (text_pairs.paraphrases(data, "paws-dev"), 0.7, 1),
        "SICK": (text_pairs.sick(data), 0.7, 1),
        "translations": (text_pairs.translations(data, "ilmpc-dev", "supara-dev"), 1, 2),
        "definitions": (lookalikes(net, definitions(data, LOOKALIKES)), 1, 1),
        "literature": (lookalikes(net, sentences(data, LOOKALIKES)), 1, 1),
    }


def examples(net: shobdojal.Network, labelled: Labelled, weight: float = 1, lean: float = 1) -> Examples:
    method, (texts, first, second) = net.texts.method("aligned"), as_pairs(labelled.pairs)
    collection = method.prepare(texts)
    rows = np.flatnonzero((collection.status[first] == OK) & (collection.status[second] == OK))
    found = method.examine(Alignment(collection, first[rows], second[rows]))
    return Examples(labelled.taken(rows), found.features, found.certain > 0, weight, lean)


def fit(sets: list[Examples], left_out_fold: int = -1) -> dict:
    names = list(sets[0].features.dtype.names)
    tables, labels, weights = [], [], []
    for each in sets:
        label = each.labelled.label
        rows = ~np.isnan(label) & (each.folds() != left_out_fold)
        tables.append(as_table(each.features)[rows])
        labels.append(label[rows])
        weights.append(np.where(label[rows], each.lean, 1) * each.weight * 2000 / len(label))
    trend = [(name in RAISING.split()) - (name in LOWERING.split()) for name in names]
    boosted = HistGradientBoostingClassifier(
        max_iter=TREES,
        max_depth=DEPTH,
        max_bins=63,
        min_samples_leaf=30,
        l2_regularization=10,
        max_features=0.4,
        monotonic_cst=trend,
        early_stopping=False,
        random_state=0,
    )
    table = np.vstack(tables)
    boosted.fit(table, np.concatenate(labels), np.concatenate(weights))
    saved = _as_saved(boosted, names)
    ours = TextModel.of(saved).probability(table[:500])
    assert np.abs(ours - boosted.predict_proba(table[:500])[:, 1]).mean() < 0.005, "the trees were not copied whole"
    return saved


def _as_saved(boosted: HistGradientBoostingClassifier, names: list[str]) -> dict:
    """Every tree at full depth. scikit-learn has no public view of them, which is why `fit` checks the copy."""
    saved = {"features": names, "feature": [], "threshold": [], "leaf": []}
    start = boosted._baseline_prediction.item()
    for (tree,) in boosted._predictors:
        level, inner = [tree.nodes[0]], []
        for _ in range(DEPTH):
            inner += level
            level = [
                node if node["is_leaf"] else tree.nodes[node[side]] for node in level for side in ("left", "right")
            ]
        saved["feature"].append([int(node["feature_idx"]) for node in inner])
        saved["threshold"].append([round(float(node["num_threshold"]) + 1e-4, 4) for node in inner])
        saved["leaf"].append([round(float(node["value"]) + start, 3) for node in level])
        start = 0
    return saved


def main(data: str, graph: str | None = None) -> None:
    net = shobdojal.open(graph, "memory")
    saved = fit([examples(net, *each) for each in fitting_sets(Path(data), net).values()])
    lines = (f"{json.dumps(name)}: {json.dumps(value, separators=(',', ':'))}" for name, value in saved.items())
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
