"""Every question about texts: one pair, many pairs, or the paraphrases in a collection."""

from __future__ import annotations

import gc
import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.files.inputs import Pairs, as_pairs, as_strings
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.preparing import STOP_WORD, Preparer, without_stop_words
from shobdojal.queries.texts.results import EMPTY, OK, TOO_LONG, Comparison, Conflict, Link, Paraphrase, TextScores
from shobdojal.queries.texts.scoring import Scorer, judged
from shobdojal.queries.texts.thresholds import Thresholds, check_method
from shobdojal.queries.words.queries import Request, WordQueries

log = logging.getLogger(__name__)

MAX_CHARACTERS = 20_000
MAX_WORDS = 1_000
MAX_MINED_TEXTS, MAX_MINED_CHARACTERS = 1_000_000, 100_000_000
BATCH_PAIRS = 10_000
_LIMIT = f"{MAX_WORDS:,} words or {MAX_CHARACTERS:,} characters"
ADDED_BELOW = 0.5  # A word that is matched less well is shown among those that its text adds.


class TextComparer:
    def __init__(self, lexicon: Lexicon, words: WordQueries) -> None:
        self._lexicon = lexicon
        self._preparer = Preparer(lexicon)
        self.scorer = Scorer(lexicon, lambda pairs: words.score(pairs, Request().checked()).values)

    def compare(
        self, text1: str, text2: str, method: str = "aligned", thresholds: Thresholds | None = None
    ) -> Comparison:
        """One pair's score, verdict and class, with the alignment and conflicts behind them."""
        collection, statuses = self.collect(as_strings((text1, text2)), method)
        if TOO_LONG in statuses:
            which = "first" if statuses[0] == TOO_LONG else "second"
            raise ShobdojalError(f"the {which} text is over the limit of {_LIMIT}: compare it in parts")
        if EMPTY in statuses:
            return Comparison(text1, text2, method, EMPTY, None, False, None, None, None, [], [], [], [])
        alignment = self.scorer.align(collection, np.array([0]), np.array([1]), method)
        measures = self.scorer.measure(alignment, method)
        row = judged(alignment, measures, method, thresholds or Thresholds())
        score, paraphrase, entailment, coverage1, coverage2, *_ = (column.item() for column in row)
        one, other = alignment.sides
        conflicts = measures.conflicts.get(0, [])
        if alignment.swapped[0]:
            one, other = other, one
            conflicts = [Conflict(conflict.kind, conflict.words2, conflict.words1) for conflict in conflicts]
        evidence = conflicts, _links(alignment, one, other), _added(alignment, one), _added(alignment, other)
        return Comparison(text1, text2, method, OK, score, paraphrase, entailment, coverage1, coverage2, *evidence)

    def score(
        self, pairs: Iterable[Sequence[str]], method: str = "aligned", thresholds: Thresholds | None = None
    ) -> TextScores:
        """Columns with a row for each pair. An empty or overlong text gives its row a status, and stops nothing."""
        check_method(method)
        texts, first, second = as_pairs(pairs)
        scores = TextScores.unscored(len(first))
        for start in range(0, len(first), BATCH_PAIRS):
            rows = np.arange(start, min(start + BATCH_PAIRS, len(first)))
            with _without_garbage_collection():
                self._score_rows(
                    Pairs(texts, first[rows], second[rows]), method, thresholds or Thresholds(), scores, rows
                )
        return scores

    def _score_rows(
        self, pairs: Pairs, method: str, thresholds: Thresholds, scores: TextScores, rows: np.ndarray
    ) -> None:
        needed, numbers = np.unique([pairs.first, pairs.second], return_inverse=True)
        collection, statuses = self.collect([pairs.words[text] for text in needed.tolist()], method)
        status1, status2 = statuses[numbers]
        scores.status[rows] = np.where(status1 == OK, status2, status1)
        usable = scores.status[rows] == OK
        first, second = numbers[:, usable]
        for part, found in self.scorer.score(collection, first, second, method, thresholds):
            for column, values in zip(scores, found, strict=True):
                column[rows[usable][part]] = values

    def mine(
        self, texts: Iterable[str], method: str = "aligned", thresholds: Thresholds | None = None
    ) -> list[Paraphrase]:
        """The paraphrase pairs among the texts, by group. Empty and overlong texts are in none."""
        from shobdojal.queries.texts.mining import Miner

        given = as_strings(texts)
        if len(given) > MAX_MINED_TEXTS or sum(map(len, given)) > MAX_MINED_CHARACTERS:
            raise ShobdojalError(
                f"mining takes up to {MAX_MINED_TEXTS:,} texts and {MAX_MINED_CHARACTERS:,} characters: "
                "split the collection, by date or topic"
            )
        with _without_garbage_collection():
            collection, statuses = self.collect(given, method)
            if overlong := np.count_nonzero(statuses == TOO_LONG):
                log.warning("left out %d text(s) over the limit of %s", overlong, _LIMIT)
            return Miner(collection, self.scorer, method, thresholds or Thresholds()).mine(self._lexicon)

    def collect(self, texts: Sequence[str], method: str) -> tuple[Collection, np.ndarray]:
        """The texts, prepared for a method, and the status of each. One that is not ok has no terms."""
        check_method(method)
        prepared, statuses = [], []
        for text in texts:
            ready = self._preparer.prepare(text) if len(text) <= MAX_CHARACTERS else None
            if ready is None or len(ready.terms) > MAX_WORDS:
                prepared.append(self._preparer.prepare(""))
                statuses.append(TOO_LONG)
            else:
                prepared.append(ready if method == "aligned" else without_stop_words(ready))
                statuses.append(OK if ready.terms else EMPTY)
        return Collection(prepared, self._preparer.meanings.vectors), np.array(statuses)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Prepared texts are many small objects without cycles; looking for cycles among them is a third of the work."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _links(alignment: Alignment, one: Side, other: Side) -> list[Link]:
    """A link for each aligned word or phrase, in the first text's order."""
    terms1, terms2 = (alignment.collection.texts[side.texts[0]].terms for side in (one, other))
    links = []
    for (_, grade), group in groupby(one.links(0, other), lambda link: link[1:]):
        places = [place for place, _, _ in group]
        partners = np.flatnonzero(other.matches.partner == places[0])
        words1, words2 = " ".join(terms1[at].text for at in places), " ".join(terms2[at].text for at in partners)
        links.append(Link(words1, words2, grade))
    return links


def _added(alignment: Alignment, side: Side) -> list[str]:
    text = alignment.collection.texts[side.texts[0]]
    terms = zip(text.terms, side.matches.similarity, strict=True)
    return [term.text for term, grade in terms if grade < ADDED_BELOW and term.role != STOP_WORD]
