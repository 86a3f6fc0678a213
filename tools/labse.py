"""LaBSE, the peer in quality figures and benchmarks. It needs the `lexicon` extra."""

import importlib.util
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

AVAILABLE = importlib.util.find_spec("sentence_transformers") is not None


@cache
def _model():
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer("sentence-transformers/LaBSE", device="cpu")


def cosines(pairs: Sequence[Sequence[str]]) -> np.ndarray:
    vectors = _model().encode(list(chain.from_iterable(pairs)), normalize_embeddings=True)
    return (vectors[0::2] * vectors[1::2]).sum(axis=1)
