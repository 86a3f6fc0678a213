"""From texts to a collection of their terms: the lemmas, numbers and negations that carry their meaning."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import TYPE_CHECKING

import numpy as np

from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.runs import END, Run, Span
from shobdojal.queries.texts.terms import (
    LEAST_WEIGHT,
    LISTED,
    NEGATION,
    NOT,
    NUMBER,
    NUMBER_WEIGHT,
    PAUSE,
    STOP_WORD,
    STOP_WORD_WEIGHT,
    WORD,
    GrammarReader,
    Term,
    TermReader,
    identity_of,
)
from shobdojal.text import quantities
from shobdojal.text.bangla.statements import CUE_OF_SUFFIX, CUE_SUFFIXES
from shobdojal.text.bangla.word_building import head_and_modifier
from shobdojal.text.english.statements import ONLY
from shobdojal.text.names import aliases
from shobdojal.text.numbers import NINE_OR_NOT, read_number
from shobdojal.text.thesaurus import meanings_of
from shobdojal.text.tokens import Token, chunk_tokens
from shobdojal.text.vocabulary import HAS_SENSE

if TYPE_CHECKING:
    from shobdojal.queries.texts.vectors import SentenceEncoder
    from shobdojal.text.bangla.roman.reader import TokenReading

MAX_CHARACTERS = 20_000
LONGEST_PHRASE = 5
LONGEST_NUMBER = 24
LEAST_ZIPF_OF_A_PART = 3.3  # Rare words fit inside a name by chance.

NEGATIVE_ENDING = Term("-নি", "না", NOT, NEGATION, script="bn", cue="negation")
HYPHEN = Term("-", "-", "-", STOP_WORD, STOP_WORD_WEIGHT, cue="joiner")
_LATIN = re.compile("[A-Za-z]")
_CURRENCIES = "$৳₹€£"
_CURRENCY_SIGN, _SIGN = re.compile(f"([{_CURRENCIES}])"), re.compile(f"[-.{_CURRENCIES}]")
_DOT_IN_ABBREVIATION = re.compile(r"(?<![\u0980-\u09ff]{3})(?<=[\u0985-\u09cc])\.")
_ENDING_AFTER_HYPHEN = re.compile("(?<=[\u0980-\u09ff])-(?=(?:র|এর|কে|তে|এ)$)")

Piece = str | Token  # Text without spaces, or a token that was respelt. An empty one ends a text.
Joined = tuple[Sequence[Term], int]  # Terms, and how many they take the place of.


class TextReader:
    """Prepares texts as the paper does: single words and numbers, and no stop word unless there is nothing else."""

    keeps_stop_words = False

    def __init__(self, reader: TermReader) -> None:
        self._term = lru_cache(CACHED_WORDS)(reader.read)
        self._piece = lru_cache(CACHED_WORDS)(self._read_piece)
        self._lexicon = reader.lexicon

    @cached_property
    def encoder(self) -> SentenceEncoder:
        from shobdojal.queries.texts.vectors import SentenceEncoder

        return SentenceEncoder(self._lexicon)

    def prepare(self, texts: Sequence[str]) -> Collection:
        pieces: list[Piece] = []
        overlong = []
        for number, text in enumerate(texts):
            if len(text) > MAX_CHARACTERS:
                overlong.append(number)
            else:
                pieces += self._pieces(text)
            pieces.append("")
        run = Run.of(pieces, self._piece)
        run = run.replaced(self._joins(run))
        return Collection(run, list(self._phrases(run)), overlong, self.keeps_stop_words, self.encoder)

    def _pieces(self, text: str) -> Iterable[Piece]:
        return text.split()

    def _read_piece(self, piece: Piece) -> Sequence[Term]:
        if isinstance(piece, Token):
            return self._split(self._term(piece))
        return self._read_chunk(piece) if piece else (END,)

    def _read_chunk(self, chunk: str) -> tuple[Term, ...]:
        return tuple(part for token in chunk_tokens(chunk) for part in self._split(self._term(token)))

    def _split(self, term: Term) -> Sequence[Term]:
        """A negation that was an ending becomes a term of its own."""
        return (term, NEGATIVE_ENDING) if term.negated else (term,)

    def _joins(self, run: Run) -> Iterator[Span]:
        """The terms that become one."""
        places = np.flatnonzero(run.column(lambda term: term.starts_number or term.role == NEGATION, bool))
        for at, terms in zip(places.tolist(), run.windows(places, LONGEST_NUMBER), strict=True):
            if number := read_number([term.key for term in terms], 0):
                digits = f"{number.value:.15g}"
                unit = [self._term(Token(number.unit, number.unit, "word"))] if number.unit else []
                yield Span([Term(_typed(terms[: number.end]), digits, digits, NUMBER), *unit], at, at + number.end)
            elif terms[0].role == NEGATION and terms[1].key == ONLY:
                yield Span([replace(terms[0], role=STOP_WORD)], at, at + 1)

    def _phrases(self, run: Run) -> Iterator[Span]:
        """The terms that may also be aligned as one."""
        return iter(())


class StatementReader(TextReader):
    """Makes one term of each amount and listed phrase, and notes the phrases that are names or entries of the graph."""

    keeps_stop_words = True

    def __init__(self, lexicon: Lexicon) -> None:
        self.reader = GrammarReader(lexicon)
        super().__init__(self.reader)
        self._graph = lexicon.graph
        self._respelt = lru_cache(CACHED_WORDS)(self._as_respelt)
        self._quantity = lru_cache(CACHED_WORDS)(self._as_quantity)
        self._listed = lru_cache(CACHED_WORDS)(self._as_listed)
        self._entries = lru_cache(CACHED_WORDS)(self._as_entries)

    def _pieces(self, text: str) -> Iterable[Piece]:
        """Romanised words are read as the Bangla that they stand for."""
        chunks = text.split()
        if not _LATIN.search(text):
            return chunks
        roman, tokens = self._lexicon.roman, list(map(chunk_tokens, chunks))
        if (readings := roman.read([token.key for own in tokens for token in own])) is None:
            return chunks
        pieces: list[Piece] = []
        spellings = zip(readings, roman.joined_keys(readings), strict=True)
        for chunk, own in zip(chunks, tokens, strict=True):
            respelt = tuple(self._respelt(token, *next(spellings)) for token in own)
            pieces += (chunk,) if respelt == own else (token for token in respelt if token.key)
        return pieces

    def _as_respelt(self, token: Token, reading: TokenReading, key: str) -> Token:
        """An English word that the tables list is kept, since they do not list its spelling as a loan."""
        if key == token.key:
            return token
        if reading.language != "romanised":
            term = self._term(token)
            is_listed = term.cue or term.concepts or term.denies or term.in_quantity or term.quantity
            if (term.role == WORD and term.key in aliases()) or (
                reading.language == "en" and term.is_content and is_listed
            ):
                return token
        return Token(token.text, key, "number" if key[:1].isdigit() else "word")

    def _read_chunk(self, chunk: str) -> tuple[Term, ...]:
        if date := quantities.read_date(chunk):
            return tuple(_quantity_term(chunk, part) for part in date)
        if not _SIGN.search(chunk):
            return super()._read_chunk(chunk)
        terms: list[Term] = []
        for piece in _CURRENCY_SIGN.split(_ENDING_AFTER_HYPHEN.sub("'", _DOT_IN_ABBREVIATION.sub("", chunk))):
            is_sign = _CURRENCY_SIGN.match(piece)
            terms += [self._term(Token(piece, piece, "number"))] if is_sign else super()._read_chunk(piece)
        if len(terms) == 1 and "." in chunk[:-1]:
            terms[0] = replace(terms[0], text=chunk)
        if "-" in chunk and len(terms) > 1 and all(term.is_name for term in terms):  # ঢাকা-সিলেট
            return tuple(part for term in terms for part in (HYPHEN, term))[1:]
        return tuple(terms)

    def _split(self, term: Term) -> Sequence[Term]:
        """So does a cue, as in বিদ্যুৎহীন, and each half of a compound that the graph lacks."""
        if term.lemma.endswith(CUE_SUFFIXES) and not term.cue:
            suffix = next(filter(term.lemma.endswith, CUE_SUFFIXES))
            if self._graph.flags(stem := term.lemma.removesuffix(suffix)):
                cue = self._term(Token(f"-{suffix}", CUE_OF_SUFFIX.get(suffix, suffix), "word"))
                return self._term(Token(term.text, stem, "word")), cue
        if (
            term.is_content
            and term.script == "bn"
            and not (term.classes or term.concepts or term.meanings or term.identity.isascii())
        ):
            _, modifier = head_and_modifier(term.lemma, self._is_common_word) or ("", "")
            if modifier:
                keys = modifier, term.key.removeprefix(modifier)
                return [self._term(Token(term.text, key, "word")) for key in keys]
        return super()._split(term)

    def _is_common_word(self, key: str) -> bool:
        return bool(self._graph.flags(key) & HAS_SENSE) and self._graph.zipf(key) >= LEAST_ZIPF_OF_A_PART

    def _joins(self, run: Run) -> Iterator[Span]:
        is_start = run.column(attrgetter("starts_number"), bool) | (
            run.column(attrgetter("starts_listed"), bool) & _may_go_on(run)
        )
        places = np.flatnonzero(is_start)
        # Up to the first term after each that cannot be in a quantity.
        others = np.flatnonzero(~run.column(attrgetter("in_quantity"), bool))
        sizes = others[others.searchsorted(places, "right")] - places
        windows = run.windows(places - 1, 1 + min(sizes.max(initial=LONGEST_PHRASE), LONGEST_NUMBER))
        for at, size, window in zip(places.tolist(), sizes.tolist(), windows, strict=True):
            before, term, following = window[:3]
            found: Joined | None = None
            if term.key == NINE_OR_NOT and _counts(before, following):
                found = [_quantity_term(term.text, quantities.Quantity("", (9,), 9))], 1
            elif term.starts_number:
                found = self._quantity(before if before.quantity else END, *window[1 : 1 + size])
            if not found and _goes_on(term, following):
                found = self._listed(*window[1 : 1 + LONGEST_PHRASE])
            if found:
                yield Span(found[0], at, at + found[1])

    def _as_quantity(self, *terms: Term) -> Joined | None:
        """The first term is the one before."""
        words = quantities.Words([term.key for term in terms], [term.lemma for term in terms])
        if not (found := quantities.read_quantity(words, 1)):
            return None
        parts = terms[1 : found[1]]
        term = _quantity_term(_typed(parts), found[0])
        term.case = parts[-1].case
        term.parts += tuple(part for part in parts if part.role == WORD and not part.starts_number)
        return [term], len(parts)

    def _as_listed(self, *terms: Term) -> Joined | None:
        for parts, key in _spellings(terms):
            if any(key in table for table in LISTED):
                return [self._phrase_term(parts, key)], len(parts)
        return None

    def _as_entries(self, *terms: Term) -> list[tuple[Term, int]]:
        """For each length, the name or the entry of the graph or of the thesaurus that starts here."""
        found: dict[int, Term] = {}
        for parts, key in _spellings(terms):
            # As one entry, "highest temperature" would pass for any temperature.
            is_word = key in aliases() or (self._graph.flags(key) and not any(part.concepts for part in parts))
            if (is_word or meanings_of(key)) and len(parts) not in found:
                found[len(parts)] = self._phrase_term(parts, key)
        return [(term, size) for size, term in found.items()]

    def _phrase_term(self, parts: Sequence[Term], key: str) -> Term:
        head = parts[-1] if parts[0].script == "bn" else parts[0]
        weight = max(part.weight for part in parts)
        term = Term(_typed(parts), key, key, WORD, weight, head.pos, script=head.script, parts=tuple(parts))
        term.case, term.tense = head.case, head.tense
        if self.reader.describe(term).cue == "future":
            term.tense = "future"
        if term.vector_row < 0 and not (term.is_name or term.meanings):
            term.vector_row = max(parts, key=attrgetter("weight")).vector_row
        return term

    def _phrases(self, run: Run) -> Iterator[Span]:
        places = np.flatnonzero(_may_go_on(run))
        for at, terms in zip(places.tolist(), run.windows(places, LONGEST_PHRASE), strict=True):
            if _goes_on(terms[0], terms[1]):
                yield from (Span([phrase], at, at + size) for phrase, size in self._entries(*terms))


def _goes_on(term: Term, following: Term) -> bool:
    return following.key in term.next_words or following.lemma in term.next_words


def _may_go_on(run: Run) -> np.ndarray:
    """A quick test for `_goes_on`, with a bit for each word, that passes every place where that holds."""
    wanted = run.column(lambda term: _bits_of(term.next_words), np.int64)
    return np.append(wanted[:-1] & run.column(lambda term: _bits_of((term.key, term.lemma)), np.int64)[1:] != 0, False)[
        : len(wanted)
    ]


@lru_cache(CACHED_WORDS)
def _bits_of(words: Iterable[str]) -> int:
    return sum({1 << hash(word) % 63 for word in words})


def _typed(terms: Sequence[Term]) -> str:
    return " ".join(term.text for term in terms)


def _quantity_term(text: str, quantity: quantities.Quantity) -> Term:
    identity = identity_of(quantity)
    weight = LEAST_WEIGHT if identity == "1" else NUMBER_WEIGHT  # একটি is mostly just "a".
    digits = f"{quantity.values[0] if quantity.figure is None else quantity.figure:.15g}"
    figure = Term(text, digits, digits, NUMBER)
    return Term(text, identity, identity, NUMBER, weight, is_content=True, quantity=quantity, parts=(figure,))


def _counts(before: Term, after: Term) -> bool:
    """Whether নয় is "nine" here. As "is not" it follows a bare word, and ends its clause."""
    is_noun_next = after.role == WORD and after.pos in ("n", None) and not (after.cue or after.in_quantity)
    return is_noun_next and (before.role == PAUSE or (before.case in ("owner", "place") and not after.case))


def _spellings(terms: Sequence[Term]) -> Iterator[tuple[Sequence[Term], str]]:
    """The phrases that start with the first term, longest first, with the first or last word as its lemma."""
    terms = list(takewhile(lambda term: term.role <= STOP_WORD, terms))
    for stop in range(len(terms), 1, -1):
        head, *middle, last = terms[:stop]
        forms = (head.key, last.key), (head.lemma, last.key), (head.key, last.lemma), (head.key, last.identity)
        for first, final in dict.fromkeys(forms):
            yield terms[:stop], " ".join((first, *(term.key for term in middle), final))
