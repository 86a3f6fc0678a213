"""What the aligned method's model reads off a pair of aligned texts. No feature depends on the texts' order."""

from __future__ import annotations

from typing import NamedTuple

from shobdojal.graph.kernels import jitable
from shobdojal.graph.records import record
from shobdojal.queries.texts.conflicts import trait
from shobdojal.queries.texts.conflicts.words import Text, count, is_bangla


@record
class PairFeatures:
    """Of two figures, one for each text, the `least` is the smaller and the `most` the greater."""

    meaning: float  # The cosine of the sentence vectors.
    letters: float
    one_question: float
    across: float
    bangla: float
    least_length: float
    most_length: float

    least_coverage: float
    most_coverage: float
    shared_words: float
    same_words: float  # The share that is typed alike.
    reworded: float  # The content words that are shared through a synonym.
    shared_information: float
    shared_numbers: float
    shared_names: float
    shared_common_words: float
    shared_predicates: float
    shared_stop_words: float

    least_added_information: float
    most_added_information: float
    least_added_words: float
    most_added_words: float
    least_added_numbers: float
    most_added_numbers: float
    least_added_names: float
    most_added_names: float
    added_predicates: float

    # How far the shared words keep their order, and where they stand, in lengths of a text.
    shared_sequences: float
    first_shared: float
    mean_shared: float
    moved_words: float
    jumps_back: float

    # The loose words that no conflict explains.
    least_unexplained: float
    most_unexplained: float
    unexplained_share: float

    # For each kind of conflict, 1 if it is likely and 2 if it is sure.
    negation: float
    number: float
    antonym: float
    name: float
    role: float
    time: float
    modality: float
    denial: float
    rival: float
    denied_rival: float  # One thing is denied and its rival affirmed, which may be the same: "not asleep", "awake".

    # Of the words that stand in each other's place.
    same_place: float  # How many of their neighbours and endings they share.
    names: float
    nouns: float
    verbs: float
    replaced_cosine: float
    replaced_support: float
    replaced_sibling: float
    replaced_words: float
    replaced_weight: float


class Tally(NamedTuple):
    """Of some words of one text."""

    matched: float  # The sum of their similarities.
    added: int  # How many the other text lacks.


@jitable
def note_overlap(one: Text, other: Text, features: PairFeatures) -> None:
    features.one_question = (one[0].traits ^ other[0].traits) & trait.IN_QUESTION != 0
    features.across, features.bangla = is_bangla(one) != is_bangla(other), is_bangla(one) and is_bangla(other)
    features.least_length, features.most_length = _ordered(len(one), len(other))

    (shared1, added1), (shared2, added2) = information(one), information(other)
    features.least_coverage, features.most_coverage = _ordered(
        shared1 / (shared1 + added1), shared2 / (shared2 + added2)
    )
    features.shared_information = min(shared1, shared2)
    features.least_added_information, features.most_added_information = _ordered(added1, added2)

    own, theirs = _tally(one, -1, 0), _tally(other, -1, 0)
    features.shared_words = (own.matched + theirs.matched) / (len(one) + len(other))
    own, theirs = _tally(one, trait.CONTENT, 0), _tally(other, trait.CONTENT, 0)
    features.least_added_words, features.most_added_words = _ordered(own.added, theirs.added)
    own, theirs = _tally(one, trait.QUANTITY, 0), _tally(other, trait.QUANTITY, 0)
    features.least_added_numbers, features.most_added_numbers = _ordered(own.added, theirs.added)
    features.shared_numbers = min(own.matched, theirs.matched)
    own, theirs = _tally(one, trait.NAME, 0), _tally(other, trait.NAME, 0)
    features.least_added_names, features.most_added_names = _ordered(own.added, theirs.added)
    features.shared_names = min(own.matched, theirs.matched)
    own, theirs = _tally(one, trait.CONTENT, trait.NAME), _tally(other, trait.CONTENT, trait.NAME)
    features.shared_common_words = min(own.matched, theirs.matched)
    predicates = trait.VERB | trait.ADJECTIVE
    own, theirs = _tally(one, predicates, trait.STOP_WORD), _tally(other, predicates, trait.STOP_WORD)
    features.shared_predicates, features.added_predicates = (
        min(own.matched, theirs.matched),
        min(own.added, theirs.added),
    )
    features.shared_stop_words = min(_tally(one, trait.STOP_WORD, 0).matched, _tally(other, trait.STOP_WORD, 0).matched)
    _note_order(one, other, features)


@jitable
def information(text: Text) -> tuple[float, float]:
    """How much of a text's weight the other has, and how much it lacks."""
    shared = added = 0.0
    for word in text:
        shared, added = shared + word.weight * word.similarity, added + word.weight * (1 - word.similarity)
    return shared, added


@jitable
def _ordered(one: float, other: float) -> tuple[float, float]:
    return min(one, other), max(one, other)


@jitable
def _tally(text: Text, any_of: int, none_of: int) -> Tally:
    matched, added = 0.0, 0
    for word in text:
        if (any_of < 0 or word.traits & any_of) and not word.traits & none_of:
            matched, added = matched + word.similarity, added + (word.traits & trait.SHARED == 0)
    return Tally(matched, added)


@jitable
def _note_order(one: Text, other: Text, features: PairFeatures) -> None:
    shared, latest = count(one, trait.SHARED | trait.CONTENT), -1
    features.first_shared = 1
    for at in range(len(one)):
        word = one[at]
        if word.partner < 0:
            continue
        features.shared_sequences += at > 0 and 0 <= one[at - 1].partner == word.partner - 1
        features.same_words += 2 * (word.key == other[word.partner].key) / (len(one) + len(other))
        if word.traits & trait.SHARED and word.traits & trait.CONTENT:
            own, theirs = (at + 0.5) / len(one), (word.partner + 0.5) / len(other)
            features.first_shared = min(features.first_shared, (own + theirs) / 2)
            features.mean_shared += (own + theirs) / (2 * shared + 0.5)
            features.moved_words += abs(own - theirs) / (shared + 0.5)
            features.jumps_back += word.partner < latest
            features.reworded += word.identity != other[word.partner].identity
            latest = word.partner
