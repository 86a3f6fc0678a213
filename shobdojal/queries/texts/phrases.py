"""Words that stand together as one: a listed phrase, a name, an entry of the graph or an idiom."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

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
        places = np.flatnonzero(may_start_phrase(run))
        for at, terms in zip(places.tolist(), run.windows(places, LONGEST_PHRASE), strict=True):
            sizes = set()
            for key, parts in _phrases_at(terms):
                if len(parts) not in sizes and _is_entry(key, parts):
                    sizes.add(len(parts))
                    yield Span([self._term(key, parts)], at, at + len(parts))

    def _as_term(self, key: str, parts: tuple[Term, ...]) -> Term:
        head = parts[-1] if parts[0].script == "bn" else parts[0]
        weight = max(part.weight for part in parts)
        term = Term(spaced(parts), key, key, WORD, weight, head.pos, script=head.script, parts=parts)
        term.case, term.tense = head.case, head.tense
        if self._reader.describe(term).cue == "future":
            term.tense = "future"
        if term.vector_row < 0 and not (term.is_name or term.meanings):
            term.vector_row = max(parts, key=attrgetter("weight")).vector_row
        return term


def may_start_phrase(run: Run) -> np.ndarray:
    """A quick test, with a bit for each word, that passes every place where a phrase starts."""
    wanted = run.column(lambda term: _bits(term.phrases) if term.phrases else 0, np.int64)
    wanted &= np.roll(run.column(lambda term: _bits((term.key, term.lemma, term.identity)), np.int64), -1)
    return wanted != 0


def _bits(words: Iterable[str]) -> int:
    return sum({1 << hash(word) % 63 for word in words})


def _phrases_at(terms: Sequence[Term]) -> Iterator[tuple[str, tuple[Term, ...]]]:
    """The key and the parts of each phrase that starts with the first term. Any part may be inflected."""
    phrases, second = terms[0].phrases, terms[1]
    for form in dict.fromkeys((second.key, second.lemma, second.identity)):
        for key, rest in phrases.get(form, ()):
            parts = terms[: 2 + len(rest)]
            if len(parts) == 2 + len(rest) and all(map(_is_form_of, parts[2:], rest)):
                yield key, tuple(parts)


def _is_form_of(term: Term, word: str) -> bool:
    return word in (term.key, term.lemma, term.identity)


def _is_listed(key: str) -> bool:
    return any(key in table for table in LISTED) or aliases().get(key, "")[:1].isupper()


def _is_entry(key: str, parts: Sequence[Term]) -> bool:
    """As one entry of the graph, "highest temperature" would pass for any temperature."""
    return not any(part.concepts for part in parts) or key in aliases() or bool(meanings_of(key))
