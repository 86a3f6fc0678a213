"""Records which files the shipped weights were fitted on, so that `evaluate` can say when it is given one.

python -m tools.fitted_files DATA
"""

import json
import sys
from pathlib import Path

from shobdojal.evaluation.fitted import SAMPLED_PAIRS, SAMPLES, pair_hashes
from shobdojal.files.layout import Content, Layout
from shobdojal.files.tables import read_table

FITTED_ON: dict[tuple[str, Content], list[str]] = {
    ("hybrid", "word-pairs"): ["*-simlex-dev.tsv", "en-simverb.tsv", "en-men.tsv", "bn-synonyms-antonyms-dev.tsv"],
    ("aligned", "text-pairs"): [
        "BnPC_train.csv",
        "mrpc-train.tsv",
        "sick-train.tsv",
        "stsb-train.tsv",
        "pit2015-dev.tsv",
        "paws-dev.tsv",
    ],
}


def sample(path: Path, content: Content) -> str:
    table = read_table(path, Layout(quotes=path.suffix == ".csv"), content)
    hashes = pair_hashes([row[index] for index in table.picked] for row in table.rows())
    return " ".join(sorted(hashes)[:SAMPLED_PAIRS])


if __name__ == "__main__":
    folder = Path(sys.argv[1], "eval")
    samples = {
        method: {path.stem: sample(path, content) for pattern in patterns for path in sorted(folder.glob(pattern))}
        for (method, content), patterns in FITTED_ON.items()
    }
    SAMPLES.write_text(json.dumps(samples, indent=1) + "\n")
