"""English candidates for each Bangla word, with the evidence for each."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from shobdojal.text.bangla.roman.sounds import likeness, skeleton, sound
from tools.lexicon.encoder import Encoder
from tools.lexicon.words import Families, Zipfs, family_zipfs

NEAREST = 10
HUB_WORDS = 25_000  # An English word is a hub if it has near neighbours among this many Bangla words.
MEAN_WORDS = 40_000
VOTING_FORMS = 8
ROWS_AT_ONCE = 2000
SOUND_ALIKES = 2
LEAST_LIKENESS = 0.7
LIKENESS_PER_ZIPF = 0.06  # Of two that sound nearly alike, the commoner word is the likelier.


class Side(NamedTuple):
    """The words of one language, commonest first."""

    words: list[str]
    zipfs: np.ndarray
    own: np.ndarray  # The dictionary form's vector.
    voted: np.ndarray  # All its forms together.

    def only(self, words: Container[str]) -> "Side":
        rows = [row for row, word in enumerate(self.words) if word in words]
        return Side([self.words[row] for row in rows], self.zipfs[rows], self.own[rows], self.voted[rows])


class Candidates(NamedTuple):
    pairs: list[tuple[str, str]]  # Bangla and English.
    evidence: dict[str, np.ndarray]  # Of each kind, a number for every pair.


def unit(matrix: np.ndarray) -> np.ndarray:
    """A zero row stays zero."""
    return matrix / np.maximum(np.linalg.norm(matrix, axis=-1, keepdims=True), 1e-3)


def embed_side(families: Families, zipfs: Zipfs, encoder: Encoder) -> Side:
    """Vectors less the mean of the commonest words, which tells the language and nothing of the meaning."""
    totals = family_zipfs(families, zipfs)
    encoder.learn([form for forms in families.values() for form in forms[:VOTING_FORMS]])
    own = encoder.embed(list(totals))
    mean = own[:MEAN_WORDS].mean(axis=0)
    voted = np.empty_like(own)
    for row, word in enumerate(totals):
        forms = families[word][:VOTING_FORMS]
        # The square root of the frequency, so that rare forms have a say; the dictionary form has half the votes.
        votes = np.array([10 ** (zipfs.get(form, 0.0) / 2) for form in forms], dtype=np.float32)
        votes[0] = max(votes[0], votes[1:].sum())
        voted[row] = votes @ (encoder.embed(forms) - mean)
    return Side(list(totals), np.array(list(totals.values())), unit(own - mean), unit(voted))


def matched_candidates(
    bangla: Side, english: Side, common: Container[str], sound_alikes: dict[str, list[str]], lemmas: Container[str]
) -> Candidates:
    """For each Bangla word that is a key of `sound_alikes`: those, and the nearest of the common English words.

    Nearness is the cosine less half the English word's crowding, which keeps hubs from winning everywhere.
    """
    _, neighbours = _nearest(english.voted, bangla.voted[:HUB_WORDS], 0.0)
    crowding = neighbours.mean(axis=1)
    asked = bangla.only(sound_alikes)
    searched = np.flatnonzero([word in common for word in english.words])
    nearest, nearness = _nearest(asked.voted, english.voted[searched], crowding[searched] / 2)
    column_of = {word: column for column, word in enumerate(english.words)}
    chosen = [
        list(dict.fromkeys([*searched[near].tolist(), *(column_of[alike] for alike in sound_alikes[word])]))
        for word, near in zip(asked.words, nearest, strict=True)
    ]
    rows, columns = np.repeat(np.arange(len(chosen)), [len(some) for some in chosen]), np.concatenate(chosen)
    pairs = [(asked.words[row], english.words[column]) for row, column in zip(rows, columns, strict=True)]
    cosine = np.concatenate([english.voted[some] @ asked.voted[row] for row, some in enumerate(chosen)])
    near = cosine - crowding[columns] / 2
    sounds = np.maximum([likeness(*pair) - 0.5 for pair in pairs], 0)  # Any two words are half alike.
    best_sound = np.zeros(len(chosen))
    np.maximum.at(best_sound, rows, sounds)
    evidence = {
        "cosine": cosine,
        "cosine above 0.6": np.maximum(cosine - 0.6, 0),
        "behind the nearest word": np.maximum(nearness[rows, 0] - near, 0),
        "ahead of the second nearest": np.maximum(near - nearness[rows, 1], 0),
        "behind the English word's nearest": np.maximum(neighbours[columns, 0] - cosine, 0),
        "crowding of the Bangla word": nearness.mean(axis=1)[rows],
        "crowding of the English word": crowding[columns],
        "likeness of sound": sounds,
        "likeness of sound, by cosine": sounds * cosine,
        "same sound": sounds == 0.5,
        "behind the likest sound": best_sound[rows] - sounds,
        "likeness of sound, if a rare word": sounds * [word not in common for _, word in pairs],
        "likeness of sound, by length": sounds * [min(len(word), 10) for _, word in pairs],
        "English frequency": english.zipfs[columns],
        "frequency gap": np.abs(english.zipfs[columns] - asked.zipfs[rows]),
        "in WordNet": np.array([word in lemmas for _, word in pairs]),
    }
    return Candidates(pairs, evidence)


def written_candidates(written: dict[str, list[str]], bangla: Side, english: Side) -> Candidates:
    """The written senses, with their places in their lines and what LaBSE makes of them."""
    row_of = {word: row for row, word in enumerate(bangla.words)}
    english_vectors = dict(zip(english.words, english.voted, strict=True))
    pairs, rows = [], []
    for word, senses in written.items():
        vector = bangla.voted[row_of[word]]
        cosines = {sense: english_vectors[sense] @ vector for sense in senses if sense in english_vectors}
        for rank, sense in enumerate(senses):
            behind = max(cosines.values()) - cosines[sense] if sense in cosines else 0.0
            pairs.append((word, sense))
            rows.append(
                {
                    "first": rank == 0,
                    "second": rank == 1,
                    "only": len(senses) == 1,
                    "cosine": cosines.get(sense, 0.0),
                    "behind the nearest sense": behind,
                    "not the nearest sense": behind > 0,
                    "phrase or rare word": sense not in cosines,
                    "phrase": " " in sense,
                    "likeness of sound": max(likeness(word, sense) - 0.5, 0),
                    "Bangla frequency": bangla.zipfs[row_of[word]],
                }
            )
    return Candidates(pairs, {name: np.array([row[name] for row in rows], float) for name in rows[0]})


def _nearest(queries: np.ndarray, targets: np.ndarray, handicap: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
    """The indexes and scores of each query's best targets, best first."""
    indexes, scores = [], []
    for start in range(0, len(queries), ROWS_AT_ONCE):
        block = queries[start : start + ROWS_AT_ONCE] @ targets.T
        block -= handicap
        best = np.argpartition(block, -NEAREST, axis=1)[:, -NEAREST:]
        best = np.take_along_axis(best, np.argsort(-np.take_along_axis(block, best, axis=1), axis=1), axis=1)
        indexes.append(best)
        scores.append(np.take_along_axis(block, best, axis=1))
    return np.concatenate(indexes), np.concatenate(scores)


def sound_alikes(bangla: Iterable[str], english: Zipfs) -> dict[str, list[str]]:
    """For each Bangla word, the likeliest English words with the same consonants. LaBSE only half hears names."""
    by_skeleton: dict[str, dict[str, str]] = defaultdict(dict)
    for word in english:
        by_skeleton[skeleton(word)][word] = sound(word)
    alikes = {}
    for word in bangla:
        near = process.extract(
            sound(word),
            by_skeleton[skeleton(word)],
            scorer=Indel.normalized_similarity,
            score_cutoff=LEAST_LIKENESS,
            limit=None,
        )
        near.sort(key=lambda match: -match[1] - LIKENESS_PER_ZIPF * english[match[2]])
        alikes[word] = [match for _, _, match in near[:SOUND_ALIKES]]
    return alikes
