"""Lemma accuracy, and how many Bangla words a graph knows.

python -m tools.measure_lemmas DATA STARTER_GRAPH FULL_GRAPH
"""

import csv
import zlib
from collections.abc import Iterable
from pathlib import Path

import click

import shobdojal
from shobdojal.network import Network
from shobdojal.text.keys import language_of, word_key
from shobdojal.text.stopwords import BANGLA_NEGATIONS, STOP_WORDS, keys_of
from shobdojal.text.tokens import words

CONTENT_TAGS = ("noun", "verb", "adjective", "adverb")


def lemma_accuracy(net: Network, data: Path) -> dict[str, float]:
    """The share of forms that get the gold lemma, with no tag given.

    The rules were developed on UniMorph and on the BanLemma forms whose checksum is even.
    """
    rows = _rows(data / "eval/banlemma-dev.tsv")[1:]
    banlemma = [(word_key(form), word_key(lemma)) for form, tag, lemma in rows if tag in CONTENT_TAGS]
    unimorph = [(word_key(form), word_key(lemma)) for lemma, form, _ in _rows(data / "eval/unimorph-ben.tsv")]
    sets = {
        "banlemma-dev": banlemma,
        "banlemma-dev, held-out half": [(form, lemma) for form, lemma in banlemma if zlib.crc32(form.encode()) % 2],
        "unimorph-ben": unimorph,
    }
    return {
        name: _share(net.lexicon.analyse(form).lemma == lemma for form, lemma in gold) for name, gold in sets.items()
    }


def coverage(net: Network, data: Path) -> dict[str, float]:
    """The share of content tokens, and of word pairs, that have a sense or a translation."""
    headlines = [text for row in _rows(data / "eval/BnPC_val.csv")[1:] for text in row[:2]]
    bangla = [word for text in headlines for word in words(text) if language_of(word) == "bn"]
    # What counts as a content word moves the figure, so it is also given for a list that is not ours.
    our_list = STOP_WORDS | BANGLA_NEGATIONS
    nltk_list = keys_of((data / "nltk_data/corpora/stopwords/bengali").read_text(encoding="utf-8"))
    pairs = _rows(data / "eval/bn-simlex-dev.tsv")[1:]
    sets: dict[str, list[list[str]]] = {
        "BnPC_val content tokens": [[word] for word in bangla if word not in our_list],
        "BnPC_val content tokens, NLTK's stop words": [[word] for word in bangla if word not in nltk_list],
        "bn-simlex-dev pairs": [row[:2] for row in pairs],
    }
    shares = {}
    for name, items in sets.items():
        ways = [[_ways_found(net, word) for word in item] for item in items]
        shares[name] = _share(all(item) for item in ways)
        shares[f"{name}, without heads"] = _share(all(found - {"head"} for found in item) for item in ways)
    return shares


def _ways_found(net: Network, word: str) -> set[str]:
    finders = net.lexicon.translations, net.lexicon.bangla_senses, net.lexicon.english_senses
    return {form.found for form, items in (find(word) for find in finders) if form and items}


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file) if path.suffix == ".csv" else csv.reader(file, "excel-tab", quoting=csv.QUOTE_NONE)
        return [row for row in rows if row]


def _share(outcomes: Iterable[bool]) -> float:
    counted = list(outcomes)
    return sum(counted) / len(counted)


def report(data: Path, starter: Network, full: Network) -> None:
    """Print the figures of docs/bangla.md."""
    for title, measure in (("Lemma accuracy", lemma_accuracy), ("Coverage", coverage)):
        print(f"### {title}\n\n| Set | Starter | Full graph |\n|---|---|---|")
        with_starter, with_full = measure(starter, data), measure(full, data)
        for name in with_starter:
            print(f"| {name} | {with_starter[name]:.1%} | {with_full[name]:.1%} |")
        print()


_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("data", type=_FOLDER)
@click.argument("starter", type=_FOLDER)
@click.argument("full", type=_FOLDER)
def main(data: Path, starter: Path, full: Path) -> None:
    report(data, shobdojal.open(starter, "memory"), shobdojal.open(full, "memory"))


if __name__ == "__main__":
    main()
