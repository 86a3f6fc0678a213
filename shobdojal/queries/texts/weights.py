"""The fitted weights of the aligned method, which tools/fit_texts.py writes."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Model(NamedTuple):
    """A logistic regression over named features, and the score from which it calls a pair a paraphrase."""

    intercept: float
    weights: dict[str, float]
    threshold: float


@cache
def fitted_models() -> dict[str, Model]:
    """By the language of the pair."""
    return {language: Model(**model) for language, model in json.loads(WEIGHTS_FILE.read_bytes()).items()}
