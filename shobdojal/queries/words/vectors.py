"""The methods `vector` and `vector-cross`: the best cosine between two words' vectors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.graph.kernels import summing_kernel
from shobdojal.graph.schema import LANGUAGES
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.spaces import Directions, Space
from shobdojal.queries.lexicon.batches import ItemLists
from shobdojal.queries.lexicon.finder import CACHED_WORDS, NOTHING, Found, Lexicon
from shobdojal.queries.words import trails
from shobdojal.queries.words.method import Method, grid_by_pairs
from shobdojal.queries.words.pairs import Reason
from shobdojal.queries.words.results import Evidence, Step, WordSenses

ROWS_WORTH_A_MATRIX_PRODUCT = 16
BLOCK_CELLS = 1 << 22


def vector_method(lexicon: Lexicon, name: str | None) -> Method:
    """Each pair goes to the space for its languages."""
    by_kinds = [[choose_space(lexicon.graph, name, {one, other}) for other in ("en", "bn")] for one in ("en", "bn")]
    spaces = list(dict.fromkeys(space for row in by_kinds for space in row))
    route = [[spaces.index(space) for space in row] for row in by_kinds]

    def are_bangla(words: Sequence[str]) -> np.ndarray:
        return np.array([lexicon.language(word) == "bn" for word in words])

    return Method(lexicon, [Cosines(lexicon, space) for space in spaces], are_bangla, route, lacking=Reason.NO_VECTOR)


def vector_cross_method(lexicon: Lexicon, name: str | None) -> Method:
    space = choose_space(lexicon.graph, name, {"en"})
    if "en" not in space.languages:
        raise ShobdojalError(f"vector-cross needs an English space, and {space.name} is not one")
    return Method(lexicon, [TranslatedCosines(lexicon, space)], lacking=Reason.NO_VECTOR, translates=True)


def choose_space(graph: Graph, name: str | None, languages: set[str]) -> Space:
    """The named space; or else the one added last of those that have these languages."""
    spaces = graph.spaces
    if not spaces:
        raise ShobdojalError("this graph has no vectors: build it with `vectors=`")
    if name is None:
        return max(reversed(spaces.values()), key=lambda space: languages <= set(space.languages))
    if name not in spaces:
        raise ShobdojalError(f"this graph has no space {name!r}; it has {', '.join(spaces)}")
    return spaces[name]


class VectorGroups:
    """Each word's rows of a space, end to end."""

    def __init__(self, starts: np.ndarray, rows: np.ndarray) -> None:
        self.starts = starts
        self.rows = rows
        self.known = starts[1:] > starts[:-1]
        self.rootless = np.zeros(len(self.known), bool)

    def __len__(self) -> int:
        return len(self.known)


@summing_kernel
def _best_cosines(
    start: int,
    stop: int,
    matrix: np.ndarray,
    scale: np.ndarray,
    left_starts: np.ndarray,
    left_rows: np.ndarray,
    right_starts: np.ndarray,
    right_rows: np.ndarray,
    first: np.ndarray,
    second: np.ndarray,
    scores: np.ndarray,
) -> None:
    for pair in range(start, stop):
        best = -np.inf
        for i in range(left_starts[first[pair]], left_starts[first[pair] + 1]):
            for j in range(right_starts[second[pair]], right_starts[second[pair] + 1]):
                one, other = min(left_rows[i], right_rows[j]), max(left_rows[i], right_rows[j])
                x, y = matrix[one], matrix[other]
                total = 0.0
                for k in range(len(x)):
                    total += np.float64(x[k]) * y[k]
                cosine = total * scale[one] * scale[other]
                best = max(best, 1.0 if one == other else max(-1.0, min(cosine, 1.0)))
        scores[pair] = best


def cosine_pairs(
    space: Directions, left: VectorGroups, right: VectorGroups, first: np.ndarray, second: np.ndarray
) -> np.ndarray:
    scores = np.empty(len(first))
    group_sizes = max(len(left.rows) / len(left.starts), 1) * max(len(right.rows) / len(right.starts), 1)
    steps = int(2 * len(first) * space.dimensions * group_sizes)
    groups = left.starts, left.rows, right.starts, right.rows
    _best_cosines.over(len(first), steps, space.matrix, space.scale, *groups, first, second, scores)
    return scores


def cosine_grid(space: Space, rows: VectorGroups, columns: VectorGroups) -> np.ndarray:
    has_groups = any(len(side.rows) > side.known.sum() for side in (rows, columns))
    if len(rows) < ROWS_WORTH_A_MATRIX_PRODUCT or has_groups:
        return grid_by_pairs(partial(cosine_pairs, space), rows, columns)
    scores = np.full((len(rows), len(columns)), -np.inf)
    known_rows, right = np.flatnonzero(rows.known), np.zeros((scores.shape[1], space.dimensions))
    right[columns.known] = space.unit_vectors(columns.rows, np.float64)
    block = max(BLOCK_CELLS // max(len(right), 1), 1)
    for start in range(0, len(known_rows), block):
        cosines = space.unit_vectors(rows.rows[start : start + block], np.float64) @ right.T
        scores[known_rows[start : start + block]] = np.clip(cosines, -1, 1, out=cosines)
    return scores


class Cosines:
    """Compares words by their own vectors."""

    def __init__(self, lexicon: Lexicon, space: Space) -> None:
        self.lexicon = lexicon
        self.vectors = space
        self.space: str | None = space.name
        self._find = lru_cache(CACHED_WORDS)(self._look_up)

    def _own_row(self, word: str) -> Found:
        return self.lexicon.find(word, lambda key: () if (row := self.vectors.row(key)) is None else (row,))

    def _look_up(self, word: str) -> Found:
        return self._own_row(word)

    def find(self, word: str) -> Found:
        return self._find(word)

    def profiles(self, words: Sequence[str]) -> VectorGroups:
        return VectorGroups(*ItemLists.of(map(self._find, words)))

    def pairs(self, left: VectorGroups, right: VectorGroups, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return cosine_pairs(self.vectors, left, right, first, second)

    def grid(self, rows: VectorGroups, columns: VectorGroups) -> np.ndarray:
        return cosine_grid(self.vectors, rows, columns)

    def nearest(self, word: str, language: str, least: float, step: int) -> Iterator[dict[str, float]]:
        """The words of one language whose cosine with this is at least so much: best first, `step` at a time."""
        space, asked = self.vectors, self.profiles([word])
        if not len(asked.rows):
            return
        rough = space.matrix @ space.unit_vectors(asked.rows)[0] * space.scale
        rows = np.flatnonzero((rough >= least) & (space.row_language == LANGUAGES.index(language)))
        while len(rows):
            best = np.argpartition(-rough[rows], min(step, len(rows) - 1))
            taken, rows = np.sort(rows[best[:step]]), rows[best[step:]]
            each = np.arange(len(taken) + 1)
            cosines = self.grid(asked, VectorGroups(each, taken.astype(np.int32)))[0]
            yield {space.key(taken[at]): cosines.item(at) for at in np.argsort(-cosines, kind="stable").tolist()}

    def ways(self, word: str) -> dict[int, trails.Trail]:
        """The trail from the word to each of its rows."""
        form, rows = self._own_row(word)
        return {rows[0]: trails.Trail([trails.word_node(self.lexicon, form.key)], [])} if form else {}

    def explain(self, word1: str, word2: str) -> Evidence:
        left, right = self.ways(word1), self.ways(word2)
        readings = [
            WordSenses([], [trail.nodes[-1].name for trail in side.values() if trail.steps]) for side in (left, right)
        ]
        if not (left and right):
            return Evidence(readings[0], readings[1])
        apart = (VectorGroups(np.arange(len(side) + 1), np.array(list(side), np.int32)) for side in (left, right))
        cosines = self.grid(*apart)
        i, j = np.unravel_index(cosines.argmax(), cosines.shape)
        one, other = list(left.values())[i], list(right.values())[j]
        step = Step("COSINE", True, [self.vectors.name], float(cosines[i, j]))
        return Evidence(readings[0], readings[1], *one.then(step, other.nodes[-1]).meeting(other))


class TranslatedCosines(Cosines):
    """A Bangla word has the vectors of its translations."""

    def _translation_rows(self, word: str) -> dict[int, tuple[str, int]]:
        """Each row, with the form and the translation that lead to it."""
        return {
            row: (form.key, english)
            for form, translations in self.lexicon.translation_readings(word)
            if form
            for english in translations
            for row in self._own_row(self.lexicon.graph.word_key(english)).items
        }

    def _look_up(self, word: str) -> Found:
        if self.lexicon.language(word) == "en":
            return self._own_row(word)
        rows = tuple(self._translation_rows(word))
        return Found(self.lexicon.translations(word).form, rows) if rows else NOTHING

    def ways(self, word: str) -> dict[int, trails.Trail]:
        if self.lexicon.language(word) == "en":
            return super().ways(word)
        return {row: trails.to_translation(self.lexicon, *way) for row, way in self._translation_rows(word).items()}
