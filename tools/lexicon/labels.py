"""The model-labelled senses: a Bangla word a line, with its uses, the commonest first, and its antonyms."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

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


def chosen(how: Literal["at random", "confirmed"]) -> set[str]:
    """The labelled words that were drawn from all headwords, or whose labels are the linker's guesses as they stood."""
    return {word_key(row["word"]) for row in rows("senses.tsv") if row["chosen"] == how}


def synset_words() -> Iterator[tuple[str, str]]:
    """Words for common synsets that had none, each with the synset's name. Such a word may mean more besides."""
    for row in rows("synset_words.tsv"):
        yield from ((word_key(word), row["synset"]) for word in row["words"].split(","))


def labelled_antonyms() -> dict[str, list[str]]:
    """Each word's opposites, the likeliest first."""
    return {
        word_key(row["word"]): [word_key(other) for other in row["antonyms"].split(",")]
        for row in rows("senses.tsv")
        if row["antonyms"]
    }
