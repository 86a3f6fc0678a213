"""Which of the sources' records another source takes away."""

from __future__ import annotations

from shobdojal.loaders.records import Removal, Source
from shobdojal.text.keys import word_key

Fact = tuple[str, str, str]  # What a removal names, with its words as keys.


def fact_of(removal: Removal) -> Fact:
    what, first, second = removal
    if what != "hypernym":
        first = word_key(first)
    if what in ("translation", "antonym"):
        second = word_key(second)
    if what == "antonym":
        first, second = sorted((first, second))
    return what, first, second


class Removals:
    """Corrections overrule every source before them. Others overrule only the Open Multilingual Wordnet."""

    def __init__(self, sources: list[Source]) -> None:
        self._kinds = [source.kind for source in sources]
        self._removers = {
            fact_of(removal): origin for origin, source in enumerate(sources) for removal in source.removals
        }
        self.applied: dict[Fact, int] = {}

    def remover(self, fact: Fact, origin: int) -> int | None:
        """The source that takes this fact away from the source `origin`, if any does."""
        remover = self._removers.get(fact)
        if remover is None:
            return None
        if self._kinds[origin] == "omw" or (self._kinds[remover] == "corrections" and origin < remover):
            self.applied[fact] = remover
            return remover
        return None
