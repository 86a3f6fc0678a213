"""What the aligned method's model reads off a pair of aligned texts. No feature depends on the texts' order."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.graph.records import record
from shobdojal.queries.texts.conflicts import trait
from shobdojal.queries.texts.conflicts.words import Text, count, has, is_bangla

SHARED_CLAUSE = 0.3  # The coverage from which the other text has the clause too.
NO_NAME = 0.45  # Between a name that is matched and one that is not.


@record
class TextFeatures:
    """Of one text of a pair. The model is told the lesser and the greater of the two texts' figures."""

    # Its manner. Two headlines may tell one event in other details; two definitions that differ define two things.
    length: float
    clauses: float
    rarity: float  # The mean weight of its content.
    pronouns: float
    verbs: float
    copulas: float
    joiners: float
    actors: float
    stop_words: float  # These four are shares of its length.
    determiners: float
    adjectives: float
    names: float

    coverage: float  # The share of its information that the other has.
    early_coverage: float  # The same, with more weight on the first words, which mostly say what it is about,
    late_coverage: float  # or on the last, which say what happened.
    name_coverage: float
    vector_coverage: float  # By the words' vectors alone.
    first_name: float  # How well its first name is matched.
    shared_information: float
    shared_words: float  # A share of its length.
    shared_names: float
    shared_stop_words: float
    rarest_shared: float

    added_information: float
    added_in_shared_clauses: float  # The part of it that is no clause of its own.
    added_words: float
    added_numbers: float
    added_nouns: float
    added_stop_words: float
    added_pronouns: float
    added_question_words: float
    added_cues: float
    rarest_added: float
    added_likeness: float  # How like the added words are to their weak partners.
    unexplained: float  # The added words that no rule accounts for.
    greatest_import: float  # These two, and the pair's `difference` and `clash`, are its `Differences`.
    whole_import: float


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
    difference: float
    clash: float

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

    # Of things that have changed places.
    swap: float  # How much speaks for it in their roles.
    exchanged_runs: float  # Whether their order shows it.
    kept_ranks: float  # Of two things, the same one outranks the other in both texts,
    turned_ranks: float  # or each does in one.
    kept_subject: float  # The same for being the subject.
    turned_subject: float

    replacements: float  # The places where the texts clearly put different things.

    # Of the words that most clearly stand in each other's place.
    same_place: float  # How many of their neighbours and endings they share.
    same_sort: float  # Both are animals, or foods, or the like.
    replaced_cosine: float
    replaced_sibling: float
    replaced_weight: float


_OF_TEXTS = (f"{which}_{name}" for which in ("least", "most") for name in TextFeatures.__annotations__)
FEATURE_NAMES = [*PairFeatures.__annotations__, *_OF_TEXTS]


def as_table(pairs: np.ndarray, firsts: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    """A row of `FEATURE_NAMES` for each pair. Rounded, so that no tree tells two values apart by their last digits."""
    of_pairs, one, other = (each.view(float).reshape(len(pairs), -1) for each in (pairs, firsts, seconds))
    return np.hstack([of_pairs, np.minimum(one, other), np.maximum(one, other)]).round(3)


@jitable
def note_text(text: Text, features: TextFeatures) -> None:
    _note_manner(text, features)
    _note_shared(text, features)
    _note_added(text, features)


@jitable
def _note_manner(text: Text, features: TextFeatures) -> None:
    features.length, features.clauses = len(text), text[-1].clause - text[0].clause
    share, content = 1 / len(text), count(text, trait.CONTENT)
    for word in text:
        traits, is_content = word.traits, word.traits & trait.CONTENT != 0
        features.rarity += is_content * word.weight / content
        features.pronouns += traits & trait.PRONOUN != 0
        features.verbs += traits & trait.VERB != 0
        features.copulas += traits & trait.COPULA != 0
        features.joiners += traits & trait.JOINER != 0
        features.actors += traits & trait.ACTOR != 0
        features.stop_words += share * (not is_content)
        features.determiners += share * (traits & (trait.DETERMINER | trait.ONE) != 0)
        features.adjectives += share * (is_content and traits & trait.ADJECTIVE != 0)
        features.names += share * (traits & trait.NAME != 0)


@jitable
def _note_shared(text: Text, features: TextFeatures) -> None:
    whole = early = late = of_names = 0.0
    features.first_name = NO_NAME
    for at in range(len(text)):
        word = text[at]
        weight, similarity, traits = word.weight, word.similarity, word.traits
        whole += weight
        features.shared_information += weight * similarity
        features.shared_words += similarity / len(text)
        if not traits & trait.CONTENT:
            features.shared_stop_words += similarity
            continue
        early, late = early + weight / (at + 1), late + weight / (len(text) - at)
        features.early_coverage += weight * similarity / (at + 1)
        features.late_coverage += weight * similarity / (len(text) - at)
        if traits & trait.SHARED:
            features.rarest_shared = max(features.rarest_shared, weight)
        if traits & trait.NAME:
            features.first_name = features.first_name if of_names else similarity
            of_names += weight
            features.name_coverage += weight * similarity
            features.shared_names += similarity
    features.added_information = whole - features.shared_information
    features.coverage = features.shared_information / whole
    features.early_coverage /= early
    features.late_coverage /= late
    features.name_coverage = (features.name_coverage + 0.1) / (of_names + 0.2)


@jitable
def _note_added(text: Text, features: TextFeatures) -> None:
    whole = held = added = 0.0  # Of a clause's content.
    for at in range(len(text)):
        word = text[at]
        weight, traits = word.weight, word.traits
        if traits & trait.CONTENT:
            whole, held = whole + weight, held + weight * word.similarity
        if not traits & trait.SHARED:
            features.added_pronouns += traits & trait.PRONOUN != 0
            features.added_question_words += traits & trait.QUESTION_WORD != 0
            features.added_cues += traits & trait.CUE != 0
            features.added_stop_words += not traits & trait.CONTENT
            if traits & trait.CONTENT:
                added += weight
                features.added_words += 1
                features.added_numbers += traits & trait.QUANTITY != 0
                features.added_nouns += has(word, trait.NOUN | trait.WORD)
                features.added_likeness += word.cosine
                features.rarest_added = max(features.rarest_added, weight)
        if at == len(text) - 1 or text[at + 1].clause != word.clause:
            features.added_in_shared_clauses += added * (held > SHARED_CLAUSE * whole)
            whole = held = added = 0.0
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
            features.reworded += word.identity != other[word.partner].identity
            if not word.traits & trait.TIME:  # A time means the same wherever it stands.
                features.moved_words += abs(own - theirs) / (shared + 0.5)
                features.jumps_back += word.partner < latest
                latest = word.partner
