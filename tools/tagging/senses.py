"""Fits the weights that choose a sense, and those that turn a choice into a confidence."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import optimize
from sklearn.linear_model import LogisticRegression

from shobdojal.queries.lexicon.tagging.senses import MEASURES
from shobdojal.queries.lexicon.tagging.sentences import sentences
from shobdojal.queries.lexicon.tagging.tagger import Tagger
from tools.tagging.texts import Marked, token_at

PENALTY = 0.1


class Case(NamedTuple):
    """One marked word that the tagger has senses for."""

    measures: np.ndarray
    right: np.ndarray
    log_confidences: list[float]
    chance: float
    fold: int


def cases(tagger: Tagger, texts: list[Marked]) -> Iterator[Case]:
    for text in texts:
        for sentence in sentences(text.text):
            readings, chances, measures = tagger.read(text.text, sentence)
            starts = np.cumsum([0, *(len(each.rows) if each and each.candidates else 0 for each in readings)])
            for mark in text.marks:
                at = token_at(sentence.starts, mark)
                if at is not None and (reading := readings[at]) and reading.rows:
                    choices = list(map(tagger.choice, reading.rows))
                    own = measures[starts[at] : starts[at + 1]] if reading.candidates else np.zeros((1, len(MEASURES)))
                    right = np.array([choice.synset in mark.synsets for choice in choices])
                    yield Case(own, right, [choice.log_confidence for choice in choices], chances[at], text.fold)


def fit_choice(found: list[Case]) -> np.ndarray:
    found = [case for case in found if case.right.any() and not case.right.all()]
    measures, right = np.vstack([case.measures for case in found]), np.concatenate([case.right for case in found])
    owner = np.repeat(np.arange(len(found)), [len(case.right) for case in found])

    def loss(weights):
        odds = np.exp(measures @ weights)
        total, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        gradient = measures.T @ (odds / total[owner] - odds * right / good[owner]) + PENALTY * weights
        return np.log(total / good).sum() + PENALTY / 2 * weights @ weights, gradient

    return optimize.minimize(loss, np.zeros(len(MEASURES)), jac=True, method="L-BFGS-B").x


def fit_confidence(found: list[Case], choice: np.ndarray) -> np.ndarray:
    signs, outcomes = [], []
    for case in found:
        odds = np.exp(case.measures @ choice)
        best = odds.argmax()
        signs.append((math.log(case.chance), math.log(odds[best] / odds.sum()), case.log_confidences[best]))
        outcomes.append(case.right[best])
    model = LogisticRegression(C=3).fit(signs, outcomes)
    return np.concatenate((model.intercept_, model.coef_[0]))
