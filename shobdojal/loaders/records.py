"""The plain records that every loader gives and that a graph is built from.

Words are as the file spells them: the builder makes their keys, and checks all that spans sources.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

Kind = Literal[
    "wordnet", "indowordnet", "omw", "links", "dictionary", "lexicon", "frequencies", "information-content", "vectors"
]
Progress = Callable[[str], None]  # Is told each step of a long job.

EXAMPLES_KEPT = 3


class Synset(NamedTuple):
    id: str  # en-02084071-n or bn-2345. A satellite adjective's ends in -a.
    pos: str  # n, v, a or r
    lemmas: list[str]
    gloss: str = ""
    name: str = ""  # NLTK's, for English; the builder names the others.


class Sense(NamedTuple):
    word: str
    synset: str
    rank: int = 0  # From 1, within the word and part of speech; 0 if the source has no order.
    uses: int = 0  # In a sense-tagged corpus.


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
    synsets: list[Synset] = field(default_factory=list)
    senses: list[Sense] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    translations: list[Translation] = field(default_factory=list)
    inflections: list[Inflection] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    vectors: Vectors | None = None
    dropped: Dropped = field(default_factory=Dropped)
