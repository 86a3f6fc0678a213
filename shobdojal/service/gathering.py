"""Scoring the word pairs that arrive at one moment as one batch."""

from __future__ import annotations

import asyncio

from shobdojal.queries.words.queries import WordQueries
from shobdojal.queries.words.request import Request
from shobdojal.queries.words.results import Result

DEFAULTS = Request().checked()


class PairGatherer:
    """For the default method. That never asks Neo4j, and is too quick to be worth handing to a thread."""

    def __init__(self, words: WordQueries) -> None:
        self._words = words
        self._waiting: list[list[str]] = []
        self._results: asyncio.Task[list[Result]] | None = None

    async def similarity(self, word1: str, word2: str) -> Result:
        if self._results is None:
            self._results = asyncio.create_task(self._score_waiting())
        place = len(self._waiting)
        self._waiting.append([word1, word2])
        return (await asyncio.shield(self._results))[place]

    async def _score_waiting(self) -> list[Result]:
        await asyncio.sleep(0)  # Lets the other requests that have arrived reach this point.
        pairs, self._waiting, self._results = self._waiting, [], None
        return self._words.similarities(pairs, DEFAULTS)
