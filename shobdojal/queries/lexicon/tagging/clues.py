"""What can be said of a word out of context: the lemmas that it may have, and the clues to its part of speech."""

from __future__ import annotations

import heapq
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shobdojal.graph.schema import BANGLA, ENGLISH, INSTANCE_OF, PARTS_OF_SPEECH
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.lexicon.tagging.weights import TAGS
from shobdojal.text.bangla.word_shapes import possible_lemmas, shape_clues
from shobdojal.text.english.closed_words import CAPITALISED_TAGS, CLOSED_WORDS, OPEN_TAGS
from shobdojal.text.keys import Language, language_of

LONGEST_ENDING = 4
_NOT_NOUNS = [tag for tag in TAGS if tag != "n"]


class WordFacts(NamedTuple):
    lang: Language
    lemma: str  # Its key, where no sense decides it.
    verb_lemma: str
    senses: dict[str, list[int]]  # Rows, by part of speech.
    tags: Sequence[str]  # Those that it may have.
    shared_clues: list[str]  # These bear on the words around it too.
    own_clues: list[str]

    def lemma_as(self, pos: str) -> str:
        return self.verb_lemma if pos == "v" else self.lemma


class WordReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._graph = lexicon, lexicon.graph
        senses = self._graph.senses
        self._synset, self._word, self._order = senses.synset.data, senses.word.data, senses.order.data
        self._uses, self._confidence, self._starts = senses.uses.data, senses.confidence.data, senses.starts.data
        self._pos, self._hierarchy = self._graph.synset_pos.data, self._graph.synset_language.data
        self._senses: dict[str, dict[str, list[int]]] = {"": {}}
        self._headword_clues = lru_cache(CACHED_WORDS)(self._find_headword_clues)

    def facts(self, key: str, capitalised: bool) -> WordFacts:
        facts = self._bangla(key) if language_of(key) == "bn" else self._english(key, capitalised)
        facts.shared_clues.append(f"word={key}")
        facts.own_clues.extend([f"end={key[-size:]}" for size in range(1, min(len(key), LONGEST_ENDING + 1))])
        facts.own_clues.extend(("any", f"zipf={int(self._graph.zipf(key))}"))
        return facts

    def senses(self, key: str) -> dict[str, list[int]]:
        """A headword's senses by part of speech, commonest first. Those on WordNet's synsets shut out any others."""
        if (known := self._senses.get(key)) is not None:
            return known
        if (word := self._graph.word_index(key)) is None:
            return {}
        found: dict[int, dict[str, list[int]]] = {BANGLA: {}, ENGLISH: {}}
        for row in sorted(range(self._starts[word], self._starts[word + 1]), key=self._order.__getitem__):
            synset = self._synset[row]
            found[self._hierarchy[synset]].setdefault(PARTS_OF_SPEECH[self._pos[synset]], []).append(row)
        self._senses[key] = senses = found[ENGLISH] or found[BANGLA]
        return senses

    def is_named(self, row: int) -> bool:
        """Whether a name may have this sense: a place, a person, a month or a faith. Rose is no flower."""
        synset = self._synset[row]
        return self._graph.lemmas(synset)[0][0].isupper() or bool(self._graph.related(synset, (INSTANCE_OF,)))

    def _bangla(self, key: str) -> WordFacts:
        graph = self._graph
        analysis, _, respellings = self._lexicon.forms.resolve(key)
        as_verb, as_other = possible_lemmas(key, analysis)
        senses: dict[str, list[int]] = {}
        variants = [] if analysis.known else [form.key for form in respellings[:1]]
        for parts, keys in (("nar", as_other), ("v", as_verb)):
            for lemma in (*keys, *variants):
                for pos, rows in self.senses(lemma).items():
                    if pos in parts and pos not in senses:
                        senses[pos] = rows
        lemma, inflected = analysis.lemma, analysis.lemma != key
        head = self.senses(lemma)
        first = next(iter(head), "")
        if first == "n" and analysis.pos != "v" and self.is_named(head[first][0]):
            # A well-known name outweighs whatever else its letters could be: ঢাকায় is seldom "covers".
            return WordFacts("bn", lemma, as_verb[0], senses, TAGS, [f"named={inflected}"], [f"order={''.join(head)}"])
        word = graph.word_index(key)
        leading = None if word is None else graph.leading_tag(word)
        shared = [f"kind={leading or first}:{inflected and key[-1]}", f"form={analysis.pos}:{inflected and key[-2:]}"]
        own = [f"may={''.join(sorted(senses))}:{inflected}"]
        own += [f"lacks={pos}:{inflected}" for pos in PARTS_OF_SPEECH if senses and pos not in senses]
        own += self._headword_clues(lemma, inflected)
        shared.append(f"lemma={lemma}")
        # A verbal noun takes a noun's endings, but its senses are the verb's.
        tags = _NOT_NOUNS if as_verb is as_other and "v" in senses and "n" not in senses else TAGS
        return WordFacts("bn", as_other[0], as_verb[0], senses, tags, shared, own + shape_clues(key, analysis, graph))

    def _find_headword_clues(self, lemma: str, inflected: bool) -> tuple[str, ...]:
        head = self.senses(lemma)
        clues = [f"order={''.join(head)}:{inflected}"]
        if first := next(iter(head), ""):
            clues.append(f"first={first}:{inflected}:{int(4 * self._confidence[head[first][0]])}")
        if (headword := self._graph.word_index(lemma)) is not None:
            clues += [f"tag={tag}:{inflected}" for tag in self._graph.tags(headword)]
            clues.append(f"english={self._translated_pos(lemma)}:{inflected}")
        return tuple(clues)

    def _translated_pos(self, key: str) -> str:
        rows = self._lexicon.translation_rows(key)
        english = self._graph.word_key(self._graph.translations.english[rows[0]]) if rows else ""
        return next(iter(self.senses(english)), "")

    def _english(self, key: str, capitalised: bool) -> WordFacts:
        stem = key if key in CLOSED_WORDS else key.removesuffix("'s")
        analysis, forms, _ = self._lexicon.forms.resolve(stem)
        senses: dict[str, list[int]] = {}
        for form in forms:
            for pos, rows in self.senses(form.key).items() if form.likely else ():
                if form.pos >> PARTS_OF_SPEECH.index(pos) & 1:
                    senses[pos] = self._merged(senses[pos], rows) if pos in senses else rows
        uses = {pos: sum(self._uses[row] + 0.2 for row in rows) for pos, rows in senses.items()}
        ending = "" if analysis.lemma == stem else "s" if stem[-1] == "s" else "ing" if stem[-1] == "g" else "ed"
        likeliest = max(uses, key=uses.__getitem__, default="")
        tags = CLOSED_WORDS.get(key, CAPITALISED_TAGS if capitalised else OPEN_TAGS)
        kind = "+".join(tags) if key in CLOSED_WORDS else "'s" if stem != key else f"{likeliest}:{ending}"
        shared = [f"kind={kind}", f"may={''.join(sorted(senses))}:{capitalised}"]
        own = [f"share={pos}:{round(math.log2(count / sum(uses.values())))}" for pos, count in uses.items()]
        own += [f"capital={capitalised}:{likeliest}", f"inflected={''.join(sorted(senses))}:{key[-2:]}:{bool(ending)}"]
        own += [f"lacks={pos}" for pos in PARTS_OF_SPEECH if senses and pos not in senses]
        return WordFacts("en", stem, stem, senses, tags, shared, own)

    def _merged(self, *senses: list[int]) -> list[int]:
        return list(heapq.merge(*senses, key=lambda row: -self._uses[row]))
