"""Pairs that mining found, or nearly found, in large collections, and whether each says the same.

A model read and labelled them.
"""

from pathlib import Path

import numpy as np

from tools import text_pairs
from tools.search_sets import rows_of
from tools.text_collections import archives, digest
from tools.text_pairs import Labelled

LABELS = Path(__file__).with_name("texts") / "mined.tsv"


def mined(data: Path) -> dict[str, Labelled]:
    rows, tweets, found = rows_of(LABELS), text_pairs.tweets(data), {}
    topics = {text: topic for pair, topic in zip(tweets.pairs, tweets.group, strict=True) for text in pair}
    for name, texts in archives(data).items():
        known, own = {digest(text): text for text in texts}, [row for row in rows if row["archive"] == name]
        pairs = [(known[row["text1"]], known[row["text2"]]) for row in own]
        # A topic's tweets stay in the fold that PIT gives it.
        groups = np.array([topics.get(first, first) for first, _ in pairs])
        found[name] = text_pairs.labelled(pairs, [row["label"] for row in own], group=groups)
    return found
