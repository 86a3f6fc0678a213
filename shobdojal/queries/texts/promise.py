"""A rough and very quick forecast of a pair's score, by which mining chooses the pairs to score.

It follows features.py, on an alignment of single words that one pass makes from a table of neighbours.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.graph.store.arrays import owners_of
from shobdojal.queries.texts.aligned import SCORE_PER_COVERAGE, SCORE_PER_VERBATIM
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.features import HALF_MATCHED, LONGEST_FITTED, RARE_WEIGHT, kind_features
from shobdojal.queries.texts.kinds import KINDS
from shobdojal.queries.texts.neighbours import Neighbours
from shobdojal.queries.texts.preparing import NUMBER, NUMBER_WEIGHT, STOP_WORD, WORD
from shobdojal.queries.texts.thresholds import LANGUAGES, Thresholds
from shobdojal.queries.texts.weights import fitted_models

FORECAST = (
    *("shared_words", "shared_information", "added_words", "fewest_added_words", "shared_letters"),
    *("same_number", "added_numbers", "one_question", "added_late", "moved_words", "shared_frame"),
    *("lead_in", "third_shared", "added_common_words", "gist"),
)
GIST_WITHOUT_OVERLAP = 0.25
COVERAGE_MISSED, VERBATIM_MISSED = 0.1, 0.01  # The forecast sees no phrases, and not every pair of similar words.
LOGIT_PER_SHARE = 8.0  # For the methods whose score is the share of matched words.
CROSS = LANGUAGES.index("cross")

TERM = np.dtype(
    [("word", "i4"), ("role", "i4"), ("weight", "f4"), ("position", "f4"), ("late", "f4"), ("common", "f4")]
)
TEXT = np.dtype(
    [(name, "i4") for name in ("start", "length", "kinds", "letters", "is_english", "is_question")]
    + [(name, "f4") for name in ("weight", "late", "common", "numbers")]
)


class Sketch(NamedTuple):
    """A collection, laid out so that a text is read in few trips to memory."""

    terms: np.ndarray
    texts: np.ndarray
    letter_pairs: np.ndarray
    neighbours: Neighbours


class Forecaster(NamedTuple):
    """A row for each of `LANGUAGES`."""

    weights: np.ndarray  # Of `FORECAST`.
    by_kinds: np.ndarray  # The rest of the logit, less the threshold's, by the kinds of word in each text.
    threshold: np.ndarray  # What `aligned.limits` must allow; 0 for the other methods.


class Partners(NamedTuple):
    """One text, ready to meet many others."""

    grade: np.ndarray  # For each word of the collection, its best with a term of the text,
    place: np.ndarray  # and that term's place.


def sketch(collection: Collection, neighbours: Neighbours) -> Sketch:
    role, weight, owner = collection.role, collection.weight, owners_of(collection.starts)
    late, common = (collection.position - 0.5) * (role != STOP_WORD), (role == WORD) & (weight < RARE_WEIGHT)
    totals = [np.bincount(owner, values, len(collection.texts)) for values in (weight, late, common, role == NUMBER)]
    letters = np.bitwise_count(collection.letter_pairs).sum(1)
    texts = [collection.starts[:-1], collection.lengths, collection.kinds, letters, ~collection.is_bangla]
    return Sketch(
        np.asarray(np.rec.fromarrays([collection.word, role, weight, collection.position, late, common], TERM)),
        np.asarray(np.rec.fromarrays([*texts, collection.is_question, *totals], TEXT)),
        collection.letter_pairs,
        neighbours,
    )


def forecaster(method: str, thresholds: Thresholds) -> Forecaster:
    least = np.clip([thresholds.cutoffs(method, language).paraphrase for language in LANGUAGES], 0.01, 0.99)
    kinds = kind_features(*np.indices((1 << len(KINDS),) * 2))
    table, by_kinds = [], []
    for language, threshold in zip(LANGUAGES, least, strict=True):
        if method == "aligned":
            intercept, weights, _ = fitted_models()[language]
            intercept -= np.log(threshold / (1 - threshold))
        else:
            intercept, weights = -LOGIT_PER_SHARE * threshold, {"shared_words": LOGIT_PER_SHARE}
        table.append([weights.get(name, 0.0) for name in FORECAST])
        by_kinds.append(sum((weights.get(name, 0) * kinds[name] for name in kinds), intercept))
    return Forecaster(np.array(table), np.array(by_kinds, np.float32), least * (method == "aligned"))


@jitable
def forecast(
    sketch: Sketch, model: Forecaster, text: int, met: np.ndarray, partners: Partners, promises: np.ndarray
) -> None:
    """Fill in the text's promise with each that it has met: the forecast logit, less the threshold's."""
    (terms, texts, letter_pairs, _), (weights, by_kinds, thresholds) = sketch, model
    grades, places = partners
    one = texts[text]
    own = terms[one["start"] : one["start"] + one["length"]]
    taken, again = np.zeros(len(own)), _offer(own, sketch.neighbours, partners)
    for number in range(len(met)):
        other = texts[met[number]]
        language = one["is_english"] if one["is_english"] == other["is_english"] else CROSS
        taken[:] = 0
        words = weight1 = weight2 = late = common1 = common2 = numbers = content = moved = 0.0
        heaviest = second = third = same_number = verbatim = 0.0
        lead1, lead2, frame, previous = one["length"], other["length"], 0, -2
        for at in range(other["length"]):
            term = terms[other["start"] + at]
            grade, place = grades[term["word"]], places[term["word"]]
            if grade == 0:
                previous = -2
                continue
            while taken[place] == 1 and again[place] > place:
                place = again[place]
            # A better partner takes the place of an earlier one, and so counts only for the difference.
            gain, partner = max(grade - taken[place], 0.0), own[place]
            taken[place] += gain
            weight = gain * term["weight"]
            words, weight1, weight2 = words + gain, weight1 + gain * partner["weight"], weight2 + weight
            if grade == 1 and gain > 0:
                verbatim += (partner["weight"] / one["weight"] + term["weight"] / other["weight"]) / 2
            third, second = max(third, min(second, weight)), max(second, min(heaviest, weight))
            heaviest = max(heaviest, weight)
            if term["role"] == STOP_WORD:
                frame += place == previous + 1
            else:
                late += gain * (partner["late"] + term["late"])
                common1, common2 = common1 + gain * partner["common"], common2 + gain * term["common"]
                content, moved = content + gain, moved + gain * abs(partner["position"] - term["position"])
                if grade > HALF_MATCHED:
                    lead1, lead2 = min(lead1, place), min(lead2, at)
            if term["role"] == NUMBER:
                numbers, same_number = numbers + gain, max(same_number, gain * (term["weight"] == NUMBER_WEIGHT))
            previous = place
        coverage1, coverage2 = weight1 / one["weight"], weight2 / other["weight"]
        coverage = (coverage1 + coverage2) / 2
        hoped = coverage + COVERAGE_MISSED
        by_wording = 1.0 if language == CROSS else max(SCORE_PER_VERBATIM * (verbatim + VERBATIM_MISSED), hoped**2)
        if min(SCORE_PER_COVERAGE * hoped, by_wording) < thresholds[language]:
            promises[number] = -np.inf
            continue
        length = (one["length"] + other["length"]) / 2
        scale, letters = min(1.0, LONGEST_FITTED / length), 0
        for at in range(letter_pairs.shape[1]):
            letters += _bit_count(letter_pairs[text, at] & letter_pairs[met[number], at])
        features = (
            words / length,
            np.log(1 + scale * (weight1 + weight2) / 2),
            np.log(1 + scale * (length - words)),
            np.log(1 + scale * (min(one["length"], other["length"]) - words)),
            letters / max(one["letters"], other["letters"]),
            same_number,
            min(one["numbers"] + other["numbers"] - 2 * numbers, 2.0),
            1.0 * (one["is_question"] != other["is_question"]),
            scale * (one["late"] + other["late"] - late) / 2,
            moved / (content + 0.5),
            min(frame, 3.0),
            np.log(1 + scale * (lead1 + lead2) / 2),
            scale * third,
            np.log(1 + scale * min(one["common"] - common1, other["common"] - common2)),
            GIST_WITHOUT_OVERLAP + coverage / 2,
        )
        logit = float(by_kinds[language, one["kinds"], other["kinds"]])
        for at in range(len(features)):
            logit += weights[language, at] * features[at]
        is_ample = min(coverage1, coverage2) ** 3 >= thresholds[language] > 0
        promises[number] = max(logit, 0.0) if is_ample else logit
    _withdraw(own, sketch.neighbours, partners)


@jitable
def _offer(terms: np.ndarray, neighbours: Neighbours, partners: Partners) -> np.ndarray:
    """Enter the terms as their neighbours' partners, and give the next place of each one's word, if it has any."""
    again = np.zeros(len(terms), np.int32)
    for place in range(len(terms) - 1, -1, -1):
        word = terms[place]["word"]
        if partners.grade[word] == 1:
            again[place] = partners.place[word]
        for at in range(neighbours.starts[word], neighbours.starts[word + 1]):
            neighbour, grade = neighbours.word[at], neighbours.grade[at]
            if grade >= partners.grade[neighbour]:
                partners.grade[neighbour], partners.place[neighbour] = grade, place
    return again


@jitable
def _withdraw(terms: np.ndarray, neighbours: Neighbours, partners: Partners) -> None:
    for word in terms["word"]:
        partners.grade[neighbours.word[neighbours.starts[word] : neighbours.starts[word + 1]]] = 0


@jitable
def _bit_count(bits: np.uint64) -> int:
    count = 0
    while bits:  # The compiler makes one instruction of this loop.
        bits &= bits - np.uint64(1)
        count += 1
    return count
