"""Scoring and mining texts, beside LaBSE if sentence-transformers is installed."""

import csv

from benchmarks.harness import Bench
from tools.text_collections import sentences, varied, varied_headlines
from tools.text_pairs import headlines

SCORED_PAIRS = 100_000
MINED_TEXTS = 100_000
LABSE_PAIRS = 200


def run(bench: Bench) -> None:
    pairs, graph = varied(headlines(bench.data).pairs, SCORED_PAIRS), ("--graph", bench.starter)
    pairs_file, texts_file, output = (bench.scratch / name for name in ("texts.csv", "texts.txt", "texts-out.csv"))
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
        "10,000 pairs/s, or 250×",
    )
    for name, texts in (("headlines, most with many paraphrases", varied_headlines), ("literary sentences", sentences)):
        texts_file.write_text("\n".join(texts(bench.data, MINED_TEXTS)), encoding="utf-8")
        seconds, megabytes = bench.command("mine", texts_file, "-o", output, *graph)
        bench.row(f"`mine`, {MINED_TEXTS:,} {name}", f"{seconds:.0f} s, {megabytes:,.0f} MB", target="60 s, 2 GB")
