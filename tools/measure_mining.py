"""How much of what scoring every pair finds `mine` finds, for docs/texts.md."""

from pathlib import Path

import numpy as np

from shobdojal.files.inputs import as_pairs
from shobdojal.network import Network
from shobdojal.queries.texts.thresholds import Thresholds
from tools.text_collections import definitions, sentences, varied_headlines
from tools.text_pairs import headlines, tweets

MINED_TEXTS = 100_000
SAMPLED_TEXTS = 100


def report(data: Path, net: Network) -> None:
    collections = {
        "Headlines of BnPC val": list(as_pairs(headlines(data, "val").pairs).words),
        "Tweets of PIT dev": list(as_pairs(tweets(data).pairs).words),
        "BnPC's headlines, repeated with words swapped": varied_headlines(data, MINED_TEXTS),
        "Sentences of Bangla literature": sentences(data, MINED_TEXTS),
        "WordNet's definitions and examples": definitions(data, MINED_TEXTS),
    }
    print("\n### Mining\n\n| Collection | Texts | Pairs mined | Pairs of the sample | Found |\n|---|---|---|---|---|")
    for name, texts in collections.items():
        mined, wanted, share = mining_recall(net, texts, SAMPLED_TEXTS)
        print(f"| {name} | {len(texts):,} | {mined:,} | {wanted:,} | {share:.1%} |", flush=True)


def mining_recall(net: Network, texts: list[str], sampled: int, method: str = "aligned") -> tuple[int, int, float]:
    """How many pairs are mined; how many a sample of texts makes, each scored against all; and their share in those."""
    collection, _ = net.texts.collect(texts, method)
    usable, wanted = np.flatnonzero(collection.lengths), set()
    for text in np.random.default_rng(0).permutation(usable)[:sampled].tolist():
        others = usable[usable != text]
        for part, found in net.texts.scorer.score(collection, np.full(len(others), text), others, method, Thresholds()):
            wanted |= {(min(text, other), max(text, other)) for other in others[part][found.paraphrase].tolist()}
    mined = net.mine(texts, method)
    return len(mined), len(wanted), sum(pair[:2] in wanted for pair in mined) / len(wanted)
