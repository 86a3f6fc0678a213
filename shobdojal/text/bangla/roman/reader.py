"""Which language each token of a text is in, and the Bangla that its Latin words stand for."""

from collections.abc import Sequence
from functools import lru_cache

from shobdojal.text.bangla.noun_forms import CASES, CLASSIFIERS
from shobdojal.text.bangla.roman import tables
from shobdojal.text.bangla.roman.endings import COUNTED, NEVER_WORDS, TYPED_APART, TokenReading, as_emphatic, as_ending
from shobdojal.text.bangla.roman.ranking import SpellingRanker
from shobdojal.text.bangla.roman.sounds import likeness, skeleton
from shobdojal.text.bangla.roman.syllables import paired_cuts
from shobdojal.text.bangla.roman.words import MOST_INITIALS, VOWEL, LatinWords, initials, is_latin_word, without_digits
from shobdojal.text.english.lemmas import dictionary_forms
from shobdojal.text.keys import language_of
from shobdojal.text.numbers import CARDINALS
from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.stopwords import STOP_WORDS
from shobdojal.text.vocabulary import CACHED_WORDS, Vocabulary

# All are log10 of odds, or Zipf frequencies.
LEAST_ODDS = 1.0  # For Bangla, of a word that stands alone.
MOST_ODDS = 3.0  # No word is surer of its language than this: it may be a name, or a slip.
SWITCH = 0.3  # Against a change of language from one word to the next.
LEAN = 0.2  # Towards Bangla, in a text that has some.
COMMONEST_ENGLISH = 5.5  # English in a Bangla sentence is mostly nouns and verbs, and seldom "a" or "to".
UNSURE_READING = 3.0  # Then the letters may as well spell any word with their consonants.
# Whether a text has any Bangla is told by its everyday words. English text has Bangla names and titles too.
EVERYDAY_SCORE = 2.5
EVERYDAY_READING = 4.8
FAMILIAR_ENGLISH = 3.55
LEAST_SIGNS = 0.5
PER_ENGLISH_WORD, PER_FUNCTION_WORD = 0.15, 0.6  # More signs are needed for each.

SOUNDS_THE_SAME, MISTYPED, SAME_BUT_FOR_VOWELS = 0.8, 0.7, 0.65

_TWO_OR_SIX = lazy_pattern("[26][a-z]")
_SYLLABLES = lazy_pattern("[^aeiou]{0,2}(?:[aeiou]+[^aeiou]{0,2})+")
_BIJOY = lazy_pattern("[^aeiou]v[^aeiouhl]|[^aeiour]v$|^w[^aeiouh]|[^aeiou]w[^aeiouy]")  # There v is া and w is ি.
_NUMBER_WITH_ENDING = lazy_pattern(r"([\d.,:]+)([a-z]+)")
_NO_TOKEN = TokenReading("other", "")


class RomanReader:
    """Reads Latin words with the help of one vocabulary. Every argument is a word key."""

    def __init__(self, vocabulary: Vocabulary, words: LatinWords | None = None) -> None:
        self.vocabulary = vocabulary
        self.words = words or LatinWords(vocabulary)
        self.ranker = SpellingRanker(self.words, vocabulary)
        remember = lru_cache(CACHED_WORDS)
        self.may_be_romanised = remember(self.words.may_be_romanised)
        self._sign = remember(self._find_sign)
        self._against = remember(self._find_against)
        self._odds = remember(self._find_odds)
        self._token = remember(self._read_token)

    def bangla_for(self, key: str, romanised: bool = False) -> tuple[str, ...]:
        """The Bangla words that one Latin word may stand for, best first. Unless it is known to be `romanised`,
        there are none for an English word, or for what looks like a slip for one.
        """
        key = without_digits(key)
        parts = key.split(" ")
        if len(parts) > 1:
            keys = self.bangla_keys(parts, romanised) if romanised or not self.vocabulary.flags(key) else None
            return (" ".join(filter(None, keys)),) if keys else ()
        if romanised:
            return self.words.read(key).readings if is_latin_word(key) else ()
        if not self.may_be_romanised(key) or dictionary_forms(key, {}, self.vocabulary):
            return ()
        if not VOWEL.search(key) or _BIJOY.search(key):
            return ()
        word = self.words.read(key)
        is_likely = word.is_listed and word.odds >= LEAST_ODDS
        return word.readings if is_likely and word.scores[0] - self.words.as_slip(key) >= LEAST_ODDS else ()

    def read(
        self, keys: Sequence[str], romanised: bool = False, typed: Sequence[str] = ()
    ) -> list[TokenReading] | None:
        """A reading for each token of a text, or None if nothing in it is romanised. `romanised` says that it is.

        The tokens as they were `typed` show by their capitals which may be names.
        """
        if _TWO_OR_SIX.search(" ".join(keys)):
            keys = list(map(without_digits, keys))
        has_romanised = self._has_romanised(keys) and not self._has_only_names(keys, typed)
        if not (romanised or has_romanised):
            return None
        readings = self.first_readings(keys, has_romanised)
        return self._with_endings(keys, self.ranker.choose(keys, readings, to_write=False))

    def spell(self, keys: Sequence[str]) -> list[TokenReading]:
        """A reading for each token of a text that is to be written in Bangla script, English words too."""
        return self._with_endings(keys, self.ranker.choose(keys, self.first_readings(keys), to_write=True))

    def first_readings(self, keys: Sequence[str], has_romanised: bool = False) -> list[TokenReading]:
        """Each token's language, with its likeliest reading in that language."""
        odds = list(map(self._odds, keys))
        if not (has_romanised or self._has_romanised(keys)):
            odds = self._if_english(keys, odds)
        is_bangla = iter(_likeliest_languages([each for each in odds if each is not None]))
        return [self._token(key, each is not None and next(is_bangla)) for key, each in zip(keys, odds, strict=True)]

    def bangla_keys(self, keys: Sequence[str], romanised: bool = False) -> list[str] | None:
        """The `joined_keys` of a text, or None if nothing in it is romanised."""
        readings = self.read(keys, romanised)
        return None if readings is None else self.joined_keys(readings)

    @staticmethod
    def joined_keys(readings: list[TokenReading]) -> list[str]:
        """The keys as they would be in Bangla script. An ending joins the word before it, and leaves "" behind."""
        spelt = [reading.bangla or reading.key for reading in readings]
        host = 0
        for at, reading in enumerate(readings):
            if reading.is_ending and readings[host].bangla:
                spelt[host], spelt[at] = tables.with_ending(spelt[host], reading.key), ""
            else:
                host = at
        return spelt

    def may_spell(self, latin: str, bangla: str) -> bool:
        """Whether these Latin letters could have been typed for this Bangla word or its stem, if not most likely."""
        if not is_latin_word(latin) or not bangla:
            return False
        word = self.words.read(latin)
        if word.scores[0] < UNSURE_READING and (paired_cuts(bangla, latin) or likeness(latin, bangla) >= MISTYPED):
            return True
        spellings = (*word.readings, self.words.in_bangla_script(latin), initials(latin))
        stems = {bangla, *(stem for slot in (CASES, CLASSIFIERS) for stem, _ in slot.splits(bangla))}
        return not stems.isdisjoint(spellings) or any(_sound_the_same(latin, stem) for stem in stems)

    def may_be_initials(self, key: str) -> bool:
        """Whether a word that stands out in capitals is spelt out (NID, BNP), and not stressed (NA, BEST, NASA)."""
        if not 1 < len(key) < MOST_INITIALS or (len(key) > 3 and _SYLLABLES.fullmatch(key)):
            return False
        zipf = self.words.english_zipf(key)
        return self.words.read(key).scores[0] < EVERYDAY_READING and zipf < EVERYDAY_READING

    def _has_romanised(self, keys: Sequence[str]) -> bool:
        doubtful = list(filter(self.may_be_romanised, keys))
        if all(len(key) > 2 and self.words.english_zipf(key) >= FAMILIAR_ENGLISH for key in doubtful):
            return False  # "hate speech" has no হাতে.
        # Reading a rare word is slow, so first see whether the commonest English words already outweigh them all.
        if sum(map(self._against, filter(STOP_WORDS.__contains__, keys))) > MOST_ODDS * len(doubtful):
            return False
        signs = sum(map(self._sign, doubtful)) - LEAST_SIGNS
        if signs < 0:  # Rare words are judged as single words are.
            return sum(map(is_latin_word, keys)) == len(doubtful) and all(map(self._is_rare_word, doubtful))
        return signs >= sum(map(self._against, keys))

    def _find_against(self, key: str) -> float:
        """How much an English word counts against its text's being romanised."""
        if not is_latin_word(key) or self.words.read(key).odds >= -LEAST_SIGNS:
            return 0.0
        return PER_ENGLISH_WORD + PER_FUNCTION_WORD * (key in STOP_WORDS)

    def _has_only_names(self, keys: Sequence[str], typed: Sequence[str]) -> bool:
        """Whether its Bangla words are a title or a name among English ones: "Boi Mela starts today"."""
        small = [key for key, text in zip(keys, typed, strict=False) if text.islower()]
        if len(small) < 2:
            return False
        if not any(text[:1].isupper() for text in typed[1:]):  # "Dhoni has not retired".
            is_english = not STOP_WORDS.isdisjoint(small) and not any(map(self.may_be_romanised, small))
            is_title = typed[0].istitle() and is_latin_word(keys[0])
            return is_english and is_title and self.words.read(keys[0]).readings[0] not in STOP_WORDS
        if not any(self.may_be_romanised(key) and self._sign(key) > 0 for key in small):
            return True
        later = zip(keys[1:], typed[1:], strict=True)
        return not self._has_romanised([keys[0], *(key for key, text in later if not text.istitle())])

    def _with_endings(self, keys: Sequence[str], readings: list[TokenReading]) -> list[TokenReading]:
        for at, key in enumerate(keys):
            if at and readings[at].bangla in COUNTED and readings[at - 1].language == "romanised":
                counts = (each for each in self.words.read(keys[at - 1]).readings[:2] if each in CARDINALS)
                readings[at - 1] = self.ranker.as_bangla(next(counts, readings[at - 1].key))
            if key in TYPED_APART:
                host = readings[at - 1] if at else _NO_TOKEN
                following = readings[at + 1] if at + 1 < len(keys) else _NO_TOKEN
                if ending := as_emphatic(key, host, self.vocabulary) or as_ending(key, readings[at], host, following):
                    readings[at] = TokenReading("romanised", ending, ending, True)
                elif readings[at].key in NEVER_WORDS:
                    words = (each for each in self.words.read(key).readings if each not in NEVER_WORDS)
                    readings[at] = self.ranker.as_bangla(next(words, readings[at].key))
        return readings

    def _if_english(self, keys: Sequence[str], odds: list[float | None]) -> list[float | None]:
        """If the words lean to English, then "age" and "to" are English too, and only names may be Bangla."""
        others = {
            at for at, key in enumerate(keys) if odds[at] is not None and self._token(key, True).language != "name"
        }
        if sum(odds[at] or 0 for at in others) >= 0:
            return odds
        return [-MOST_ODDS if at in others else each for at, each in enumerate(odds)]

    def _is_rare_word(self, key: str) -> bool:
        readings = self.bangla_for(key)
        return bool(readings) and readings[0] not in self.words.model.names

    def _find_sign(self, key: str) -> float:
        """How surely the word shows that its text has romanised Bangla."""
        if _BIJOY.search(key):
            return -MOST_ODDS
        word = self.words.read(key)
        if not word.is_listed or word.readings[0] in self.words.model.names:
            return 0.0
        return max(0.0, min(word.odds, word.scores[0] - EVERYDAY_SCORE, MOST_ODDS))

    def _find_odds(self, key: str) -> float | None:
        """For Bangla and against English, in a text that has both. None for a number or a sign."""
        if is_latin_word(key) and key not in tables.CHAT_ENGLISH:
            word = self.words.read(key)
            as_loan = (word.readings[0], self.words.loan(key))
            is_loan = key not in STOP_WORDS and not self.words.model.borrowed.isdisjoint(as_loan)
            odds = LEAN + (word.odds if is_loan else max(word.odds, word.scores[0] - COMMONEST_ENGLISH))
            return min(odds, SWITCH) if key in STOP_WORDS else odds  # Between English words, "to" is English.
        if not key[:1].isalpha():
            return None
        return MOST_ODDS if language_of(key) == "bn" else -MOST_ODDS

    def _read_token(self, key: str, is_bangla: bool) -> TokenReading:
        if not is_latin_word(key):
            if key[:1].isalpha():
                return TokenReading("bn", key, key) if language_of(key) == "bn" else TokenReading("en", key)
            number = _NUMBER_WITH_ENDING.fullmatch(key)
            if number and number[2] != "k" and number[2] in tables.ENDINGS:  # 18k is a thousand.
                return TokenReading("other", number[1] + tables.ENDINGS[number[2]])
            return TokenReading("other", key)
        if not is_bangla:
            return TokenReading("en", key, self.words.loan(key))
        return self.ranker.as_bangla(self.words.read(key).readings[0])


def _sound_the_same(one: str, other: str) -> bool:
    consonants = skeleton(one)
    is_long_and_same = len(consonants) > 2 and consonants == skeleton(other)
    return likeness(one, other) >= (SAME_BUT_FOR_VOWELS if is_long_and_same else SOUNDS_THE_SAME)


def _likeliest_languages(odds: list[float]) -> list[bool]:
    """Whether each word is Bangla, by Viterbi's method. `lead` is how far the best path to Bangla is ahead."""
    leads, lead = [], 0.0
    for each in odds:
        lead = each + min(max(lead, -SWITCH), SWITCH)
        leads.append(lead)
    is_bangla, pull = [], 0.0
    for lead in reversed(leads):
        is_bangla.append(lead + pull > 0)
        pull = SWITCH if is_bangla[-1] else -SWITCH
    return is_bangla[::-1]
