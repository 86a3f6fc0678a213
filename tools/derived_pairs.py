"""Pairs of kinds that the labelled sets lack, made from those sets and from large collections."""

import random
from collections import defaultdict

import numpy as np

import shobdojal
from shobdojal.queries.search.neighbours import nearest
from shobdojal.queries.search.segment import Segment
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.features import FEATURE_NAMES
from shobdojal.queries.texts.model import SURELY_RELATED
from shobdojal.queries.texts.results import OK
from tools import text_pairs
from tools.text_pairs import Labelled

NEIGHBOURS, MOST_LOOKALIKES = 6, 10_000
LONG_PAIRS = 400


def lookalikes(net: shobdojal.Network, texts: list[str]) -> Labelled:
    """The closest pairs of a collection without copies, where each text also says something of its own.

    Searching and mining meet mostly such pairs. Very few of them say the same.
    """
    collection = net.texts.prepare(texts)
    places = np.flatnonzero(collection.status == OK)
    segment = Segment.of([(np.arange(len(texts)), collection.embeddings, places)])
    others = np.vstack([found for _, found, _ in nearest(segment, np.arange(len(places)), NEIGHBOURS)])
    first, rank = np.nonzero(others >= 0)
    pairs = np.unique(np.sort(places[np.array([first, others[first, rank]])], axis=0), axis=1)
    pairs = pairs[:, collection.embeddings.relatedness(*pairs) >= SURELY_RELATED / 2]
    first, second = pairs[:, :: 1 + pairs.shape[1] // MOST_LOOKALIKES]
    table = net.texts.method("aligned").examine(Alignment(collection, first, second)).features
    feature = dict(zip(FEATURE_NAMES, table.T, strict=True))
    rows = np.flatnonzero((feature["least_added_words"] > 0) | (feature["least_coverage"] < 0.3))
    return text_pairs.labelled([(texts[first[row]], texts[second[row]]) for row in rows], 0, group=first[rows])


def with_other_names(net: shobdojal.Network, labelled: Labelled) -> Labelled:
    """The paraphrases again, with a name or two that both texts have replaced in one, so that they disagree."""
    alike = labelled.taken(np.flatnonzero(labelled.label == 1))
    collection = net.texts.prepare([text for pair in alike.pairs for text in pair])
    names = [
        {term.identity: term for term in collection.terms_of(text) if term.is_name and term.classes | term.sorts}
        for text in range(len(collection))
    ]
    alternatives = defaultdict(list)
    for term in dict.fromkeys(term for own in names for term in own.values()):
        alternatives[term.script, term.case, term.sorts].append(term)
    choose, pairs, rows = random.Random(0), [], []
    for row, pair in enumerate(alike.pairs):
        side = choose.randrange(2)
        own, theirs, text = names[2 * row + side], names[2 * row + 1 - side], pair[side]
        shared = [term for identity, term in own.items() if identity in theirs]
        for term in choose.sample(shared, min(len(shared), choose.choice((1, 1, 2)))):
            other = choose.choice(alternatives[term.script, term.case, term.sorts])
            text = text if other.identity in own | theirs else text.replace(term.text, other.text)
        if text != pair[side]:
            pairs.append((text, pair[1 - side]))
            rows.append(row)
    return text_pairs.labelled(pairs, 0, group=alike.group[rows])


def with_details(written: Labelled) -> Labelled:
    """Each pair again, with words that another pair adds put into one of its texts. That changes no label."""
    details: dict[bool, list[str]] = {True: [], False: []}
    for pair, kind in zip(written.pairs, written.kind, strict=True):
        short, long = sorted((text.split() for text in pair), key=len)
        if kind in ("detail bn", "detail en") and (added := " ".join(word for word in long if word not in short)):
            details[added.isascii()].append(added)
    choose, pairs = random.Random(0), []
    for pair in written.pairs:
        one, other = choose.sample(pair, 2)
        detail = choose.choice(details[one.isascii()])
        pairs.append((choose.choice((f"{one}, {detail}", f"{detail} {one}")), other))
    return written._replace(pairs=pairs)


def run_together(labelled: Labelled) -> Labelled:
    """Long texts, which no labelled set has: several paraphrases in a row, or several texts that have nothing alike."""
    choose, pairs = random.Random(0), []
    alike = [pair for pair, label in zip(labelled.pairs, labelled.label, strict=True) if label]
    for row in range(LONG_PAIRS):
        size = round(2 * 20 ** choose.random())
        first, second = zip(*choose.sample(alike, size), strict=True)
        unlike = [text for text, _ in choose.sample(labelled.pairs, size)]
        if row % 4 == 0:  # The longer two texts on a few topics are, the more words they share by chance.
            start = choose.randrange(len(labelled.pairs) - 10 * size)
            words = [word for text, _ in labelled.pairs[start : start + 10 * size] for word in text.split()]
            first, unlike = ([" ".join(choose.sample(words, 9)) for _ in range(size)] for _ in range(2))
        pairs.append((". ".join(first), ". ".join(second if row % 2 else unlike)))
    return text_pairs.labelled(pairs, np.arange(LONG_PAIRS) % 2, group=np.arange(LONG_PAIRS))
