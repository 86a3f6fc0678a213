"""Romanised text beside the same text in Bangla script, with no word seen before."""

import csv
from itertools import pairwise

from benchmarks.harness import Bench
from tools.roman.examples import rows

FILES = {"chat": "backtranslit-5k", "Wikipedia": "bhasha-sentences"}


def run(bench: Bench) -> None:
    graph, output = ("--graph", bench.starter), bench.scratch / "roman-out.csv"
    bangla, latin = (bench.command("similarity", word, "জল", *graph).seconds for word in ("পানি", "pani"))
    bench.row("`similarity pani জল`, whole command", f"{latin:.2f} s", f"with পানি {bangla:.2f} s", bangla / latin)
    for kind, name in FILES.items():
        sentences = rows(bench.data / f"roman/{name}.tsv")
        files = [bench.scratch / f"{name}-{script}.csv" for script in ("bangla", "latin")]
        for path, texts in zip(files, zip(*sentences, strict=True), strict=True):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("text1", "text2"), *pairwise(texts)])
        count = len(sentences) - 1
        bangla, latin = (bench.command("score", "--texts", path, "-o", output, *graph).seconds for path in files)
        bench.row(
            f"`score --texts`, {count:,} romanised {kind} pairs, whole command",
            f"{count / latin:,.0f} pairs/s",
            f"Bangla script {count / bangla:,.0f}",
            bangla / latin,
        )
        seconds = bench.command("transliterate", "--file", files[1], "--columns", "text1", "-o", output, *graph).seconds
        bench.row(f"`transliterate`, {count:,} {kind} sentences, whole command", f"{count / seconds:,.0f} a second")
