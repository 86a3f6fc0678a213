"""One word in Latin letters, without its neighbours: what it is in Bangla, and how likely it is to be Bangla at all."""

from __future__ import annotations

import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from shobdojal.text.bangla.roman import tables
from shobdojal.text.stopwords import ENGLISH_NEGATIONS, STOP_WORDS
from shobdojal.text.vocabulary import HAS_SENSE, Vocabulary

if TYPE_CHECKING:
    from shobdojal.text.bangla.roman.model import SpellingModel

# Common in English text, but far commoner as Bangla: ami, kore. Any other common English word needs no model.
MOSTLY_BANGLA_FILE = Path(__file__).with_name("mostly_bangla.txt")
COMMON_ENGLISH = 2.8

CACHED_WORDS = 1 << 17
MAX_LETTERS = 30
MAX_READINGS = 5
# All in Zipf units.
CONVINCING = 1.0  # A reading that scores this much is not worth trying to beat.
KNOWN_BONUS = 0.3
LOAN_BONUS = 1.0
SLIP_SHARE = -3.5
ENDING_SHARE = -1.8
SHORT_FORM_ZIPF = 6.0
INITIALS_ZIPF, LETTER_SHARE = 6.0, -1.6
UNCOUNTED_WORD, UNCOUNTED_STOP_WORD = 3.0, 6.0  # For a graph that has no frequencies.

_LATIN_WORD = re.compile(f"[a-z]{{1,{MAX_LETTERS}}}")
_STRETCH = re.compile(r"(.)\1\1+")
_JOINED = {**tables.ENDINGS, **tables.EMPHATICS}
_JOINED_ENDING = re.compile(f"(.{{3,}}?)({'|'.join(_JOINED.keys() - {'a', 'k'})})")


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
        return is_latin_word(key) and (self.english_zipf(key) < COMMON_ENGLISH or key in _mostly_bangla())

    def english_zipf(self, word: str) -> float:
        if _STRETCH.search(word):
            return max(self.english_zipf(_STRETCH.sub(r"\1" * times, word)) for times in (1, 2))
        if zipf := self._vocabulary.zipf(word):
            return zipf
        if word in STOP_WORDS or word in ENGLISH_NEGATIONS:
            return UNCOUNTED_STOP_WORD
        return UNCOUNTED_WORD if self._vocabulary.flags(word) & HAS_SENSE else 0.0

    def as_english_slip(self, word: str) -> float:
        """The score of the letters as an English word with one letter added, lost, changed or out of turn."""
        cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
        near = [
            head + letter + tail[skip:] for head, tail in cuts for letter in ("", *ascii_lowercase) for skip in (0, 1)
        ]
        near += [head[:-1] + tail[:1] + head[-1] + tail[1:] for head, tail in cuts]
        return max(map(self._vocabulary.zipf, near)) + SLIP_SHARE

    def _read(self, word: str) -> LatinWord:
        scores, guess = self._scores(word, english=False)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:MAX_READINGS]
        score = scores[ranked[0]]
        as_english = self.english_zipf(word) or self.model.as_unlisted_english(word)
        if loan := self.model.loans.get(word):  # Who writes লিংক in Bangla script writes link in Latin letters.
            as_english = max(as_english, self._vocabulary.zipf(loan) + LOAN_BONUS)
        return LatinWord(tuple(ranked), score, score - as_english, ranked[0] != guess)

    def _in_bangla_script(self, word: str) -> str:
        """An English word as Bangla would write it."""
        if loan := tables.ENGLISH_BY_EAR.get(word) or tables.LETTER_NAMES.get(word) or self.model.loans.get(word):
            return loan
        scores, _ = self._scores(word, english=True)
        return max(scores, key=scores.__getitem__)

    def _scores(self, word: str, english: bool) -> tuple[dict[str, float], str]:
        """Every reading, and the one among them that is only a guess, if any."""
        scores, guess = self._listed(word, english), ""
        if max(scores.values(), default=-99) < CONVINCING:
            score, letters = self.model.guess(word, english)
            others = [(score, letters), *self._unlisted(word, english)]
            if letters not in scores and not self._vocabulary.flags(letters):
                guess = letters
            for score, key in others:
                scores[key] = max(score, scores.get(key, score))
        flags = self._vocabulary.flags
        return {key: score + KNOWN_BONUS * bool(flags(key)) for key, score in scores.items()}, guess

    def _listed(self, word: str, english: bool) -> dict[str, float]:
        scores = self.model.readings(_STRETCH.sub(r"\1", word), english)
        if word in tables.SHORT_FORMS:
            scores[tables.SHORT_FORMS[word]] = SHORT_FORM_ZIPF
        return scores

    def _unlisted(self, word: str, english: bool) -> list[tuple[float, str]]:
        """The word as initials, and as a Bangla or English stem with an ending."""
        found = [(INITIALS_ZIPF + LETTER_SHARE * len(word), "".join(map(tables.LETTER_NAMES.__getitem__, word)))]
        if parts := _JOINED_ENDING.fullmatch(word):
            stem, ending = parts[1], _JOINED[parts[2]]
            stems = self._listed(stem, english)
            if loan := self.model.loans.get(stem):
                stems[loan] = max(self._vocabulary.zipf(loan), UNCOUNTED_WORD)
            found += [(score + ENDING_SHARE, tables.with_ending(key, ending)) for key, score in stems.items()]
        return found


def is_latin_word(key: str) -> bool:
    return _LATIN_WORD.fullmatch(key) is not None


@cache
def _mostly_bangla() -> frozenset[str]:
    return frozenset(MOSTLY_BANGLA_FILE.read_text(encoding="ascii").split())


@cache
def _shipped_model() -> SpellingModel:
    from shobdojal.text.bangla.roman.model import SpellingModel

    return SpellingModel()
