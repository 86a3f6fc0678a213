"""Everything that says what a Bangla word means in English: the lexicons, the thesaurus, Wiktionary and Wikidata."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from shobdojal.loaders.records import Source
from shobdojal.text.bangla.word_building import LIGHT_VERBS
from shobdojal.text.keys import word_key

Origin = Literal["written", "matched", "wiktionary", "wikidata", "thesaurus"]

WIKTIONARY_POS = {"noun": "n", "name": "n", "verb": "v", "adj": "a", "adv": "r", "num": "na"}
MOST_WORDS = 3
MOST_SYNONYMS = 4
THESAURUS = Path(__file__).parents[1] / "texts/thesaurus"

_BANGLA_WORDS = re.compile("[\u0985-\u09b9][\u0980-\u09e3]+(?:[ -][\u0980-\u09e3]+){0,2}")
_NOT_EVERYDAY = re.compile(r"\([^)]*(?:archaic|obsolete|historical|dated|rare|dialect|vulgar|slang|offensive|slur)")
_ASIDE = re.compile(r"\([^()]*\)")
_LEADING = re.compile(r"^(?:to be|to|an?|the) ")


class Clue(NamedTuple):
    english: str
    origin: Origin
    place: int  # Among the word's clues of this origin, from 0.
    confidence: float = 0.0
    parts_of_speech: str = "nvar"


def gather_clues(written: Source, matched: Source, open_data: Path) -> dict[str, list[Clue]]:
    clues: dict[str, list[Clue]] = defaultdict(list)
    places: Counter[tuple[str, Origin]] = Counter()

    def add(bangla: str, english: str, origin: Origin, confidence: float = 0.0, parts: str = "nvar") -> None:
        key = word_key(bangla)
        clues[key].append(Clue(word_key(english), origin, places[key, origin], confidence, parts))
        places[key, origin] += 1

    for bangla, english, confidence in written.translations:
        add(bangla, english, "written", confidence)
    for bangla, english, confidence in matched.translations:
        add(bangla, english, "matched", confidence)
    for row in wiktionary_rows(open_data):
        if row["pos"] in WIKTIONARY_POS and not _NOT_EVERYDAY.search(row["gloss"]):
            for english in _gloss_words(row["gloss"]):
                add(row["bn"], english, "wiktionary", parts=WIKTIONARY_POS[row["pos"]])
    for row in open_rows(open_data / "wikidata-titles-bn-en.tsv", "bn"):
        if "(" not in row["en"]:  # "Mercury (band)" is not what the bare word means.
            add(row["bn"], row["en"], "wikidata", parts="n")
    for bangla, english in thesaurus_pairs():
        add(bangla, english, "thesaurus")
    return dict(clues)


def thesaurus_pairs() -> Iterator[tuple[str, str]]:
    """Its Bangla words and compound verbs, each with the English words of its line. Idioms are no headwords."""
    for file in sorted(THESAURUS.glob("*.txt")):
        for line in file.read_text(encoding="utf-8").splitlines():
            english, _, bangla = line.lstrip("! ").partition("|")
            for key in map(word_key, bangla.split(",")):
                if _BANGLA_WORDS.fullmatch(key) and key.partition(" ")[2] in ("", *LIGHT_VERBS):
                    yield from ((key, each) for each in _gloss_words(english)[:MOST_SYNONYMS])


def names_in_titles(open_data: Path) -> Counter[tuple[str, str]]:
    """The words in like places of Wikipedia's titles that are names of several words: (মারফি, murphy)."""
    counts: Counter[tuple[str, str]] = Counter()
    for row in open_rows(open_data / "wikidata-titles-bn-en.tsv", "bn"):
        bangla, english = word_key(row["bn"]).split(), row["en"].split()
        if len(bangla) == len(english) > 1 and all(word.istitle() for word in english):
            counts.update(zip(bangla, map(str.lower, english), strict=True))
    return counts


def personal_names(open_data: Path) -> set[str]:
    return {word_key(row["name"]) for row in open_rows(open_data / "bn-names.tsv", "name")}


def wiktionary_rows(open_data: Path) -> Iterator[dict[str, str]]:
    return open_rows(open_data / "wiktionary-bn-senses.tsv", "bn")


def open_rows(path: Path, column: str) -> Iterator[dict[str, str]]:
    """The rows that have a Bangla word or short phrase in this column."""
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
            if _BANGLA_WORDS.fullmatch(word_key(row[column])):
                yield row


def _gloss_words(gloss: str) -> list[str]:
    parts = (_LEADING.sub("", part.strip(" .").lower()) for part in re.split("[,;]", _ASIDE.sub("", gloss)))
    return [part for part in parts if part and len(part.split()) <= MOST_WORDS]
