"""Figures on the text methods that need no fitting: calibration, and the four classes."""

import random
from collections import Counter
from pathlib import Path

import numpy as np

from shobdojal.network import Network
from shobdojal.queries.texts.thresholds import CLASSES
from tools.text_pairs import Labelled, headlines, tweets

MADE_PAIRS = 500


def report_checks(data: Path, net: Network) -> None:
    held = headlines(data, "val")
    found = net.score_texts(held.pairs)
    print("\n### Calibration on BnPC val\n\n| Score | Pairs | Paraphrases |\n|---|---|---|")
    for fifth in range(5):
        rows = np.minimum(found.score * 5, 4).astype(int) == fifth
        print(f"| {fifth / 5:.1f} to {(fifth + 1) / 5:.1f} | {rows.sum()} | {held.label[rows].mean():.0%} |")
    print(
        f"\n{found.conflicted.sum()} pairs conflict; {held.label[found.conflicted].sum():.0f} of them are paraphrases."
    )
    print(f"\n### Made pairs in their class\n\n| Texts | {' | '.join(CLASSES)} |\n|---|{'---|' * len(CLASSES)}")
    sets = {"BnPC val": held, "PIT dev": tweets(data)}
    for name, labelled in sets.items():
        print(f"| {name} | {' | '.join(f'{share:.0%}' for share in class_recalls(net, labelled).values())} |")


def class_recalls(net: Network, labelled: Labelled) -> dict[str, float]:
    """Pairs made from a text X and half-texts Y and Z of other stories, as the paper defines its types."""
    stories = list({group: pair[0] for group, pair in zip(labelled.group, labelled.pairs, strict=True)}.values())
    choose, right = random.Random(0), Counter[str]()
    for _ in range(MADE_PAIRS):
        x, *others = choose.sample(stories, 3)
        y, z = (_halves(other)[0] for other in others)
        made = [
            (x, ", ".join(_halves(x)[::-1])),
            (f"{x}, {z}", x),
            (x, f"{z}, {x}"),
            (f"{x}, {y}", f"{x}, {z}"),
            others,
        ]
        right.update(
            name for name, given in zip(CLASSES, net.score_texts(made).entailment, strict=True) if name == given
        )
    return {name: right[name] / MADE_PAIRS for name in CLASSES}


def _halves(text: str) -> tuple[str, str]:
    words = text.split()
    middle = (len(words) + 1) // 2
    return " ".join(words[:middle]), " ".join(words[middle:])
