"""What training adds to the sentence vector. `tools/train_vectors.py` makes it."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.spaces import Space

MODEL_FILE = Path(__file__).with_name("vector_model.npz")
TRAINED_SPACE, ANCHOR_WORD = "labse", "water"
CORRECTION_STEP = 1 / 512
BANDS_A_ZIPF, BANDS = 2, 17


class VectorModel(NamedTuple):
    gram_weights: np.ndarray  # Small whole numbers, higher for rarer grams.
    band_weights: np.ndarray  # Of a word, by whether it is Bangla and by its band of frequency.
    lemmas: np.ndarray  # A packed trie of the lemmas that training met often. The next two have a last row for others.
    lemma_weights: np.ndarray
    corrections: np.ndarray  # Added to a word's unit vector, in `CORRECTION_STEP`s.
    stretch: np.ndarray  # A factor for each dimension.
    anchor: np.ndarray  # The unit vector of `ANCHOR_WORD`.

    def fits(self, space: Space) -> bool:
        """Whether the space has the axes that the corrections and the stretch were trained in."""
        row = space.row(ANCHOR_WORD)
        if row is None or space.dimensions != len(self.anchor):
            return False
        return bool(space.unit_vectors(np.array([row]))[0] @ self.anchor > 0.95)


@cache
def trained_model(file: Path = MODEL_FILE) -> VectorModel:
    with np.load(file) as arrays:
        return VectorModel(**arrays)
