"""Prepared texts as flat arrays, from which any pairs of them can be scored."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import blake2b
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from shobdojal.files.inputs import new_numbering
from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of
from shobdojal.queries.texts.results import EMPTY, OK, TOO_LONG, UNSUPPORTED
from shobdojal.queries.texts.runs import END, Run, Span
from shobdojal.queries.texts.terms import NEGATION, ORNAMENT, PAUSE, STOP_WORD, WORD, Term

if TYPE_CHECKING:
    from shobdojal.queries.texts.embeddings import Embeddings
    from shobdojal.queries.texts.vectors import SentenceEncoder

MAX_WORDS = 1_000


class Units(NamedTuple):
    """Runs of terms that are aligned as one, in the order of their texts."""

    starts: np.ndarray  # Of each text's units.
    term: np.ndarray
    start: np.ndarray  # The terms that it spans, by their places in its text.
    stop: np.ndarray


class Collection:
    """The terms of all the texts run end to end. A text whose status is not ok has none."""

    def __init__(
        self,
        run: Run,
        phrases: Sequence[Span],
        overlong: list[int],
        keep_stop_words: bool,
        encoder: SentenceEncoder,
    ) -> None:
        """`run` has every token of every text, and `END` after each text. A phrase is one term for several of them."""
        self._encoder = encoder
        self._columns: dict[Any, np.ndarray] = {}
        numbering = new_numbering()
        end, is_used = numbering[END], np.bincount(run.numbers, minlength=len(run.terms)).tolist()
        numbers = np.array([used and numbering[term] for term, used in zip(run.terms, is_used, strict=True)], np.int64)[
            run.numbers
        ]
        phrase_terms = [numbering[phrase.terms[0]] for phrase in phrases]
        denying = {number: numbering[term.denies] for number, term in enumerate(list(numbering)) if term.denies}
        self.denied = np.full(len(numbering), -1)  # For each distinct term, the one that its affix denies.
        self.denied[list(denying)] = list(denying.values())
        self.terms: list[Term] = list(numbering)  # Each distinct one, by its number.
        is_end = numbers == end
        owner, texts = np.cumsum(is_end) - is_end, int(np.count_nonzero(is_end))

        def count(is_counted: np.ndarray) -> np.ndarray:
            return np.bincount(owner[is_counted], minlength=texts)

        role, script = self.of_terms("role", np.int8)[numbers], self.of_terms("script", "U5")
        bangla, english, unread = (count((script == name)[numbers]) for name in ("bn", "en", "other"))
        is_kept = role <= STOP_WORD
        is_kept |= (role == ORNAMENT) & (count(is_kept) == 0)[owner]
        lengths = count(is_kept)
        failures = [lengths > MAX_WORDS, lengths == 0, unread > bangla + english]
        self.status = np.select(failures, [TOO_LONG, EMPTY, UNSUPPORTED], OK)
        self.status[overlong] = TOO_LONG
        is_kept &= (self.status == OK)[owner]
        if not keep_stop_words:
            is_kept &= (role != STOP_WORD) | (count(is_kept & (role != STOP_WORD)) == 0)[owner]

        self.lengths = count(is_kept)
        self.starts = starts_of(self.lengths)
        self.term, self.role = numbers[is_kept], role[is_kept]
        kept_names = self.of_terms(lambda term: term.is_romanised and term.is_name and term.script == "en", bool)
        self.is_bangla = (bangla > 0) & (bangla >= english - count(kept_names[numbers]))
        self.is_question = count(self.of_terms(lambda term: term.role == PAUSE and "?" in term.key, bool)[numbers]) > 0
        starts_clause = self.of_terms(lambda term: term.role == PAUSE or term.cue == "clause", bool)
        self.clause = np.cumsum(starts_clause[numbers])[is_kept]
        is_colon = self.of_terms(lambda term: term.role == PAUSE and ":" in term.key, bool)
        self.section = np.cumsum(is_colon[numbers])[is_kept]

        places = np.arange(len(self.term)) - np.repeat(self.starts[:-1], self.lengths)
        spans = np.array([phrase[1:] for phrase in phrases], np.int64).reshape(-1, 2).T
        whose = owner[spans[0]]
        phrase_units = np.array([whose, phrase_terms, *(starts_of(is_kept)[spans] - self.starts[whose])], np.int64)
        singles = np.array([owners_of(self.starts), self.term, places, places + 1])
        units = np.hstack([singles, phrase_units[:, self.status[whose] == OK]])
        unit_owner, *columns = np.ascontiguousarray(units[:, np.argsort(units[0], kind="stable")])
        self.units = Units(row_starts(unit_owner, texts), *columns)

        identities, keys = new_numbering(), new_numbering()
        self.key = self.of_terms(lambda term: keys[term.key], np.int64)
        self.identity = self.of_terms(lambda term: identities[term.identity], np.int64)
        self.is_word = self.of_terms(lambda term: term.role == WORD or term.vector_row >= 0, bool)
        self.may_be_misread = self.of_terms(lambda term: term.role != NEGATION and term.text[:1].isalpha(), bool)
        self.has_romanised = count(self.of_terms("is_romanised", bool)[numbers]) > 0

    def __len__(self) -> int:
        return len(self.lengths)

    def of_terms(self, value: str | Callable[[Term], Any], dtype: Any) -> np.ndarray:
        """A field, or a function, of each distinct term. It is worked out once."""
        if value not in self._columns:
            values = map(attrgetter(value) if isinstance(value, str) else value, self.terms)
            self._columns[value] = np.fromiter(values, dtype, len(self.terms))
        return self._columns[value]

    @cached_property
    def term_array(self) -> np.ndarray:
        return np.fromiter(self.terms, object, len(self.terms))

    def terms_of(self, text: int) -> list[Term]:
        return [self.terms[number] for number in self.term[self.starts[text] : self.starts[text + 1]].tolist()]

    @cached_property
    def is_content(self) -> np.ndarray:
        """In a text that has only light words or emoji, those are its content."""
        is_content = self.of_terms("is_content", bool)[self.term]
        return is_content | np.repeat(np.diff(starts_of(is_content)[self.starts]) == 0, self.lengths)

    @cached_property
    def wording(self) -> np.ndarray:
        """A hash of what is left of each text when case, spacing, punctuation and ornaments are set aside."""
        hashes = self.of_terms(_key_hash, np.uint64)[self.term]
        places = np.arange(len(hashes)) - np.repeat(self.starts[:-1], self.lengths)
        mixed = (hashes ^ (hashes >> (places % 61 + 1).astype(np.uint64))) * (2 * places + 1).astype(np.uint64)
        return np.diff(np.append(np.uint64(0), mixed.cumsum())[self.starts]) + self.is_question

    @cached_property
    def embeddings(self) -> Embeddings:
        return self._encoder.embed(self)


def _key_hash(term: Term) -> int:
    return int.from_bytes(blake2b(term.key.encode(errors="replace"), digest_size=8).digest())
