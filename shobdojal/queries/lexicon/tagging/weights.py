"""The tagger's fitted weights, which `tools/fit_tagger.py` makes."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")

# The classes that the model tells apart. A name is shown as a noun, and an auxiliary as a verb.
TAGS = ("n", "name", "v", "aux", "a", "r", "pron", "det", "postp", "conj", "part", "interj")
REACH = 2  # A word bears on the tags of this many words on either side.
PLACES = 2 * REACH + 1
STEP = 1 / 16  # The file holds the clues' weights as whole multiples of this.


class Weights(NamedTuple):
    clues: dict[str, int]  # The row of each clue.
    effects: np.ndarray  # By clue, place of the tagged word (REACH is the word itself) and tag.
    senses: np.ndarray  # By language and measure of a sense.
    calibration: np.ndarray  # By language and measure of an answer.

    def save(self, path: Path = WEIGHTS_FILE) -> None:
        steps = np.clip(np.round(self.effects / STEP), -127, 127).astype(np.int8)
        names = np.frombuffer("\n".join(self.clues).encode(), np.uint8)
        np.savez_compressed(path, clues=names, effects=steps, senses=self.senses, calibration=self.calibration)


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as arrays:
        clues = {clue: row for row, clue in enumerate(arrays["clues"].tobytes().decode().split("\n"))}
        return Weights(clues, arrays["effects"] * np.float32(STEP), arrays["senses"], arrays["calibration"])
