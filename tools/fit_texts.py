"""Fit the aligned method's model, and write it into the package.

    python -m tools.fit_texts DATA [GRAPH]

The graph is the default one unless it is named, and should be the starter. It needs scikit-learn.
"""

import random
import sys
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

import shobdojal
from shobdojal.files.inputs import as_pairs
from shobdojal.queries.search.neighbours import nearest
from shobdojal.queries.search.segment import Segment
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.features import FEATURE_NAMES
from shobdojal.queries.texts.model import DEPTH, SURELY_RELATED, WEIGHTS_FILE, Trees
from shobdojal.queries.texts.results import CONFLICT_KINDS, OK
from tools import text_pairs
from tools.mined_pairs import mined
from tools.text_collections import definitions, encyclopedia, sentences
from tools.text_pairs import Labelled

FOLDS = 3
TREES, RATE = 400, 0.09
COLLECTION, NEIGHBOURS, MOST_LOOKALIKES = 30_000, 6, 10_000
# For each mined collection, as in `Examples`. Reports of one event are let differ more than other texts.
MINED = {
    "literature": (6.5, 2),
    "definitions": (6.5, 2),
    "encyclopedia": (3.4, 2),
    "columns": (2.6, 2),
    "headlines": (3.6, 4.5),
    "reports": (1.3, 2),
    "tweets": (1, 6),
    "captions": (6, 2),
}
CLOSE = 0.55
LONG_PAIRS = 400
# Whatever the data says, more in common never lowers a score, and a conflict never raises one.
RAISING = (
    "relatedness",
    "meaning",
    "letters",
    "coverage",
    "shared_words",
    "shared_information",
)
LOWERING = (
    "least_added_numbers",
    "least_added_names",
    "least_unexplained",
    "one_question",
    "swap",
    "exchanged_runs",
    "same_sort",
    "replacements",
    *CONFLICT_KINDS,
)


class Examples(NamedTuple):
    labelled: Labelled
    features: np.ndarray
    is_conflicting: np.ndarray  # By a rule that the model has no say in.
    weight: float  # Of the whole set.
    lean: float  # How much more a paraphrase weighs than another pair.

    def folds(self) -> np.ndarray:
        return np.array([zlib.crc32(str(group).encode()) % FOLDS for group in self.labelled.group])


def lookalikes(net: shobdojal.Network, texts: list[str]) -> Labelled:
    """The closest pairs of a collection without copies, where each text also says something of its own.

    Searching and mining meet mostly such pairs. Very few of them say the same.
    """
    collection = net.texts.prepare(texts)
    places = np.flatnonzero(collection.status == OK)
    segment = Segment.of([(np.arange(len(texts)), collection.embeddings, places)])
    others = np.vstack([found for _, found, _ in nearest(segment, np.arange(len(places)), NEIGHBOURS)])
    first, rank = np.nonzero(others >= 0)
    pairs = np.unique(np.sort(places[np.array([first, others[first, rank]])], axis=0), axis=1)
    pairs = pairs[:, collection.embeddings.relatedness(*pairs) >= SURELY_RELATED / 2]
    first, second = pairs[:, :: 1 + pairs.shape[1] // MOST_LOOKALIKES]
    table = net.texts.method("aligned").examine(Alignment(collection, first, second)).features
    feature = dict(zip(FEATURE_NAMES, table.T, strict=True))
    rows = np.flatnonzero((feature["least_added_words"] > 0) | (feature["least_coverage"] < 0.3))
    return text_pairs.labelled([(texts[first[row]], texts[second[row]]) for row in rows], 0, group=first[rows])


def with_other_names(net: shobdojal.Network, labelled: Labelled) -> Labelled:
    """The paraphrases again, with a name or two that both texts have replaced in one, so that they disagree."""
    alike = labelled.taken(np.flatnonzero(labelled.label == 1))
    collection = net.texts.prepare([text for pair in alike.pairs for text in pair])
    names = [
        {term.identity: term for term in collection.terms_of(text) if term.is_name and term.classes | term.sorts}
        for text in range(len(collection))
    ]
    alternatives = defaultdict(list)
    for term in dict.fromkeys(term for own in names for term in own.values()):
        alternatives[term.script, term.case, term.sorts].append(term)
    choose, pairs, rows = random.Random(0), [], []
    for row, pair in enumerate(alike.pairs):
        side = choose.randrange(2)
        own, theirs, text = names[2 * row + side], names[2 * row + 1 - side], pair[side]
        shared = [term for identity, term in own.items() if identity in theirs]
        for term in choose.sample(shared, min(len(shared), choose.choice((1, 1, 2)))):
            other = choose.choice(alternatives[term.script, term.case, term.sorts])
            text = text if other.identity in own | theirs else text.replace(term.text, other.text)
        if text != pair[side]:
            pairs.append((text, pair[1 - side]))
            rows.append(row)
    return text_pairs.labelled(pairs, 0, group=alike.group[rows])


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


def run_together(labelled: Labelled) -> Labelled:
    """Long texts, which no labelled set has: several paraphrases in a row, or several texts that have nothing alike."""
    choose, pairs = random.Random(0), []
    alike = [pair for pair, label in zip(labelled.pairs, labelled.label, strict=True) if label]
    for row in range(LONG_PAIRS):
        size = round(2 * 20 ** choose.random())
        first, second = zip(*choose.sample(alike, size), strict=True)
        unlike = [text for text, _ in choose.sample(labelled.pairs, size)]
        if row % 4 == 0:  # The longer two texts on a few topics are, the more words they share by chance.
            start = choose.randrange(len(labelled.pairs) - 10 * size)
            words = [word for text, _ in labelled.pairs[start : start + 10 * size] for word in text.split()]
            first, unlike = ([" ".join(choose.sample(words, 9)) for _ in range(size)] for _ in range(2))
        pairs.append((". ".join(first), ". ".join(second if row % 2 else unlike)))
    return text_pairs.labelled(pairs, np.arange(LONG_PAIRS) % 2, group=np.arange(LONG_PAIRS))


def fitting_sets(data: Path, net: shobdojal.Network) -> dict[str, tuple[Labelled, float, float]]:
    """The sentence vector was trained on STS-B and on the open parallel text, so its cosines there are no guide."""
    written = text_pairs.contrasts()
    return {
        "written": (written, 21, 0.65),
        "written, with details": (with_details(written), 4, 0.7),
        "reworded": (written.taken(np.flatnonzero(np.char.startswith(written.kind, "synonyms"))), 8, 1),
        "BnPC": (text_pairs.headlines(data), 18, 3.5),
        "PIT": (text_pairs.tweets(data), 8, 16),
        "MRPC": (text_pairs.paraphrases(data, "mrpc-train"), 6, 1.5),
        "PAWS": (text_pairs.paraphrases(data, "paws-dev"), 0.7, 1),
        "SICK": (text_pairs.sick(data), 0.7, 1),
        "translations": (text_pairs.translations(data, "ilmpc-dev", "supara-dev"), 1, 2),
        "romanised": (text_pairs.romanised(data), 1, 1.5),
        "long": (run_together(text_pairs.headlines(data)), 0.6, 1.3),
        "BnPC, other names": (with_other_names(net, text_pairs.headlines(data)), 0.4, 1),
        "MRPC, other names": (with_other_names(net, text_pairs.paraphrases(data, "mrpc-train")), 0.5, 1),
        "definitions": (lookalikes(net, definitions(data, COLLECTION)), 6, 1),
        "literature": (lookalikes(net, sentences(data, COLLECTION)), 5, 1),
        "encyclopedia": (lookalikes(net, encyclopedia(data)), 2.5, 1),
    }


def examples(net: shobdojal.Network, labelled: Labelled, weight: float = 1, lean: float = 1) -> Examples:
    method, (texts, first, second) = net.texts.method("aligned"), as_pairs(labelled.pairs)
    collection = method.prepare(texts)
    rows = np.flatnonzero((collection.status[first] == OK) & (collection.status[second] == OK))
    found = method.examine(Alignment(collection, first[rows], second[rows]))
    return Examples(labelled.taken(rows), found.features, found.certain > 0, weight, lean)


def allowing_additions(found: Examples) -> Examples:
    """Mined pairs were labelled as duplicates or not. But a close text that only says more is a paraphrase to us."""
    feature, label = dict(zip(FEATURE_NAMES, found.features.T, strict=True)), found.labelled.label
    only_adds = (feature["least_added_words"] == 0) & (feature["relatedness"] >= CLOSE)
    return found._replace(labelled=found.labelled._replace(label=np.where(only_adds & (label == 0), np.nan, label)))


def all_examples(data: Path, net: shobdojal.Network) -> dict[str, Examples]:
    sets = {name: examples(net, *each) for name, each in fitting_sets(data, net).items()}
    for name, pairs in mined(data).items():
        sets[f"mined {name}"] = allowing_additions(examples(net, pairs, *MINED[name]))
    return sets


def fit(sets: list[Examples], left_out_fold: int = -1) -> Trees:
    tables, labels, weights = [], [], []
    for each in sets:
        label = each.labelled.label
        rows = ~np.isnan(label) & (each.folds() != left_out_fold)
        tables.append(each.features[rows])
        labels.append(label[rows])
        weights.append(np.where(label[rows], each.lean, 1) * each.weight * 2000 / len(label))
    trend = [name.endswith(RAISING) - (name in LOWERING) for name in FEATURE_NAMES]
    boosted = HistGradientBoostingClassifier(
        max_iter=TREES,
        learning_rate=RATE,
        max_depth=DEPTH,
        max_bins=63,
        max_leaf_nodes=None,
        min_samples_leaf=60,
        l2_regularization=10,
        max_features=0.4,
        monotonic_cst=trend,
        early_stopping=False,
        random_state=0,
    )
    table = np.vstack(tables)
    boosted.fit(table, np.concatenate(labels), np.concatenate(weights))
    trees = _copied(boosted)
    assert np.abs(trees.probability(table[:500]) - boosted.predict_proba(table[:500])[:, 1]).mean() < 0.005, (
        "the trees were not copied whole"
    )
    return trees


def _copied(boosted: HistGradientBoostingClassifier) -> Trees:
    """Every tree at full depth. scikit-learn has no public view of them, which is why `fit` checks the copy."""
    inner, leaves = [], []
    for (tree,) in boosted._predictors:
        levels = [tree.nodes[:1]]
        for _ in range(DEPTH):
            children = np.column_stack([tree.nodes[levels[-1][side]] for side in ("left", "right")])
            levels.append(np.where(levels[-1]["is_leaf"][:, None], levels[-1][:, None], children).ravel())
        inner.append(np.concatenate(levels[:-1]))
        leaves.append(levels[-1]["value"])
    nodes, leaf = np.array(inner), np.array(leaves, np.float32)
    leaf[0] += boosted._baseline_prediction.item()
    return Trees(nodes["feature_idx"].astype(np.uint8), (nodes["num_threshold"] + 1e-4).astype(np.float32), leaf)


def main(data: str, graph: str | None = None) -> None:
    net = shobdojal.open(graph, "memory")
    np.savez(WEIGHTS_FILE, **fit(list(all_examples(Path(data), net).values()))._asdict())


if __name__ == "__main__":
    main(*sys.argv[1:])
