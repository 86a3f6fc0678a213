"""The labelled text pairs that the aligned method is fitted and measured on."""

import csv
import random
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from shobdojal.files.inputs import as_pairs
from shobdojal.queries.texts.aligned import AlignedMethod
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.results import OK
from tools.search_sets import rows_of

WRITTEN = Path(__file__).with_name("texts") / "written"
CLAIMS = WRITTEN.with_name("claims.tsv")
SAMPLE = 200  # Of each set, for the neural peers, which are slow.
UNSAMPLED = ("claims", "contrasts")


class Labelled(NamedTuple):
    pairs: list[tuple[str, str]]
    label: np.ndarray  # 1 for a paraphrase, 0 for none, NaN if that is unknown or debatable.
    rating: np.ndarray  # From 0 to 1: how close people found the two. NaN if nobody rated them.
    kind: np.ndarray  # What the set calls the pair, if anything.
    group: np.ndarray  # Pairs of one group belong in one fold.

    def taken(self, rows) -> "Labelled":
        return Labelled([self.pairs[row] for row in rows], *(column[rows] for column in self[1:]))

    def sample(self) -> np.ndarray:
        rows = np.flatnonzero(~np.isnan(self.label) | np.isnan(self.label).all()).tolist()
        return np.array(sorted(random.Random(0).sample(rows, min(SAMPLE, len(rows)))))


def labelled(pairs, label=np.nan, rating=np.nan, kind="", group=None) -> Labelled:
    if group is None:  # A chain of shared texts makes a group.
        texts, numbers = np.unique(np.array(pairs, object), return_inverse=True)
        links = coo_array((np.ones(len(pairs)), tuple(numbers.T)), (len(texts), len(texts)))
        group = connected_components(links, directed=False)[1][numbers[:, 0]]
    columns = (np.array(label, float), np.array(rating, float), np.array(kind), np.array(group))
    return Labelled(pairs, *(np.broadcast_to(column, len(pairs)).copy() for column in columns))


def joined(*sets: Labelled) -> Labelled:
    pairs, *columns = zip(*sets, strict=True)
    return Labelled([pair for each in pairs for pair in each], *map(np.concatenate, columns))


def aligned(method: AlignedMethod, pairs: list[tuple[str, str]]) -> tuple[Alignment, np.ndarray]:
    """Of the pairs that can be read, and their rows."""
    texts, first, second = as_pairs(pairs)
    collection = method.prepare(texts)
    rows = np.flatnonzero((collection.status[first] == OK) & (collection.status[second] == OK))
    return Alignment(collection, first[rows], second[rows]), rows


def _read(*paths: Path) -> tuple[list[tuple[str, str]], dict[str, list[str]]]:
    rows = [row for path in paths for row in rows_of(path)]
    return [(row["text1"], row["text2"]) for row in rows], {name: [row[name] for row in rows] for name in rows[0]}


def headlines(data: Path, split: str = "train") -> Labelled:
    """BnPC (Saha et al. 2024)."""
    with (data / f"eval/BnPC_{split}.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return labelled([(row["sentence1"], row["sentence2"]) for row in rows], [row["label"] for row in rows])


def tweets(data: Path) -> Labelled:
    """The development set of PIT-2015 (Xu et al.), grouped by topic."""
    pairs, columns = _read(data / "eval/pit2015-dev.tsv")
    labels, topics = [label or "nan" for label in columns["label"]], [topic.lower() for topic in columns["topic"]]
    return labelled(pairs, labels, columns["score"], group=topics)


def paraphrases(data: Path, name: str) -> Labelled:
    """`mrpc-train` (Dolan and Brockett 2005) or `paws-dev` (Zhang et al. 2019)."""
    pairs, columns = _read(data / f"eval/{name}.tsv")
    return labelled(pairs, columns["label"])


def sts(data: Path, split: str = "train") -> Labelled:
    """STS-B (Cer et al. 2017). By its guide, texts rated 4 are mostly equivalent, and texts rated 2 are not."""
    pairs, columns = _read(data / f"eval/stsb-{split}.tsv")
    score = np.array(columns["score"], float)
    return labelled(pairs, np.select([score >= 4, score <= 2.6], [1, 0], np.nan), score / 5)


def sick(data: Path, split: str = "train") -> Labelled:
    """SICK (Marelli et al. 2014). A neutral pair that is rated close may be an entailment read backwards."""
    pairs, columns = _read(data / f"eval/sick-{split}.tsv")
    kind, score = np.char.lower(columns["label"]), np.array(columns["score"], float)
    label = np.select([kind == "entailment", (kind == "contradiction") | (score < 4)], [1, 0], np.nan)
    return labelled(pairs, label, (score - 1) / 4, kind)


def translations(data: Path, *names: str, step: int = 1) -> Labelled:
    """Bangla sentences with their own translations, and with those of sentences a few lines on."""
    return _with_mismatches(_read(*(data / f"parallel/{name}.tsv" for name in names))[0][::step])


def romanised(data: Path) -> Labelled:
    """Readers' comments in Bangla script, with their own romanised spellings and with those of other comments."""
    return _with_mismatches([(row["bn"], row["roman"]) for row in rows_of(data / "roman/backtranslit-5k.tsv")])


def _with_mismatches(true: list[tuple[str, str]]) -> Labelled:
    mismatched = [(bangla, true[(row + 3) % len(true)][1]) for row, (bangla, _) in enumerate(true)]
    label = np.repeat([1, 0], len(true))
    return labelled(true + mismatched, label, group=np.tile(np.arange(len(true)) // 20, 2))


def contrasts(*paths: Path) -> Labelled:
    """Model-written pairs that share most of their words. The kind is followed by the languages."""
    pairs, columns = _read(*(paths or sorted(WRITTEN.glob("*.tsv"))))
    return labelled(
        pairs, columns["label"], kind=list(map(" ".join, zip(columns["kind"], columns["languages"], strict=True)))
    )


def claims() -> Labelled:
    """Model-written claims, each with one that disagrees, and both in a second wording: six pairs from each."""
    pairs, labels, kinds, groups = [], [], [], []
    for group, row in enumerate(rows_of(CLAIMS)):
        *texts, kind = row.values()
        for one, other in combinations(range(len(texts)), 2):
            pairs.append((texts[one], texts[other]))
            labels.append(one // 2 == other // 2)
            kinds.append("reworded" if labels[-1] else kind)
            groups.append(group)
    return labelled(pairs, labels, kind=kinds, group=groups)


def reported(data: Path) -> dict[str, Labelled]:
    """The sets of the manual's table."""
    return {
        "claims": contrasts(WRITTEN.with_name("fresh-claims.tsv")),
        "contrasts": contrasts(data / "eval/contrasts-dev.tsv"),
        "BnPC": headlines(data, "val"),
        "PIT": tweets(data),
        "MRPC": paraphrases(data, "mrpc-train"),
        "PAWS": paraphrases(data, "paws-dev"),
        "SICK": sick(data, "trial"),
        "translations": translations(data, "risingnews-valid"),
        "STS-B": sts(data, "dev"),
    }
