"""The plain records that every loader gives and that a graph is built from.

Words are as the file spells them: the builder makes their keys, and checks all that spans sources.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from shobdojal.text.keys import word_key

Kind = Literal[
    "wordnet",
    "indowordnet",
    "omw",
    "senses",  # Bangla words on WordNet's synsets, and on synsets of the source's own that join WordNet's hierarchy.
    "links",
    "dictionary",
    "lexicon",
    "frequencies",
    "information-content",
    "vectors",
    "corrections",
]
Progress = Callable[[str], None]  # Is told each step of a long job.

EXAMPLES_KEPT = 3


class SynsetRecord(NamedTuple):
    id: str  # en-02084071-n, bn-2345 or bn-mothers-brother-n. A satellite adjective's ends in -a.
    pos: str  # n, v, a or r
    lemmas: list[str]
    gloss: str = ""
    name: str = ""  # NLTK's, for English; the builder names the others.


class Sense(NamedTuple):
    word: str
    synset: str
    rank: int = 0  # From 1: an English word's within a part of speech, a Bangla word's across them. 0 for no order.
    uses: int = 0  # In a sense-tagged corpus.
    confidence: float = 1.0
    offensive: bool = False  # A slur or an obscenity in this sense.


class Relation(NamedTuple):
    type: str  # A relationship type of the graph, or INSTANCE_OF for a HYPERNYM with `instance`.
    start: str
    end: str
    start_lemma: str = ""  # Set where the relation is between two lemmas.
    end_lemma: str = ""


class Translation(NamedTuple):
    bangla: str
    english: str
    confidence: float = 1.0


class Antonym(NamedTuple):
    """Two words that are opposites, whichever is named first."""

    word: str
    other: str
    confidence: float = 1.0


class Tag(NamedTuple):
    """A use of a word that no synset stands for, or `offensive` for a word that is a slur or an obscenity."""

    word: str
    tag: str  # One of the schema's TAG_BITS.
    leading: bool = False  # Whether this use is commoner than all the word's others.
    synset: str = ""  # Set where a correction marks one sense of the word as offensive.


class Removal(NamedTuple):
    """What another source says and the graph shall not hold.

    Corrections remove from every source before them. Any other source only removes the Open Multilingual Wordnet's.
    """

    what: Literal["sense", "translation", "hypernym", "antonym", "offensive"]
    first: str  # A word; for a hypernym, the id of the narrower synset.
    second: str = ""  # A synset's id, if any; for a translation the English word, and for an antonym the other word.


Fact = tuple[str, str, str]  # What a removal names, with its words as keys.


def fact_of(removal: Removal) -> Fact:
    what, first, second = removal
    if what != "hypernym":
        first = word_key(first)
    if what in ("translation", "antonym"):
        second = word_key(second)
    if what == "antonym":
        first, second = sorted((first, second))
    return what, first, second


class Inflection(NamedTuple):
    """One entry of WordNet's exception lists."""

    form: str
    pos: str
    lemmas: list[str]


class Figure(NamedTuple):
    """A word's Zipf frequency, or a synset's information content."""

    subject: str
    value: float


class Vectors(NamedTuple):
    words: list[str]  # Commonest first.
    matrix: np.ndarray  # A row for each word, of any numeric type; only directions matter.


@dataclass
class Dropped:
    """What was left out, by reason, with the first few places."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def add(self, reason: str, where: str) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= EXAMPLES_KEPT:
            self.examples.setdefault(reason, []).append(where)


@dataclass
class Source:
    """All that one file or folder adds to a graph. A later source replaces an earlier one of its kind and name."""

    name: str  # For vectors, the name of the space.
    kind: Kind
    licence: str = "not stated"
    credit: str = ""
    sha256: str = ""  # Of the files that were read.
    path: str = ""  # Where it was read from: an edited file replaces its earlier self.
    synsets: list[SynsetRecord] = field(default_factory=list)
    senses: list[Sense] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    translations: list[Translation] = field(default_factory=list)
    antonyms: list[Antonym] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    removals: list[Removal] = field(default_factory=list)
    inflections: list[Inflection] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    vectors: Vectors | None = None
    dropped: Dropped = field(default_factory=Dropped)
