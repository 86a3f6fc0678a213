"""The Collaborative Interlingual Index, which numbers WordNet 3.0's synsets by part of speech and offset."""

from bisect import bisect_left

import numpy as np

from shobdojal.graph.schema import PARTS_OF_SPEECH
from shobdojal.graph.store.arrays import Strings

WORDNET_30_SYNSETS = 117_659
WORDNET_30_LAST_ID = "en-15300051-n"
PLACES = np.array(["arvn".index(pos) for pos in PARTS_OF_SPEECH])


def interlingual_numbers(ids: Strings, pos: np.ndarray) -> np.ndarray:
    """Each synset's number, or 0 if it is not WordNet 3.0's. `ids` are sorted, so the English ones come last."""
    numbers = np.zeros(len(ids), np.int32)
    first = bisect_left(ids, "en-")
    if len(ids) - first == WORDNET_30_SYNSETS and ids[len(ids) - 1] == WORDNET_30_LAST_ID:
        numbers[first + np.argsort(PLACES[pos[first:]], kind="stable")] = np.arange(1, WORDNET_30_SYNSETS + 1)
    return numbers
