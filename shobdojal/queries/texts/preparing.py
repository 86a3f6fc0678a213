"""From texts to a collection of their terms: the lemmas, numbers and negations that carry their meaning."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, islice
from operator import attrgetter
from typing import TYPE_CHECKING

import numpy as np

from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.phrases import LONGEST_PHRASE, PhraseReader, phrase_starts
from shobdojal.queries.texts.runs import END, Run, Span
from shobdojal.queries.texts.terms import (
    LEAST_WEIGHT,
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
    spaced,
)
from shobdojal.text import quantities
from shobdojal.text.bangla.statements import AND_OR_HE, CUE_OF_SUFFIX, CUE_SUFFIXES, HE, LESSER_PREFIXES, RANKS
from shobdojal.text.bangla.statements import SIGNS as BANGLA_SIGNS
from shobdojal.text.bangla.word_building import head_and_modifier
from shobdojal.text.english.number_words import ARTICLES, RATE_UNITS
from shobdojal.text.english.statements import ONLY
from shobdojal.text.english.statements import SIGNS as ENGLISH_SIGNS
from shobdojal.text.keys import word_key
from shobdojal.text.names import aliases
from shobdojal.text.numbers import NINE_OR_NOT, read_number
from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.stopwords import STOP_WORDS, keys_of
from shobdojal.text.tokens import Token, chunk_tokens
from shobdojal.text.vocabulary import HAS_SENSE

if TYPE_CHECKING:
    from shobdojal.queries.texts.vectors import SentenceEncoder
    from shobdojal.text.bangla.roman.reader import TokenReading

MAX_CHARACTERS = 20_000
LONGEST_NUMBER = 24
LEAST_ZIPF_OF_A_PART = 3.3  # Rare words fit inside a name by chance.

NEGATIVE_ENDING = Term("-নি", "না", NOT, NEGATION, script="bn", cue="negation")
HYPHEN = Term("-", "-", "-", STOP_WORD, STOP_WORD_WEIGHT, cue="joiner")
_ARTICLES = keys_of(ARTICLES)
_LATIN = lazy_pattern("[A-Za-z]")
_CURRENCIES = "$৳₹€£"
_CURRENCY_SIGN, _SIGN = lazy_pattern(f"([{_CURRENCIES}])"), lazy_pattern(f"[-+#.{_CURRENCIES}]")
_SIGNED_LETTER = lazy_pattern(r"\(?([A-Za-z]|AB|ab|এ|বি|এবি|ও)(\+\+|[-+#])(?:[vV][eE])?([).,;:!?।]*)")
_DOT_IN_ABBREVIATION = lazy_pattern(r"(?<![\u0980-\u09ff]{3})(?<=[\u0985-\u09cc])\.")
_ENDING_AFTER_HYPHEN = lazy_pattern("(?<=[\u0980-\u09ff])-(?=(?:র|এর|কে|তে|এ)$)")

Piece = str | Token  # Text without spaces, or a token of a romanised text. An empty one ends a text.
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
            terms = self._split(self._term(piece))
            return [replace(term, is_romanised=True) if term.text.isascii() else term for term in terms]
        return self._read_chunk(piece) if piece else (END,)

    def _read_chunk(self, chunk: str) -> tuple[Term, ...]:
        return tuple(part for token in chunk_tokens(chunk) for part in self._split(self._term(token)))

    def _split(self, term: Term) -> Sequence[Term]:
        """A negation that was an ending becomes a term of its own."""
        return (term, NEGATIVE_ENDING) if term.negated else (term,)

    def _joins(self, run: Run) -> Iterator[Span]:
        """The terms that become one."""
        listed, may_join = run.listed(), run.column(lambda term: term.starts_number or term.role == NEGATION, bool)
        for at in np.flatnonzero(may_join).tolist():
            terms = listed[at : at + LONGEST_NUMBER]
            if number := read_number([term.key for term in terms], 0):
                digits = f"{number.value:.15g}"
                unit = [self._term(Token(number.unit, number.unit, "word"))] if number.unit else []
                yield Span([Term(spaced(terms[: number.end]), digits, digits, NUMBER), *unit], at, at + number.end)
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
        self._turn = lru_cache(CACHED_WORDS)(lambda it: replace(it, text=it.parts[0].text, concepts=frozenset()))
        self._phrase_reader = PhraseReader(self.reader)

    def _pieces(self, text: str) -> Iterable[Piece]:
        """Romanised words are read as the Bangla that they stand for."""
        chunks = text.split()
        if not _LATIN.search(text):
            return chunks
        roman, tokens = self._lexicon.roman, list(map(chunk_tokens, chunks))
        flat = list(chain.from_iterable(tokens))
        typed, keys, _ = zip(*flat, strict=True) if flat else ((), (), ())
        if (readings := roman.read(keys, typed=typed)) is None:
            return chunks
        pieces: list[Piece] = []
        spelt = list(map(self._respelt, flat, readings, roman.joined_keys(readings)))
        for at, reading in enumerate(readings):
            if reading.is_ending and spelt[at - 1] == flat[at - 1]:  # Its word was kept as typed, and cannot carry it.
                spelt[at] = Token(typed[at], reading.key, "word")
        spellings = iter(spelt)
        for chunk, own in zip(chunks, tokens, strict=True):
            respelt = tuple(islice(spellings, len(own)))
            is_whole = respelt == own and not chunk.isalpha()  # A date or an abbreviation is read as a chunk.
            is_whole |= _SIGNED_LETTER.fullmatch(chunk) is not None
            pieces += (chunk,) if is_whole else (token for token in respelt if token.key)
        return pieces

    def _as_respelt(self, token: Token, reading: TokenReading, key: str) -> Token:
        """An English word or a name that the tables list is kept, unless they list its Bangla spelling too."""
        if key == token.key:
            return token
        if reading.language != "romanised" or token.text.isupper():
            term = self._term(token)
            is_listed = term.cue or term.concepts or term.denies or term.in_quantity or term.quantity
            is_name = term.role == WORD and term.key in aliases() and aliases()[term.key] != aliases().get(key)
            if is_name or (reading.language == "en" and term.is_content and is_listed):
                return token
        return Token(token.text, key, "number" if key[:1].isdigit() else "word")

    def _read_chunk(self, chunk: str) -> tuple[Term, ...]:
        if date := quantities.read_date(chunk):
            return tuple(_quantity_term(chunk, part) for part in date)
        if not _SIGN.search(chunk):
            return super()._read_chunk(chunk)
        if signed := _SIGNED_LETTER.fullmatch(chunk):
            letter, sign, rest = signed.groups()
            if word := (ENGLISH_SIGNS if letter.isascii() else BANGLA_SIGNS).get(sign):
                typed = chunk.removesuffix(rest).lstrip("(")
                terms = [self._term(Token(typed, word_key(key), "word")) for key in (letter, word)]
                return *terms, *super()._read_chunk(rest)
        terms = []
        for piece in _CURRENCY_SIGN.split(_ENDING_AFTER_HYPHEN.sub("'", _DOT_IN_ABBREVIATION.sub("", chunk))):
            is_sign = _CURRENCY_SIGN.match(piece)
            terms += [self._term(Token(piece, piece, "number"))] if is_sign else super()._read_chunk(piece)
        if len(terms) == 1 and "." in chunk[:-1]:
            terms[0] = replace(terms[0], text=chunk)
        if "-" in chunk and len(terms) > 1 and all(term.is_name for term in terms):  # ঢাকা-সিলেট
            return tuple(part for term in terms for part in (HYPHEN, term))[1:]
        return tuple(terms)

    def _split(self, term: Term) -> Sequence[Term]:
        """So does a cue, as in বিদ্যুৎহীন, a prefix of rank, and each half of a compound that the graph lacks."""
        if term.lemma.endswith(CUE_SUFFIXES) and not term.cue:
            suffix = next(filter(term.lemma.endswith, CUE_SUFFIXES))
            if self._graph.flags(stem := term.lemma.removesuffix(suffix)) and stem not in STOP_WORDS:
                cue = self._term(Token(f"-{suffix}", CUE_OF_SUFFIX.get(suffix, suffix), "word"))
                return self._term(Token(term.text, stem, "word")), cue
        if term.lemma.endswith(RANKS) and (prefix := next(filter(term.key.startswith, LESSER_PREFIXES), "")):
            keys = LESSER_PREFIXES[prefix], term.key.removeprefix(prefix)
            if self._lexicon.analyse(keys[1]).known:
                return [self._term(Token(term.text, key, "word")) for key in keys]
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
        terms, may_join = run.listed(), run.column(lambda term: term.starts_number or term.key == AND_OR_HE, bool)
        may_join[phrase_starts(run, attrgetter("starts_listed"))] = True
        places = np.flatnonzero(may_join)
        others = np.flatnonzero(~run.column(attrgetter("in_quantity"), bool))  # No quantity goes on into these.
        stops = np.minimum(others[others.searchsorted(places, "right")], places + LONGEST_NUMBER)
        for at, stop in zip(places.tolist(), stops.tolist(), strict=True):
            before, term = terms[at - 1], terms[at]
            found: Joined | None = None
            if term.key == AND_OR_HE and before is END:
                found = [self._term(Token(term.text, HE, "word"))], 1
            elif term.key == NINE_OR_NOT and _counts(before, terms[at + 1]):
                found = self._quantity(END, self._term(Token(term.text, "9", "number")), *terms[at + 1 : stop])
            elif term.starts_number and not (term.key in _ARTICLES and _is_rate(before, terms[at + 1])):
                found = self._quantity(before if before.quantity else END, *terms[at:stop])
            if (
                not found
                and term.starts_listed
                and (phrase := self._phrase_reader.listed(terms[at : at + LONGEST_PHRASE]))
            ):
                last = phrase.parts[-1]  # The -নি of প্রমাণ মেলেনি is a part of the phrase.
                found = [phrase], len(phrase.parts) + (last.negated and phrase.key.endswith(last.key))
                if phrase.quantity and phrase.quantity.dimension == "turn":  # "This week" is no "this month".
                    found = [self._turn(phrase), last], found[1]
            if found:
                yield Span(found[0], at, at + found[1])

    def _as_quantity(self, *terms: Term) -> Joined | None:
        """The first term is the one before."""
        words = quantities.KeyedWords([term.key for term in terms], [term.lemma for term in terms])
        if not (found := quantities.read_quantity(words, 1)):
            return None
        parts = terms[1 : found[1]]
        term = _quantity_term(spaced(parts), found[0])
        term.case, term.is_romanised = parts[-1].case, len(parts) == 1 and parts[0].is_romanised
        if len(parts) == 1 and not parts[0].key[0].isdigit():  # It may be part of an idiom: সব সময়, "in two minds".
            term.lemma, term.phrases = parts[0].key, parts[0].phrases
        term.parts += tuple(part for part in parts if part.role == WORD and not part.starts_number)
        return [term], len(parts)

    def _phrases(self, run: Run) -> Iterator[Span]:
        return self._phrase_reader.entries(run)


def _quantity_term(text: str, quantity: quantities.Quantity) -> Term:
    identity = identity_of(quantity)
    weight = LEAST_WEIGHT if identity == "1" else NUMBER_WEIGHT  # একটি is mostly just "a".
    digits = f"{quantity.values[0] if quantity.figure is None else quantity.figure:.15g}"
    figure = Term(text, digits, digits, NUMBER)
    return Term(text, identity, identity, NUMBER, weight, is_content=True, quantity=quantity, parts=(figure,))


def _is_rate(before: Term, unit: Term) -> bool:
    """In "twice a day", as against "for a day", the article counts nothing."""
    return unit.key in RATE_UNITS and before.is_content and before.pos != "v"


def _counts(before: Term, after: Term) -> bool:
    """Whether নয় is "nine" here. As "is not" it follows a bare word, and ends its clause."""
    if after.role == WORD and (after.key in quantities.UNITS_AFTER or after.lemma in quantities.UNITS_AFTER):
        return before.case != "" or before.pos not in ("a", "v")
    is_noun_next = after.role == WORD and after.pos in ("n", None) and not (after.cue or after.in_quantity)
    return is_noun_next and (before.role == PAUSE or (before.case in ("owner", "place") and not after.case))
