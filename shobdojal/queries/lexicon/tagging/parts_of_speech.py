"""Each token's part of speech, by a logistic regression on the clues of the word and of those around it."""

from __future__ import annotations

import math
import re
from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count, repeat
from typing import Any

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.lexicon.tagging.clues import Clues, WordFacts, WordReader
from shobdojal.queries.lexicon.tagging.sentences import Sentence
from shobdojal.queries.lexicon.tagging.weights import PLACES, REACH, SHOWN_AS, STEP, TAGS, Weights
from shobdojal.text.keys import Language, key_fault, language_of
from shobdojal.text.tokens import Kind

TITLE_SHARE = 0.6  # Of tokens that start with a capital.
STEPS_PER_TOKEN = 1500
TAG_COUNT = len(TAGS)

_SHOWN = np.array([TAGS.index(SHOWN_AS.get(tag, tag)) for tag in TAGS])
_LATIN = re.compile("[a-z\u00df-\u024f]")


@dataclass(slots=True, eq=False)
class WordType:
    """What all the tokens that are spelt alike share. For one that is no word, `key` is its kind or its mark."""

    key: str
    lang: Language  # Of the word, or else of its sentence.
    capitalised: bool
    facts: WordFacts | None  # None for one that is no word.
    record: bytes  # For `_likeliest_tags`. Bytes join far faster than arrays.
    lexemes: dict[str, Any]  # The tagger's, by tag.


@kernel
def _likeliest_tags(records: np.ndarray, effects: np.ndarray, tags: np.ndarray, chances: np.ndarray) -> None:
    """The likeliest part of speech of each token, and within it the likelier class.

    A record is the flags of a word's possible tags, the counts of its shared and of all its clues, and their rows.
    """
    scores, possible = np.zeros((len(tags) + 4 * REACH, TAG_COUNT), np.int64), np.empty(len(tags) + 2 * REACH, np.int64)
    at = 0
    for token in range(len(possible)):  # With the margins.
        possible[token], shared, clues = records[at], records[at + 1], records[at + 2]
        for clue in range(clues):
            row, reach = records[at + 3 + clue], REACH if clue < shared else 0
            for place in range(REACH - reach, REACH + reach + 1 if row else 0):
                for tag in range(TAG_COUNT):
                    scores[token + place, tag] += effects[row, place, tag]
        at += 3 + clues
    odds, shown = np.empty(TAG_COUNT), np.empty(TAG_COUNT)
    for token in range(len(tags)):
        shown[:] = 0
        for tag in range(TAG_COUNT):
            odds[tag] = math.exp(STEP * scores[token + 2 * REACH, tag]) * (possible[token + REACH] >> tag & 1)
            shown[_SHOWN[tag]] += odds[tag]
        best, total = 0, 0.0
        for tag in range(TAG_COUNT):
            total += odds[tag]
            if (shown[_SHOWN[tag]], odds[tag]) > (shown[_SHOWN[best]], odds[best]):
                best = tag
        tags[token], chances[token] = best, shown[_SHOWN[best]] / total


class PartsOfSpeech:
    def __init__(self, reader: WordReader, weights: Mapping[Language, Weights]) -> None:
        self._reader = reader
        unknown_clue = np.zeros((1, PLACES, TAG_COUNT), np.int8)
        self._effects = np.concatenate([unknown_clue, *(each.effects for each in weights.values())])
        rows = count(1)
        self._rows = {lang: dict(zip(each.clues, rows, strict=False)) for lang, each in weights.items()}
        self.word_type = lru_cache(CACHED_WORDS)(self._word_type)
        self._non_word = cache(self._describe)
        # What stands before a sentence and after it.
        self.margins = {lang: [self._non_word("edge", lang)] * REACH for lang in weights}

    def word_types(self, typed: list[str], sentence: Sentence) -> tuple[list[WordType], Language]:
        """The tokens, and the language of most of the words. Capitals mark no name in a title or at the start."""
        capitals = [False, *[token[:1].isupper() for token in typed[1:]]]
        if sum(capitals) > max(TITLE_SHARE * len(capitals), 2):
            capitals = [False] * len(capitals)
        words = list(map(self.word_type, sentence.keys, sentence.kinds, capitals))
        languages = [word.lang for word in words if word.facts]
        if 2 * languages.count("en") > len(languages):
            return [word if word.facts else self._non_word(word.key, "en") for word in words], "en"
        return words, "bn"

    def _word_type(self, key: str, kind: Kind, capitalised: bool) -> WordType:
        if kind != "word":
            return self._non_word(key[:1].replace("৷", "।") if kind == "pause" else kind, "bn")
        if language_of(key) == "bn":
            return self._describe(key, "bn", is_word=True)
        if _LATIN.match(key) and not key_fault(key):
            return self._describe(key, "en", capitalised, is_word=True)
        return self._non_word("foreign", "bn")

    def facts_and_clues(
        self, key: str, lang: Language, capitalised: bool, is_word: bool
    ) -> tuple[WordFacts | None, Clues]:
        return self._reader.describe(key, lang, capitalised) if is_word else (None, ([f"token={key}"], []))

    def _describe(self, key: str, lang: Language, capitalised: bool = False, is_word: bool = False) -> WordType:
        facts, (shared, own) = self.facts_and_clues(key, lang, capitalised, is_word)
        rows = list(map(self._rows[lang].get, shared + own, repeat(0)))
        record = array("i", [_flags(facts.tags if facts else TAGS), len(shared), len(rows), *rows]).tobytes()
        return WordType(key, lang, capitalised, facts, record, {})

    def tags(self, words: list[WordType], lang: Language) -> tuple[list[str], np.ndarray]:
        """The tag of each token of a sentence, and the chance that its part of speech is right."""
        records = b"".join([word.record for word in self.margins[lang] + words + self.margins[lang]])
        tags, chances = np.empty(len(words), np.int64), np.empty(len(words))
        choose = _likeliest_tags.for_job(STEPS_PER_TOKEN * len(words))
        choose(np.frombuffer(records, np.int32), self._effects, tags, chances)
        return [TAGS[tag] for tag in tags.tolist()], chances


@cache
def _flags(tags: tuple[str, ...]) -> int:
    return sum(1 << TAGS.index(tag) for tag in tags)
