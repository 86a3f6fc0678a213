"""The questions about the hierarchy that either backend answers. Every formula is written above them."""

from __future__ import annotations

from typing import Protocol

import numpy as np

from shobdojal.graph.store.graph import Ancestors


class Backend(Protocol):
    @property
    def name(self) -> str:
        """Who is answering now: `memory` or `neo4j`."""

    def ancestors(self, synsets: np.ndarray) -> tuple[Ancestors, np.ndarray]:
        """A table that covers these synsets (repeats and any order allowed), and the row of each in it."""

    def path_up(self, synset: int, ancestor: int) -> list[int]:
        """A shortest chain of hypernyms, with both ends. Of several, the one whose list of ids sorts first."""

    def close(self) -> None: ...
