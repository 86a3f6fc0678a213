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
        for millions, method in ((1, "wordnet"), (10, "wordnet"), (1, "hybrid")):
            path = bench.scratch / "pairs.csv"
            path.write_text("word1,word2\n" + lines * millions, encoding="utf-8")
            target = "300×; under 600 MB" if method == "wordnet" else ""
            _time(bench, f"{millions} million {name} rows of CSV", path, lines.count("\n") * millions, method, target)

    for ending in ("jsonl", "xlsx"):
        path, rows = bench.scratch / f"pairs.{ending}", MILLION // 10
        write_records(({"word1": first, "word2": second} for first, second in bench.pairs("bn", rows)), path, None)
        _time(bench, f"{rows:,} Bangla rows of {ending}", path, rows, "wordnet")


def _time(bench: Bench, job: str, path: Path, rows: int, method: str, target: str = "") -> None:
    output = path.with_stem("scored")
    cost = bench.command("score", path, "-o", output, "--method", method, "--graph", bench.full)
    job = f"`shobdojal score --method {method}`, {job}: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
    bench.against_nltk(job, rows, cost.seconds, target)
