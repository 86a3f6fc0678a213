"""What can be said of a word out of context: the lemmas that it may have, and the clues to its part of speech."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import INSTANCE_OF, PARTS_OF_SPEECH
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.lexicon.tagging.weights import TAGS
from shobdojal.text.bangla.word_shapes import possible_lemmas, shape_clues
from shobdojal.text.english.closed_words import CAPITALISED_TAGS, CLOSED_WORDS, OPEN_TAGS
from shobdojal.text.keys import Language
from shobdojal.text.vocabulary import POS_FLAGS

POS_COUNT = len(PARTS_OF_SPEECH)
LONGEST_ENDING = 4
UNCOUNTED_USES = 0.2  # What a sense counts for that no tagged text has.
_NOT_NOUNS = tuple(tag for tag in TAGS if tag != "n")

# A headword's key, and the start and end of its rows of senses in one part of speech. Thousands are made a second.
SenseRange = tuple[str, int, int]
_NO_SENSES: dict[str, SenseRange] = {}


class WordFacts(NamedTuple):
    lemma: str  # Its key, where no sense decides it.
    verb_lemma: str
    senses: dict[str, tuple[SenseRange, ...]]  # By part of speech, the commoner lemma first.
    tags: tuple[str, ...]  # Those that it may have.


# The clues that bear on the words around it too, and those that bear only on itself.
Clues = tuple[list[str], list[str]]


class WordReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._graph = lexicon, lexicon.graph
        graph, senses = self._graph, self._graph.senses
        self._synset, self._order, self._uses = senses.synset.data, senses.order.data, senses.uses.data
        self._confidence, self._starts = senses.confidence.data, senses.starts.data
        # A word's senses are sorted by this, so a search in a few bytes finds each part of speech's.
        groups = graph.synset_language * POS_COUNT + graph.synset_pos
        self._groups = groups.astype(np.uint8).take(senses.synset).tobytes()
        # Of one person, place or thing; and those that a name may have: a month or a faith too. Rose is no flower.
        self.instances = np.zeros(len(groups), bool)
        self.instances[graph.relations.start[graph.relations.type == INSTANCE_OF]] = True
        self.named = self.instances | graph.capitalised_synsets()
        self.senses = lru_cache(CACHED_WORDS)(self._find_senses)
        self._headword_clues = lru_cache(CACHED_WORDS)(self._find_headword_clues)

    def describe(self, key: str, lang: Language, capitalised: bool) -> tuple[WordFacts, Clues]:
        facts, (shared, own) = self._bangla(key) if lang == "bn" else self._english(key, capitalised)
        shared.append("word=" + key)
        own += ["end=" + key[-size:] for size in range(1, min(len(key), LONGEST_ENDING + 1))]
        own += "any", f"zipf={int(self._graph.zipf(key))}"
        return facts, (shared, own)

    def _find_senses(self, key: str) -> dict[str, SenseRange]:
        """A headword's senses by part of speech, commonest first. Those on WordNet's synsets shut out any others."""
        if (word := self._graph.word_index(key)) is None:
            return _NO_SENSES
        groups, first, stop = self._groups, self._starts[word], self._starts[word + 1]
        found: list[tuple[int, int, SenseRange]] = []
        while stop > first and (not found or groups[stop - 1] // POS_COUNT == groups[stop] // POS_COUNT):
            start = groups.find(groups[stop - 1], first, stop)
            found.append((self._order[start], groups[start] % POS_COUNT, (key, start, stop)))
            stop = start
        found.sort()
        return {PARTS_OF_SPEECH[pos]: senses for _, pos, senses in found}

    def uses(self, senses: SenseRange) -> float:
        _, start, stop = senses
        return float(sum(self._uses[start:stop]) + UNCOUNTED_USES * (stop - start))

    def is_named(self, key: str) -> bool:
        """Whether the headword's first sense as a noun is one that a name may have."""
        senses = self.senses(key).get("n")
        return senses is not None and bool(self.named[self._synset[senses[1]]])

    def _bangla(self, key: str) -> tuple[WordFacts, Clues]:
        graph, forms = self._graph, self._lexicon.forms
        analysis = forms.analyse(key)
        as_verb, as_other = possible_lemmas(key, analysis)
        senses: dict[str, tuple[SenseRange, ...]] = {}
        variants = [] if analysis.known else [form.key for form in forms.resolve(key).respellings[:1]]
        for parts, keys in (("nar", as_other), ("v", as_verb)):
            for lemma in keys + variants:
                for pos, rows in self.senses(lemma).items():
                    if pos in parts and pos not in senses:
                        senses[pos] = (rows,)
        lemma, inflected = analysis.lemma, analysis.lemma != key
        head = self.senses(lemma)
        first = next(iter(head), "")
        if first == "n" and analysis.pos != "v" and self.is_named(lemma):
            # A well-known name outweighs whatever else its letters could be: ঢাকায় is seldom "covers".
            return WordFacts(lemma, as_verb[0], senses, TAGS), ([f"named={inflected}"], [f"order={''.join(head)}"])
        word = graph.word_index(key)
        leading = None if word is None else graph.leading_tag(word)
        shared = [
            f"kind={leading or first}:{inflected and key[-1]}",
            f"form={analysis.pos}:{inflected and key[-2:]}",
            "lemma=" + lemma,
        ]
        own = [*_possible_clues("".join(senses), inflected), *self._headword_clues(lemma, inflected)]
        # A verbal noun takes a noun's endings, but its senses are the verb's.
        tags = _NOT_NOUNS if as_verb is as_other and "v" in senses and "n" not in senses else TAGS
        return WordFacts(as_other[0], as_verb[0], senses, tags), (shared, own + shape_clues(key, analysis, graph))

    def _find_headword_clues(self, lemma: str, inflected: bool) -> tuple[str, ...]:
        head = self.senses(lemma)
        clues = [f"order={''.join(head)}:{inflected}"]
        if first := next(iter(head), ""):
            clues.append(f"first={first}:{inflected}:{int(4 * self._confidence[head[first][1]])}")
        if (headword := self._graph.word_index(lemma)) is not None:
            clues += [f"tag={tag}:{inflected}" for tag in self._graph.tags(headword)]
        return tuple(clues)

    def _english(self, key: str, capitalised: bool) -> tuple[WordFacts, Clues]:
        stem = key if key in CLOSED_WORDS else key.removesuffix("'s")
        analysis, forms, _ = self._lexicon.forms.resolve(stem)
        senses: dict[str, tuple[SenseRange, ...]] = {}
        uses: dict[str, float] = {}
        for form in forms:
            for pos, rows in self.senses(form.key).items() if form.likely else ():
                if form.pos & POS_FLAGS[pos]:
                    count, before = self.uses(rows), uses.get(pos, 0)
                    senses[pos] = (rows, *senses.get(pos, ())) if count > before else (*senses[pos], rows)
                    uses[pos] = before + count
        ending = "" if analysis.lemma == stem else "s" if stem[-1] == "s" else "ing" if stem[-1] == "g" else "ed"
        likeliest, total, possible = (
            max(uses, key=uses.__getitem__, default=""),
            sum(uses.values()),
            "".join(sorted(uses)),
        )
        tags = CLOSED_WORDS.get(key, CAPITALISED_TAGS if capitalised else OPEN_TAGS)
        kind = "+".join(tags) if key in CLOSED_WORDS else "'s" if stem != key else f"{likeliest}:{ending}"
        shared = ["kind=" + kind, f"may={possible}:{capitalised}", f"ending={ending}"]
        own = [f"share={pos}:{ending}:{round(math.log2(count / total))}" for pos, count in uses.items()]
        own.append(f"uses={likeliest}:{int(math.log2(total + 1))}")
        is_named = "n" in senses and self.is_named(senses["n"][0][0])
        own += f"capital={capitalised}:{likeliest}:{is_named}", f"inflected={possible}:{key[-2:]}:{bool(ending)}"
        own += _possible_clues(possible, False)[1:]
        return WordFacts(stem, stem, senses, tags), (shared, own)


@lru_cache
def _possible_clues(possible: str, inflected: bool) -> tuple[str, ...]:
    """For the parts of speech in which a word has senses, and those in which it has none."""
    lacking = (pos for pos in PARTS_OF_SPEECH if possible and pos not in possible)
    return f"may={''.join(sorted(possible))}:{inflected}", *(f"lacks={pos}:{inflected}" for pos in lacking)
