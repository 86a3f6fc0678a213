"""Where the marks of each plot go. The report draws them as SVG, so that the browser shapes their Bangla."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from shobdojal.evaluation.ratios import TOP

WIDTH, HEIGHT = 440, 280  # Inside the axes.
ROW_HEIGHT = 30
FEW_LEVELS = 7  # On so few ratings, the dots would merge into lines.
LABEL_HEIGHT, LETTER_WIDTH = 17, 8  # Of the larger type that a narrow screen gets.


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    length: float  # In pixels.
    ticks: Sequence[tuple[float, str]]

    def place(self, value: Any) -> Any:
        return np.round((value - self.low) / (self.high - self.low) * self.length, 1)


class PointLabel(NamedTuple):
    text: str
    x: float
    y: float
    anchor: float  # Where its text starts, or ends if that is left of the mark.
    baseline: float


class Scatter(NamedTuple):
    x: Axis
    y: Axis
    dots: list[tuple[str, float]]  # SVG paths, and how opaque each is.
    labels: list[PointLabel]


def axis(title: str, values: np.ndarray, length: float) -> Axis:
    """With a margin around the values, and ticks at round numbers."""
    low, high = float(np.nanmin(values)), float(np.nanmax(values))
    span = high - low or 1
    unit = 10 ** math.floor(math.log10(span / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if span / (unit * factor) <= 6)
    low, high = low - span / 25, high + span / 25
    ticks = [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return Axis(title, low, high, length, [(tick, f"{tick:zg}") for tick in ticks])


def scores_plot(title: str, ratings: np.ndarray, scores: np.ndarray, named: dict[int, str]) -> Scatter:
    """`named` pairs are marked and labelled."""
    levels = np.unique(ratings[~np.isnan(ratings)])
    if is_spread := len(levels) <= FEW_LEVELS:
        ratings = ratings + np.diff(levels).min() * np.random.default_rng(0).uniform(-0.3, 0.3, len(ratings))
    x, y = axis(title, ratings, WIDTH), axis("score", scores, HEIGHT)
    if is_spread:
        x = x._replace(title=f"{title}, spread sideways", ticks=[(level, f"{level:.3g}") for level in levels])
    marks = [(text, x.place(ratings[pair]), HEIGHT - y.place(scores[pair])) for pair, text in named.items()]
    return Scatter(x, y, _dots(x.place(ratings), HEIGHT - y.place(scores)), _spread(marks))


def ratios_plot(ratios: np.ndarray) -> Scatter:
    """As in the paper, 1/2 is as far below 1 as 2 is above it."""
    numbers = np.broadcast_to(np.arange(1, len(ratios) + 1)[:, None], ratios.shape).ravel()
    heights = np.where(ratios >= 1, ratios - 1, 1 - 1 / ratios).ravel()
    ticks = [(step, f"{1 + step}" if step >= 0 else f"1/{1 - step}") for step in range(1 - TOP, TOP)]
    x, y = axis("pair number", numbers, WIDTH), Axis("human over system", 0.7 - TOP, TOP - 0.7, HEIGHT, ticks)
    return Scatter(x, y, _dots(x.place(numbers), HEIGHT - y.place(heights)), [])


def _dots(x: np.ndarray, y: np.ndarray) -> list[tuple[str, float]]:
    """One dot for all the points within two pixels, darker for more, so that a large file gives a small plot."""
    cells, counts = np.unique((np.round(x / 2) + 1j * np.round(y / 2))[np.isfinite(x + y)] * 2, return_counts=True)
    shades = np.minimum(np.log2(counts).astype(int), 3)
    return [
        ("".join(f"M{cell.real:.0f} {cell.imag:.0f}h0" for cell in cells[shades == shade].tolist()), 0.3 + 0.2 * shade)
        for shade in np.unique(shades).tolist()
    ]


def _spread(marks: Sequence[tuple[str, float, float]]) -> list[PointLabel]:
    """Each label goes beside its mark, on the nearest line where it covers no other label or mark."""
    labels: list[PointLabel] = []
    filled = [(x - 3, x + 3, round((y + 4) / LABEL_HEIGHT) * LABEL_HEIGHT) for _, x, y in marks]
    for text, x, y in marks:
        side = 1 if x < WIDTH / 2 else -1
        anchor = x + 12 * side
        left, right = sorted((anchor, anchor + side * len(text) * LETTER_WIDTH))
        taken = {line for start, end, line in filled if start < right and left < end}
        line = min(range(LABEL_HEIGHT, HEIGHT, LABEL_HEIGHT), key=lambda line: (line in taken, abs(line - y - 4)))
        filled.append((left, right, line))
        labels.append(PointLabel(text, x, y, anchor, line))
    return labels
