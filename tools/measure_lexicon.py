"""How good the starter's translations and vectors are. Prints the tables of docs/starter.md.

python -m tools.measure_lexicon DATA STARTER_GRAPH
"""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from scipy.stats import spearmanr

import shobdojal
from shobdojal.loaders.records import Vectors
from shobdojal.network import Network
from shobdojal.text.keys import language_of, word_key
from tools.lexicon.encoder import Encoder
from tools.lexicon.judge import Accepted, accepted_translations, is_for_tuning
from tools.lexicon.matching import unit
from tools.lexicon.packs import pack
from tools.lexicon.words import EnglishLemmas

LEXICONS = ("lexicon-written", "lexicon")
BANDS = {"1 to 5,000": slice(5_000), "5,001 to 15,000": slice(5_000, 15_000)}
CONFIDENCE_EDGES = (0.3, 0.5, 0.7, 0.85)
RATED_SETS = ("en-simverb", "en-men")
RETRIEVED_WORDS = 3_000


class Verdict(NamedTuple):
    """On the first translation of one form."""

    source: str | None
    right: bool  # A dictionary gives it for the form, or for the headword that the form led to.
    right_as_typed: bool  # A dictionary gives it for the very form.


def first_translations(net: Network, accepted: Accepted) -> dict[str, list[Verdict]]:
    """For the commonest forms that the dictionaries cover, where the headword reached was not tuned on."""
    graph = net.graph
    written = {word_key(entry.bangla) for entry in pack("lexicon-written").translations}
    covered = sorted(filter(graph.zipf, accepted), key=lambda form: (-graph.zipf(form), form))
    verdicts: dict[str, list[Verdict]] = {band: [] for band in BANDS}
    for band, ranks in BANDS.items():
        for form in covered[ranks]:
            found, english = net.lexicon.translations(form)
            headword = found.key if found else form
            if not is_for_tuning(headword):
                source = LEXICONS[headword not in written] if english else None
                first = graph.word_key(english[0]) if english else None
                as_typed = first in accepted[form]
                verdicts[band].append(Verdict(source, as_typed or first in accepted.get(headword, ()), as_typed))
    return verdicts


def judged_entries(lexicon: str, accepted: Accepted) -> tuple[np.ndarray, np.ndarray]:
    """The confidence of each entry that was not tuned on, and whether a dictionary has it."""
    judged = [
        (confidence, english in accepted[key])
        for bangla, english, confidence in pack(lexicon).translations
        if (key := word_key(bangla)) in accepted and not is_for_tuning(key)
    ]
    confidences, hits = np.array(judged).T
    return confidences, hits


def space_scores(space: Vectors, data: Path, accepted: Accepted) -> list[str]:
    """Spearman's correlation on the rated pairs that the space has, and how often the nearest word translates."""
    keys = [word_key(word) for word in space.words]
    vectors = dict(zip(keys, unit(space.matrix.astype(np.float32)), strict=True))
    scores = []
    for name in RATED_SETS:
        with (data / "eval" / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
            rows = [row for row in csv.reader(file, "excel-tab") if row[0] in vectors and row[1] in vectors]
        cosines = [vectors[one] @ vectors[other] for one, other, _ in rows]
        scores.append(f"{spearmanr(cosines, [float(row[2]) for row in rows]).statistic:.3f} on {len(rows):,} pairs")
    english = [key for key in keys if language_of(key) == "en"]
    asked = [key for key in keys if key in accepted and not is_for_tuning(key)][:RETRIEVED_WORDS]
    cosines = np.array([vectors[key] for key in asked]) @ np.array([vectors[key] for key in english]).T
    nearest = zip(asked, cosines.argmax(axis=1), strict=True)
    return [*scores, _share(english[column] in accepted[key] for key, column in nearest)]


def unreduced(words: list[str], cache: Path) -> Vectors:
    """LaBSE's own vectors for the same words, less each language's mean."""
    matrix = Encoder(cache).embed([word_key(word) for word in words])
    is_bangla = np.array([language_of(word) == "bn" for word in words])
    for rows in (is_bangla, ~is_bangla):
        matrix[rows] -= matrix[rows].mean(axis=0)
    return Vectors(words, matrix)


def report(data: Path, starter: Network, cache: Path | None = None) -> None:
    accepted = accepted_translations(data, EnglishLemmas(pack("wordnet")))
    _heading("First translations", "Forms by frequency", "All", "Written", "Matched", "None", "All, as typed")
    for band, verdicts in first_translations(starter, accepted).items():
        _row(
            band,
            _share(verdict.right for verdict in verdicts),
            *(_share(verdict.right for verdict in verdicts if verdict.source == lexicon) for lexicon in LEXICONS),
            str(sum(verdict.source is None for verdict in verdicts)),
            _share(verdict.right_as_typed for verdict in verdicts),
        )
    _heading("Calibration", "Source", "Mean confidence", "In a dictionary")
    for lexicon in LEXICONS:
        confidences, hits = judged_entries(lexicon, accepted)
        bins = np.digitize(confidences, CONFIDENCE_EDGES)
        for chosen in (bins == number for number in np.unique(bins)[::-1]):
            _row(f"`{lexicon}`", f"{confidences[chosen].mean():.2f}", _share(hits[chosen]))
    _heading("Vectors", "Vectors", *RATED_SETS, "Nearest English word is in a dictionary")
    space = pack("labse").vectors
    assert space is not None
    _row("`labse`", *space_scores(space, data, accepted))
    if cache:
        _row("LaBSE, unreduced", *space_scores(unreduced(space.words, cache), data, accepted))


def _heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    _row(*columns)
    _row(*["---"] * len(columns))


def _row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


def _share(outcomes: Iterable[bool]) -> str:
    counted = list(outcomes)
    return f"{np.mean(counted):.1%} of {len(counted):,}"


_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("data", type=_FOLDER)
@click.argument("starter", type=_FOLDER)
@click.option("--cache", type=_FOLDER, help="make_lexicon's embeddings, to compare the vectors with LaBSE's own.")
def main(data: Path, starter: Path, cache: Path | None) -> None:
    report(data, shobdojal.open(starter, "memory"), cache)


if __name__ == "__main__":
    main()
