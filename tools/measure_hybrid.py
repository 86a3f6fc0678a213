"""How `hybrid` does on words with two meanings, and on inflected forms against their lemmas.

python -m tools.measure_hybrid GRAPH [--two-meanings FILE] [--data DATA]

FILE is a table with a header and four columns: a word, a synonym of its first meaning, a synonym of its second, and
an unlike word of the same field.
"""

from pathlib import Path

import click
import numpy as np

import shobdojal
from shobdojal.network import Network

WORD_SETS = Path(__file__).with_name("words")
REPORTED = WORD_SETS / "two-meanings-report.tsv"
ALIKE, SAME_WORD = 0.6, 0.8


def read_rows(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text(encoding="utf-8-sig").splitlines()[1:] if line.strip()]


def two_meanings(net: Network, rows: list[list[str]]) -> list[float]:
    """The share of each column's words that score as alike. An unknown word does not."""
    return [float(np.mean(net.score([(row[0], row[column]) for row in rows]) >= ALIKE)) for column in (1, 2, 3)]


def inflections(net: Network, data: Path) -> dict[str, tuple[float, int]]:
    """Of the inflected nouns and verbs whose lemma is found and known, the share that score as that word."""
    banlemma = [(form, lemma, pos) for form, pos, lemma in read_rows(data / "eval/banlemma-dev.tsv")]
    unimorph = [
        (form, lemma, {"N": "noun", "V": "verb"}.get(features[0]))
        for lemma, form, features in read_rows(data / "eval/unimorph-ben.tsv")
    ]
    figures = {}
    for kind in ("noun", "verb"):
        pairs = sorted({(form, lemma) for form, lemma, pos in banlemma + unimorph if pos == kind and form != lemma})
        analyses = ((form, lemma, net.lexicon.analyse(form)) for form, lemma in pairs)
        found = [
            (form, lemma)
            for form, lemma, analysis in analyses
            if analysis.lemma == net.lexicon.key(lemma) and analysis.known and not analysis.negated
        ]
        figures[kind] = float(np.mean(net.score(found) >= SAME_WORD)), len(found)
    return figures


def print_figures(net: Network, file: Path, data: Path | None) -> None:
    rows = read_rows(file)
    print(f"| `{file.name}` | Words | First meaning | Second meaning | Unlike |\n|---|---|---|---|---|")
    for language, english in (("Bangla", False), ("English", True)):
        if chosen := [row for row in rows if row[0].isascii() == english]:
            print(f"| {language} | {len(chosen)} | " + " | ".join(f"{x:.0%}" for x in two_meanings(net, chosen)) + " |")
    for kind, (share, count) in (inflections(net, data) if data else {}).items():
        print(f"\nInflected {kind}s that score {SAME_WORD} with their lemma: {share:.1%} of {count:,}")


@click.command(help=__doc__)
@click.argument("graph", type=click.Path(exists=True))
@click.option("--two-meanings", "file", type=click.Path(exists=True, path_type=Path), default=REPORTED)
@click.option("--data", type=click.Path(exists=True, path_type=Path))
def main(graph: str, file: Path, data: Path | None) -> None:
    print_figures(shobdojal.open(graph, "memory"), file, data)


if __name__ == "__main__":
    main()
