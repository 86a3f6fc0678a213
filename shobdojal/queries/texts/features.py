"""What the aligned method's model reads off a pair of aligned texts. No feature depends on the texts' order."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.graph.records import record
from shobdojal.queries.texts.conflicts import trait
from shobdojal.queries.texts.conflicts.words import Text, count, has, is_bangla
from shobdojal.text.sorts import THING


@record
class TextFeatures:
    """Of one text of a pair. The model is told the lesser and the greater of the two texts' figures."""

    length: float
    clauses: float
    pronouns: float
    stop_words: float  # Their share of its length.
    rarity: float  # The mean weight of its content.

    coverage: float  # The share of its information that the other has.
    common_coverage: float  # The same, without the names.
    shared_information: float
    shared_words: float  # A share of its length.
    shared_numbers: float
    shared_names: float
    shared_predicates: float
    shared_stop_words: float

    added_information: float
    added_words: float
    added_numbers: float
    added_names: float
    added_nouns: float
    added_predicates: float
    added_stop_words: float
    added_things: float
    added_opening: float  # The content words before the first that is shared.
    added_ending: float  # And those after the last.
    rarest_added: float
    rarest_shared: float
    added_likeness: float  # How like the added words are to their weak partners.
    unexplained: float  # The added words that no rule accounts for.


@record
class PairFeatures:
    relatedness: float
    meaning: float  # The cosine of the sentence vectors.
    letters: float
    one_question: float
    across: float
    bangla: float
    same_words: float  # The share that is typed alike.
    reworded: float  # The content words that are shared through a synonym.
    unexplained_share: float

    # How far the shared words keep their order, and where they stand, in lengths of a text.
    shared_sequences: float
    first_shared: float  # 1 if no content is shared.
    mean_shared: float
    moved_words: float
    jumps_back: float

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

    # Of things that have changed places.
    swap: float  # How much speaks for it in their roles.
    exchanged_runs: float  # Whether their order shows it.
    retold: float  # A thing is the subject of one text only, as when the voice has changed.

    # The places where the texts clearly put different things.
    replacements: float
    replaced_names: float
    replaced_opening: float

    # Of the words that most clearly stand in each other's place.
    same_place: float  # How many of their neighbours and endings they share.
    names: float
    nouns: float
    verbs: float
    things: float  # How many of the two can be touched or seen.
    same_sort: float  # Both are animals, or foods, or the like.
    replaced_cosine: float
    replaced_support: float
    replaced_sibling: float
    replaced_words: float
    replaced_weight: float


_OF_TEXTS = (f"{which}_{name}" for which in ("least", "most") for name in TextFeatures.__annotations__)
FEATURE_NAMES = [*PairFeatures.__annotations__, *_OF_TEXTS]


def as_table(pairs: np.ndarray, firsts: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    """A row of `FEATURE_NAMES` for each pair. Rounded, so that no tree tells two values apart by their last digits."""
    of_pairs, one, other = (each.view(float).reshape(len(pairs), -1) for each in (pairs, firsts, seconds))
    return np.hstack([of_pairs, np.minimum(one, other), np.maximum(one, other)]).round(3)


@jitable
def note_text(text: Text, features: TextFeatures) -> None:
    content_weight = common_weight = 0.0
    for word in text:
        is_added, held = word.traits & trait.SHARED == 0, word.weight * word.similarity
        features.shared_information += held
        features.added_information += word.weight - held
        features.shared_words += word.similarity / len(text)
        features.pronouns += has(word, trait.PRONOUN)
        if not word.traits & trait.NAME:
            common_weight += word.weight
            features.common_coverage += held
        if not word.traits & trait.CONTENT:
            features.stop_words += 1 / len(text)
            features.shared_stop_words += word.similarity
            features.added_stop_words += is_added
            continue
        content_weight += word.weight
        is_predicate = word.traits & (trait.VERB | trait.ADJECTIVE) != 0
        features.shared_numbers += word.similarity * has(word, trait.QUANTITY)
        features.shared_names += word.similarity * has(word, trait.NAME)
        features.shared_predicates += word.similarity * is_predicate
        if not is_added:
            features.rarest_shared, features.added_ending = max(features.rarest_shared, word.weight), 0
        else:
            features.added_words += 1
            features.added_opening += not features.rarest_shared
            features.added_ending += 1
            features.added_things += word.sorts & THING
            features.added_numbers += has(word, trait.QUANTITY)
            features.added_names += has(word, trait.NAME)
            features.added_nouns += has(word, trait.NOUN | trait.WORD)
            features.added_predicates += is_predicate
            features.added_likeness += word.cosine
            features.rarest_added = max(features.rarest_added, word.weight)
    features.length, features.clauses = len(text), text[-1].clause - text[0].clause
    features.rarity = content_weight / count(text, trait.CONTENT)
    features.coverage = features.shared_information / (features.shared_information + features.added_information)
    features.common_coverage /= common_weight + 0.5
    features.added_likeness /= features.added_words + 0.5


@jitable
def _asks(text: Text) -> bool:
    """A last clause that shares nothing is only a teaser: সোনার দাম বাড়ল, ভরি কত?"""
    is_shared = text[0].clause == text[-1].clause
    for word in text:
        is_shared |= word.clause == text[-1].clause and has(word, trait.SHARED | trait.CONTENT)
    return is_shared and text[0].traits & trait.IN_QUESTION != 0


@jitable
def note_pair(one: Text, other: Text, features: PairFeatures) -> None:
    features.one_question = _asks(one) != _asks(other)
    features.across, features.bangla = is_bangla(one) != is_bangla(other), is_bangla(one) and is_bangla(other)
    shared, latest = count(one, trait.SHARED | trait.CONTENT), -1
    features.first_shared = 1
    for at in range(len(one)):
        word = one[at]
        if word.partner < 0:
            continue
        features.shared_sequences += at > 0 and 0 <= one[at - 1].partner == word.partner - 1
        features.same_words += 2 * (word.key == other[word.partner].key) / (len(one) + len(other))
        if has(word, trait.SHARED | trait.CONTENT):
            own, theirs = (at + 0.5) / len(one), (word.partner + 0.5) / len(other)
            features.first_shared = min(features.first_shared, (own + theirs) / 2)
            features.mean_shared += (own + theirs) / (2 * shared + 0.5)
            features.moved_words += abs(own - theirs) / (shared + 0.5)
            features.jumps_back += word.partner < latest
            features.reworded += word.identity != other[word.partner].identity
            latest = word.partner
