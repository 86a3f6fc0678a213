"""From typed words to the rows that `hybrid` compares: each word's readings, and each reading's senses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of, take_rows
from shobdojal.graph.store.meanings import ByteVectors, Meanings, Weighted
from shobdojal.queries.lexicon.batches import WORDS_WORTH_ARRAYS, WordBatch
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Form, GraphWords, Lexicon
from shobdojal.text.vocabulary import HAS_SENSE, POS_FLAGS

SENSES_COMPARED = 8
SENSE_DIMENSIONS = 128  # The leading ones, which tell senses apart as well as all of them do.
WEAKEST_SENSE = 0.8  # Against the strongest of its reading.
OTHER_READING = 0.9  # What a form's less likely reading counts for: "numbers" as the book of the Bible.
NO_SENSE = 0.9  # The strength of a word's own vector, where that has to stand for a sense.


class WordReading(NamedTuple):
    """One word that a typed form can be."""

    form: Form
    row: int  # Of the meanings; a compound's is its head's.
    modifier_row: int  # The row again, where there is no modifier.
    identity: int  # The same for the forms of one word.
    pos: int  # Flags of the parts of speech that count.
    negated: bool
    likeliest: bool


class ReadingRows(NamedTuple):
    """The readings of a list of words. Word w has the readings `starts[w]` to `starts[w + 1]`.

    What they need is copied out of the graph, since a batch runs twice as fast when it all lies together.
    """

    starts: np.ndarray
    identity: np.ndarray
    negated: np.ndarray
    weight: np.ndarray
    modifier: np.ndarray  # A row of `vectors`: the reading's own, or one after those of all readings.
    vectors: ByteVectors
    poles: Weighted
    affixes: Weighted
    sense_starts: np.ndarray  # The rest has a row for each sense, a reading's strongest first.
    sense_row: np.ndarray  # Of the meanings.
    strength: np.ndarray
    sense_vectors: ByteVectors  # As long as their strengths.
    kin: Weighted


class WordRows:
    def __init__(self, readings: ReadingRows, everyday: np.ndarray) -> None:
        self.readings = readings
        self.everyday = everyday  # For each sense.
        self.known = np.diff(readings.starts) > 0
        self.rootless = np.zeros(len(self.known), bool)

    def __len__(self) -> int:
        return len(self.known)


class ReadingFinder:
    def __init__(self, lexicon: Lexicon, meanings: Meanings, pos: str | None) -> None:
        self._lexicon = lexicon
        self._meanings = meanings
        self._pos = POS_FLAGS[pos] if pos else HAS_SENSE
        self.of = lru_cache(CACHED_WORDS)(self._look_up)

    def _look_up(self, word: str) -> list[WordReading]:
        """The word's readings, likeliest first."""
        lexicon, resources = self._lexicon, (self._meanings.grounded_row, self._meanings.vector_row)
        if (synset := lexicon.synset_of(word)) is not None:
            pos = self._pos & 1 << int(lexicon.graph.synset_pos[synset])
            rows = self._meanings.synset_row(synset) if pos else ()
            return [WordReading(Form(lexicon.key(word)), row, row, -1 - synset, pos, False, True) for row in rows]
        found = lexicon.find_all(word, *resources, by_head=True)
        if len(found) > 1:
            lemma = lexicon.analyse(word).lemma
            # A vector alone, which any frequent form has, is no evidence of a word of its own.
            found = [each for each in found if each.form and self._meanings.grounded_row(each.form.key)] or found
            found.sort(key=lambda each: not (each.form and each.form.key == lemma))
        readings: list[WordReading] = []
        for form, (row,) in found:
            assert form is not None
            pos, modifier_row, identity = form.pos & self._pos, row, 2 * row + form.negated
            if self._pos != HAS_SENSE and not self.senses(row, pos):
                continue
            if form.found == "head":
                (modifier_row,) = lexicon.find(form.modifier, *resources).items or (row,)
                identity = hash((lexicon.analyse(word).lemma, form.negated))
            readings.append(WordReading(form, row, modifier_row, identity, pos, form.negated, not readings))
        return readings

    def senses(self, row: int, pos: int) -> dict[int, float]:
        """A row's synsets in these parts of speech, likeliest first, with their shares."""
        table, synset_pos = self._meanings.senses, self._lexicon.graph.synset_pos
        span = slice(table.starts[row], table.starts[row + 1])
        senses = sorted(zip(table.item[span].tolist(), table.weight[span].tolist(), strict=True), key=lambda s: -s[1])
        return {synset: share for synset, share in senses if pos >> int(synset_pos[synset]) & 1}

    def rows(self, words: Sequence[str]) -> WordRows:
        if isinstance(words, GraphWords):  # Dictionary forms, which need no look-up.
            known = self._meanings.has_meaning(words.numbers)
            row = words.numbers[known].astype(np.int64)
            same = np.ones(len(row), np.int64)
            return self._with_senses(starts_of(known), row, row, 2 * row, self._pos * same, 0 * same, same)
        stored = self._stored(words)
        others = np.flatnonzero(np.bincount(stored[0], minlength=len(words)) == 0).tolist()
        found = [(place, *reading[1:]) for place in others for reading in self.of(words[place])]
        columns = np.hstack((stored, np.array(found, np.int64).reshape(-1, len(stored)).T))
        owner, *by_word = columns.take(np.argsort(columns[0], kind="stable"), axis=1)
        return self._with_senses(row_starts(owner, len(words)), *by_word)

    def _stored(self, words: Sequence[str]) -> np.ndarray:
        """What `of` would give for the common forms that are words with senses: their places, then its columns."""
        if len(words) < WORDS_WORTH_ARRAYS or self._pos != HAS_SENSE:
            return np.zeros((len(WordReading._fields), 0), np.int64)
        readings, _ = WordBatch.of(self._lexicon, words).stored
        usable = (readings.tier == 0) & (readings.likely != 0) & self._meanings.grounded[readings.word]
        owner, row, pos, _, negated, _, is_lemma = np.array(readings, np.int64)[:, usable]
        order = np.lexsort((-is_lemma, owner))
        columns = np.array((owner, row, row, 2 * row + negated, pos, negated))[:, order]
        return np.vstack((columns, np.diff(columns[0], prepend=-1) != 0))

    def _with_senses(self, starts: np.ndarray, *columns: np.ndarray) -> WordRows:
        row, modifier_row, identity, pos, negated, likeliest = columns
        meanings = self._meanings
        owner, entries, strength = self._compared_senses(row, pos)
        sense_row = meanings.senses.item[entries].astype(np.int64) + meanings.first_synset_row
        bare = np.flatnonzero(np.bincount(owner, minlength=len(row)) == 0)
        everyday = meanings.everyday[entries]
        if len(bare):  # A word without senses stands for its own.
            at = np.searchsorted(owner, bare)
            owner, sense_row = np.insert(owner, at, bare), np.insert(sense_row, at, row[bare])
            strength = np.insert(strength, at, NO_SENSE if meanings.by_senses else 1)
            everyday = np.insert(everyday, at, not meanings.by_senses)
        is_compound = modifier_row != row
        readings = ReadingRows(
            starts,
            identity,
            negated != 0,
            np.where(likeliest, 1, OTHER_READING),
            np.where(is_compound, len(row) - 1 + np.cumsum(is_compound), np.arange(len(row))),
            self.vectors(np.concatenate((row, modifier_row[is_compound]))),
            _rows_of(meanings.poles, row),
            _rows_of(meanings.affixes, row),
            row_starts(owner, len(row)),
            sense_row,
            strength,
            self._shortened(sense_row, strength),
            _rows_of(meanings.kin, sense_row),
        )
        return WordRows(readings, everyday)

    def vectors(self, rows: np.ndarray) -> ByteVectors:
        vectors = self._meanings.vectors
        return ByteVectors(vectors.matrix.take(rows, axis=0), vectors.scale[rows])

    def _shortened(self, rows: np.ndarray, lengths: np.ndarray) -> ByteVectors:
        matrix = self._meanings.vectors.matrix[rows, :SENSE_DIMENSIONS]
        return ByteVectors(matrix, lengths / np.sqrt(np.einsum("ij,ij->i", matrix, matrix, dtype=np.int32).clip(1)))

    def _compared_senses(self, rows: np.ndarray, pos: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each sense: the place of its reading, its entry in the table of senses, and its strength."""
        meanings = self._meanings
        starts, entries = take_rows(meanings.senses.starts, rows if meanings.by_senses else rows[:0])
        owner, synset = owners_of(starts), meanings.senses.item[entries]
        fits = pos[owner] >> self._lexicon.graph.synset_pos[synset] & 1 > 0
        strength = meanings.strength[entries].astype(float)
        strongest = strength[starts[owner]]
        owner, entries, strength, strongest = (column[fits] for column in (owner, entries, strength, strongest))
        # The first sense in the parts of speech that count takes the place of the first of all.
        first = row_starts(owner, len(rows))[owner]
        relative = strength / strength[first]
        kept = (np.arange(len(owner)) - first < SENSES_COMPARED) & (relative >= WEAKEST_SENSE)
        return owner[kept], entries[kept], (relative * strongest)[kept]


def _rows_of(table: Weighted, rows: np.ndarray) -> Weighted:
    starts, entries = take_rows(table.starts, rows)
    return Weighted(starts, table.item[entries], table.weight[entries])
