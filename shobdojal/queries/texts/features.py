"""What the aligned method's logistic regression reads off an alignment. No feature depends on the texts' order."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.store.arrays import row_starts
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.gist import gist_cosine
from shobdojal.queries.texts.kinds import KINDS
from shobdojal.queries.texts.preparing import NEGATION, NUMBER, NUMBER_WEIGHT, STOP_WORD, WORD

# Longer texts are scaled down to this many terms, so that sharing much by sheer length counts for nothing.
LONGEST_FITTED = 14
RARE_WEIGHT = 3.5  # Mostly names, which one text may add and still say the same.
HALF_MATCHED = 0.5
TONE_GAIN = 3  # One strong word is about enough to set a text's tone.


def features(alignment: Alignment) -> dict[str, np.ndarray]:
    collection = alignment.collection
    is_content = collection.role != STOP_WORD
    words, added = alignment.shares(np.ones(len(is_content)))
    scale = np.minimum(1, LONGEST_FITTED / (words + added).mean(0))
    information, _ = alignment.shares(collection.weight)
    numbers, _ = alignment.shares((collection.role == NUMBER) & (collection.weight == NUMBER_WEIGHT))
    _, other_numbers = alignment.shares(collection.role == NUMBER)
    _, late_added = alignment.shares((collection.position - 0.5) * is_content)
    _, common_added = alignment.shares((collection.role == WORD) & (collection.weight < RARE_WEIGHT))
    _, added_tone = alignment.shares(collection.tone)
    first, second = (side.texts for side in alignment.sides)
    one, other = collection.letter_pairs[first], collection.letter_pairs[second]
    letters1, letters2, shared_letters = (np.bitwise_count(bits).sum(1) for bits in (one, other, one & other))
    return {
        "shared_words": words.sum(0) / (words + added).sum(0),
        "shared_information": np.log1p(scale * information.mean(0)),
        "added_words": np.log1p(scale * added.mean(0)),
        "fewest_added_words": np.log1p(scale * added.min(0)),
        "shared_letters": shared_letters / np.maximum(letters1, letters2),
        "same_tone": np.tanh(TONE_GAIN * added_tone).prod(0),
        "same_number": numbers.min(0) > 0,
        "added_numbers": np.minimum(other_numbers.sum(0), 2),
        "added_negation": alignment.shares(collection.role == NEGATION)[1].max(0) > 0,
        "one_question": collection.is_question[first] != collection.is_question[second],
        "added_late": scale * late_added.mean(0),
        "moved_words": _moved(alignment, is_content),
        "shared_frame": np.minimum(_continuing(alignment, ~is_content), 3),
        "lead_in": np.log1p(scale * np.mean([_lead_in(side, is_content) for side in alignment.sides], 0)),
        "third_shared": scale * _third_heaviest(alignment),
        "added_common_words": np.log1p(scale * common_added.min(0)),
        "gist": gist_cosine(alignment),
        **kind_features(collection.kinds[first], collection.kinds[second]),
    }


def kind_features(one: np.ndarray, other: np.ndarray) -> dict[str, np.ndarray]:
    """For each kind of word, whether both texts have it, and whether only one does."""
    holders = {"both": one & other, "one": one ^ other}
    return {f"{who}_{kind}": bits >> bit & 1 for who, bits in holders.items() for bit, kind in enumerate(KINDS)}


def _lead_in(side: Side, counted: np.ndarray) -> np.ndarray:
    """How many terms come before the first shared word."""
    shared = np.flatnonzero(counted[side.term] & (side.matches.similarity > HALF_MATCHED))
    following = np.append(shared, len(side.term))[np.searchsorted(shared, side.starts[:-1])]
    return np.minimum(following, side.starts[1:]) - side.starts[:-1]


def _third_heaviest(alignment: Alignment) -> np.ndarray:
    """The weight of the third heaviest match: two words are often only a name."""
    one, _ = alignment.sides
    matched = np.flatnonzero(one.matches.similarity)
    pair, weight = one.pair[matched], alignment.collection.weight[one.term[matched]] * one.matches.similarity[matched]
    is_third = np.arange(len(pair)) - row_starts(pair, len(one.texts))[pair] == 2
    return np.bincount(pair, weight[np.lexsort((-weight, pair))] * is_third, len(one.texts))


def _moved(alignment: Alignment, counted: np.ndarray) -> np.ndarray:
    """How far a matched word lies from its partner, on average, in lengths of a text."""
    (one, other), position = alignment.sides, alignment.collection.position
    weight = one.matches.similarity * counted[one.term]
    distance = np.abs(position[one.term] - position[other.term[one.matches.partner]])
    return one.total(weight * distance) / (one.total(weight) + 0.5)


def _continuing(alignment: Alignment, counted: np.ndarray) -> np.ndarray:
    """The matched terms that follow the same word in both texts, as "is" does in "Dhaka is"."""
    one, _ = alignment.sides
    partner = one.matches.partner
    follows = (partner[:-1] >= 0) & (np.diff(partner) == 1) & (np.diff(one.pair) == 0)
    return one.total(np.append(False, follows) * counted[one.term])
