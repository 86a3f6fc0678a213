"""LaBSE embeddings, kept on disk so that no text is embedded twice."""

import functools
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from shobdojal.files.atomic import replacing

MODEL = "sentence-transformers/LaBSE"
TEXTS_PER_FILE = 10_000
BATCH_SIZE = 256


class Encoder:
    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self._cache = cache
        self._known: dict[str, np.ndarray] = {}
        for path in sorted(cache.glob("*.npz")):
            with np.load(path) as saved:
                self._known.update(zip(saved["texts"].tolist(), saved["vectors"], strict=True))

    def learn(self, texts: Sequence[str]) -> None:
        missing = [text for text in dict.fromkeys(texts) if text not in self._known]
        for start in range(0, len(missing), TEXTS_PER_FILE):
            self._encode(missing[start : start + TEXTS_PER_FILE])

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A unit row for each text."""
        self.learn(texts)
        return np.array([self._known[text] for text in texts], dtype=np.float32)

    def _encode(self, texts: list[str]) -> None:
        model = _model()
        lengths = dict(zip(texts, map(len, model.tokenizer(texts)["input_ids"]), strict=True))
        texts = sorted(texts, key=lengths.__getitem__)
        # Texts of one length need no padding, which would be most of the work for single words.
        groups = [list(group) for _, group in groupby(texts, lengths.__getitem__)]
        vectors = np.concatenate([model.encode(group, batch_size=BATCH_SIZE) for group in groups]).astype(np.float16)
        with replacing(self._cache / f"{len(self._known):07}.npz") as file:
            np.savez(file, texts=np.array(texts), vectors=vectors)
        self._known.update(zip(texts, vectors, strict=True))


@functools.cache
def _model() -> Any:
    import torch
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(MODEL, device="cpu").to(torch.bfloat16)
