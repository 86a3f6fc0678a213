"""Tagging a text, a sentence at a time: first the parts of speech, then the phrases, and last the senses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Literal, NamedTuple, cast

import numpy as np

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.lexicon.tagging.clues import WordReader
from shobdojal.queries.lexicon.tagging.parts_of_speech import PartsOfSpeech, WordType
from shobdojal.queries.lexicon.tagging.phrases import Phrase, PhraseFinder, TaggedWords
from shobdojal.queries.lexicon.tagging.senses import SenseChooser, records
from shobdojal.queries.lexicon.tagging.sentences import Sentence, sentences
from shobdojal.queries.lexicon.tagging.weights import SHOWN_AS, Weights, shipped_weights
from shobdojal.text.english.closed_words import AUXILIARIES
from shobdojal.text.keys import Language
from shobdojal.text.tokens import Kind

TokenTag = Literal["n", "v", "a", "r", "pron", "det", "postp", "prep", "conj", "part", "interj", "num", "punct", "x"]

NON_WORDS: dict[str, TokenTag] = {"number": "num", "pause": "punct"}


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


class Lexeme(NamedTuple):
    """A word or phrase in one part of speech."""

    lang: Language | None  # None for a token that is no word.
    key: str  # Of its lemma.
    pos: TokenTag
    name: str  # The lemma as it is shown, if it may get no sense.
    record: bytes  # For choosing its sense.


class ReadSentence(NamedTuple):
    """All that is known of a sentence before its senses are chosen."""

    lexemes: list[Lexeme]
    chances: np.ndarray  # Of their parts of speech.
    places: list[int]  # Of each token's lexeme. The words of a phrase share one.
    typed: list[str]  # Each token.
    english: TaggedWords | None  # What phrases were sought in.


class Tagger:
    def __init__(self, lexicon: Lexicon, weights: Mapping[Language, Weights] | None = None) -> None:
        weights = weights or {"bn": shipped_weights("bn"), "en": shipped_weights("en")}
        self._lexicon, self._graph = lexicon, lexicon.graph
        self._reader = WordReader(lexicon)
        self._parts_of_speech = PartsOfSpeech(self._reader, weights)
        self.phrases = PhraseFinder(self._graph, self._reader, weights["en"].phrases)
        self.senses = SenseChooser(self._graph, self._reader, weights)
        self._spelt = cache(self._spell)

    def tag(self, text: str) -> list[TaggedToken]:
        tokens, spelt = [], self._spelt
        for sentence in sentences(text):
            lexemes, chances, places, typed, _ = self.read(text, sentence)
            choices = self.senses.choose(records([each.record for each in lexemes]), chances)
            rows, confidences = choices.row.tolist(), choices.confidence.tolist()
            for start, end, key, kind, place, token in zip(*sentence, places, typed, strict=True):
                lang, _, pos, lemma, _ = lexemes[place]
                synset, confidence = None, confidences[place]
                if lang is None:
                    lemma, pos, confidence = key, NON_WORDS.get(kind, "x"), 1.0
                elif rows[place] >= 0:
                    lemma, synset = spelt(rows[place])
                tokens.append(_new_token((token, start, end, lang, lemma, pos, synset, confidence)))
        return tokens

    def read(self, text: str, sentence: Sentence) -> ReadSentence:
        typed = [text[start:end] for start, end in zip(sentence.starts, sentence.ends, strict=True)]
        if romanised := self._lexicon.roman.read(sentence.keys, typed=typed):
            kinds: list[Kind] = [
                "word" if each.language == "romanised" else kind
                for each, kind in zip(romanised, sentence.kinds, strict=True)
            ]
            sentence = Sentence(sentence.starts, sentence.ends, [each.key for each in romanised], kinds)
        words, lang = self._parts_of_speech.word_types(typed, sentence)
        tags, chances = self._parts_of_speech.tags(words, lang)
        for place, each in enumerate(romanised or ()):
            if each.is_ending:  # It is written apart: "phone ta".
                tags[place], chances[place] = "part", 1
        lexemes = [word.lexemes.get(tag) or self._lexeme(word, tag) for word, tag in zip(words, tags, strict=True)]
        english = None
        if lang == "en":
            self._mark_auxiliaries(words, tags, lexemes)
            keys = [word.key if word.facts and word.lang == "en" else "" for word in words]
            gaps = [text[end:start] for end, start in zip(sentence.ends, sentence.starts[1:], strict=False)]
            english = TaggedWords(keys, [each.key for each in lexemes], tags, gaps)
        places = list(range(len(words)))
        phrases = list(self.phrases.phrases(english) if english else self._compound_verbs(words, tags, lexemes))
        for start, stop, key, pos in reversed(phrases):
            tag = "name" if (pos, tags[stop - 1]) == ("n", "name") and self._reader.is_named(key) else pos
            lexemes[start:stop] = [self._lexeme(self._parts_of_speech.word_type(key, "word", False), tag)]
            places[start:] = [start] * (stop - start) + [place - (stop - start - 1) for place in places[stop:]]
            chances = np.concatenate((chances[: start + 1], chances[stop:]))
        return ReadSentence(lexemes, chances, places, typed, english)

    def _mark_auxiliaries(self, words: list[WordType], tags: list[str], lexemes: list[Lexeme]) -> None:
        """Before another verb, "have" has no sense."""
        for place, lexeme in enumerate(lexemes):
            if lexeme.key in AUXILIARIES and tags[place] == "v":
                following = (at for at in range(place + 1, len(tags)) if tags[at] not in ("r", "pron"))
                if (at := next(following, None)) and tags[at] == "v" and words[at].facts:
                    tags[place], lexemes[place] = "aux", self._lexeme(words[place], "aux")

    def _compound_verbs(self, words: list[WordType], tags: list[str], lexemes: list[Lexeme]) -> Iterator[Phrase]:
        """The verbs of a Bangla compound stand for it. A noun in it keeps its own sense."""
        free = 0
        for place, verb in enumerate(lexemes[1:], 1):
            if verb.pos == "v" and self.phrases.is_compound_verb(key := f"{words[place - 1].key} {verb.key}"):
                yield Phrase(max(place - (lexemes[place - 1].pos == "v"), free), place + 1, key, "v")
                free = place + 1

    def _lexeme(self, word: WordType, tag: str) -> Lexeme:
        if tag not in word.lexemes:
            word.lexemes[tag] = self._new_lexeme(word, tag)
        return cast(Lexeme, word.lexemes[tag])

    def _new_lexeme(self, word: WordType, tag: str) -> Lexeme:
        if (facts := word.facts) is None:
            return Lexeme(None, word.key, "x", "", self.senses.record(word.key, word.key, word.lang, "interj", ()))
        pos = SHOWN_AS.get(tag, tag)
        senses = facts.senses.get(pos, ())
        lemma = senses[0][0] if senses else facts.verb_lemma if pos == "v" else facts.lemma
        record = self.senses.record(word.key, lemma, word.lang, tag, () if tag == "aux" else senses)
        shown = cast(TokenTag, "prep" if pos == "postp" and word.lang == "en" else pos)
        return Lexeme(word.lang, lemma, shown, "" if senses and tag == pos else self._lexicon.name(lemma), record)

    def _spell(self, row: int) -> tuple[str, str]:
        """The lemma and the synset of a sense."""
        graph, senses = self._graph, self._graph.senses
        return graph.word_names[senses.word.item(row)], graph.synset_ids[senses.synset.item(row)]
