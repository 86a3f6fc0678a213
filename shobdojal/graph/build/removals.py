"""Which of the sources' records another source takes away."""

from __future__ import annotations

from shobdojal.loaders.records import Fact, Source, fact_of


class Removals:
    """Corrections overrule every source before them. Others overrule only the Open Multilingual Wordnet."""

    def __init__(self, sources: list[Source]) -> None:
        self._kinds = [source.kind for source in sources]
        self._removers = {
            fact_of(removal): origin for origin, source in enumerate(sources) for removal in source.removals
        }
        self.named = {second for _, _, second in self._removers}  # Most records can be passed by this alone.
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
