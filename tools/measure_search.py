"""How often search puts the right text first, beside LaBSE and character TF-IDF, for docs/search.md.

    python -m tools.measure_search DATA [--labse CACHE] [--held-out-model FILE]

`tools.search_sets` fills the cache. The shipped sentence vector was trained on Tatoeba, so that row is measured only
with a model from `tools.train_vectors --hold-out`.
"""

import argparse
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

import shobdojal
from shobdojal.network import Network
from shobdojal.queries.texts.vector_model import trained_model
from shobdojal.queries.texts.vectors import SentenceEncoder
from tools.search_sets import SOURCES, TATOEBA, cache_file, sample

LETTER_RUNS = ((1, 3), (2, 4), (3, 5))  # TF-IDF is given its best of these on each set.


def first_right(similarities: np.ndarray) -> float:
    return float(np.mean(similarities.argmax(axis=1) == np.arange(len(similarities))))


def by_index(net: Network, queries: list[str], texts: list[str]) -> float:
    found = net.index(texts).search_many(queries, k=1)
    return float(np.mean([bool(hits) and hits[0].id == place for place, hits in enumerate(found)]))


def by_model(net: Network, queries: list[str], texts: list[str], model: Path) -> float:
    """As a full scan with this model would rank them."""
    encoder = SentenceEncoder(net.lexicon, trained_model(model))
    asked, stored = (encoder.embed(net.texts.prepare(each)) for each in (queries, texts))
    rows = np.arange(len(texts))
    return first_right(np.array([asked.relatedness_to(at, stored, rows) for at in range(len(queries))]))


def by_tfidf(queries: list[str], texts: list[str]) -> float:
    def share(lengths: tuple[int, int]) -> float:
        vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=lengths, sublinear_tf=True)
        stored = vectoriser.fit_transform(texts)
        return first_right((vectoriser.transform(queries) @ stored.T).toarray())

    return max(map(share, LETTER_RUNS))


def by_labse(queries: list[str], texts: list[str], cache: Path | None) -> float | None:
    files = [cache_file(cache, each) for each in (queries, texts)] if cache else []
    return first_right(np.load(files[0]) @ np.load(files[1]).T) if files and all(map(Path.exists, files)) else None


def report(data: Path, net: Network, labse: Path | None = None, held_out_model: Path | None = None) -> None:
    print("\n### Search\n\n| Queries | Texts | Shobdojal | LaBSE | Character TF-IDF |\n|---|---|---|---|---|")
    for name, source in SOURCES.items():
        queries, texts = map(list, zip(*sample(data, source), strict=True))
        if name == TATOEBA:
            ours = by_model(net, queries, texts, held_out_model) if held_out_model else None
        else:
            ours = by_index(net, queries, texts)
        shares = (ours, by_labse(queries, texts, labse), by_tfidf(queries, texts))
        print(f"| {name} | {len(texts)} |", *("|" if share is None else f"{share:.1%} |" for share in shares))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--labse", type=Path, metavar="CACHE")
    parser.add_argument("--held-out-model", type=Path, metavar="FILE")
    report(net=shobdojal.open(backend="memory"), **vars(parser.parse_args()))
