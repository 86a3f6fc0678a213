"""Slurs and obscenities of both languages, from the model-labelled offensive.tsv and WordNet's usage notes."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from shobdojal.graph.build.usage_notes import offensive_senses
from shobdojal.loaders.records import Source
from shobdojal.text.keys import language_of, word_key
from tools.lexicon.labels import rows

BANGLA_ENDINGS = ("র", "ের", "কে", "রা", "েরা", "দের", "টা", "টার", "টাকে", "গুলো", "গুলা", "য়", "তে", "ে")
ENGLISH_ENDINGS = ("s", "es", "d", "ed", "ing")


class Offence(NamedTuple):
    word: str
    whole: bool  # The word is offensive as such, and not only in these senses.
    synsets: list[str]


def offences() -> list[Offence]:
    return [
        Offence(word_key(word), row["marked"] == "word", row["synsets"].split())
        for row in rows("offensive.tsv")
        for word in row["words"].split(",")
    ]


def slurs(wordnet: Source) -> set[str]:
    """The words that are offensive as such: those listed so, and those with no sense that WordNet does not mark."""
    marked = offensive_senses(wordnet)
    senses = {(word_key(sense.word), sense.synset) for sense in wordnet.senses}
    noted = {word for word, _ in marked} - {word for word, _ in senses - marked}
    return noted | {offence.word for offence in offences() if offence.whole}


def inflected(slurs: Collection[str], forms: Iterable[str], words: Collection[str]) -> Iterator[str]:
    """The forms that are a slur with an ending, and are neither one of the ordinary words nor a form of one."""
    for form in forms:
        endings = BANGLA_ENDINGS if language_of(form) == "bn" else ENGLISH_ENDINGS
        stems = {form.removesuffix(ending) for ending in endings if form.endswith(ending)}
        stems |= {stem + "e" for stem in stems if form.endswith("ing")}
        readings = [stem in slurs for stem in (form, *stems) if stem in slurs or stem in words]
        if readings and all(readings):
            yield form
