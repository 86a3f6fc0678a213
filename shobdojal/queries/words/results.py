"""What a query about two words returns."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from shobdojal.queries.words.pairs import WordStatus
from shobdojal.queries.words.request import WordMethod


@dataclass(frozen=True)
class Result:
    word1: str
    word2: str
    method: WordMethod
    score: float | None  # None unless the status is ok or no-path.
    status: WordStatus
    measure: str | None = None
    space: str | None = None
    form1: str | None = None  # The form that was looked up: the word itself, its lemma or another spelling.
    form2: str | None = None
    negated: list[str] = field(default_factory=list)  # Words whose lemma leaves a negation behind.
    unknown: list[str] = field(default_factory=list)  # The words that the status is about.
    suggestions: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Node:
    kind: str  # Word, Synset, or Root for the simulated one.
    id: str  # A word's key or a synset's id.
    name: str
    lang: str
    lemmas: list[str] = field(default_factory=list)
    gloss: str = ""


@dataclass(frozen=True)
class Step:
    """The edge between two neighbours on a path. It points back along the path unless `forward`."""

    type: str
    forward: bool
    sources: list[str] = field(default_factory=list)
    confidence: float | None = None


@dataclass(frozen=True)
class Part:
    """One piece of evidence in the hybrid score."""

    name: str
    value: float
    weight: float
    contribution: float
    meaning: str


@dataclass(frozen=True)
class WordSenses:
    """All that was tried for one word."""

    senses: list[str] = field(default_factory=list)
    translations: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Evidence:
    """`steps[i]` joins `path[i]` and `path[i + 1]`; the path runs from the first word to the second."""

    reading1: WordSenses = WordSenses()
    reading2: WordSenses = WordSenses()
    path: list[Node] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    ancestor: str | None = None
    distance: int | None = None
    parts: list[Part] = field(default_factory=list)
    sense1: Node | None = None  # The two senses that made the score.
    sense2: Node | None = None


@dataclass(frozen=True)
class Explanation(Evidence, Result):
    """A result with the evidence behind it."""


@dataclass(frozen=True)
class Neighbour:
    word: str
    score: float
    synset: str | None = None  # The id of the asked word's sense that it is like.
    sense: str | None = None  # That sense's name.
