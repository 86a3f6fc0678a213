"""`shobdojal score` as a whole process, on large files of common words."""

from pathlib import Path

from benchmarks.harness import Bench
from shobdojal.files.writers import write_records

MILLION = 1_000_000
LANGUAGES = {"en": "English", "bn": "Bangla"}


def run(bench: Bench) -> None:
    for language, name in LANGUAGES.items():
        pairs = bench.pairs(language, MILLION)
        lines = "".join(f"{first},{second}\n" for first, second in pairs if "," not in first + second)
        for millions, method in ((1, "wordnet"), (1, "hybrid"), (10, "wordnet")):
            path = bench.scratch / "pairs.csv"
            path.write_text("word1,word2\n" + lines * millions, encoding="utf-8")
            _time(bench, f"{millions} million {name} rows of CSV", path, lines.count("\n") * millions, method)

    for ending, rows in (("parquet", MILLION), ("jsonl", MILLION // 10), ("xlsx", MILLION // 20)):
        path = bench.scratch / f"pairs.{ending}"
        write_records(({"word1": first, "word2": second} for first, second in bench.pairs("bn", rows)), path, None)
        _time(bench, f"{rows:,} Bangla rows of {ending}", path, rows, "wordnet")


def _time(bench: Bench, job: str, path: Path, rows: int, method: str) -> None:
    arguments = ("score", path, "-o", path.with_stem("scored"), "--method", method, "--graph", bench.full)
    cost = bench.command(*arguments, repeat=3 if rows <= MILLION else 1)
    job = f"`shobdojal score --method {method}`, {job}: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
    bench.against_nltk(job, rows, cost.seconds)
