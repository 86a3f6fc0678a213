"""The pairs of a collection that are worth scoring, found through an index of their words."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.queries.kernels import kernel
from shobdojal.queries.lexicon import Lexicon
from shobdojal.queries.pairs import Numbering
from shobdojal.queries.texts.collection import Collection, Ragged
from shobdojal.queries.texts.preparing import STOP_WORD
from shobdojal.queries.texts.sounds import sound

KEY_LETTERS = 5
TEXTS_PER_KEY = 2_000  # A text meets only so many earlier texts through any one word, which keeps the work linear.


class Index(NamedTuple):
    """An entry for each key of each text: by text, and again by key and then text."""

    entries_of: Ragged
    weight: np.ndarray
    listed_at: np.ndarray  # The entry's place in the second order.
    key_start: np.ndarray  # Where its key starts in that order.
    listed_text: np.ndarray
    text_weight: np.ndarray


def candidates(
    collection: Collection, lexicon: Lexicon, least_overlap: float, most_each: int
) -> tuple[np.ndarray, np.ndarray, int]:
    """For each text, the earlier ones whose Dice overlap with it is highest. Also how many texts had more to offer."""
    index, count = _index(collection, lexicon), len(collection.texts)
    best, offered = np.full((count, most_each), -1, np.int32), np.zeros(count, np.int64)
    steps = int(np.minimum(index.listed_at - index.key_start, TEXTS_PER_KEY).sum())
    _best_earlier.over(count, 4 * steps, index, least_overlap, best, offered)
    second, places = np.nonzero(best >= 0)
    return best[second, places].astype(np.int64), second, int((offered > most_each).sum())


def _index(collection: Collection, lexicon: Lexicon) -> Index:
    count, numbering = len(collection.texts), Numbering()
    keys = np.array([numbering[_key(word, lexicon)] for word in collection.words], np.int64)
    text, _ = collection.terms_of.take(np.arange(count))
    is_content = collection.role != STOP_WORD
    kept = is_content | (np.bincount(text, is_content, count) == 0)[text]
    text, key = np.divmod(np.unique((text * len(numbering) + keys[collection.word])[kept]), len(numbering))
    listed = Ragged.of(np.bincount(key))
    weight = np.log1p(count / listed.lengths[key]) ** POWER
    order = np.argsort(key, kind="stable")
    entries_of = Ragged.of(np.bincount(text, minlength=count))
    return Index(
        entries_of, weight, np.argsort(order), listed.starts[key], text[order], np.bincount(text, weight, count)
    )


POWER = 1
PIVOT = True


def _key(lemma: str, lexicon: Lexicon) -> str:
    """What a word shares with its other spellings, with many of its synonyms, and with its translation."""
    for english in lexicon.translations(lemma).items[:PIVOT]:
        lemma = lexicon.analyse(lexicon.graph.word_key(english)).lemma
    return sound(lemma)[:KEY_LETTERS]


@kernel
def _best_earlier(
    start: int, stop: int, index: Index, least_overlap: float, best: np.ndarray, offered: np.ndarray
) -> None:
    shared = np.zeros(len(best))
    met, overlaps = np.empty(len(best), np.int32), np.empty(len(best))
    for text in range(start, stop):
        count = 0
        for entry in range(
            index.entries_of.starts[text], index.entries_of.starts[text] + index.entries_of.lengths[text]
        ):
            here = index.listed_at[entry]
            for other in index.listed_text[max(index.key_start[entry], here - TEXTS_PER_KEY) : here]:
                if shared[other] == 0:
                    met[count] = other
                    count += 1
                shared[other] += index.weight[entry]
        kept = 0
        for other in met[:count]:
            overlap = 2 * shared[other] / (index.text_weight[text] + index.text_weight[other])
            shared[other] = 0
            if overlap >= least_overlap:
                met[kept], overlaps[kept] = other, overlap
                kept += 1
        chosen = np.argsort(-overlaps[:kept], kind="mergesort")[: best.shape[1]]
        best[text, : len(chosen)], offered[text] = met[chosen], kept
