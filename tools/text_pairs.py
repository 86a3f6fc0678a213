"""The labelled text pairs that the aligned method is fitted and measured on."""

import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from shobdojal.files.inputs import as_pairs


class Labelled(NamedTuple):
    pairs: list[tuple[str, str]]
    label: np.ndarray  # 1 for a paraphrase, 0 for none, NaN if the raters disagreed.
    share: np.ndarray  # Of the raters who called it a paraphrase.
    group: np.ndarray  # Pairs of one group belong in one fold.
    language: str


def headlines(data: Path, split: str = "train") -> Labelled:
    """BnPC (Saha et al. 2024). A chain of shared headlines makes a group."""
    with (data / f"eval/BnPC_{split}.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    pairs = [(row["sentence1"], row["sentence2"]) for row in rows]
    texts, first, second = as_pairs(pairs)
    links = coo_array((np.ones(len(pairs)), (first, second)), (len(texts), len(texts)))
    label = np.array([float(row["label"]) for row in rows])
    return Labelled(pairs, label, label, connected_components(links, directed=False)[1][first], "bn")


def tweets(data: Path) -> Labelled:
    """The development set of PIT-2015 (Xu et al.), grouped by topic."""
    with (data / "eval/pit2015-dev.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return Labelled(
        [(row["text1"], row["text2"]) for row in rows],
        np.array([float(row["label"] or "nan") for row in rows]),
        np.array([float(row["score"]) for row in rows]),
        np.array([row["topic"].lower() for row in rows]),
        "en",
    )
