"""One word in Latin letters, without its neighbours: what it is in Bangla, and how likely it is to be Bangla at all."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from math import inf
from operator import itemgetter
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from shobdojal.text.bangla.grammar.verbs import NEGATION_SHARE, RARE_SHARE
from shobdojal.text.bangla.roman import tables
from shobdojal.text.bangla.verb_forms import verb_readings
from shobdojal.text.patterns import lazy_pattern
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
LETTERS_OF_A_HALF = 4
SHORTEST_STEM, MOST_STEMS = 3, 2
# All in Zipf units.
CONVINCING = 1.0  # A reading that scores this much is not worth trying to beat.
COMPOUND_SHARE = -8.8  # Less the frequencies of its halves, and one more for each letter that a half is short.
RARE_READING = 2.0
LEAST_LOAN = 3.6  # Of the English word. A rarer one is as likely to sound like a Bangla word by chance.
LOAN_BONUS = 1.3
SLIP_SHARE = -2.5
BY_EAR_SHARE = -3.5
ENDING_SHARE = -1.8
ENGLISH_STEM_SHARE = -1.0
SHORT_FORM_ZIPF = 6.0
INITIALS_ZIPF, NOISE_ZIPF = 5.3, 6.8
LETTER_SHARE = -1.41  # One of 26.
UNCOUNTED_WORD, UNCOUNTED_STOP_WORD = 3.0, 6.0  # For a graph that has no frequencies.

_LATIN_WORD = lazy_pattern(f"[a-z]{{1,{MAX_LETTERS}}}")
WITH_DIGITS = lazy_pattern("[a-z]{1,9}66?[aeiou][a-z]{0,9}|6[aeiou][a-z]{2,9}|2(?:i|mi|ma?r|make|mk|mra|mader)")
_STRETCH = lazy_pattern(r"(.)\1\1+")
VOWEL = lazy_pattern("[aeiouy]")
_NEGATIONS = tuple(tables.NEGATIONS)
_NEGATED = lazy_pattern(f"(.{{2,}})({'|'.join(tables.NEGATIONS)})")
_JOINED = {
    latin + particle: ending + emphatic
    for latin, ending in {"": "", **tables.ENDINGS}.items()
    for particle, emphatic in {"": "", **tables.EMPHATICS}.items()
    if latin + particle and latin not in ("a", "k")
}
_LONGEST_ENDING = max(map(len, _JOINED))
_NO_JOINT = lazy_pattern("(?<![aeiouy])[ry](?!a)")  # These endings follow only a vowel.


class LatinWord(NamedTuple):
    readings: tuple[str, ...]  # As romanised Bangla, best first.
    scores: tuple[float, ...]
    odds: float  # log10 of how much likelier the letters are in romanised Bangla than in English.
    is_listed: bool  # The first reading is a word, and no guess.


class LatinWords:
    def __init__(self, vocabulary: Vocabulary, model: SpellingModel | None = None) -> None:
        self._vocabulary = vocabulary
        self._given_model = model
        self.english_zipf = lru_cache(CACHED_WORDS)(self._english_zipf)
        self.read = lru_cache(CACHED_WORDS)(self._read)
        self.best_listed = lru_cache(CACHED_WORDS)(self._best_listed)
        self.as_english = lru_cache(CACHED_WORDS)(self._as_english)
        self.in_bangla_script = lru_cache(CACHED_WORDS)(self._in_bangla_script)

    @cached_property
    def model(self) -> SpellingModel:
        return self._given_model or _shipped_model()

    def may_be_romanised(self, key: str) -> bool:
        if not is_latin_word(key) or key in tables.CHAT_ENGLISH:
            return False
        return self.english_zipf(key) < COMMON_ENGLISH or key in _mostly_bangla()

    def _english_zipf(self, word: str) -> float:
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
        """The score of the letters as noise, or as a mistyped English word."""
        return max(self.nearest_english(word)[0] + SLIP_SHARE, NOISE_ZIPF + LETTER_SHARE * len(word))

    def nearest_english(self, word: str) -> tuple[float, str]:
        """The commonest English word with one letter added, lost, changed or moved, after its frequency."""
        cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
        near = [
            head + letter + tail[skip:] for head, tail in cuts for letter in ("", *ascii_lowercase) for skip in (0, 1)
        ]
        near += [head[:-1] + tail[:1] + head[-1] + tail[1:] for head, tail in cuts]
        return max(zip(map(self._vocabulary.zipf, near), near, strict=True))

    def _read(self, word: str) -> LatinWord:
        scores, guessed = self._scores(word, english=False)
        if (by_ear := tables.ENGLISH_BY_EAR.get(word)) in scores and by_ear not in STOP_WORDS:
            scores[by_ear] += BY_EAR_SHARE  # অফ is the English word, and no Bangla one.
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:MAX_READINGS]
        score = scores[ranked[0]]
        zipf = self.english_zipf(word)
        if zipf >= LEAST_LOAN:  # Who writes লিংক in Bangla script writes link in Latin letters.
            loans = (self.loan(word), ranked[0]) if zipf >= EVERYDAY_ENGLISH else (self.loan(word),)  # fail is no ফাইল.
            zipf = max([zipf, *(scores.get(loan, -inf) + LOAN_BONUS for loan in loans if loan in self.model.borrowed)])
        elif not zipf:
            zipf = self.model.as_unlisted_english(word)
            if score < RARE_READING:
                zipf = max(zipf, self._as_compound(word)[0])
        in_order = tuple(map(scores.__getitem__, ranked))
        return LatinWord(tuple(ranked), in_order, score - zipf, ranked[0] not in guessed)

    def _in_bangla_script(self, word: str) -> str:
        """An English word as Bangla would write it."""
        if known := self.known_spelling(word):
            return known
        scores = self.as_english(word)
        best = max(scores, key=scores.__getitem__)
        score, compound = self.in_halves(word)
        return compound if score + LOAN_BONUS > scores[best] else best

    def in_halves(self, word: str) -> tuple[float, str]:
        """Its score and its spelling as two English words. A half is no Bangla word: the vid of vidmate is not বাদ."""
        score, halves = self._as_compound(word)
        return score, "".join(self.known_spelling(half) or self.model.guess(half, True)[1] for half in halves)

    def _best_listed(self, word: str) -> tuple[str, float] | None:
        return max(self.model.readings(word).items(), key=itemgetter(1), default=None)

    def _as_english(self, word: str) -> dict[str, float]:
        """The scored Bangla spellings of the letters, if they are those of an English word."""
        return self._scores(word, english=True)[0]

    def known_spelling(self, word: str) -> str:
        if listed := tables.ENGLISH_BY_EAR.get(word) or tables.LETTER_NAMES.get(word) or self.loan(word):
            return listed
        if len(word) <= MOST_INITIALS and not VOWEL.search(word):
            return initials(word)
        return self.model.english.get(word, "")

    def _as_compound(self, word: str) -> tuple[float, tuple[str, ...]]:
        """The score and the halves of two English words that are written as one, as brands are: playstore."""
        zipf = self._vocabulary.zipf
        best: tuple[float, tuple[str, ...]] = (-inf, ())
        for at in range(2, len(word) - 1):
            if (first := zipf(word[:at])) >= COMMON_ENGLISH and (second := zipf(word[at:])) >= COMMON_ENGLISH:
                shortness = sum(max(0, LETTERS_OF_A_HALF - letters) for letters in (at, len(word) - at))
                best = max(best, (first + second + COMPOUND_SHARE - shortness, (word[:at], word[at:])))
        return best

    def _scores(self, word: str, english: bool) -> tuple[dict[str, float], set[str]]:
        """Every reading, and those among them that are only guessed from the letters."""
        scores, guessed = self._listed(word, english), set()
        guesses: list[tuple[float, str]] = []
        if max(scores.values(), default=-inf) < CONVINCING:
            guesses = [self.model.guess(_STRETCH.sub(r"\1", word), english)]
            if len(word) < MOST_INITIALS:
                guesses.append((INITIALS_ZIPF + LETTER_SHARE * len(word), initials(word)))
            guessed = {key for _, key in guesses if key not in scores and not self._vocabulary.flags(key)}
            for stem, ending in _stems(word)[:MOST_STEMS]:
                found = self._listed(stem, english).items()
                guesses += [(score + ENDING_SHARE, tables.with_ending(key, ending)) for key, score in found]
        if self.english_zipf(word) < COMMON_ENGLISH:
            guesses += self._english_with_ending(word)
        for score, key in guesses:
            scores[key] = max(score, scores.get(key, score))
        return scores, guessed

    def _listed(self, word: str, english: bool) -> dict[str, float]:
        scores = self.model.readings(_STRETCH.sub(r"\1", word), english)
        if word in tables.SHORT_FORMS:
            scores[tables.SHORT_FORMS[word]] = SHORT_FORM_ZIPF
        # Chat joins a negation to its verb far more often than print does.
        if not english and word.endswith(_NEGATIONS) and (parts := _NEGATED.fullmatch(word)):
            for verb, score in self.model.readings(parts[1]).items():
                if takes_negation(verb):
                    key = verb + tables.NEGATIONS[parts[2]]
                    scores[key] = max(score + NEGATION_SHARE, scores.get(key, -inf))
        return scores

    def _english_with_ending(self, word: str) -> Iterator[tuple[float, str]]:
        """An English word or a name keeps its own spelling before a Bangla ending: busta, Sylhete."""
        for stem, ending in _stems(word):
            if written := self.known_spelling(stem):
                key, zipf = tables.with_ending(written, ending), self._vocabulary.zipf
                as_typed = min(zipf(written), zipf(stem) + LOAN_BONUS)
                yield max(min(zipf(key), as_typed), as_typed + ENDING_SHARE, 0) + ENGLISH_STEM_SHARE, key


def _stems(word: str) -> list[tuple[str, str]]:
    """Each way to take an ending off the word, the longest first, with that ending in Bangla script."""
    cuts = range(max(SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word))
    return [(word[:at], _JOINED[word[at:]]) for at in cuts if word[at:] in _JOINED and not _NO_JOINT.match(word, at)]


def takes_negation(word: str) -> bool:
    """Whether it is a verb form that না may be written on. ভাব and ঘট are not: ভাবনা and ঘটনা are nouns."""
    return any(reading.share > RARE_SHARE or len(word) > 3 for reading in verb_readings(word))


def initials(word: str) -> str:
    return "".join(map(tables.LETTER_NAMES.__getitem__, word))


def without_digits(key: str) -> str:
    """Some type 6 for ছ, and 2 for তু or তো.

    >>> [without_digits(key) for key in ("ki6u", "2mar", "6ta", "mp3")]
    ['kichu', 'tomar', '6ta', 'mp3']
    """
    return key.replace("6", "ch").replace("2", "tu" if key[-1] == "i" else "to") if WITH_DIGITS.fullmatch(key) else key


def is_latin_word(key: str) -> bool:
    return _LATIN_WORD.fullmatch(key) is not None


@cache
def _mostly_bangla() -> frozenset[str]:
    return frozenset(MOSTLY_BANGLA_FILE.read_text(encoding="ascii").split())


@cache
def _shipped_model() -> SpellingModel:
    from shobdojal.text.bangla.roman.model import load_model

    return load_model()
