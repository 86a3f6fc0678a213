"""How much of what scoring every pair finds `mine` finds, for docs/search.md.

python -m tools.measure_mining DATA [TEXTS]
"""

import sys
from pathlib import Path

import numpy as np

import shobdojal
from shobdojal.network import Network
from tools.text_collections import definitions, sentences, varied_headlines

MINED_TEXTS, SAMPLED_TEXTS = 10_000, 150
CLOSE = 0.6  # The relatedness from which a pair counts as close.
COLLECTIONS = {
    "BnPC's headlines, repeated with words swapped": varied_headlines,
    "Sentences of Bangla literature": sentences,
    "WordNet's definitions and examples": definitions,
}


def every_pair(net: Network, texts: list[str], sampled: int, method: str = "aligned") -> dict[tuple[int, int], float]:
    """The paraphrases that a sample of the texts makes, each scored against all, with their relatedness."""
    collection, found = net.texts.prepare(texts, method), {}
    for text in np.random.default_rng(0).permutation(len(texts))[:sampled].tolist():
        others = np.delete(np.arange(len(texts)), text)
        pairs = np.minimum(others, text), np.maximum(others, text)
        scores = net.texts.score_prepared(collection, *pairs, method=method, verdict_only=True)
        first, second, relatedness = (column[scores.paraphrase].tolist() for column in (*pairs, scores.relatedness))
        found |= zip(zip(first, second, strict=True), relatedness, strict=True)
    return found


def report(data: Path, net: Network, count: int = MINED_TEXTS) -> None:
    print(f"\n| Collection | Pairs mined | The sample's paraphrases | found | of relatedness {CLOSE} or more | found |")
    print("|---|---|---|---|---|---|")
    for name, collection in COLLECTIONS.items():
        texts = collection(data, count)
        mined, wanted = {pair[:2] for pair in net.mine(texts)}, every_pair(net, texts, SAMPLED_TEXTS)
        close = {pair for pair, relatedness in wanted.items() if relatedness >= CLOSE}
        shares = (f"{len(pairs):,} | {len(mined & pairs) / max(len(pairs), 1):.1%} |" for pairs in (set(wanted), close))
        print(f"| {name} | {len(mined):,} |", *shares, flush=True)


if __name__ == "__main__":
    report(Path(sys.argv[1]), shobdojal.open(backend="memory"), *map(int, sys.argv[2:]))
