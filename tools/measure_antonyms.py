"""How often `related` has a school list's antonym among its first five.

python -m tools.measure_antonyms DATA GRAPH
"""

import sys
import zlib
from collections import defaultdict
from pathlib import Path

import shobdojal
from shobdojal.text.keys import word_key
from tools.search_sets import rows_of

LEAST_ZIPFS = (4.0, 3.5, 3.0, 0.0)
HALVES = ("tuning half", "other half")


def main(data: Path, graph: Path) -> None:
    net, antonyms = shobdojal.open(graph, "memory"), defaultdict(set)
    for row in rows_of(data / "eval/bn-synonyms-antonyms-dev.tsv"):
        if row["relation"] == "antonym":
            antonyms[word_key(row["word1"])].add(word_key(row["word2"]))
    hits = {
        word: any(word_key(found.word) in listed for found in net.related(word, "antonym")[:5])
        for word, listed in antonyms.items()
    }
    for half, name in enumerate(HALVES):
        for least in LEAST_ZIPFS:
            words = [word for word in hits if zlib.crc32(word.encode()) % 2 == half and net.graph.zipf(word) >= least]
            print(f"{name}, Zipf {least} or more: {sum(map(hits.get, words)) / len(words):.1%} of {len(words)} words")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
