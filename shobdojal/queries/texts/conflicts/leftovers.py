"""Links that no comparison of two single words can make: abbreviations, compounds, places and amounts."""

from __future__ import annotations

from functools import lru_cache
from itertools import product

from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.conflicts.statements import Statement
from shobdojal.queries.texts.grading import FIRM_LINK
from shobdojal.queries.texts.terms import Term
from shobdojal.text.bangla.roman.sounds import sound
from shobdojal.text.keys import word_key
from shobdojal.text.names import abbreviates, initials, lies_in

ABBREVIATION_LETTERS = range(2, 6)
SHORTEST_PART = 3
_ALSO_WRITTEN = {"k": "cq", "s": "c", "j": "gz", "b": "v", "u": "w", "a": "ow", "i": "e", "e": "a", "f": "p"}


class LeftoverLinker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._first_letters = lru_cache(CACHED_WORDS)(self._find_first_letters)

    def __call__(self, one: Statement, other: Statement) -> None:
        for side in (one, other) if one.loose and other.loose else ():
            if side.has_romanised:
                self._link_romanised(side)
            lemmas = [side.other.terms[near].lemma for near in side.other.loose]
            for place in side.loose.copy():
                term = side.terms[place]
                may_link = term.quantity or term.is_name or _abbreviation(term) or any(map(term.lemma.count, lemmas))
                if may_link and place in side.loose and place not in side.opposite:
                    self._link(side, place)
        for side in (one, other):
            if side.loose:  # A text may say twice what the other says once.
                said = {term.identity for term in side.other.terms if not term.quantity}
                side.account_for([place for place in side.loose if side.terms[place].identity in said])

    def _link_romanised(self, side: Statement) -> None:
        """A word in Latin letters has many readings, and the other text may show which was meant."""
        for place, near in product(side.loose.copy(), side.other.loose.copy()):
            typed, word = side.terms[place].text.lower(), side.other.terms[near]
            is_open = place in side.loose and near in side.other.loose
            theirs = word_key(word.text)
            if is_open and (typed == theirs if theirs.isascii() else self._lexicon.roman.may_spell(typed, theirs)):
                side.link([place], [near])

    def _link(self, side: Statement, place: int) -> None:
        term, other = side.terms[place], side.other
        if term.quantity:
            for near in other.loose:
                theirs = other.terms[near].quantity
                if theirs and term.quantity.agrees(theirs, _is_hedged(side, place) or _is_hedged(other, near)):
                    return side.link([place], [near])
            return None
        if (letters := _abbreviation(term)) and (words := self._spelt_out(letters, other)):
            return side.link([place], words)
        lemma, parts = term.lemma, []
        for near in other.loose:
            word = other.terms[near]
            if term.is_name and word.is_name and lies_in(term.identity, word.identity):
                return side.link([place], [near], FIRM_LINK)
            if word.lemma in lemma and near not in other.opposite and _is_part(word, term):
                parts.append(near)
        # স্বাস্থ্যমন্ত্রী is a মন্ত্রী, but no শিক্ষা মন্ত্রী.
        if parts and (parts[0] - 1 not in other.loose or lemma[0] == other.terms[parts[0]].lemma[0]):
            side.link([place], parts)
        return None

    def _spelt_out(self, letters: str, text: Statement) -> list[int]:
        least_loose = max(len(letters) - 1, 2)
        if len(text.loose) < least_loose:
            return []
        words = [place for place, term in enumerate(text.terms) if term.is_content]
        for start in range(len(words) - len(letters) + 1):
            if letters[0] not in self._first_letters(text.terms[words[start]].lemma):
                continue
            run = words[start : start + len(letters)]
            is_open = sum(place in text.loose for place in run) >= least_loose
            if is_open and abbreviates(letters, [self._first_letters(text.terms[place].lemma) for place in run]):
                return run
        return []

    def _find_first_letters(self, lemma: str) -> str:
        """As it is written, as it sounds, and in English."""
        if lemma.isascii():
            return lemma[0]
        first, graph = sound(lemma)[:1], self._lexicon.graph
        translations = graph.translations.english[self._lexicon.translation_rows(lemma)].tolist()
        return (
            lemma[0] + first + _ALSO_WRITTEN.get(first, "") + "".join(graph.word_key(word)[0] for word in translations)
        )


def _is_hedged(side: Statement, place: int) -> bool:
    return place > 0 and side.terms[place - 1].cue == "hedge"


@lru_cache(CACHED_WORDS)
def _abbreviation(term: Term) -> str:
    letters = initials(term.lemma if term.script == "bn" else term.key)
    is_short = term.text.isupper() if term.script == "en" else term.is_name or letters.isascii()
    return letters if is_short and len(letters) in ABBREVIATION_LETTERS else ""


def _is_part(word: Term, whole: Term) -> bool:
    part, lemma = word.lemma, whole.lemma
    is_long = len(part) >= SHORTEST_PART + part.isascii() and len(lemma) - len(part) > (word.is_name and whole.is_name)
    return is_long and (lemma.startswith(part) or lemma.endswith(part))
