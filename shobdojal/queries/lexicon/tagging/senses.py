"""Choosing among a word's senses: by how common each is, its nearness to the sentence, and its collocations."""

from __future__ import annotations

import math
import struct
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast
from zlib import crc32

import numpy as np

from shobdojal.graph.kernels import byte_dot, jitable, lean_kernel
from shobdojal.graph.schema import ENGLISH, LANGUAGES, PARTS_OF_SPEECH
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.synsets import LIKELY
from shobdojal.queries.lexicon.tagging.clues import SenseRange, WordReader
from shobdojal.queries.lexicon.tagging.sentences import LONGEST_SENTENCE
from shobdojal.queries.lexicon.tagging.weights import BUCKETS, SHOWN_AS, STEP, TAGS, Weights
from shobdojal.text.keys import Language

MOST_SENSES = 12  # Of one word in one part of speech.
MEASURES = ("uses", "place", "instance", "context", "collocations")
MEASURE_COUNT = len(MEASURES)
STEPS_PER_WORD = 1500

# The columns of a word's record. It starts with two ranges of rows of senses, since "saw" has those of "see" too.
COLUMNS = 11
LANGUAGE, TAG, FORM, LEMMA, IS_CONTENT, VECTOR, WEIGHT = range(4, COLUMNS)
WEIGHT_UNIT = 1000
_RECORD = struct.Struct(f"{COLUMNS}q")
_NO_RANGE = "", 0, 0
_NAME, _NOUN = TAGS.index("name"), TAGS.index("n")
_CONTENT_TAGS = {tag for tag in TAGS if SHOWN_AS.get(tag, tag) in PARTS_OF_SPEECH} - {"aux"}

NEAR_CLUES = 10
MOST_CLUES = NEAR_CLUES + LONGEST_SENTENCE


class SenseTables(NamedTuple):
    """What the kernel reads of a graph."""

    synset: np.ndarray  # By row of the senses.
    uses: np.ndarray
    confidence: np.ndarray
    offensive: np.ndarray
    instance: np.ndarray  # By synset.
    named: np.ndarray
    ili: np.ndarray
    matrix: np.ndarray  # By row of the meanings.
    scale: np.ndarray
    first_synset_row: int  # -1 in a graph of format 1, which has no vectors for synsets.


class SenseChoices(NamedTuple):
    """For each word of a sentence."""

    row: np.ndarray  # Of its sense, or -1.
    confidence: np.ndarray
    candidates: np.ndarray  # The rows that it was chosen from, and then -1.
    measures: np.ndarray  # By candidate and measure.


@jitable
def collocation_clues(words: np.ndarray, at: int, clues: np.ndarray) -> int:
    """Fill in a number for each thing that stands around a word, and return how many there are."""
    count, last = NEAR_CLUES, len(words) - 1
    for gap in range(-2, 3):
        clues[gap + 2] = words[at + gap, FORM] if 0 <= at + gap <= last else 0
    before, after = words[at - 1, TAG] if at else -1, words[at + 1, TAG] if at < last else -1
    clues[5], clues[6], clues[7] = before, after, 16 * after + (words[at + 2, TAG] if at + 1 < last else -1)
    clues[8] = clues[9] = 0
    for other in range(len(words)):
        if other != at and words[other, IS_CONTENT]:
            if other < at:
                clues[8] = words[other, LEMMA]
            elif not clues[9] and words[other, TAG] == _NOUN:
                clues[9] = words[other, LEMMA]
            clues[count] = words[other, LEMMA]
            count += 1
    for place in range(count):
        clues[place] = (clues[place] + 7919 * 104_729 * min(place, NEAR_CLUES)) & 0x7FFFFFFF
    return count


@jitable
def bucket(ili: int, clue: int) -> int:
    """Where the weight of a clue for a synset is kept."""
    return (((ili * 2_654_435_761 + clue) & 0x7FFFFFFF) * 1_597_334_677 >> 20) % BUCKETS


@jitable
def _demerit(tables: SenseTables, row: int) -> int:
    """A word is read as a slur only if it can be nothing else, and in a doubtful sense only if it has no surer."""
    return 2 * int(tables.offensive[row]) + int(tables.confidence[row] < LIKELY)


@jitable
def _list_candidates(word: np.ndarray, tables: SenseTables, candidates: np.ndarray, measures: np.ndarray) -> int:
    least, count, is_name = 3, 0, word[TAG] == _NAME
    for lemma in (0, 2):
        for row in range(word[lemma], word[lemma + 1]):
            least = min(least, _demerit(tables, row))
    for lemma in (0, 2):
        place = 0
        for row in range(word[lemma], word[lemma + 1]):
            synset, has_room = tables.synset[row], count < (1 if least % 2 else MOST_SENSES)
            if has_room and _demerit(tables, row) == least and (tables.named[synset] or not is_name):
                place += 1
                candidates[count], measures[count, 0] = row, math.log(tables.uses[row] + 0.5)
                measures[count, 1], measures[count, 2] = -math.log(place), tables.instance[synset] == is_name
                count += 1
    return count


@jitable
def _context(words: np.ndarray, at: int, tables: SenseTables, synset: int) -> float:
    """Cosines are squared, so that one telling word counts for more than many that are faintly alike."""
    support, sense = 0.0, tables.first_synset_row + synset
    for other in range(len(words) if tables.first_synset_row >= 0 else 0):
        row = words[other, VECTOR]
        if other != at and row >= 0:
            cosine = byte_dot(tables.matrix[sense], tables.matrix[row]) * tables.scale[sense] * tables.scale[row]
            support += max(cosine, 0.0) ** 2 * words[other, WEIGHT] / math.sqrt(abs(other - at))
    return math.sqrt(support / WEIGHT_UNIT)


@lean_kernel
def _choose(
    words: np.ndarray,
    tables: SenseTables,
    weights: np.ndarray,
    calibration: np.ndarray,
    collocations: np.ndarray,
    clues: np.ndarray,
    choices: SenseChoices,
) -> None:
    """`choices.confidence` comes with the chance of each word's part of speech. `clues` is room to work in."""
    for at in range(len(words)):
        candidates, measures, language = choices.candidates[at], choices.measures[at], words[at, LANGUAGE]
        candidates[:], measures[:] = -1, 0
        count = _list_candidates(words[at], tables, candidates, measures)
        clue_count = collocation_clues(words, at, clues) if count > 1 and language == ENGLISH else 0
        best, most, total = -1, 0.0, 0.0
        for candidate in range(count):
            synset = tables.synset[candidates[candidate]]
            measures[candidate, 3] = _context(words, at, tables, synset) if count > 1 else 0
            for clue in range(clue_count if tables.ili[synset] else 0):
                measures[candidate, 4] += STEP * collocations[bucket(int(tables.ili[synset]), clues[clue])]
            score = 0.0
            for measure in range(MEASURE_COUNT):
                score += weights[language, measure] * measures[candidate, measure]
            odds = math.exp(score)
            total += odds
            if odds > most:
                best, most = candidates[candidate], odds
        choices.row[at] = best
        if count:
            score = calibration[language, 0] + calibration[language, 1] * math.log(choices.confidence[at])
            score += calibration[language, 2] * math.log(most / total)
            score += calibration[language, 3] * math.log(tables.confidence[best])
            choices.confidence[at] = 1 / (1 + math.exp(-score))
        choices.confidence[at] = int(100 * choices.confidence[at] + 0.5) / 100


class SenseChooser:
    def __init__(self, graph: Graph, reader: WordReader, weights: Mapping[Language, Weights]) -> None:
        self._graph, self._meanings = graph, Meanings(graph)
        senses, vectors = graph.senses, self._meanings.vectors
        self._tables = SenseTables(
            *(senses.synset, senses.uses, senses.confidence, senses.offensive),
            *(reader.instances, reader.named, graph.ili_numbers, vectors.matrix, vectors.scale),
            self._meanings.first_synset_row if self._meanings.by_senses else -1,
        )
        collocations = np.zeros(BUCKETS, np.int8)
        collocations[weights["en"].buckets] = weights["en"].collocations
        by_language = [weights[cast(Language, lang)] for lang in LANGUAGES]
        self._weights = (
            np.array([each.senses for each in by_language]),
            np.array([each.calibration for each in by_language]),
            collocations,
        )

    def record(self, form: str, lemma: str, lang: Language, tag: str, senses: Sequence[SenseRange]) -> bytes:
        """A word in one part of speech, as the kernel reads it. The commonest words say little as context."""
        (_, start, stop), (_, other_start, other_stop), *_ = *senses, _NO_RANGE, _NO_RANGE
        vector, weight, is_content = -1, 0.0, tag in _CONTENT_TAGS
        if is_content:
            (vector,) = self._meanings.grounded_row(lemma) or self._meanings.vector_row(lemma) or (-1,)
            weight = min(max(7 - self._graph.zipf(lemma), 0.3), 3) / 3
        hashes = crc32(form.encode()), crc32(lemma.encode())
        rows, codes = (start, stop, other_start, other_stop), (LANGUAGES.index(lang), TAGS.index(tag))
        return _RECORD.pack(*rows, *codes, *hashes, is_content, vector, int(WEIGHT_UNIT * weight))

    def choose(self, words: np.ndarray, chances: np.ndarray) -> SenseChoices:
        """For the `records` of a sentence's words, and the chances of their parts of speech."""
        shape = len(words), MOST_SENSES
        choices = SenseChoices(
            np.empty(len(words), np.int64), chances.copy(), np.empty(shape, np.int64), np.empty((*shape, MEASURE_COUNT))
        )
        choose = _choose.for_job(STEPS_PER_WORD * len(words))
        choose(words, self._tables, *self._weights, np.empty(MOST_CLUES, np.int64), choices)
        return choices


def records(words: Sequence[bytes]) -> np.ndarray:
    return np.frombuffer(b"".join(words), np.int64).reshape(-1, COLUMNS)
