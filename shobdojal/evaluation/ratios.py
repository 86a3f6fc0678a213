"""Each human rating over the system's score: table 9 and figure 3 of Pandit et al."""

import numpy as np

from shobdojal.evaluation.panels import Panel

TOP = 5  # The paper's scale starts at 1, so that no ratio divides by zero.


def ratios(scores: np.ndarray, panel: Panel) -> np.ndarray:
    """A row for each pair and a column for each rater, from 1/5 to 5."""
    if np.any(np.abs(scores) > 1):  # lch, res, or a user's system on a scale of its own.
        scores = (scores - np.nanmin(scores)) / (np.nanmax(scores) - np.nanmin(scores) or 1)
    low, high = panel.scale
    human = 1 + (TOP - 1) * (panel.values - low) / (high - low)
    system = 1 + (TOP - 1) * np.maximum(np.nan_to_num(scores), 0)
    return np.round(human / system[:, None], 9)


def ratio_counts(scores: np.ndarray, panel: Panel) -> dict[str, int]:
    found = ratios(scores, panel)
    tests = {"equal": found == 1, "below": found < 1, "above": found > 1, "within_2": (found >= 0.5) & (found <= 2)}
    return {name: int(passed.sum()) for name, passed in tests.items()}
