"""What the aligned method's model reads off an alignment. No feature depends on the texts' order."""

from __future__ import annotations

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.grading import FIRM_LINK
from shobdojal.queries.texts.terms import NUMBER, STOP_WORD, Term
from shobdojal.queries.texts.thresholds import LANGUAGES


def coverages(alignment: Alignment) -> np.ndarray:
    """The share of each text's information that the other holds: a row for the first texts, and one for the second."""
    shared, unshared = alignment.shares(alignment.collection.weight)
    return shared / (shared + unshared)


def features(alignment: Alignment) -> dict[str, np.ndarray]:
    collection, sides = alignment.collection, alignment.sides
    first, second = (side.texts for side in sides)
    meaning, letters = collection.embeddings.cosines(first, second)
    shared, added = alignment.shares(collection.weight)
    coverage = shared / (shared + added)
    matched, unmatched = alignment.shares(np.ones(len(collection.term)))
    is_loose = [side.matches.similarity < FIRM_LINK for side in sides]

    def loose(is_counted: np.ndarray) -> np.ndarray:
        return np.array([side.total(is_counted[side.place] & own) for side, own in zip(sides, is_loose, strict=True)])

    words, numbers = loose(collection.is_content), loose(collection.role == NUMBER)
    languages = alignment.languages()
    is_predicate = collection.of_terms(_is_predicate, bool)[collection.term] & collection.is_content
    return {
        "meaning": meaning,
        "letters": letters,
        "least_coverage": coverage.min(0),
        "most_coverage": coverage.max(0),
        "shared_words": matched.sum(0) / (matched + unmatched).sum(0),
        "shared_information": shared.min(0),
        "least_added_information": added.min(0),
        "most_added_information": added.max(0),
        "fewest_added_words": words.min(0),
        "most_added_words": words.max(0),
        "fewest_added_numbers": numbers.min(0),
        "most_added_numbers": numbers.max(0),
        "shared_numbers": alignment.shares(collection.role == NUMBER)[0].min(0),
        "one_question": collection.is_question[first] != collection.is_question[second],
        "length": (matched + unmatched).min(0),
        "across": languages == LANGUAGES.index("cross"),
        "bangla": languages == LANGUAGES.index("bn"),
        "shared_common_words": alignment.shares(collection.is_content & ~collection.is_name)[0].min(0),
        "shared_predicates": alignment.shares(is_predicate)[0].min(0),
        "added_predicates": loose(is_predicate).min(0),
        "shared_stop_words": alignment.shares(collection.role == STOP_WORD)[0].min(0),
        **_order(alignment),
    }


def _is_predicate(term: Term) -> bool:
    return term.pos in ("v", "a")


def _order(alignment: Alignment) -> dict[str, np.ndarray]:
    """How far the shared words keep their order, and where they stand, in lengths of a text."""
    one, other = alignment.sides
    is_shared = alignment.collection.is_content[one.place] & (one.matches.similarity >= FIRM_LINK)
    shared = np.flatnonzero(is_shared)
    pair, partner, pairs = one.pair[shared], one.matches.partner[shared], len(one.texts)
    own, theirs = (
        (places - side.starts[pair] + 0.5) / np.diff(side.starts)[pair]
        for side, places in ((one, shared), (other, partner))
    )
    count = np.bincount(pair, minlength=pairs)
    follows = (np.diff(one.matches.partner) == 1) & (one.matches.partner[:-1] >= 0) & (np.diff(one.pair) == 0)
    first_shared = np.ones(pairs)
    np.minimum.at(first_shared, pair, (own + theirs) / 2)
    return {
        "shared_sequences": one.total(np.append(False, follows)),
        "first_shared": first_shared,
        "mean_shared": np.bincount(pair, own + theirs, pairs) / (2 * count + 0.5),
        "moved_words": np.bincount(pair, np.abs(own - theirs), pairs) / (count + 0.5),
        "jumps_back": np.bincount(pair[1:], np.diff(partner) < 0, pairs),
    }
