"""What all word methods share: choosing the resource for each pair, and turning raw values into scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Sized
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np

from shobdojal.files.inputs import Pairs
from shobdojal.graph.kernels import kernel, unsigned
from shobdojal.queries.lexicon.batches import WordBatch
from shobdojal.queries.lexicon.finder import Found, GraphWords, Lexicon
from shobdojal.queries.words.pairs import Reason, Scores
from shobdojal.queries.words.results import Evidence

PAIRS_AT_ONCE = 1 << 19

_VALUE_BY_REASON = np.array([0, np.nan, np.nan, np.nan, np.nan, 0, 0])
_REASON_BY_ROOTLESS = np.array([Reason.NO_COMMON_ANCESTOR, Reason.NO_HYPERNYM], np.uint8)


class Profiles(Protocol):
    """What a comparer has gathered about a list of words."""

    @property
    def known(self) -> np.ndarray: ...

    @property
    def rootless(self) -> np.ndarray:
        """The words none of whose senses has a hypernym."""


class Comparer(Protocol):
    """One way to compare words. A value is minus infinity where a word is unknown or there is no path."""

    space: str | None

    def find(self, word: str) -> Found: ...

    def profiles(self, words: Sequence[str]) -> Any:
        """`Profiles` of these words."""

    def pairs(self, left: Any, right: Any, first: np.ndarray, second: np.ndarray) -> np.ndarray: ...

    def grid(self, rows: Any, columns: Any) -> np.ndarray: ...

    def explain(self, word1: str, word2: str) -> Evidence: ...


def grid_by_pairs(
    pairs: Callable[[Any, Any, np.ndarray, np.ndarray], np.ndarray], rows: Sized, columns: Sized
) -> np.ndarray:
    """A comparer's grid, for one that has no quicker way than its pairs."""
    scores = np.empty((len(rows), len(columns)))
    step = max(PAIRS_AT_ONCE // max(len(columns), 1), 1)
    for start in range(0, len(rows), step):
        block = scores[start : start + step]
        first, second = np.indices(block.shape, np.int32).reshape(2, block.size)
        block[:] = pairs(rows, columns, first + start, second).reshape(block.shape)
    return scores


@kernel
def _mark_unscored(left: np.ndarray, right: np.ndarray, first: np.ndarray, second: np.ndarray, scores: Scores) -> None:
    """Give each pair that has no value the lower of its two words' reasons, and the value that goes with it."""
    values, reasons = scores
    for pair in range(len(values)):
        value, reason = values[pair], min(left[unsigned(first[pair])], right[unsigned(second[pair])])
        otherwise = _VALUE_BY_REASON[reason]
        values[pair], reasons[pair] = (otherwise, reason) if value == -np.inf else (value, np.uint8(0))


@kernel
def _fill_unscored(start: int, stop: int, rows: np.ndarray, columns: np.ndarray, values: np.ndarray) -> None:
    """The same for a grid. `rows` and `columns` say which words are known."""
    for row in range(start, stop):
        cells = values[row]
        if not rows[row]:
            cells[:] = np.nan
            continue
        for column in range(len(cells)):
            value = 0.0 if cells[column] == -np.inf else cells[column]
            cells[column] = value if columns[column] else np.nan


class ProfiledWords:
    """A list of words, with what each comparer of a method has gathered about them so far."""

    def __init__(self, method: Method, words: Sequence[str]) -> None:
        self.words = words if isinstance(words, GraphWords) else WordBatch.of(method.lexicon, words)
        self._method = method
        self._profiles: dict[int, Profiles] = {}
        self._reasons: dict[int, np.ndarray] = {}

    @cached_property
    def kinds(self) -> np.ndarray:
        return self._method.kinds_of(self.words).astype(np.uint8)

    def only(self, places: np.ndarray) -> ProfiledWords:
        return ProfiledWords(self._method, [self.words[place] for place in places.tolist()])

    def profiles(self, side: int) -> Profiles:
        if side not in self._profiles:
            self._profiles[side] = self._method.comparers[side].profiles(self.words)
        return self._profiles[side]

    def reasons(self, side: int) -> np.ndarray:
        """For each word, what is to blame if a pair that it is in has no value."""
        if side not in self._reasons:
            profiles = self.profiles(side)
            reasons = _REASON_BY_ROOTLESS.take(profiles.rootless)
            if len(missing := (~profiles.known).nonzero()[0]):
                reasons[missing] = self._method.why_missing(self.words, missing)
            self._reasons[side] = reasons
        return self._reasons[side]


class PlacedWord(NamedTuple):
    """One of some profiled words, which can be scored with one of any others."""

    word: str
    among: ProfiledWords
    place: np.ndarray  # Of one item.


class Method:
    """Words are of two kinds, and `route[kind1][kind2]` says which comparer takes a pair.

    For `wordnet` the kind is whether the Bangla WordNet has the word; for `vector` it is the language.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        comparers: Sequence[Comparer],
        kinds_of: Callable[[Sequence[str]], np.ndarray] = lambda words: np.zeros(len(words)),
        route: Sequence[Sequence[int]] = ((0, 0), (0, 0)),
        *,
        lacking: Reason = Reason.NO_SENSE,
        translates: bool = False,
    ) -> None:
        self.lexicon = lexicon
        self.comparers = comparers
        self.kinds_of = kinds_of
        self._route = np.array(route, np.uint8)
        self._lacking = lacking
        self._translates = translates

    def placed(self, words: Sequence[str]) -> list[PlacedWord]:
        among, places = ProfiledWords(self, words), np.arange(len(words), dtype=np.int32)
        return [PlacedWord(word, among, places[at : at + 1]) for at, word in enumerate(words)]

    def side_for(self, one: PlacedWord, other: PlacedWord) -> int:
        """The place among the comparers of the one that takes this pair."""
        if len(self.comparers) == 1:
            return 0
        return int(self._route[one.among.kinds[one.place[0]], other.among.kinds[other.place[0]]])

    def comparer_for(self, word1: str, word2: str) -> Comparer:
        return self.comparers[self.side_for(*self.placed([word1, word2]))]

    def score(self, pairs: Pairs) -> Scores:
        words = ProfiledWords(self, pairs.words)
        sides = self._sides(words, words)
        if len(sides) == 1:
            return self.score_on(sides[0], words, words, pairs.first, pairs.second)
        scores = Scores(np.empty(len(pairs.first)), np.empty(len(pairs.first), np.uint8))
        routed = self._route.ravel()[2 * words.kinds.take(pairs.first) + words.kinds.take(pairs.second)]
        for side in sides:
            if len(chosen := np.flatnonzero(routed == side)):
                found = self.score_on(side, words, words, pairs.first.take(chosen), pairs.second.take(chosen))
                scores.values[chosen], scores.reasons[chosen] = found
        return scores

    def _sides(self, rows: ProfiledWords, columns: ProfiledWords) -> list[int]:
        """The comparers that these words' pairs can need."""
        if len(self.comparers) == 1:
            return [0]
        present = (np.flatnonzero(np.bincount(words.kinds)) for words in (rows, columns))
        return sorted(set(self._route[np.ix_(*present)].ravel().tolist())) or [0]

    def score_on(
        self, side: int, left: ProfiledWords, right: ProfiledWords, first: np.ndarray, second: np.ndarray
    ) -> Scores:
        values = self.comparers[side].pairs(left.profiles(side), right.profiles(side), first, second)
        scores = Scores(values, np.empty(len(values), np.uint8))
        _mark_unscored.for_job(5 * len(values))(left.reasons(side), right.reasons(side), first, second, scores)
        return scores

    def why_missing(self, words: Sequence[str], places: np.ndarray) -> np.ndarray:
        reasons = np.where(WordBatch.of(self.lexicon, words).known(places), self._lacking, Reason.WORD_MISSING)
        if self._translates:
            for at in np.flatnonzero(reasons == Reason.WORD_MISSING).tolist():
                if self.lexicon.language(words[places[at]]) == "bn":
                    reasons[at] = Reason.NO_TRANSLATION
        return reasons

    def matrix(self, rows: ProfiledWords, columns: ProfiledWords) -> np.ndarray:
        """Every row's word against every column's: NaN for an unknown word."""
        first, *others = self._sides(rows, columns)
        scores = self._grid_on(first, rows, columns)
        for side in others:
            takes = self._route == side
            in_rows, in_columns = np.flatnonzero(takes.any(1)[rows.kinds]), np.flatnonzero(takes.any(0)[columns.kinds])
            left, right = rows.only(in_rows), columns.only(in_columns)
            cells, taken = np.ix_(in_rows, in_columns), takes[np.ix_(left.kinds, right.kinds)]
            values = self._grid_on(side, left, right)
            scores[cells] = values if taken.all() else np.where(taken, values, scores[cells])
        return scores

    def _grid_on(self, side: int, rows: ProfiledWords, columns: ProfiledWords) -> np.ndarray:
        left, right = rows.profiles(side), columns.profiles(side)
        values = self.comparers[side].grid(left, right)
        _fill_unscored.over(len(values), values.size, left.known, right.known, values)
        return values


class BestWithItself(Method):
    """For a measure under which a word could score more with another, by one comparer, than with itself by its own."""

    def _best_comparers(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each word's best score with itself, and the comparer that gives it."""
        gathered, each = ProfiledWords(self, words), np.arange(len(words), dtype=np.int32)
        sides = range(len(self.comparers))
        values = np.array([self.score_on(side, gathered, gathered, each, each).values for side in sides])
        return np.fmax.reduce(values), np.nan_to_num(values, nan=-1).argmax(axis=0)

    def side_for(self, one: PlacedWord, other: PlacedWord) -> int:
        return int(self._best_comparers([one.word])[1][0]) if one.word == other.word else super().side_for(one, other)

    def score(self, pairs: Pairs) -> Scores:
        scores, same = super().score(pairs), np.flatnonzero(pairs.first == pairs.second)
        scores.values[same] = self._best_comparers([pairs.words[word] for word in pairs.first[same]])[0]
        return scores

    def matrix(self, rows: ProfiledWords, columns: ProfiledWords) -> np.ndarray:
        scores, best = super().matrix(rows, columns), self._best_comparers(rows.words)[0]
        places: dict[str, list[int]] = {word: [] for word in rows.words}
        for column, word in enumerate(columns.words):
            if word in places:
                places[word].append(column)
        for row, word in enumerate(rows.words):
            scores[row, places[word]] = best[row]
        return scores
