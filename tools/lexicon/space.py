"""LaBSE's word vectors, made small."""

import numpy as np

from tools.lexicon.matching import unit

DIMENSIONS = 256
LEVELS_PER_DEVIATION = 4


def compact(matrix: np.ndarray, dimensions: int = DIMENSIONS, levels: float = LEVELS_PER_DEVIATION) -> np.ndarray:
    """The principal components of centred rows, as small whole numbers.

    One step size serves every column, so the weak columns take few values and compress to few bits.
    """
    _, axes = np.linalg.eigh(matrix.T @ matrix)
    reduced = unit(matrix @ axes[:, ::-1][:, :dimensions])
    steps = np.clip(np.rint(reduced * (levels / reduced.std())), -127, 127)
    return np.asfortranarray(steps, dtype=np.int8)  # Column by column, so that like values lie together in the file.
