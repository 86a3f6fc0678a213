"""One text of an aligned pair, as the rules see it, and what a rule can find."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shobdojal.queries.texts.grading import SAME_CONCEPT
from shobdojal.queries.texts.results import ConflictKind
from shobdojal.queries.texts.terms import Term, as_typed
from shobdojal.text.bangla.statements import CUES_BEFORE, NOT_BEFORE_A_PARTICIPLE
from shobdojal.text.stopwords import keys_of

REACH = 6  # Terms between a cue and its complement.
_CUES_BEFORE = keys_of(CUES_BEFORE)


class Finding(NamedTuple):
    kind: ConflictKind
    places1: Sequence[int]
    places2: Sequence[int]
    is_sure: bool = True  # If not, the fitted model decides.

    def turned(self) -> Finding:
        return Finding(self.kind, self.places2, self.places1, self.is_sure)


def span(cue: int, complement: int) -> range:
    """With the light words between them: খেলা হবে না."""
    return range(min(cue, complement), max(cue, complement) + 1)


class Likeness(NamedTuple):
    """Of two words that were paired for want of better."""

    cosine: float = 0.0
    support: float = 0.0
    sibling: float = 0.0


class Statement:
    """Terms are named by their places in the text."""

    other: Statement

    def __init__(
        self,
        terms: list[Term],
        clause: list[int],
        nearest: list[int],
        partner: dict[int, int],
        is_bangla: bool,
        is_question: bool,
        has_romanised: bool,
    ) -> None:
        self.terms = terms
        self.clause = clause
        self.nearest = nearest  # Each term's best match in the other text, however weak; below 0 if it has none.
        self.partner = partner  # The matches that say the same.
        self.is_bangla = is_bangla
        self.is_question = is_question
        self.has_romanised = has_romanised
        # The content that the other text does not have, until a rule accounts for it.
        self.loose = [place for place, term in enumerate(terms) if term.is_content and place not in partner]
        self.opposite: dict[int, int] = {}
        self.likeness: dict[int, Likeness] = {}  # Of each weak match; only the first text of a pair has them.
        self.new_links: list[tuple[int, int, float]] = []

    @property
    def cues(self) -> list[tuple[int, str]]:
        return [(place, term.cue) for place, term in enumerate(self.terms) if term.cue]

    def link(self, places: Sequence[int], others: Sequence[int], grade: float = SAME_CONCEPT) -> None:
        """These terms say what those of the other text do."""
        for side, own, partners in ((self, places, others), (self.other, others, places)):
            side.account_for(own)
            for place in own:
                if place not in side.partner:
                    side.partner[place] = partners[0]
                    side.new_links.append((place, partners[0], grade))

    def account_for(self, places: Iterable[int]) -> None:
        for place in places:
            self.opposite.pop(place, None)
            if place in self.loose:
                self.loose.remove(place)

    def shared(self) -> int:
        return sum(self.terms[place].is_content for place in self.partner)

    def beside(self, place: int, step: int) -> Iterator[int]:
        """The nearest terms of its clause, in one direction."""
        for near in range(place + step, min(max(place + (REACH + 1) * step, -1), len(self.terms)), step):
            if self.clause[near] != self.clause[place]:
                break
            yield near

    def content_beside(self, place: int, step: int) -> int | None:
        """The nearest content word of its clause in one direction, short of an "and"."""
        terms, clause, near = self.terms, self.clause, place + step
        while 0 <= near < len(terms) and clause[near] == clause[place] and terms[near].cue != "joiner":
            if terms[near].is_content:
                return near
            near += step
        return None

    def complement(self, cue: int) -> int | None:
        """The word that a cue bears on. English puts it after the cue, and Bangla mostly before."""
        terms = self.terms
        is_forward = (terms[cue].script != "bn" and not self.is_bangla) or terms[cue].key in _CUES_BEFORE
        if terms[cue].key == NOT_BEFORE_A_PARTICIPLE and 0 < cue < len(terms) - 1:
            is_forward = terms[cue + 1].pos == "v" and terms[cue - 1].pos != "v"
        steps = (1, -1) if is_forward else (-1, 1)
        reached = [near for step in steps for near in self.beside(cue, step)]
        found = (near for near in reached if terms[near].is_content and (near in self.partner or not terms[near].cue))
        # In "he is not here" only function words are left to deny.
        return next(found, next((near for near in reached if near in self.partner), None))

    def shown(self, places: Iterable[int]) -> str:
        return as_typed(self.terms, places)
