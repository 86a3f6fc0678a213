"""Scoring and mining texts, beside LaBSE if sentence-transformers is installed."""

import csv
import random
from itertools import chain

from benchmarks.harness import Bench
from tools.text_pairs import headlines

SCORED_PAIRS = 100_000
MINED_TEXTS = 100_000
LABSE_PAIRS = 200
WORDS_REPLACED = 0.3


def varied_headlines(bench: Bench, count: int) -> list[tuple[str, str]]:
    """BnPC's pairs over and over, each time with other words swapped in, so that no text is met twice."""
    pairs, choose = headlines(bench.data).pairs, random.Random(0)
    vocabulary = sorted({word for pair in pairs for text in pair for word in text.split()})
    varied = []
    for first, second in choose.choices(pairs, k=count):
        words = dict.fromkeys(f"{first} {second}".split())
        swaps = {word: choose.choice(vocabulary) for word in words if choose.random() < WORDS_REPLACED}
        varied.append(tuple(" ".join(swaps.get(word, word) for word in text.split()) for text in (first, second)))
    return varied


def run(bench: Bench) -> None:
    pairs, graph = varied_headlines(bench, SCORED_PAIRS), ("--graph", bench.starter)
    pairs_file, texts_file, output = (bench.scratch / name for name in ("texts.csv", "texts.txt", "texts-out.csv"))
    with pairs_file.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text1", "text2"), *pairs])
    texts_file.write_text("\n".join(chain.from_iterable(pairs[: MINED_TEXTS // 2])), encoding="utf-8")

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
    seconds, megabytes = bench.command("mine", texts_file, "-o", output, *graph)
    bench.row(
        f"`mine`, {MINED_TEXTS:,} headlines, most with many paraphrases",
        f"{seconds:.0f} s, {megabytes:,.0f} MB",
        target="60 s, 2 GB",
    )
