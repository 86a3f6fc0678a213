"""Bangla lemmas.

The tables in `grammar` propose readings of a word, and the vocabulary chooses among them. Each reading predicts how
common the form should be, from the frequency of another form that it implies: দেশে is the locative of দেশ because
দেশের is common, and ছেলে is a word of its own because ছেলেকে is. The highest prediction wins.
"""

from functools import lru_cache
from typing import NamedTuple

from shobdojal.text.grammar import closed_words, nouns
from shobdojal.text.grammar.nouns import CONSONANTS, GLIDING, Ending
from shobdojal.text.grammar.verbs import NEGATIVE_ENDINGS
from shobdojal.text.verb_forms import Verb, verb_readings, verbal_nouns
from shobdojal.text.vocabulary import ADJECTIVE, ADVERB, IN_DICTIONARY, NOUN, POS_FLAGS, VERB, Vocabulary

CACHED_WORDS = 1 << 17


class P:
    UNSEEN = 1.0
    SENSE = 0.3
    DICT = 1.0
    NONE = 1.2
    GEN = 0.3
    OBJ = 0.8
    CAP = 0.9
    ALONE = 1.0
    KNOWN = 0.3
    SIB = 0.5
    VERB = 0.3
    SELFKNOWN = 0.3
    SHORT = 1.0
    CASE = 0.0
    EMPH = 0.0
    CLS = 0.0
    EV = 0.3
    NEG = -0.7
    INFL = 0.9
    LEN = 0.15
    VLEN = 0.25
    SIBFLOOR = 2.5
    VN = 0.7
    VMIN = 3.0
    LISTED = 2.5
    WCAP = 1.5
    WFLOOR = 3.5


class Analysis(NamedTuple):
    lemma: str  # A word key.
    negated: bool  # A negation was taken off: পাননি is পাওয়া, negated.
    pos: str | None  # n, v, a or r, as far as the endings and the vocabulary tell.
    known: bool  # The vocabulary has the lemma.


class _Reading(NamedTuple):
    zipf: float  # What it predicts for the form.
    lemma: str
    pos: str | None = None
    negated: bool = False


_FIXED = {
    word: _Reading(9.0, word, pos)
    for words, pos in (
        (closed_words.PARTICLES, None),
        (closed_words.POSTPOSITIONS, None),
        (closed_words.ADVERBS, "r"),
        (closed_words.NEGATIVE_VERBS, "v"),
    )
    for word in words.split()
} | {
    form: _Reading(9.0, pronoun)
    for pronoun, forms in closed_words.PRONOUNS.items()
    for form in (pronoun, *forms.split())
}
_COUNTING = frozenset(nouns.COUNTING_WORDS.split())
_ONLY_POS = {flag: pos for pos, flag in POS_FLAGS.items()}


def _by_last_letter(endings: dict[str, Ending]) -> dict[str, list[tuple[str, Ending]]]:
    index: dict[str, list[tuple[str, Ending]]] = {}
    for letters, ending in endings.items():
        index.setdefault(letters[-1], []).append((letters, ending))
    return index


_CASES = _by_last_letter(nouns.CASES)
_CLASSIFIERS = _by_last_letter(nouns.CLASSIFIERS)
_EMPHATICS = _by_last_letter(nouns.EMPHATICS)


def _splits(word: str, endings: dict[str, list[tuple[str, Ending]]]) -> list[tuple[str, Ending]]:
    found = []
    for letters, ending in endings.get(word[-1], ()):
        if word.endswith(letters):
            stem = word[: -len(letters)]
            if len(stem) > 1 and stem[-1] in ending.after:
                found.append((stem, ending))
    return found


class Lemmatiser:
    """Finds lemmas with the help of one vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._flags = vocabulary.flags
        self._zipf = vocabulary.zipf
        self.analyse = lru_cache(CACHED_WORDS)(self._analyse)
        self._verb_zipf = lru_cache(None)(self._count_verb)

    def _analyse(self, key: str) -> Analysis:
        if " " in key:
            return self._phrase(key)
        _, lemma, pos, negated = self._word(key) if key else _Reading(0, key)
        flags = self._flags(lemma)
        if pos != "r" and lemma in verbal_nouns() and not flags & NOUN:
            pos = "v"
        return Analysis(lemma, negated, pos or _ONLY_POS.get(flags & 15), bool(flags))

    def _phrase(self, key: str) -> Analysis:
        head, _, last = key.rpartition(" ")
        if last in NEGATIVE_ENDINGS and not head.endswith(" " + last):
            return self.analyse(head)._replace(negated=True)
        ending = self.analyse(last)
        lemma = f"{head} {ending.lemma}"
        if not self._flags(lemma):
            for verb, _ in verb_readings(last):
                if self._flags(f"{head} {verb.lemma}"):
                    return Analysis(f"{head} {verb.lemma}", False, "v", True)
            if self._flags(key):
                return Analysis(key, False, None, True)
        return Analysis(lemma, ending.negated, ending.pos, bool(self._flags(lemma)))

    def _word(self, word: str) -> _Reading:
        if word in _FIXED:
            return _FIXED[word]
        plain = self._plain(word)
        for stem, ending in _splits(word, _EMPHATICS):
            inner = _FIXED.get(stem) or self._plain(stem)
            zipf = self._count(stem) + ending.share + P.EMPH - P.SHORT * _is_scrap(stem)
            if inner.lemma != stem or stem in _FIXED:
                zipf = max(zipf, self._count(word) - P.INFL, inner.zipf + ending.share) + 0.01
            if zipf > (self._own(word) if plain.lemma == word else plain.zipf + P.EV):
                return inner
        return plain

    def _plain(self, word: str) -> _Reading:
        if word.endswith(("ভাবে", "নুসারে", "ক্রমে")) and len(word) > 4:
            return _Reading(9.0, word, "r")
        readings = self._verbs(word)
        for stem, ending in _splits(word, _CASES):
            zipf, lemma = self._classified(stem) or (self._noun(stem), stem)
            if lemma != stem:
                zipf = max(zipf, self._count(stem))
            zipf = max(zipf + ending.share, (P.UNSEEN + P.LEN * (len(word) - len(stem))) * ending.alone)
            readings.append(_Reading(zipf + P.CASE, lemma, "n"))
        if classified := self._classified(word):
            readings.append(_Reading(*classified, "n"))
        if not readings:
            return _Reading(0.0, word)
        best = max(readings, key=lambda r: r.zipf)
        if classified and best.lemma == classified[1]:
            return best
        return best if best.zipf > self._own(word) else _Reading(0.0, word)

    def _verbs(self, word: str) -> list[_Reading]:
        readings = [
            _Reading(self._verb_zipf(verb) + share + P.VLEN * max(0, len(word) - len(verb.lemma)), verb.lemma, "v")
            for verb, share in verb_readings(word)
        ]
        if word.endswith(NEGATIVE_ENDINGS):
            stem = word[: word.rindex("ন")]
            readings += [
                _Reading(self._verb_zipf(verb) + share + P.NEG, verb.lemma, "v", True)
                for verb, share in verb_readings(stem)
                if share > -1.5
            ]
        return readings

    def _classified(self, word: str) -> tuple[float, str] | None:
        for stem, ending in _splits(word, _CLASSIFIERS):
            if stem in _COUNTING or stem in _FIXED or word in verbal_nouns():
                continue
            zipf = self._noun(stem) + ending.share + P.CLS
            if ending.alone:
                zipf = max(zipf, P.UNSEEN + P.ALONE)
            else:
                sibling = stem + ("টি" if word.endswith("টা") else "টা")
                zipf = min(zipf, max(self._count(sibling) + P.SIB, P.SIBFLOOR))
            if zipf > self._as_listed(word):
                return zipf, stem
        return None

    def _count(self, form: str) -> float:
        return self._zipf(form) or P.UNSEEN

    def _count_verb(self, verb: Verb) -> float:
        return max(min(self._count(verb.infinitive), self._count(verb.lemma) + P.VN) + P.VERB, P.VMIN)

    def _noun(self, stem: str) -> float:
        zipf = min(self._count(stem), max(self._witness(stem), P.UNSEEN) + P.CAP)
        if self._flags(stem) & (NOUN | ADJECTIVE | VERB):
            zipf = max(zipf, P.LISTED) + P.KNOWN
        return zipf - P.SHORT * (_is_scrap(stem) or stem in _FIXED)

    def _as_listed(self, word: str) -> float:
        flags = self._flags(word)
        if flags & (NOUN | ADJECTIVE | VERB):
            return max(self._count(word), P.LISTED) - P.SENSE
        return max(self._count(word) - (P.DICT if flags & IN_DICTIONARY else P.NONE), P.UNSEEN)

    def _witness(self, word: str) -> float:
        if word[-1] == "ে":
            return self._zipf(word + "কে") + P.OBJ
        return self._zipf(_genitive(word)) + P.GEN

    def _own(self, word: str) -> float:
        witness = self._witness(word)
        if self._flags(word) & (NOUN | ADJECTIVE | VERB):
            witness += P.SELFKNOWN
        return max(witness, self._count(word) - P.NONE, min(self._as_listed(word), max(witness + P.WCAP, P.WFLOOR)))


def _is_scrap(stem: str) -> bool:
    return len(stem) < 3 and stem[-1] not in CONSONANTS


def _genitive(noun: str) -> str:
    if noun[-1] in CONSONANTS:
        return noun + "ের"
    return noun + ("য়ের" if noun[-1] in GLIDING or len(noun) < 3 else "র")
