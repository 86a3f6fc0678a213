"""Adding the network's scores to a stream of Arrow batches."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Protocol

import numpy as np
import pyarrow as pa

from shobdojal.files import arrays
from shobdojal.files.inputs import Pairs
from shobdojal.files.scripts import unknown_texts_hint, unknown_words_hint
from shobdojal.network import Network
from shobdojal.queries.texts.results import OK
from shobdojal.queries.texts.thresholds import Thresholds
from shobdojal.queries.words.pairs import STATUSES, Scores

# A call to the network costs a step for each distinct word, so words go in large groups.
GROUP_BYTES = 8 << 20
TEXT_ROWS = 4000
SAMPLED_ROWS = 200


class BatchScorer(Protocol):
    columns: list[str]

    def scored(
        self, batches: Iterable[pa.RecordBatch], picked: list[int], names: list[str]
    ) -> Iterator[pa.RecordBatch]:
        """The batches with `columns` added under these names, from the pairs in the picked columns."""

    def notes(self) -> Iterator[str]:
        """What the user should know once all is scored."""


class WordScorer:
    def __init__(self, net: Network, options: dict[str, Any], *, gathers: bool) -> None:
        self.columns = ["similarity", "status"]
        self._net = net
        self._options = options
        self._group_bytes = GROUP_BYTES if gathers else 0
        self._rows = self._unknown = 0
        self._failed_words: list[str] = []
        net.score([], **options)  # So that a bad request is refused before anything is written.

    def scored(
        self, batches: Iterable[pa.RecordBatch], picked: list[int], names: list[str]
    ) -> Iterator[pa.RecordBatch]:
        for group in _groups(batches, self._group_bytes):
            values, reasons = self._scores([batch[index] for index in picked for batch in group])
            start = 0
            while group:  # Emptied as it goes, so that two groups are never in memory.
                batch = group.pop(0)
                rows = slice(start, start := start + batch.num_rows)
                statuses = arrays.strings(STATUSES).take(arrays.from_numpy(reasons[rows]))
                yield _with(batch, names, arrays.from_numpy(values[rows]), statuses)

    def notes(self) -> Iterator[str]:
        if not self._unknown:
            return
        yield f"{self._unknown:,} of {self._rows:,} pairs have an unknown word, and no score"
        # A pair fails for either word, so ask which of them do.
        alone = self._net.score([(word, word) for word in self._failed_words], **self._options)
        unknown = [word for word, value in zip(self._failed_words, alone, strict=True) if np.isnan(value)]
        if hint := unknown_words_hint(unknown, self._unknown / self._rows):
            yield hint

    def _scores(self, columns: list[pa.Array]) -> Scores:
        """The columns hold all the first words, and then all the second."""
        words, indexes = arrays.distinct(columns)
        pairs = Pairs(words, *np.split(indexes, 2))
        scores = self._net.score_batch(pairs, **self._options)
        unknown = np.flatnonzero(np.isnan(scores.values))
        self._rows += len(pairs.first)
        self._unknown += len(unknown)
        for row in unknown[: SAMPLED_ROWS - len(self._failed_words) // 2]:
            self._failed_words += words[pairs.first[row]], words[pairs.second[row]]
        return scores


class TextScorer:
    def __init__(self, net: Network, method: str, thresholds: Thresholds | None) -> None:
        self.columns = ["similarity", "paraphrase", "entailment"]
        self._net = net
        self._method = method
        self._thresholds = thresholds
        self._unscored: Counter[str] = Counter()
        self._first_texts: list[str] = []

    def scored(
        self, batches: Iterable[pa.RecordBatch], picked: list[int], names: list[str]
    ) -> Iterator[pa.RecordBatch]:
        for batch in (whole.slice(start, TEXT_ROWS) for whole in batches for start in range(0, len(whole), TEXT_ROWS)):
            first, second = (batch[index].to_pylist() for index in picked)
            found = self._net.score_texts(zip(first, second, strict=True), self._method, self._thresholds)
            self._unscored.update(found.status[found.status != OK].tolist())
            self._first_texts = self._first_texts or first[:SAMPLED_ROWS] + second[:SAMPLED_ROWS]
            entailment = arrays.labels(found.entailment)
            yield _with(batch, names, arrays.from_numpy(found.score), arrays.from_numpy(found.paraphrase), entailment)

    def notes(self) -> Iterator[str]:
        for status, count in self._unscored.items():
            yield f"{count:,} pair(s) have no score: {status}"
        if hint := unknown_texts_hint(self._first_texts, lambda word: self._net.analyse(word).known):
            yield hint


def _groups(batches: Iterable[pa.RecordBatch], size: int) -> Iterator[list[pa.RecordBatch]]:
    group: list[pa.RecordBatch] = []
    for batch in batches:
        group.append(batch)
        if sum(member.nbytes for member in group) >= size:
            yield group
            group = []
    if group:
        yield group


def _with(batch: pa.RecordBatch, names: list[str], *columns: pa.Array) -> pa.RecordBatch:
    for name, column in zip(names, columns, strict=True):
        batch = batch.append_column(name, column)
    return batch
