"""The model-labelled senses: a Bangla word a line, with its uses, the commonest first, and its antonyms."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shobdojal.text.keys import word_key

FOLDER = Path(__file__).parent

_USE = re.compile(r"-(?P<tag>\S+)|=(?P<lemma>\S+)|<(?P<broader>\S+?)\{(?P<gloss>.+?)\}|(?P<synset>\S+)")


class Use(NamedTuple):
    """A synset, by NLTK's name; with a gloss, a narrower concept under it; or else a tag."""

    synset: str = ""
    gloss: str = ""
    tag: str = ""


def rows(name: str) -> Iterator[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")


def parse_uses(cell: str) -> list[Use]:
    uses = (
        Use(
            found["synset"] or found["broader"] or "",
            found["gloss"] or "",
            "form" if found["lemma"] else found["tag"] or "",
        )
        for found in _USE.finditer(cell)
    )
    return list(dict.fromkeys(uses))


def labelled_uses() -> dict[str, list[Use]]:
    return {word_key(row["word"]): parse_uses(row["senses"]) for row in rows("senses.tsv") if row["senses"]}


def random_sample() -> set[str]:
    """The labelled words that were drawn at random from all headwords, and so stand for those without labels."""
    return {word_key(row["word"]) for row in rows("senses.tsv") if row["chosen"] == "at random"}


def labelled_antonyms() -> dict[str, list[str]]:
    """Each word's opposites, the likeliest first."""
    return {
        word_key(row["word"]): [word_key(other) for other in row["antonyms"].split(",")]
        for row in rows("senses.tsv")
        if row["antonyms"]
    }
