"""The model-written entries: a Bangla word a line, with its English senses, the likeliest first."""

import csv
from pathlib import Path

from shobdojal.text.keys import word_key

WRITTEN = Path(__file__).with_name("written.tsv")


def written_entries() -> dict[str, list[str]]:
    with WRITTEN.open(encoding="utf-8", newline="") as file:
        return {word_key(row["bangla"]): row["english"].split(", ") for row in csv.DictReader(file, delimiter="\t")}
