"""Each token's part of speech, by a logistic regression on the clues of the word and of those around it."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.lexicon.tagging.clues import WordFacts, WordReader
from shobdojal.queries.lexicon.tagging.sentences import LONGEST_SENTENCE, Sentence
from shobdojal.queries.lexicon.tagging.weights import PLACES, REACH, TAGS, Weights
from shobdojal.text.keys import Language, key_fault, language_of
from shobdojal.text.tokens import Kind

RULED_OUT = -30.0
TITLE_SHARE = 0.6  # Of tokens that start with a capital.

# By place and token: which of a sentence's effects, laid end to end after its margin, falls on that token.
_BEARING = np.array([(np.arange(LONGEST_SENTENCE) + PLACES - 1 - place) * PLACES + place for place in range(PLACES)])
_LATIN = re.compile("[a-z\u00df-\u024f]")


class Item(NamedTuple):
    """A token as the model sees it. For one that is no word, `key` is its kind or its punctuation mark."""

    key: str
    lang: Language  # Of the word, or else of its sentence.
    is_word: bool
    capitalised: bool = False


class Profile(NamedTuple):
    facts: WordFacts | None
    effects: bytes  # What it adds to each tag's score, at each place around it, as float32.


def edge(lang: Language) -> Item:
    """What stands before a sentence and after it."""
    return Item("edge", lang, False)


def sentence_items(text: str, sentence: Sentence) -> tuple[list[Item], Language]:
    """The tokens, and the language that most of the words are in. Capitals mark no name in a title or at the start."""
    capitals = [False, *[text[start].isupper() for start in sentence.starts[1:]]]
    if sum(capitals) > max(TITLE_SHARE * len(capitals), 2):
        capitals = [False] * len(capitals)
    items = list(map(_item, sentence.keys, sentence.kinds, capitals))
    languages = [item.lang for item in items if item.is_word]
    if 2 * languages.count("en") > len(languages):
        return [item if item.is_word else item._replace(lang="en") for item in items], "en"
    return items, "bn"


@lru_cache(CACHED_WORDS)
def _item(key: str, kind: Kind, capitalised: bool) -> Item:
    if kind != "word":
        return Item(key[:1].replace("৷", "।") if kind == "pause" else kind, "bn", False)
    if language_of(key) == "bn":
        return Item(key, "bn", True)
    return (
        Item(key, "en", True, capitalised) if _LATIN.match(key) and not key_fault(key) else Item("foreign", "bn", False)
    )


def clues_of(item: Item, facts: WordFacts | None) -> tuple[list[str], list[str]]:
    """The clues that bear on its neighbours too, and those that bear only on itself."""
    return (facts.shared_clues, facts.own_clues) if facts else ([f"token={item.key}"], [])


class PartsOfSpeech:
    def __init__(self, reader: WordReader, weights: Weights) -> None:
        self._reader, self._effects = reader, weights.effects
        self._rows: dict[str, dict[str, int]] = {"bn": {}, "en": {}}
        for clue, row in weights.clues.items():
            self._rows[clue[:2]][clue[3:]] = row
        self.profile = lru_cache(CACHED_WORDS)(self._profile)

    def _profile(self, item: Item) -> Profile:
        facts = self._reader.facts(item.key, item.capitalised) if item.is_word else None
        shared, own = clues_of(item, facts)
        rows = [row for row in map(self._rows[item.lang].get, shared + own) if row is not None]
        effects = np.add.reduce(self._effects.take(rows, axis=0))
        if facts and facts.tags is not TAGS:
            effects[REACH] += _ruled_out(tuple(facts.tags))
        # The clues would be most of what a remembered word takes up.
        return Profile(facts and WordFacts(*facts[:-2], [], []), effects.tobytes())

    def probabilities(self, items: list[Item], lang: Language) -> np.ndarray:
        """A row for each token of a sentence, and a column for each of `TAGS`."""
        margin = [self.profile(edge(lang)).effects] * REACH
        joined = b"".join(margin + [self.profile(item).effects for item in items] + margin)
        effects = np.frombuffer(joined, np.float32).reshape(-1, len(TAGS))
        odds: np.ndarray = np.exp(np.add.reduce(effects.take(_BEARING[:, : len(items)], axis=0)))
        return odds / np.add.reduce(odds, axis=1, keepdims=True)


@lru_cache
def _ruled_out(tags: tuple[str, ...]) -> np.ndarray:
    return np.array([0 if tag in tags else RULED_OUT for tag in TAGS], np.float32)
