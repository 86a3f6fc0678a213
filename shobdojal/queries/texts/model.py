"""The fitted parts of the aligned method, which tools/fit_texts.py writes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from shobdojal.graph.kernels import kernel

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
DEPTH = 4

Features = Mapping[str, np.ndarray]


class Trees(NamedTuple):
    """Boosted decision trees, a row each. The children of node n are 2n + 1, up to its threshold, and 2n + 2."""

    feature: np.ndarray
    threshold: np.ndarray
    leaf: np.ndarray


class TextModel(NamedTuple):
    features: list[str]
    trees: Trees

    @classmethod
    def of(cls, saved: dict[str, Any]) -> TextModel:
        return cls(saved["features"], Trees(*(np.array(saved[name]) for name in Trees._fields)))

    def probability(self, features: Features) -> np.ndarray:
        """That the texts say the same."""
        table = as_table(features, self.features)
        logits = np.zeros(len(table))
        _add_leaves.over(len(table), len(table) * len(self.trees.leaf) * DEPTH, self.trees, table, logits)
        return 0.5 + 0.5 * np.tanh(logits / 2)


def as_table(features: Features, names: list[str]) -> np.ndarray:
    """Rounded, so that no tree tells two values apart by their last digits."""
    return np.column_stack([features[name] for name in names]).astype(float).round(3)


@cache
def fitted_model() -> TextModel:
    return TextModel.of(json.loads(WEIGHTS_FILE.read_bytes()))


@kernel
def _add_leaves(start: int, stop: int, trees: Trees, table: np.ndarray, logits: np.ndarray) -> None:
    for row in range(start, stop):
        total = 0.0
        for tree in range(len(trees.leaf)):
            node = 0
            for _ in range(DEPTH):
                node = 2 * node + 1 + int(table[row, trees.feature[tree, node]] > trees.threshold[tree, node])
            total += trees.leaf[tree, node + 1 - 2**DEPTH]
        logits[row] = total
