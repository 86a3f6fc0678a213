"""The tagger's fitted weights, a file for each language, which `tools/fit_tagger.py` makes."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from shobdojal.text.keys import Language

# The classes that the model tells apart. A name is shown as a noun, and an auxiliary as a verb.
TAGS = ("n", "name", "v", "aux", "a", "r", "pron", "det", "postp", "conj", "part", "interj")
SHOWN_AS = {"name": "n", "aux": "v"}
REACH = 2  # A word bears on the tags of this many words on either side.
PLACES = 2 * REACH + 1
STEP = 1 / 16  # The weights of clues are kept as whole multiples of this.
BUCKETS = 1 << 23  # For the pairs of a synset and a clue to it.


def weights_file(lang: Language) -> Path:
    return Path(__file__).with_name(f"weights-{lang}.npz")


def in_steps(weights: np.ndarray) -> np.ndarray:
    return np.asarray(np.clip(np.round(weights / STEP), -127, 127), np.int8)


class Weights(NamedTuple):
    clues: list[str]  # To a part of speech.
    effects: np.ndarray  # In steps, by clue, place of the tagged word (REACH is the word itself) and tag.
    senses: np.ndarray  # By measure of a sense.
    calibration: np.ndarray  # By measure of an answer.
    phrases: dict[str, int]  # In steps, by clue.
    buckets: np.ndarray  # Those that have a weight, in rising order.
    collocations: np.ndarray  # In steps, for each of them.

    def save(self, lang: Language) -> None:
        stored: dict[str, Any] = self._asdict() | {"clues": _packed(self.clues), "phrases": _packed(list(self.phrases))}
        stored |= {"phrase_weights": np.array(list(self.phrases.values()), np.int8)}
        stored |= {"buckets": np.diff(self.buckets, prepend=0).astype(np.int32)}  # Small gaps compress well.
        np.savez_compressed(weights_file(lang), **stored)


@cache
def shipped_weights(lang: Language) -> Weights:
    with np.load(weights_file(lang)) as arrays:
        stored = dict(arrays)
    phrases = dict(zip(_unpacked(stored["phrases"]), stored.pop("phrase_weights").tolist(), strict=True))
    stored |= {"clues": _unpacked(stored["clues"]), "phrases": phrases, "buckets": stored["buckets"].cumsum()}
    return Weights(**stored)


def _packed(names: list[str]) -> np.ndarray:
    return np.frombuffer("".join(name + "\n" for name in names).encode(), np.uint8)


def _unpacked(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]
