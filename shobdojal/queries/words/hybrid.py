"""The method `hybrid`: five pieces of evidence, weighted and added, through a logistic curve."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shobdojal.graph.backend import Backend
from shobdojal.graph.kernels import kernel, unsigned
from shobdojal.graph.schema import BANGLA, PARTS_OF_SPEECH
from shobdojal.graph.store.meanings import Meanings, Weighted
from shobdojal.queries.lexicon.finder import CACHED_WORDS, NOTHING, Found, GraphWords, Lexicon
from shobdojal.queries.words import trails
from shobdojal.queries.words.measures import PATH
from shobdojal.queries.words.method import grid_by_pairs
from shobdojal.queries.words.results import Evidence, Part, WordSenses
from shobdojal.queries.words.taxonomy import Taxonomy
from shobdojal.queries.words.vectors import VectorGroups, cosine_pairs
from shobdojal.text.vocabulary import POS_FLAGS

WEIGHTS_FILE = Path(__file__).with_name("hybrid_weights.json")

PARTS = {
    "meaning": "cosine of the words' vectors, moved towards their senses' relatives and away from their antonyms",
    "kinship": "overlap of their likely English senses and those senses' parents, like and derived synsets",
    "bangla-kinship": "the same overlap in the Bangla WordNet",
    "antonymy": "how far their likely senses lie on opposite sides of WordNet's antonyms",
    "negative-affix": "1 if one word is the other with a negative affix",
}

# For the path that `explain` draws beside the parts.
EDGES_FOR_RARITY = 2.0  # Edges added for each factor of e by which a sense is rarer than the word's likeliest.
RAREST_ON_A_PATH = 0.1  # Against the likeliest.

MANY_PARTNERS = 2000


@kernel
def _dot_pairs(start: int, stop: int, table: Weighted, first: np.ndarray, second: np.ndarray, dots: np.ndarray) -> None:
    for pair in range(start, stop):
        i, i_end = unsigned(table.starts[first[pair]]), unsigned(table.starts[first[pair] + 1])
        j, j_end = unsigned(table.starts[second[pair]]), unsigned(table.starts[second[pair] + 1])
        total = 0.0
        while i < i_end and j < j_end:
            one, other = table.item[i], table.item[j]
            if one == other:
                total += np.float64(table.weight[i]) * table.weight[j]
            i += unsigned(one <= other)
            j += unsigned(other <= one)
        dots[pair] = total


@kernel
def _dot_rows(start: int, stop: int, table: Weighted, spread: np.ndarray, rows: np.ndarray, dots: np.ndarray) -> None:
    for place in range(start, stop):
        total = 0.0
        for entry in range(unsigned(table.starts[rows[place]]), unsigned(table.starts[rows[place] + 1])):
            total += np.float64(spread[unsigned(min(table.item[entry], len(spread) - 1))]) * table.weight[entry]
        dots[place] = total


def _dots(table: Weighted, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    dots = np.zeros(len(first))
    if len(first) < MANY_PARTNERS or (first != first[0]).any():
        _dot_pairs.over(len(first), 100 * len(first), table, first, second, dots)
    elif len(entries := np.arange(*table.starts[first[0] : first[0] + 2])):
        # One word against many, as for its neighbours: a look-up in its row, spread out, beats a merge.
        spread = np.zeros(table.item[entries[-1]] + 2, np.float32)
        spread[table.item[entries]] = table.weight[entries]
        _dot_rows.over(len(first), 30 * len(first), table, spread, second, dots)
    return dots


class WordRow(NamedTuple):
    """A word's row of the meanings; a compound's is its head's."""

    found: Found = NOTHING
    row: int = 0
    modifier_row: int = 0  # The row again, where there is no modifier.
    negated: bool = False
    identity: int = 0  # The same for the forms of one word; 0 for an unknown word.


class WordRows:
    def __init__(self, rows: np.ndarray, modifiers: np.ndarray, negated: np.ndarray, identity: np.ndarray) -> None:
        self.identity = identity
        self.rows = rows.astype(np.int32)
        self.negated, self.is_compound = negated != 0, rows != modifiers
        self.known = self.identity != 0
        self.rootless = np.zeros(len(rows), bool)
        self.heads, self.modifiers = (
            VectorGroups(np.arange(len(rows) + 1), each.astype(np.int32)) for each in (rows, modifiers)
        )

    def __len__(self) -> int:
        return len(self.rows)


class Hybrid:
    space: str | None = None

    def __init__(self, lexicon: Lexicon, backend: Backend, pos: str | None = None) -> None:
        self.lexicon = lexicon
        self._taxonomy = Taxonomy(lexicon.graph, backend, PATH)
        self.weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())
        self._meanings = Meanings(lexicon.graph)
        self._pos = pos
        self._word_row = lru_cache(CACHED_WORDS)(self._look_up)

    def _look_up(self, word: str) -> WordRow:
        resources = self._meanings.grounded_row, self._meanings.vector_row
        form, rows = found = self.lexicon.find(word, *resources, by_head=True)
        if form is None or (self._pos and not self._has_pos(form.key, rows[0])):
            return WordRow()
        (modifier_row,) = self.lexicon.find(form.modifier, *resources).items or rows
        identity = 2 * rows[0] + 1 + form.negated
        if form.found == "head":
            identity = -abs(hash((self.lexicon.analyse(word).lemma, form.negated)))
        return WordRow(found, rows[0], modifier_row, form.negated, identity)

    def _has_pos(self, key: str, row: int) -> bool:
        flags = self.lexicon.graph.flags(key) & POS_FLAGS[str(self._pos)]
        return bool(flags or self._senses(row))

    def find(self, word: str) -> Found:
        return self._word_row(word).found

    def profiles(self, words: Sequence[str]) -> WordRows:
        if isinstance(words, GraphWords) and not self._pos:  # A whole vocabulary, whose rows need no look-up.
            rows = words.numbers
            return WordRows(rows, rows, np.zeros(len(rows)), (2 * rows + 1) * self._meanings.has_meaning(rows))
        word_rows = [word_row[1:] for word_row in map(self._word_row, words)]
        return WordRows(*np.array(word_rows, np.int64).reshape(-1, 4).T.copy())

    def _senses(self, row: int) -> dict[int, float]:
        """A row's English synsets, likeliest first, with their shares."""
        table, pos = self._meanings.senses, self.lexicon.graph.synset_pos
        span = slice(table.starts[row], table.starts[row + 1])
        senses = sorted(zip(table.item[span].tolist(), table.weight[span].tolist(), strict=True), key=lambda s: -s[1])
        return {synset: share for synset, share in senses if self._pos in (None, PARTS_OF_SPEECH[pos[synset]])}

    def parts(self, left: WordRows, right: WordRows, first: np.ndarray, second: np.ndarray) -> Iterator[np.ndarray]:
        """The value of each of `PARTS` for these pairs."""
        meanings, rows = self._meanings, (left.rows.take(first), right.rows.take(second))
        # A verb's negative form is the opposite of its lemma, which no wordnet says.
        one_negated = left.negated.take(first) != right.negated.take(second)
        cosines = cosine_pairs(meanings.vectors, left.heads, right.heads, first, second)
        compounds = np.flatnonzero(left.is_compound.take(first) | right.is_compound.take(second))
        modifiers = cosine_pairs(meanings.vectors, left.modifiers, right.modifiers, first[compounds], second[compounds])
        cosines[compounds] = (cosines[compounds] + modifiers) / 2
        yield cosines
        yield np.sqrt(_dots(meanings.kin, *rows)) * ~one_negated
        yield _dots(meanings.bangla_kin, *rows) * ~one_negated
        yield np.sqrt(np.clip(-_dots(meanings.poles, *rows), one_negated, 1))
        yield np.clip(-_dots(meanings.affixes, *rows), one_negated, 1)

    def pairs(self, left: WordRows, right: WordRows, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        known = left.known.take(first) & right.known.take(second)
        if not known.any():
            return np.full(len(first), -np.inf)
        total = np.full(len(first), self.weights["bias"])
        for name, values in zip(PARTS, self.parts(left, right, first, second), strict=True):
            total += self.weights[name] * values
        scores = 1 / (1 + np.exp(-total))
        scores[left.identity.take(first) == right.identity.take(second)] = 1
        scores[~known] = -np.inf
        return scores

    def grid(self, rows: WordRows, columns: WordRows) -> np.ndarray:
        return grid_by_pairs(self.pairs, rows, columns)

    def explain(self, word1: str, word2: str) -> Evidence:
        readings = self._reading(word1), self._reading(word2)
        both = self.profiles([word1, word2])
        if not both.known.all():
            return Evidence(*readings)
        values = self.parts(both, both, np.array([0], np.int32), np.array([1], np.int32))
        parts = [
            Part(name, float(value[0]), self.weights[name], float(value[0]) * self.weights[name] + 0.0, meaning)
            for (name, meaning), value in zip(PARTS.items(), values, strict=True)
        ]
        bias = self.weights["bias"]
        parts.append(Part("bias", 1.0, bias, bias, "the score is 1 / (1 + exp(-sum)), or 1 for a word with itself"))
        left, right = self._sense_paths(word1), self._sense_paths(word2)
        meetings = (
            trails.best_meeting(self._taxonomy, left, right),
            trails.best_relation(self.lexicon.graph, left, right),
        )
        meeting = min(filter(None, meetings), key=lambda each: each.distance + each.lift, default=None)
        if meeting is None:
            return Evidence(*readings, parts=parts)
        return Evidence(*readings, *meeting.trail, meeting.ancestor, meeting.distance, parts)

    def _reading(self, word: str) -> WordSenses:
        """The word's senses, likeliest first, and all its translations."""
        form, rows = self.find(word)
        if form is None:
            return WordSenses()
        graph = self.lexicon.graph
        synsets = [*self._senses(rows[0]), *graph.senses.synset[self.lexicon.sense_rows(form.key, BANGLA)].tolist()]
        translations = graph.translations.english[self.lexicon.translation_rows(form.key)]
        return WordSenses(
            [graph.synset_names[synset] for synset in synsets], [graph.word_names[w] for w in translations]
        )

    def _sense_paths(self, word: str) -> list[trails.SensePath]:
        """The ways to the word's likelier senses, a rarer one counting as further away."""
        form, rows = self.find(word)
        assert form is not None
        senses, ways = self._senses(rows[0]), trails.ways_to_english_senses(self.lexicon, form.key)
        likeliest = max(senses.values(), default=1)
        return [
            ways[synset]._replace(lift=EDGES_FOR_RARITY * math.log(likeliest / share))
            for synset, share in senses.items()
            if synset in ways and share >= RAREST_ON_A_PATH * likeliest
        ]
