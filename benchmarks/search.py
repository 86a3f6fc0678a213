"""Indexing, searching and mining, beside LaBSE if sentence-transformers is installed.

    python -m benchmarks.search DATA GRAPHS

runs it at full size, which takes several minutes: a million texts are indexed, and 100,000 are mined.
"""

import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks.harness import Bench
from shobdojal.network import Network
from tools.measure_mining import COLLECTIONS
from tools.text_collections import varied_headlines
from tools.text_pairs import headlines

QUERIES, LABSE_PAIRS = 200, 100
SCANNED_AT_ONCE, MATCHED = 50_000, 500  # Matching the words of every text would take twenty minutes.

_SEARCHING = """
import sys, shobdojal
index = shobdojal.open(sys.argv[1], "memory").open_index(sys.argv[2])
for query in open(sys.argv[3], encoding="utf-8"):
    index.search(query)
"""


def best_by_scanning(net: Network, queries: list[str], texts: list[str]) -> np.ndarray:
    """The relatedness of each query's closest text."""
    best = np.zeros(len(queries))
    for start in range(0, len(texts), SCANNED_AT_ONCE):
        embeddings = net.texts.prepare(queries + texts[start : start + SCANNED_AT_ONCE]).embeddings
        others = np.arange(len(queries), len(embeddings.vectors))
        for query in range(len(queries)):
            closest = others[np.argsort(-embeddings.closeness(np.full_like(others, query), others))[:MATCHED]]
            best[query] = embeddings.relatedness_to(query, embeddings, closest).max(initial=best[query])
    return best


def run(bench: Bench) -> None:
    searching(bench, 100_000)
    mining(bench, 10_000, COLLECTIONS)


def searching(bench: Bench, indexed: int) -> None:
    graph, file, folder = ("--graph", bench.starter), bench.scratch / "archive.txt", bench.scratch / "archive"
    net, texts, unseen = bench.open(bench.starter), varied_headlines(bench.data, indexed), headlines(bench.data, "val")
    queries = list(dict.fromkeys(first for first, _ in unseen.pairs))[: QUERIES // 2]
    queries += varied_headlines(bench.data, indexed + QUERIES // 2)[indexed:]
    net.index(texts[:20_000])  # Compiles the kernels, which an installation does once.

    file.write_text("\n".join(["text", *texts]), encoding="utf-8")
    seconds, megabytes = bench.command("index", "add", folder, file, "--separator", "none", *graph, repeat=1)
    rate, peer = indexed / seconds, 2 * (bench.labse_rate(unseen.pairs[:LABSE_PAIRS]) or 0)
    bench.row(
        f"`index add`, {indexed:,} headlines, whole command",
        f"{rate:,.0f} texts/s, {megabytes:,.0f} MB",
        f"LaBSE {peer:,.0f}" if peer else "",
        rate / peer if peer else None,
    )
    seconds = bench.command("search", folder, queries[0], *graph).seconds
    bench.row(f"`search` of {indexed:,} texts, whole command", f"{seconds:.2f} s")

    index, times, firsts = net.open_index(folder), [], []
    index.search_many(texts[:2_000:10])
    for query in queries:
        start = time.perf_counter()
        firsts.append(index.search(query)[0].relatedness)
        times.append(1000 * (time.perf_counter() - start))
    file.write_text("\n".join(queries), encoding="utf-8")
    megabytes = bench.python("-c", _SEARCHING, bench.starter, folder, file, repeat=1).megabytes
    found = np.mean(np.array(firsts) >= best_by_scanning(net, queries, texts) - 1e-9)
    bench.row(
        f"A warm search of {indexed:,} texts, with ten verdicts",
        f"{np.median(times):.1f} ms, {megabytes:,.0f} MB; a full scan's first hit for {found:.1%}",
    )


def mining(bench: Bench, mined: int, names: Iterable[str]) -> None:
    graph, file = ("--graph", bench.starter), bench.scratch / "collection.txt"
    for name in names:
        file.write_text("\n".join(["text", *COLLECTIONS[name](bench.data, mined)]), encoding="utf-8")
        output = ("-o", bench.scratch / "mined.csv")
        seconds, megabytes = bench.command("mine", file, "--separator", "none", *output, *graph, repeat=1)
        bench.row(f"`mine`, {mined:,} texts: {name}", f"{seconds:.0f} s, {megabytes:,.0f} MB")


if __name__ == "__main__":
    data, graphs = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(data, Path(scratch), graphs)
        searching(bench, 1_000_000)
        mining(bench, 100_000, COLLECTIONS)
