"""Links that no comparison of two single words can make: abbreviations, compounds, places and amounts."""

from __future__ import annotations

from functools import lru_cache

from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.conflicts.statements import Statement
from shobdojal.queries.texts.grading import FIRM_LINK
from shobdojal.queries.texts.sounds import sound
from shobdojal.queries.texts.terms import Term
from shobdojal.text.bangla.word_building import opposites_by_affix
from shobdojal.text.english.statements import NEGATIVE_PREFIXES, NEGATIVE_SUFFIX
from shobdojal.text.names import abbreviates, initials, lies_in

ABBREVIATION_LETTERS = range(2, 6)
SHORTEST_PART, SHORTEST_STEM = 3, 5
_ALSO_WRITTEN = {"k": "cq", "s": "c", "j": "gz", "b": "v", "u": "w", "o": "aw", "i": "e", "e": "a", "f": "p"}


class LeftoverLinker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._first_letters = lru_cache(CACHED_WORDS)(self._find_first_letters)

    def __call__(self, one: Statement, other: Statement) -> None:
        for side in (one, other):
            for place in side.loose.copy():
                if place in side.loose and place not in side.opposite:
                    self._link(side, place)
        for side in (one, other):
            if side.loose:  # A text may say twice what the other says once.
                said = {term.identity for term in side.other.terms}
                side.account_for(
                    [at for at in side.loose if side.terms[at].identity in said and not side.terms[at].quantity]
                )

    def _link(self, side: Statement, place: int) -> None:
        term, other = side.terms[place], side.other
        if term.quantity:
            for near in other.loose:
                theirs = other.terms[near].quantity
                if theirs and term.quantity.agrees(theirs, _is_hedged(side, place) or _is_hedged(other, near)):
                    return side.link([place], [near])
            return None
        if other.loose and (letters := _abbreviation(term)) and (words := self._spelt_out(letters, other)):
            return side.link([place], words)
        lemma, denied, parts = term.lemma, _denied_by(term.lemma), []
        for near in other.loose:
            word = other.terms[near]
            if word.lemma in denied:
                side.opposite[place], other.opposite[near] = near, place
                return None
            if term.is_name and word.is_name and lies_in(term.identity, word.identity):
                return side.link([place], [near], FIRM_LINK)
            if lemma[:SHORTEST_PART] == word.lemma[:SHORTEST_PART] or word.lemma in lemma:
                parts += [near] * (_is_part(word, term) and near not in other.opposite)
        # স্বাস্থ্যমন্ত্রী is a মন্ত্রী, but no শিক্ষা মন্ত্রী.
        if parts and (parts[0] - 1 not in other.loose or lemma[0] == other.terms[parts[0]].lemma[0]):
            side.link([place], parts)
        return None

    def _spelt_out(self, letters: str, text: Statement) -> list[int]:
        words = [place for place, term in enumerate(text.terms) if term.is_content]
        for start in range(len(words) - len(letters) + 1):
            run = words[start : start + len(letters)]
            is_open = sum(place in text.loose for place in run) >= max(len(run) - 1, 2)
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


@lru_cache(CACHED_WORDS)
def _denied_by(lemma: str) -> frozenset[str]:
    """The words that this one would deny, were its beginning or end a negative affix."""
    if not lemma.isascii():
        return frozenset(opposites_by_affix(lemma))
    stems = {lemma.removesuffix(NEGATIVE_SUFFIX), *map(lemma.removeprefix, NEGATIVE_PREFIXES)} - {lemma}
    return frozenset(form for stem in stems for form in (stem, stem.removesuffix("ed"), stem.removesuffix("d")))


def _is_part(word: Term, whole: Term) -> bool:
    """Whether the whole is a compound of the word, or is derived from its stem: বিস্ফোরণ, বিস্ফোরিত."""
    part, lemma = word.lemma, whole.lemma
    if len(part) >= SHORTEST_PART + part.isascii() and (lemma.startswith(part) or lemma.endswith(part)):
        return not (word.is_name and whole.is_name and len(lemma) - len(part) < 2)
    stem = max(min(len(part), len(lemma)) - 2, SHORTEST_STEM)
    return not (word.is_name and whole.is_name) and len(part) >= stem and lemma[:stem] == part[:stem]
