"""What stands in for the arrays that a graph of format 1 lacks."""

from collections.abc import Mapping

import numpy as np

from shobdojal.graph.store.arrays import Arrays


def later_arrays(arrays: Mapping[str, np.ndarray]) -> Arrays:
    """Every sense is certain and ordered by its rank alone, and no word has a tag or an antonym."""
    words, senses = len(arrays["word.flags"]), len(arrays["sense.rank"])
    defaults = {
        "sense.confidence": np.ones(senses, np.float32),
        "sense.order": arrays["sense.rank"],
        "sense.offensive": np.zeros(senses, bool),
        "word.tags": np.zeros(words, np.uint16),
        "word.leading_tag": np.full(words, -1, np.int8),
        "antonym.starts": np.zeros(words + 1, np.int64),
        "antonym.confidence": np.zeros(0, np.float32),
    }
    for name in ("antonym.word", "antonym.other", "antonym.source", "removed.word", "removed.synset"):
        defaults[name] = np.zeros(0, np.int32)
    for array in defaults.values():
        array.flags.writeable = False  # As mapped arrays are, so that kernels are compiled once for both.
    return defaults
