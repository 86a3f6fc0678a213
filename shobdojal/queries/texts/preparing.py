"""From a text to its terms: the lemmas, numbers and negations that carry its meaning."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.kinds import Kinds, listed_kinds
from shobdojal.text.keys import language_of
from shobdojal.text.numbers import CLASSIFIERS, may_start_number, read_number
from shobdojal.text.stopwords import BANGLA_NEGATIONS, ENGLISH_NEGATIONS, STOP_WORDS, keys_of
from shobdojal.text.tokens import Token, chunk_tokens

# The roles of tokens. An ornament (emoji, mention or link) is a term only in a text that has nothing else.
WORD, NUMBER, NEGATION, STOP_WORD, ORNAMENT, PAUSE = range(6)

NOT = "not"  # The lemma of every negation, in both languages.
LONGEST_PHRASE = 3

# A word weighs what its Zipf frequency lacks of the commonest word's, within these bounds.
COMMONEST_ZIPF, LEAST_WEIGHT, MOST_WEIGHT = 7.5, 1.0, 5.0
NUMBER_WEIGHT, STOP_WORD_WEIGHT = 3.0, 0.2

# A negation reaches through these to the word that they serve: খুলতে পারবে না, "does not seem happy".
_LIGHT_VERBS = keys_of("করা হওয়া পারা দেওয়া নেওয়া যাওয়া থাকা চাওয়া go get gonna want seem able even really yet")
_PERCENT = keys_of("% percent শতাংশ")
_STRETCH = re.compile(r"(.)\1\1")


class Term(NamedTuple):
    text: str  # As typed.
    key: str
    lemma: str
    role: int
    weight: float = LEAST_WEIGHT  # How informative it is.
    pos: str | None = None
    negated: bool = False  # By its own ending, as পাননি is.
    notable: bool = False  # A number or a negation may start here.
    next_words: frozenset[str] = frozenset()  # Those that follow it in the graph's multi-word entries.
    script: int = 0  # Its vote on the text's language: 1 for a Bangla word, -1 for any other word.
    tone: float = 0.0
    kinds: int = 0  # A bit for each of `KINDS`.
    vector_row: int = -1


_KEY, _IS_NOTABLE, _SCRIPT = map(attrgetter, ("key", "notable", "script"))


class Phrase(NamedTuple):
    """Terms that are also one entry of the graph, such as "passed away"."""

    key: str
    start: int
    stop: int


class Prepared(NamedTuple):
    terms: tuple[Term, ...]
    phrases: tuple[Phrase, ...]
    negations: dict[int, list[int]]  # The place of each negation among the terms, and the places of what it denies.
    counts: dict[int, list[int]]  # The place of each number, and the places of the words on either side of it.
    wording: str  # What is left of it when case, spacing, punctuation and ornaments are set aside.
    is_bangla: bool  # At least half of its words are.
    is_question: bool


class Preparer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._graph = lexicon.graph
        self._kinds = Kinds(lexicon.graph)
        self.meanings = Meanings(lexicon.graph)
        self._chunk = lru_cache(CACHED_WORDS)(lambda chunk: tuple(map(self._term, chunk_tokens(chunk))))
        self._term = lru_cache(CACHED_WORDS)(self._read_token)

    def prepare(self, text: str) -> Prepared:
        run = list(chain.from_iterable(map(self._chunk, text.split())))
        is_notable = any(map(_IS_NOTABLE, run))
        if is_notable:
            run = self._with_numbers_and_negations(run)
        kept = [at for at, term in enumerate(run) if term.role <= STOP_WORD]
        kept = kept or [at for at, term in enumerate(run) if term.role == ORNAMENT]
        terms = tuple(map(run.__getitem__, kept))
        negations, counts = {}, {}
        for place, term in enumerate(terms) if is_notable else ():
            if term.role == NEGATION:
                negations[place] = [bisect_left(kept, at) for at in _denied(run, kept[place])]
            elif term.role == NUMBER:
                counts[place] = [bisect_left(kept, at) for step in (1, -1) for at in _reach(run, kept[place], step)]
        is_question = "?" in text and any(term.role == PAUSE and "?" in term.key for term in run)
        wording = " ".join(map(_KEY, terms)) + "?" * is_question
        is_bangla = sum(map(_SCRIPT, terms)) >= 0 and language_of(wording) == "bn"
        return Prepared(terms, tuple(self._phrases(run, kept)), negations, counts, wording, is_bangla, is_question)

    def _read_token(self, token: Token) -> Term:
        text, key, kind = token
        if kind in ("pause", "emoji", "link", "mention"):
            return Term(text, key, key, PAUSE if kind == "pause" else ORNAMENT)
        key = self._unstretched(key).removesuffix("'s") if kind == "word" else key
        if key == "no" != token.key:  # "Nooo" is a cry.
            return Term(text, key, key, STOP_WORD, STOP_WORD_WEIGHT)
        if key in BANGLA_NEGATIONS or key in ENGLISH_NEGATIONS:
            return Term(text, key, NOT, NEGATION, notable=True)
        if key in STOP_WORDS or key in CLASSIFIERS:
            return Term(text, key, key, STOP_WORD, STOP_WORD_WEIGHT, kinds=listed_kinds(key), vector_row=self._row(key))
        if key in _PERCENT:
            return Term(text, key, "percent", WORD)
        return self._read_word(text, key)

    def _read_word(self, text: str, key: str) -> Term:
        lemma, negated, pos, _ = self._lexicon.analyse(key)
        # WordNet has "fallen" as an adjective, but in a text it is mostly the verb.
        if pos == "a" and (verbs := self._graph.irregular_lemmas(key).get("v")):
            lemma = verbs[0]
        lemma = lemma or key
        zipf = max(self._graph.zipf(key), self._graph.zipf(lemma))
        weight = min(max(COMMONEST_ZIPF - zipf, LEAST_WEIGHT), MOST_WEIGHT)
        entries = (entry for form in {key, lemma} for entry in self._graph.keys_from(form + " "))
        next_words = frozenset(entry.split()[1] for entry in entries) if self._graph.flags(lemma) else frozenset()
        notable, script = negated or may_start_number(key), 1 if language_of(key) == "bn" else -1
        tone, kinds = self._kinds(lemma)
        kinds, row = listed_kinds(key) or kinds, self._row(lemma)
        return Term(text, key, lemma, WORD, weight, pos, negated, notable, next_words, script, tone, kinds, row)

    def _row(self, key: str) -> int:
        return (self.meanings.grounded_row(key) or self.meanings.vector_row(key) or (-1,))[0]

    def _unstretched(self, key: str) -> str:
        """The commonest word that a stretched one may stand for: "sooo" is "so", and "coool" is "cool"."""
        if not _STRETCH.search(key):
            return key
        return max((_STRETCH.sub(r"\1" * times, key) for times in (2, 1, 3)), key=self._graph.zipf)

    def _with_numbers_and_negations(self, run: list[Term]) -> list[Term]:
        """Each number as one term, and a negation that was an ending as a term of its own."""
        keys = [term.key for term in run]
        joined: list[Term] = []
        at = 0
        while at < len(run):
            term = run[at]
            if term.notable and (number := read_number(keys, at)):
                digits = f"{number.value:.15g}"
                text = " ".join(part.text for part in run[at : number.end])
                weight = LEAST_WEIGHT if number.value == 1 else NUMBER_WEIGHT  # একটি is mostly just "a".
                joined.append(Term(text, digits, digits, NUMBER, weight))
                if number.unit:
                    joined.append(self._term(Token(number.unit, number.unit, "word")))
                at = number.end
                continue
            at += 1
            if term.role == NEGATION and keys[at : at + 1] == ["only"]:  # "Not only" denies nothing.
                term = term._replace(role=STOP_WORD)
            joined.append(term)
            if term.negated:
                joined.append(Term("-নি", "না", NOT, NEGATION))
        return joined

    def _phrases(self, run: list[Term], kept: list[int]) -> Iterator[Phrase]:
        for at, head in enumerate(run[:-1]):
            if not head.next_words or head.next_words.isdisjoint((run[at + 1].key, run[at + 1].lemma)):
                continue
            for stop in range(min(at + LONGEST_PHRASE, len(run)), at + 1, -1):
                *middle, last = run[at + 1 : stop]
                forms = ((head.key, last.key), (head.lemma, last.key), (head.key, last.lemma))
                keys = (" ".join((first, *map(_KEY, middle), final)) for first, final in forms)
                if last.role in (WORD, STOP_WORD) and (key := next(filter(self._graph.flags, keys), None)):
                    yield Phrase(key, bisect_left(kept, at), bisect_left(kept, stop))
                    break


def without_stop_words(text: Prepared) -> Prepared:
    """The text as the paper prepares it: single words, and no stop word unless there is nothing else."""
    terms = tuple(term for term in text.terms if term.role != STOP_WORD) or text.terms
    return text._replace(terms=terms, phrases=(), negations={}, counts={})


def denials(text: Prepared) -> list[Phrase]:
    """Each negation together with its predicate, under the predicate's lemma."""
    found = []
    for negation, denied in text.negations.items():
        if denied:
            predicate = denied[-1]
            found.append(Phrase(text.terms[predicate].lemma, min(negation, predicate), max(negation, predicate) + 1))
    return found


def _denied(run: list[Term], at: int) -> list[int]:
    """English negates what follows. Bangla negates what comes before, except in না খেয়ে and the like."""
    forward = run[at].key in ENGLISH_NEGATIONS
    if not forward and run[at].text == "না" and 0 < at < len(run) - 1:
        forward = run[at + 1].pos == "v" and run[at - 1].pos != "v" and run[at - 1].role != STOP_WORD
    step = 1 if forward else -1
    return _reach(run, at, step, _LIGHT_VERBS) or _reach(run, at, -step, _LIGHT_VERBS)


def _reach(run: list[Term], at: int, step: int, through: frozenset[str] = frozenset()) -> list[int]:
    """The nearest word of the clause in one direction, and the next too while the last is one to reach through."""
    found = []
    for near in range(at + step, min(max(at + 6 * step, -1), len(run)), step):
        if run[near].role == PAUSE:
            break
        if run[near].role == WORD:
            found.append(near)
            if run[near].lemma not in through:
                break
    return found
