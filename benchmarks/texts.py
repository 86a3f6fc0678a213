"""Comparing and scoring texts, beside LaBSE if sentence-transformers is installed."""

import csv

from benchmarks.harness import Bench
from tools.text_collections import varied
from tools.text_pairs import headlines

SCORED_PAIRS = 100_000
LABSE_PAIRS = 200


def run(bench: Bench) -> None:
    pairs, graph = varied(headlines(bench.data).pairs, SCORED_PAIRS), ("--graph", bench.starter)
    pairs_file, output = bench.scratch / "texts.csv", bench.scratch / "texts-out.csv"
    with pairs_file.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text1", "text2"), *pairs])

    bench.row("`compare`, whole command", f"{bench.command('compare', *pairs[0], *graph).seconds:.2f} s")
    rate = len(pairs) / bench.command("score", "--texts", pairs_file, "-o", output, *graph).seconds
    peer = bench.labse_rate(pairs[:LABSE_PAIRS])
    bench.row(
        f"`score --texts`, {len(pairs):,} headline pairs, whole command",
        f"{rate:,.0f} pairs/s",
        f"LaBSE {peer:,.0f}" if peer else "",
        rate / peer if peer else None,
    )
