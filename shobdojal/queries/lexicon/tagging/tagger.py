"""Tagging a text, a sentence at a time: first the parts of speech, and then the senses within them."""

from __future__ import annotations

import math
from functools import lru_cache, partial
from itertools import pairwise
from typing import Literal, NamedTuple, cast

import numpy as np

from shobdojal.graph.schema import LANGUAGES, PARTS_OF_SPEECH
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.lexicon.tagging.clues import WordReader
from shobdojal.queries.lexicon.tagging.parts_of_speech import Item, PartsOfSpeech, sentence_items
from shobdojal.queries.lexicon.tagging.phrases import PhraseFinder
from shobdojal.queries.lexicon.tagging.senses import Candidates, SenseMeasures
from shobdojal.queries.lexicon.tagging.sentences import Sentence, sentences
from shobdojal.queries.lexicon.tagging.weights import TAGS, Weights, shipped_weights
from shobdojal.text.english.closed_words import AUXILIARIES
from shobdojal.text.keys import Language

TokenTag = Literal["n", "v", "a", "r", "pron", "det", "postp", "prep", "conj", "part", "interj", "num", "punct", "x"]

SHOWN_AS = {"name": "n", "aux": "v"}
NON_WORDS: dict[str, TokenTag] = {"number": "num", "pause": "punct"}
# Adds up the probabilities of the classes that are shown alike.
_AS_SHOWN = np.array([[SHOWN_AS.get(one, one) == SHOWN_AS.get(other, other) for one in TAGS] for other in TAGS], "f")
_PARTICLE = [tag == "part" for tag in TAGS]  # A romanised ending that is written apart: "phone ta".


class TaggedToken(NamedTuple):
    """One token of a text. `confidence` is the chance that its synset is right, or without one its part of speech."""

    text: str
    start: int
    end: int
    lang: Language | None
    lemma: str
    pos: TokenTag
    synset: str | None
    confidence: float


# Twice as fast as calling the class.
_new_token = partial(tuple.__new__, TaggedToken)


class Choice(NamedTuple):
    lemma: str
    synset: str
    log_confidence: float


class WordClues(NamedTuple):
    """A word in one part of speech."""

    lang: Language
    key: str  # Of its lemma.
    lemma: str
    pos: TokenTag
    rows: tuple[int, ...]  # Of the senses to choose among.
    candidates: Candidates | None  # Only where there is more than one.
    vector: bytes


class ReadSentence(NamedTuple):
    readings: list[WordClues | None]
    chances: list[float]  # Of the parts of speech.
    measures: np.ndarray  # Of all the readings' candidates, end to end.


class Tagger:
    def __init__(self, lexicon: Lexicon, weights: Weights | None = None) -> None:
        self._lexicon, self._graph = lexicon, lexicon.graph
        self._weights = weights or shipped_weights()
        self._calibration = dict(zip(LANGUAGES, self._weights.calibration.tolist(), strict=True))
        self._words = WordReader(lexicon)
        self._parts_of_speech = PartsOfSpeech(self._words, self._weights)
        self._phrases = PhraseFinder(self._graph, self._words)
        self._senses = SenseMeasures(self._graph)
        self._reading = lru_cache(CACHED_WORDS)(self._find_reading)
        self._lemma_reading = lru_cache(CACHED_WORDS)(self._read_lemma)
        self.choice = lru_cache(CACHED_WORDS)(self._choice)

    def tag(self, text: str) -> list[TaggedToken]:
        return [token for sentence in sentences(text) for token in self._tokens(text, sentence)]

    def _tokens(self, text: str, sentence: Sentence) -> list[TaggedToken]:
        readings, chances, measures = self.read(text, sentence)
        odds = dict(zip(LANGUAGES, np.exp(self._weights.senses @ measures.T).tolist(), strict=True))
        tokens, taken = [], 0
        for start, end, key, kind, reading, chance in zip(*sentence, readings, chances, strict=True):
            if reading is None:
                tokens.append(_new_token((text[start:end], start, end, None, key, NON_WORDS.get(kind, "x"), None, 1.0)))
                continue
            lang, _, lemma, pos, rows, candidates, _ = reading
            synset = None
            if rows:
                best, share = 0, 1.0
                if candidates:
                    own = odds[lang][taken : (taken := taken + len(rows))]
                    best = own.index(most := max(own))
                    share = most / sum(own)
                lemma, synset, log_confidence = self.choice(rows[best])
                bias, of_pos, of_share, of_sense = self._calibration[lang]
                score = bias + of_pos * math.log(chance) + of_share * math.log(share) + of_sense * log_confidence
                chance = 1 / (1 + math.exp(-score))
            tokens.append(
                _new_token((text[start:end], start, end, lang, lemma, pos, synset, int(100 * chance + 0.5) / 100))
            )
        return tokens

    def read(self, text: str, sentence: Sentence) -> ReadSentence:
        """All that is known of a sentence before its senses are chosen."""
        endings = []
        if romanised := self._lexicon.roman.read(sentence.keys):
            sentence = sentence._replace(keys=[each.key for each in romanised])
            endings = [place for place, each in enumerate(romanised) if each.is_ending]
        items, lang = sentence_items(text, sentence)
        probabilities = self._parts_of_speech.probabilities(items, lang)
        if endings:
            probabilities[endings] = _PARTICLE
        shown = probabilities @ _AS_SHOWN
        # The likeliest part of speech; within it, the likelier class.
        tags = [TAGS[tag] for tag in (shown + 1e-3 * probabilities).argmax(axis=1).tolist()]
        readings = list(map(self._reading, items, tags))
        if lang == "en":
            self._join_english(items, tags, readings)
        else:
            self._join_bangla(items, readings)
        open_words = {place: each.candidates for place, each in enumerate(readings) if each and each.candidates}
        context = [each.vector if each else self._senses.no_vector for each in readings]
        return ReadSentence(readings, shown.max(axis=1).tolist(), self._senses.measures(open_words, context))

    def _join_english(self, items: list[Item], tags: list[str], readings: list[WordClues | None]) -> None:
        """Every word of a phrase gets the phrase's reading, and an auxiliary verb loses its senses."""
        lemmas = [each.key if each else "" for each in readings]
        for place, lemma in enumerate(lemmas):
            if lemma in AUXILIARIES and tags[place] == "v":
                following = (at for at in range(place + 1, len(tags)) if tags[at] not in ("r", "pron"))
                if (at := next(following, None)) and tags[at] == "v" and items[at].is_word:
                    tags[place] = "aux"
                    readings[place] = self._reading(items[place], "aux")
        for places, key, tag in self._phrases.phrases(
            [item.key if item.is_word else "" for item in items], lemmas, tags
        ):
            readings[places.start : places.stop] = [self._reading(Item(key, "en", True), tag)] * len(places)

    def _join_bangla(self, items: list[Item], readings: list[WordClues | None]) -> None:
        """The verbs of a compound get its reading. A noun in it keeps its own."""
        for place, (before, verb) in enumerate(pairwise(readings), 1):
            if (
                before
                and verb
                and verb.pos == "v"
                and self._phrases.is_verb(key := f"{items[place - 1].key} {verb.key}")
            ):
                readings[place] = self._reading(Item(key, verb.lang, True), "v")
                if before.pos == "v":
                    readings[place - 1] = readings[place]

    def _find_reading(self, item: Item, tag: str) -> WordClues | None:
        facts = self._parts_of_speech.profile(item).facts
        if facts is None:
            return None
        pos = SHOWN_AS.get(tag, tag)
        return self._lemma_reading(item.lang, facts.lemma_as(pos), tuple(facts.senses.get(pos, ())), tag)

    def _read_lemma(self, lang: Language, lemma: str, senses: tuple[int, ...], tag: str) -> WordClues:
        """What all the forms of a lemma share."""
        pos, rows = SHOWN_AS.get(tag, tag), self._senses.likely(senses)
        key = self._graph.word_key(self._graph.senses.word.item(rows[0])) if rows else lemma
        if tag == "name":
            rows = tuple(filter(self._words.is_named, rows))
        elif tag == "aux":
            rows = ()
        candidates = self._senses.candidates(rows, tag == "name") if len(rows) > 1 else None
        vector = self._senses.word_vector(key) if pos in PARTS_OF_SPEECH else self._senses.no_vector
        shown = cast(TokenTag, "prep" if (lang, pos) == ("en", "postp") else pos)
        return WordClues(lang, key, self._lexicon.name(key), shown, rows, candidates, vector)

    def _choice(self, row: int) -> Choice:
        graph, senses = self._graph, self._graph.senses
        lemma, synset = graph.word_names[senses.word.item(row)], graph.synset_ids[senses.synset.item(row)]
        return Choice(lemma, synset, math.log(senses.confidence.item(row)))
