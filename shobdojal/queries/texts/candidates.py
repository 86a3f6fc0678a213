"""The pairs of a collection that are worth scoring, found through an index of their words."""

from __future__ import annotations

import logging
from typing import NamedTuple

import numpy as np

from shobdojal.graph.arrays import owners_of, row_starts
from shobdojal.queries.kernels import kernel
from shobdojal.queries.lexicon import Lexicon
from shobdojal.queries.pairs import Numbering
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.preparing import STOP_WORD
from shobdojal.queries.texts.sounds import sound

log = logging.getLogger(__name__)

KEY_LETTERS = 5

# These bounds keep the work linear in the number of texts, however alike they are.
TEXTS_PER_KEY = 10_000  # The earlier texts that a text meets through any one word.
NOTED_IN_ALL, NOTED_EACH = 10_000_000, 25
KEPT_IN_ALL, KEPT_EACH = 2_500_000, 20


class Index(NamedTuple):
    """An entry for each key of each text: in the order of the texts, and listed again by key and then text."""

    starts: np.ndarray  # Of each text's entries.
    listed_at: np.ndarray  # The entry's place in the list.
    key_start: np.ndarray  # Where its key starts in the list.
    listed_text: np.ndarray


def candidates(collection: Collection, lexicon: Lexicon, least_overlap: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pairs whose keys' cosine reaches the later text's least overlap; if they are too many, the closest."""
    index, count = _index(collection, lexicon), len(collection.texts)
    shape = count, min(max(NOTED_IN_ALL // count, NOTED_EACH), count)
    earlier, overlap = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
    steps = int(np.minimum(index.listed_at - index.key_start, TEXTS_PER_KEY).sum())
    _note_closest.over(count, 4 * steps, index, least_overlap, earlier, overlap)
    noted, most = np.flatnonzero(overlap), max(KEPT_IN_ALL, KEPT_EACH * count)
    if len(noted) > most or overlap[:, -1].any():
        noted = np.sort(noted[np.argsort(-overlap.flat[noted], kind="stable")[:most]])
        log.warning("many texts share words, so only the closest %s pairs were scored", f"{len(noted):,}")
    return earlier.flat[noted].astype(np.int64), noted // shape[1]


def _index(collection: Collection, lexicon: Lexicon) -> Index:
    count, numbering = len(collection.texts), Numbering()
    keys = np.array([numbering[_key(word, lexicon)] for word in collection.words], np.int64)
    text = owners_of(collection.starts).astype(np.int64)
    is_content = collection.role != STOP_WORD
    kept = is_content | (np.bincount(text, is_content, count) == 0)[text]
    text, key = np.divmod(np.unique((text * len(numbering) + keys[collection.word])[kept]), len(numbering))
    order = np.argsort(key, kind="stable")
    key_starts = row_starts(key, len(numbering))
    return Index(row_starts(text, count), np.argsort(order), key_starts[key], text[order].astype(np.int32))


def _key(lemma: str, lexicon: Lexicon) -> str:
    """What a word shares with its other spellings, with many of its synonyms, and with its translation."""
    if translations := lexicon.translations(lemma).items:
        lemma = lexicon.analyse(lexicon.graph.word_key(translations[0])).lemma
    return sound(lemma)[:KEY_LETTERS]


@kernel
def _note_closest(
    start: int, stop: int, index: Index, least_overlap: np.ndarray, earlier: np.ndarray, overlap: np.ndarray
) -> None:
    starts, lengths = index.starts, np.diff(index.starts)
    shared, met = np.zeros(len(earlier), np.int16), np.empty(len(earlier), np.int32)
    overlaps, room = np.empty(len(earlier)), earlier.shape[1]
    for text in range(start, stop):
        count = 0
        for entry in range(starts[text], starts[text] + lengths[text]):
            here = index.listed_at[entry]
            for other in index.listed_text[max(index.key_start[entry], here - TEXTS_PER_KEY) : here]:
                if shared[other] == 0:
                    met[count] = other
                    count += 1
                shared[other] += 1
        kept = 0
        for other in met[:count]:
            met[kept], overlaps[kept] = other, shared[other] / np.sqrt(lengths[text] * lengths[other])
            kept += overlaps[kept] >= least_overlap[text]
            shared[other] = 0
        # Sorting all would be most of the work, so those below the last that fits go first.
        floor = np.partition(overlaps[:kept], kept - room)[kept - room] if kept > room else 0.0
        closest = np.flatnonzero(overlaps[:kept] >= floor)
        closest = closest[np.argsort(-overlaps[closest], kind="mergesort")[:room]]
        earlier[text, : len(closest)], overlap[text, : len(closest)] = met[closest], overlaps[closest]
