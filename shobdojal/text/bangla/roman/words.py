"""One word in Latin letters, without its neighbours: what it is in Bangla, and how likely it is to be Bangla at all."""

from __future__ import annotations

import re
from functools import cache, cached_property, lru_cache
from math import inf
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from shobdojal.text.bangla.grammar.nouns import CONSONANTS
from shobdojal.text.bangla.grammar.verbs import NEGATION_SHARE, RARE_SHARE
from shobdojal.text.bangla.roman import tables
from shobdojal.text.bangla.verb_forms import verb_readings
from shobdojal.text.english.lemmas import dictionary_forms
from shobdojal.text.stopwords import ENGLISH_NEGATIONS, STOP_WORDS
from shobdojal.text.vocabulary import CACHED_WORDS, HAS_SENSE, Vocabulary

if TYPE_CHECKING:
    from shobdojal.text.bangla.roman.model import SpellingModel

# Common in English text, but far commoner as Bangla: ami, kore. Any other common English word needs no model.
MOSTLY_BANGLA_FILE = Path(__file__).with_name("mostly_bangla.txt")
COMMON_ENGLISH, EVERYDAY_ENGLISH = 2.8, 4.2

MAX_LETTERS = 30
MAX_READINGS = 5
MOST_INITIALS = 5
# All in Zipf units.
CONVINCING = 1.0  # A reading that scores this much is not worth trying to beat.
KNOWN_BONUS = 0.3
LOAN_BONUS = 1.3
SLIP_SHARE = -3.5
ENDING_SHARE = -1.8
SHORT_FORM_ZIPF = 6.0
INITIALS_ZIPF, NOISE_ZIPF = 5.3, 6.8
LETTER_SHARE = -1.41  # One of 26.
UNCOUNTED_WORD, UNCOUNTED_STOP_WORD = 3.0, 6.0  # For a graph that has no frequencies.

_LATIN_WORD = re.compile(f"[a-z]{{1,{MAX_LETTERS}}}")
_STRETCH = re.compile(r"(.)\1\1+")
VOWEL = re.compile("[aeiouy]")
_NEGATED = re.compile(f"(.{{2,}})({'|'.join(tables.NEGATIONS)})")
_JOINED = {**tables.ENDINGS, **tables.EMPHATICS}
_JOINED_ENDING = re.compile(f"(.{{3,}}?)({'|'.join(sorted(_JOINED.keys() - {'a', 'k'}))})")


class LatinWord(NamedTuple):
    readings: tuple[str, ...]  # As romanised Bangla, best first.
    score: float  # Of the first reading.
    odds: float  # log10 of how much likelier the letters are in romanised Bangla than in English.
    is_listed: bool  # The first reading is a word, and no guess.


class LatinWords:
    def __init__(self, vocabulary: Vocabulary, model: SpellingModel | None = None) -> None:
        self._vocabulary = vocabulary
        self._given_model = model
        self.read = lru_cache(CACHED_WORDS)(self._read)
        self.in_bangla_script = lru_cache(CACHED_WORDS)(self._in_bangla_script)

    @cached_property
    def model(self) -> SpellingModel:
        return self._given_model or _shipped_model()

    def may_be_romanised(self, key: str) -> bool:
        if not is_latin_word(key) or key in tables.CHAT_ENGLISH:
            return False
        return self.english_zipf(key) < COMMON_ENGLISH or key in _mostly_bangla()

    def english_zipf(self, word: str) -> float:
        if _STRETCH.search(word):
            return max(self.english_zipf(_STRETCH.sub(r"\1" * times, word)) for times in (1, 2))
        if zipf := self._vocabulary.zipf(word):
            return zipf
        if word in STOP_WORDS or word in ENGLISH_NEGATIONS:
            return UNCOUNTED_STOP_WORD
        return UNCOUNTED_WORD if self._vocabulary.flags(word) & HAS_SENSE else 0.0

    def loan(self, word: str) -> str:
        """How Bangla writes an English word that it has borrowed, or "" if it has not."""
        return tables.CHAT_ENGLISH.get(word) or self.model.loans.get(word, "")

    def as_slip(self, word: str) -> float:
        """The score of the letters as noise, or as an English word with one letter added, lost, changed or moved."""
        cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
        near = [
            head + letter + tail[skip:] for head, tail in cuts for letter in ("", *ascii_lowercase) for skip in (0, 1)
        ]
        near += [head[:-1] + tail[:1] + head[-1] + tail[1:] for head, tail in cuts]
        return max(max(map(self._vocabulary.zipf, near)) + SLIP_SHARE, NOISE_ZIPF + LETTER_SHARE * len(word))

    def _read(self, word: str) -> LatinWord:
        scores, guessed = self._scores(word, english=False)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:MAX_READINGS]
        score = scores[ranked[0]]
        as_english = self.english_zipf(word) or self.model.as_unlisted_english(word)
        if loan := self.loan(word):  # Who writes লিংক in Bangla script writes link in Latin letters.
            as_english = max(as_english, self._vocabulary.zipf(loan) + LOAN_BONUS)
        if ranked[0] in self.model.borrowed and self.english_zipf(word) >= EVERYDAY_ENGLISH:  # fail is not ফাইল.
            as_english = max(as_english, score + LOAN_BONUS)
        return LatinWord(tuple(ranked), score, score - as_english, ranked[0] not in guessed)

    def _in_bangla_script(self, word: str) -> str:
        """An English word as Bangla would write it."""
        if loan := tables.ENGLISH_BY_EAR.get(word) or tables.LETTER_NAMES.get(word) or self.loan(word):
            return loan
        if len(word) <= MOST_INITIALS and not VOWEL.search(word):
            return _initials(word)
        if inflected := self._as_inflected(word):
            return inflected
        scores, _ = self._scores(word, english=True)
        best = max(scores, key=scores.__getitem__)
        return best if scores[best] >= CONVINCING else self._as_compound(word) or best

    def _as_inflected(self, word: str) -> str:
        """A loan with an English ending: scored, themes."""
        for stem in dictionary_forms(word, {}, self._vocabulary):
            if (loan := self.loan(stem)) and loan[-1] in CONSONANTS:
                if word.endswith("ed"):
                    return loan + ("েড" if loan[-1] in "টড" else "ড")
                if word.endswith("ing"):
                    return loan + "িং"
                if word.endswith("s"):
                    return loan + ("েস" if loan[-1] in "সশজচ" else "স")
        return ""

    def _as_compound(self, word: str) -> str:
        """Two loans written as one word, as brands are: playstore."""
        halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return next((self.loan(one) + self.loan(two) for one, two in halves if self.loan(one) and self.loan(two)), "")

    def _scores(self, word: str, english: bool) -> tuple[dict[str, float], set[str]]:
        """Every reading, and those among them that are only guessed from the letters."""
        scores, guessed = self._listed(word, english), set()
        flags = self._vocabulary.flags
        if max(scores.values(), default=-inf) < CONVINCING:
            guesses = [self.model.guess(word, english)]
            if len(word) <= MOST_INITIALS:
                guesses.append((INITIALS_ZIPF + LETTER_SHARE * len(word), _initials(word)))
            guessed = {key for _, key in guesses if key not in scores and not flags(key)}
            for score, key in guesses + self._with_ending(word, english):
                scores[key] = max(score, scores.get(key, score))
        return {key: score + KNOWN_BONUS * bool(flags(key)) for key, score in scores.items()}, guessed

    def _listed(self, word: str, english: bool) -> dict[str, float]:
        scores = self.model.readings(_STRETCH.sub(r"\1", word), english)
        if word in tables.SHORT_FORMS:
            scores[tables.SHORT_FORMS[word]] = SHORT_FORM_ZIPF
        if not english and (parts := _NEGATED.fullmatch(word)):  # Chat writes it on far more often than print does.
            for verb, score in self.model.readings(parts[1]).items():
                if any(reading.share > RARE_SHARE or len(verb) > 3 for reading in verb_readings(verb)):
                    key = verb + tables.NEGATIONS[parts[2]]
                    scores[key] = max(score + NEGATION_SHARE, scores.get(key, -inf))
        return scores

    def _with_ending(self, word: str, english: bool) -> list[tuple[float, str]]:
        """The word as a Bangla or English stem with an ending."""
        parts = _JOINED_ENDING.fullmatch(word)
        if not parts:
            return []
        stems = self._listed(parts[1], english)
        if loan := self.loan(parts[1]):
            stems[loan] = max(self._vocabulary.zipf(loan), UNCOUNTED_WORD)
        return [(score + ENDING_SHARE, tables.with_ending(key, _JOINED[parts[2]])) for key, score in stems.items()]


def _initials(word: str) -> str:
    return "".join(map(tables.LETTER_NAMES.__getitem__, word))


def is_latin_word(key: str) -> bool:
    return _LATIN_WORD.fullmatch(key) is not None


@cache
def _mostly_bangla() -> frozenset[str]:
    return frozenset(MOSTLY_BANGLA_FILE.read_text(encoding="ascii").split())


@cache
def _shipped_model() -> SpellingModel:
    from shobdojal.text.bangla.roman.model import SpellingModel

    return SpellingModel()
