"""Fit the aligned method's model, and write it into the package.

    python -m tools.fit_texts DATA [GRAPH]

The graph is the default one unless it is named, and should be the starter. It needs scikit-learn and torch.
"""

import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

import shobdojal
from shobdojal.queries.texts.aligned import AlignedMethod
from shobdojal.queries.texts.differences import MODEL_FILE, DifferenceModel
from shobdojal.queries.texts.features import FEATURE_NAMES
from shobdojal.queries.texts.model import DEPTH, WEIGHTS_FILE, Trees
from shobdojal.queries.texts.results import CONFLICT_KINDS
from tools import text_pairs
from tools.derived_pairs import lookalikes, run_together, with_details, with_other_names
from tools.mined_pairs import mined
from tools.text_collections import definitions, encyclopedia, sentences
from tools.text_pairs import Labelled
from tools.train_differences import Trainer

FOLDS = 3
TREES, RATE = 400, 0.09
COLLECTION = 30_000
# Each mined collection's weight and lean. Headlines and tweets on one event may differ more than other texts.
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
CLOSE = 0.55  # In relatedness.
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
    "least_unexplained",
    "one_question",
    "swap",
    "turned_ranks",
    "exchanged_runs",
    "same_sort",
    "replacements",
    "difference",
    *CONFLICT_KINDS,
)


class Examples(NamedTuple):
    labelled: Labelled
    features: np.ndarray
    is_conflicting: np.ndarray  # By a rule that the model has no say in.
    weight: float  # Of the whole set.
    lean: float  # How much more a paraphrase weighs than another pair.

    def folds(self) -> np.ndarray:
        return folds_of(self.labelled)


def folds_of(labelled: Labelled) -> np.ndarray:
    return np.array([zlib.crc32(str(group).encode()) % FOLDS for group in labelled.group])


def written_sets() -> dict[str, tuple[Labelled, float, float]]:
    """Those that the imports and leanings are fitted on too."""
    written = text_pairs.contrasts()
    return {
        "written": (written, 21, 0.65),
        "written, with details": (with_details(written), 4, 0.7),
        "reworded": (written.taken(np.flatnonzero(np.char.startswith(written.kind, "synonyms"))), 8, 1),
        "claims": (text_pairs.claims(), 30, 1.8),
    }


def fitting_sets(data: Path, net: shobdojal.Network) -> dict[str, tuple[Labelled, float, float]]:
    """The sentence vector was trained on STS-B and on the open parallel text, so its cosines there are no guide."""
    return {
        "BnPC": (text_pairs.headlines(data), 26, 3.5),
        "PIT": (text_pairs.tweets(data), 8, 16),
        "MRPC": (text_pairs.paraphrases(data, "mrpc-train"), 7, 1.6),
        "PAWS": (text_pairs.paraphrases(data, "paws-dev"), 1.1, 1),
        "SICK": (text_pairs.sick(data), 0.7, 1),
        "translations": (text_pairs.translations(data, "ilmpc-dev", "supara-dev"), 1.5, 2),
        "romanised": (text_pairs.romanised(data), 4, 3),
        "long": (run_together(text_pairs.headlines(data)), 0.6, 1.3),
        "BnPC, other names": (with_other_names(net, text_pairs.headlines(data)), 0.4, 1),
        "MRPC, other names": (with_other_names(net, text_pairs.paraphrases(data, "mrpc-train")), 0.5, 1),
        "definitions": (lookalikes(net, definitions(data, COLLECTION)), 6, 1),
        "literature": (lookalikes(net, sentences(data, COLLECTION)), 5, 1),
        "encyclopedia": (lookalikes(net, encyclopedia(data)), 2.5, 1),
    }


def examples(method: AlignedMethod, labelled: Labelled, weight: float = 1, lean: float = 1) -> Examples:
    alignment, rows = text_pairs.aligned(method, labelled.pairs)
    found = method.examine(alignment)
    return Examples(labelled.taken(rows), found.features, found.certain > 0, weight, lean)


def unseen_examples(unseeing: list[AlignedMethod], labelled: Labelled, weight: float, lean: float) -> Examples:
    """Each fold is read by the method that was fitted without it, or the trees would trust the leanings too far."""
    folds = folds_of(labelled)
    parts = [examples(method, labelled.taken(np.flatnonzero(folds == fold))) for fold, method in enumerate(unseeing)]
    pairs, features, is_conflicting, *_ = zip(*parts, strict=True)
    return Examples(text_pairs.joined(*pairs), np.vstack(features), np.concatenate(is_conflicting), weight, lean)


def allowing_additions(found: Examples) -> Examples:
    """Mined pairs were labelled as duplicates or not. But a close text that only says more is a paraphrase to us."""
    feature, label = dict(zip(FEATURE_NAMES, found.features.T, strict=True)), found.labelled.label
    only_adds = (feature["least_added_words"] == 0) & (feature["relatedness"] >= CLOSE)
    return found._replace(labelled=found.labelled._replace(label=np.where(only_adds & (label == 0), np.nan, label)))


def all_examples(data: Path, net: shobdojal.Network) -> tuple[dict[str, Examples], DifferenceModel]:
    written = written_sets()
    pairs = text_pairs.joined(written["written"][0], written["claims"][0])
    by_words = np.flatnonzero(~np.char.startswith(pairs.kind, "role"))  # No word tells that roles are exchanged.
    trainer = Trainer(AlignedMethod(net.lexicon), pairs.taken(by_words))
    folds = folds_of(trainer.labelled)
    unseeing = [AlignedMethod(net.lexicon, trainer.fit(np.flatnonzero(folds != fold))) for fold in range(FOLDS)]
    sets = {name: unseen_examples(unseeing, *each) for name, each in written.items()}
    differences = trainer.fit(np.arange(len(folds)))
    method = AlignedMethod(net.lexicon, differences)
    sets |= {name: examples(method, *each) for name, each in fitting_sets(data, net).items()}
    for name, pairs in mined(data).items():
        sets[f"mined {name}"] = allowing_additions(examples(method, pairs, *MINED[name]))
    return sets, differences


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
    sets, differences = all_examples(Path(data), net)
    np.savez(WEIGHTS_FILE, **fit(list(sets.values()))._asdict())
    np.savez(MODEL_FILE, **differences._asdict())


if __name__ == "__main__":
    main(*sys.argv[1:])
