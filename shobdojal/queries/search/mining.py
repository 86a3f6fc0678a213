"""Finding the paraphrases in a collection: it is indexed, and each of its texts is searched for among the others."""

from __future__ import annotations

import logging
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.files.inputs import as_strings, new_numbering
from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of
from shobdojal.queries.search.grouping import leaders
from shobdojal.queries.search.neighbours import nearest
from shobdojal.queries.search.reading import report_unread
from shobdojal.queries.search.results import Paraphrase
from shobdojal.queries.search.segment import Segment
from shobdojal.queries.search.verdicts import Verdicts
from shobdojal.queries.texts.results import EMPTY, OK, TextMethod
from shobdojal.queries.texts.thresholds import CLASSES, GivenThresholds, as_thresholds

if TYPE_CHECKING:
    from shobdojal.queries.texts.comparer import TextComparer

log = logging.getLogger(__name__)

MAX_TEXTS, MAX_CHARACTERS = 1_000_000, 100_000_000
PAIRED_COPIES = 10  # Later copies of a text are paired only with its first.

# Scoring a pair costs a unit for each pair of its words, and so many more.
UNITS_A_PAIR = 100
FREE_UNITS = 8_000_000  # Spent on any collection, so that in a small one every pair is scored.
LEAST_HITS, MOST_HITS, GROWTH = 4, 4_096, 3
MOST_PAIRS = 20_000_000
# Longer texts are closer by chance, so the least closeness that is worth scoring rises with the number of terms.
TERMS, LEAST_CLOSENESS = (12, 40, 100, 300, 1_000), (0.35, 0.41, 0.5, 0.63, 0.75)
# Long texts are dear to score, so they must also stand out from their own collection, unless they are nearly copies.
LONG_TEXT, STANDING_OUT, NEARLY_COPIES = 100, 0.25, 0.88
# In a larger collection more texts are close by chance, so a text's hits after its first few must be closer.
COLLECTION_SIZES, LEAST_LATER_CLOSENESS = (10_000, 100_000), (0.35, 0.5)
CROWDED = 0.6  # Of the way from the least closeness to 1. Such texts may differ in one name, and hide a paraphrase.

_TURNED = {"first-adds": "second-adds", "second-adds": "first-adds"}


class Miner:
    def __init__(
        self, comparer: TextComparer, texts: Any, method: TextMethod = "aligned", thresholds: GivenThresholds = None
    ) -> None:
        given, cutoffs = as_strings(texts), as_thresholds(thresholds)
        if len(given) > MAX_TEXTS or sum(map(len, given)) > MAX_CHARACTERS:
            raise ShobdojalError(
                f"mining takes up to {MAX_TEXTS:,} texts and {MAX_CHARACTERS:,} characters: "
                "split the collection, by date or topic"
            )
        distinct = new_numbering()
        typed = np.fromiter(map(distinct.__getitem__, given), np.int64, len(given))
        collection = comparer.prepare(list(distinct), method)
        report_unread(collection.status[typed[collection.status[typed] != EMPTY]].tolist(), "will be left out")

        _, firsts, wording = np.unique(collection.wording, return_index=True, return_inverse=True)
        # The readable texts, and for each the first text of the collection that is worded like it.
        self._places = np.flatnonzero(collection.status[typed] == OK)
        self._originals = firsts[wording[typed[self._places]]]
        self._given, self._distinct = len(given), len(distinct)
        self._verdicts = Verdicts(comparer, collection, method, cutoffs)
        if len(searched := np.unique(self._originals)) > 1:
            segment = Segment.of([(np.arange(len(distinct)), collection.embeddings, searched)])
            self._search(segment, collection.lengths[searched])

    def groups(self) -> list[int]:
        """The group of each text. Groups of several texts are numbered first, in the order of their first texts."""
        return list(self._group.tolist())

    def pairs(self) -> list[Paraphrase]:
        """The paraphrases, by group. A pair whose texts could not share a group has a number of its own."""
        group = self._group  # Grouping scores more pairs, so it comes first.
        copied = np.flatnonzero(np.bincount(self._originals) > 1)
        self._verdicts.of(copied, copied)
        one, other, found = self._verdicts.paraphrases()
        first, second, pair = self._with_copies(one, other)
        names = np.array([CLASSES, [_TURNED.get(name, name) for name in CLASSES]], object)
        entailment = names[(first > second).astype(int), found["entailment"][pair]]
        first, second = np.minimum(first, second), np.maximum(first, second)

        order = np.lexsort((second, first))
        is_apart, number = group[first] != group[second], group[first]
        number[order[is_apart[order]]] = np.count_nonzero(np.bincount(group) > 1) + 1 + np.arange(is_apart.sum())
        order = order[np.argsort(number[order], kind="stable")]
        columns = first, second, found["score"][pair], entailment, number
        return list(map(Paraphrase, *(column[order].tolist() for column in columns)))

    def _search(self, segment: Segment, lengths: np.ndarray) -> None:
        """Each text's closest texts are scored. One whose last hits are still promising asks for more."""
        texts = len(segment.numbers)
        free = int(FREE_UNITS / (texts * (UNITS_A_PAIR + lengths.mean() ** 2)))
        least = _least_closeness(segment, lengths)
        least_later = np.interp(np.log(texts), np.log(COLLECTION_SIZES), LEAST_LATER_CLOSENESS)
        active, k = np.arange(texts), max(free, LEAST_HITS)
        while len(active):
            promising = []
            for rows, others, closeness in nearest(segment, active, k):
                if k > max(MOST_HITS, free) or len(self._verdicts) > MOST_PAIRS:
                    log.warning("so many texts are alike that some pairs were left out: mine the texts in parts")
                    return
                is_close = closeness >= np.minimum(least[rows, None], least[others])
                is_close[:, LEAST_HITS:] &= closeness[:, LEAST_HITS:] >= least_later
                is_scored = (others >= 0) & (is_close | (np.arange(others.shape[1]) < free))
                is_paraphrase = np.zeros(others.shape, bool)
                one, other = segment.numbers[np.repeat(rows, is_scored.sum(axis=1))], segment.numbers[others[is_scored]]
                is_paraphrase[is_scored] = self._verdicts.of(one, other)["paraphrase"]
                is_crowded = closeness[:, -1] >= least[rows] + CROWDED * (1 - least[rows])
                is_promising = is_crowded | is_paraphrase[:, k // GROWTH :].any(axis=1)
                may_have_more = is_scored[:, -1] & (closeness[:, -1] >= least_later) & (k < texts - 1)
                promising.append(rows[is_promising & may_have_more])
            active, k = np.concatenate(promising), k * GROWTH

    @cached_property
    def _group(self) -> np.ndarray:
        label = self._distinct + np.arange(self._given)  # A text that cannot be read stays alone.
        label[self._places] = leaders(self._verdicts, self._distinct)[self._originals]
        _, firsts, group, sizes = np.unique(label, return_index=True, return_inverse=True, return_counts=True)
        return np.asarray(np.argsort(np.lexsort((firsts, sizes == 1)))[group] + 1)

    def _with_copies(self, one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The places of the pairs that these pairs of originals stand for, and which of them each comes from."""
        copies = self._places[np.argsort(self._originals, kind="stable")]
        starts = row_starts(self._originals, self._distinct)
        counts = np.diff(starts)
        paired = np.minimum(counts, PAIRED_COPIES)
        # An original that is paired with itself has one more row, in which its later copies meet the first.
        later = (one == other) * (counts - paired)[one]
        spans = starts_of(paired[one] * paired[other] + later)
        pair = owners_of(spans)
        step = np.arange(len(pair)) - spans[pair]
        copy1, copy2 = np.divmod(step, paired[other][pair])
        is_later = copy1 >= paired[one][pair]
        copy1[is_later], copy2[is_later] = 0, step[is_later] - PAIRED_COPIES * (PAIRED_COPIES - 1)
        kept = (one != other)[pair] | (copy1 < copy2)
        return copies[(starts[one][pair] + copy1)[kept]], copies[(starts[other][pair] + copy2)[kept]], pair[kept]


def _least_closeness(segment: Segment, lengths: np.ndarray) -> np.ndarray:
    least, long = np.interp(lengths, TERMS, LEAST_CLOSENESS), np.flatnonzero(lengths > LONG_TEXT)
    if len(long) > LEAST_HITS:
        usual = np.median(segment.embeddings.closeness(long, np.roll(long, len(long) // 2)))
        least[long] = np.maximum(least[long], min(usual + STANDING_OUT * (1 - usual), NEARLY_COPIES))
    return least
