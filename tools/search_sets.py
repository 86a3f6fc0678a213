"""Sets of queries with one right text each, and LaBSE's vectors for them.

    python -m tools.search_sets DATA CACHE

fills the cache. It needs the `lexicon` extra, and takes a few minutes.
"""

import csv
import hashlib
import random
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

SAMPLED_PAIRS = 500
TATOEBA = "Tatoeba, Bangla to English"


class Source(NamedTuple):
    file: str
    query: str  # The names of two columns.
    text: str


SOURCES = {
    "News, Bangla to English": Source("parallel/risingnews-valid.tsv", "text1", "text2"),
    TATOEBA: Source("parallel/tatoeba-train.tsv", "text1", "text2"),
    "Health, summary to question": Source("eval/chq-summ-train.tsv", "text2", "text1"),
    "Romanised to Bangla script": Source("roman/banglatlit-val.tsv", "roman", "bn"),
    "Dialect to standard Bangla": Source("roman/dialects-dev.tsv", "text2", "text1"),
}


def rows_of(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def sample(data: Path, source: Source) -> list[tuple[str, str]]:
    """Seeded pairs of a query and its text. No query or text comes twice, so each has one right answer."""
    pairs = [(row[source.query], row[source.text]) for row in rows_of(data / source.file)]
    random.Random(0).shuffle(pairs)
    by_text = {text: query for query, text in pairs}
    return list({query: text for text, query in by_text.items()}.items())[:SAMPLED_PAIRS]


def cache_file(cache: Path, texts: list[str]) -> Path:
    return cache / f"{hashlib.sha256(repr(texts).encode()).hexdigest()[:16]}.npy"


def main(data: Path, cache: Path) -> None:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer("sentence-transformers/LaBSE", device="cpu")
    cache.mkdir(parents=True, exist_ok=True)
    for source in SOURCES.values():
        for texts in map(list, zip(*sample(data, source), strict=True)):
            if not cache_file(cache, texts).exists():
                np.save(cache_file(cache, texts), model.encode(texts, normalize_embeddings=True))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
