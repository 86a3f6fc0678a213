"""Words that stand together as one: a listed phrase, a name, an entry of the graph or an idiom."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

import numpy as np

from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.texts.runs import Run, Span
from shobdojal.queries.texts.terms import LISTED, WORD, GrammarReader, Term, spaced
from shobdojal.text.names import aliases
from shobdojal.text.thesaurus import meanings_of

LONGEST_PHRASE = 6


class PhraseReader:
    def __init__(self, reader: GrammarReader) -> None:
        self._reader = reader
        self._term = lru_cache(CACHED_WORDS)(self._as_term)

    def listed(self, terms: Sequence[Term]) -> Term | None:
        """The longest proper name, or phrase of the grammar's tables, that these terms start with."""
        found = (each for each in _phrases_at(terms) if _is_listed(each[0]))
        return next((self._term(*each) for each in sorted(found, key=lambda each: -len(each[1]))), None)

    def entries(self, run: Run) -> Iterator[Span]:
        """The entries of the graph, the thesaurus and the list of names: from each place, one of each length."""
        terms = run.listed()
        for at in phrase_starts(run, attrgetter("phrases")).tolist():
            of_size: dict[int, Term] = {}
            for key, parts in _phrases_at(terms[at : at + LONGEST_PHRASE]):
                # The graph's "hanging out" must not hide the thesaurus's "hang out".
                if _is_entry(key, parts) and (len(parts) not in of_size or _has_more(key, of_size[len(parts)])):
                    of_size[len(parts)] = self._term(key, parts)
            yield from (Span([term], at, at + size) for size, term in of_size.items())

    def _as_term(self, key: str, parts: tuple[Term, ...]) -> Term:
        head = parts[-1] if parts[0].script == "bn" else parts[0]
        weight = max(part.weight for part in parts)
        term = Term(spaced(parts), key, key, WORD, weight, head.pos, script=head.script, parts=parts)
        term.case, term.tense = head.case, head.tense
        if self._reader.describe(term).cue == "future":
            term.tense = "future"
        content = [part for part in parts if part.is_content]
        if len(content) == 1 and not (term.cue or term.concepts):  # হত্যা করা is as much a killing as হত্যা is.
            term.concepts = content[0].concepts
        # সত্যি না is not like সত্যি, nor "call off" like "call".
        is_reversed = any(each.cue and each.cue != "light" for each in (term, *parts))
        if term.vector_row < 0 and not (term.is_name or term.meanings or is_reversed):
            term.vector_row = max(parts, key=attrgetter("weight")).vector_row
        if _is_listed(key):  # It is one term of its text, and may start a longer phrase: "out of" stock.
            term.phrases = self._reader.phrases_from(term)
        return term


def phrase_starts(run: Run, may_start: Callable[[Term], Any]) -> np.ndarray:
    """The places where a term is followed by the second word of one of its phrases."""
    with_form, count = defaultdict(list), len(run.terms)
    for number, term in enumerate(run.terms):
        for form in set(term.forms):
            with_form[form].append(number)
    twos = [
        first * count + second
        for first, term in enumerate(run.terms)
        if may_start(term)
        for form in term.phrases
        for second in with_form.get(form, ())
    ]
    known, numbers = np.sort([*twos, count**2]), run.numbers
    may_lead, may_follow = (np.bincount(each, minlength=count) > 0 for each in np.divmod(known, count or 1))
    places = np.flatnonzero(may_lead[numbers[:-1]] & may_follow[numbers[1:]])
    met = numbers[places] * count + numbers[places + 1]
    return places[known[known.searchsorted(met)] == met]


def _phrases_at(terms: Sequence[Term]) -> Iterator[tuple[str, tuple[Term, ...]]]:
    """The key and the parts of each phrase that starts with the first term. Any part may be inflected."""
    phrases, second = terms[0].phrases, terms[1]
    for form in dict.fromkeys(second.forms):
        for key, rest in phrases.get(form, ()):
            parts = terms[: 2 + len(rest)]
            if len(parts) == 2 + len(rest) and all(map(_is_form_of, parts[2:], rest)):
                yield key, tuple(parts)


def _is_form_of(term: Term, word: str) -> bool:
    return word in term.forms


def _has_more(key: str, rival: Term) -> bool:
    return not (rival.meanings or rival.is_name) and bool(meanings_of(key))


def _is_listed(key: str) -> bool:
    return any(key in table for table in LISTED) or aliases().get(key, "")[:1].isupper()


def _is_entry(key: str, parts: Sequence[Term]) -> bool:
    """As one entry of the graph, "highest temperature" would pass for any temperature."""
    return not any(part.concepts for part in parts) or key in aliases() or bool(meanings_of(key))
