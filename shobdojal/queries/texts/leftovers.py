"""The words of aligned texts that the other text does not share, each with how it stands in its own."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.arrays import starts_of
from shobdojal.queries.texts.alignment import Side
from shobdojal.queries.texts.conflicts import trait

# The traits that depend on the pair, and those of a term that its vector hardly shows.
_TRAITS = np.array(
    [
        *(trait.CONTENT, trait.LOOSE, trait.OPPOSED, trait.NEGATES_SHARED, trait.DENIES, trait.IN_BANGLA),
        *(trait.NAME, trait.VERB, trait.QUANTITY),
    ]
)
LEAST_SIBLING, LEAST_SUPPORT = 0.3, 0.1


class Leftovers(NamedTuple):
    """Of one text of each pair."""

    starts: np.ndarray
    place: np.ndarray  # Among the side's words.
    term: np.ndarray
    setting: np.ndarray  # A row of truths for each.

    @classmethod
    def of(cls, side: Side, words: np.ndarray, terms: np.ndarray) -> Leftovers:
        """`words` are the side's `AlignedWord`s, and `terms` the collection's."""
        traits = words["traits"].copy()
        is_shared = traits & trait.SHARED != 0
        place = np.flatnonzero(~is_shared)
        starts_clause = np.append(np.diff(words["clause"], prepend=-1) != 0, True)
        starts_clause[side.starts] = True
        clause, is_first, is_last = starts_clause[:-1].cumsum(), starts_clause[place], starts_clause[place + 1]
        shared_content = np.bincount(clause, is_shared & (traits & trait.CONTENT != 0))
        setting = np.column_stack(
            [
                traits[place, None] & _TRAITS != 0,
                shared_content[clause[place]] == 0,
                is_first,
                is_last,
                is_shared.take(place - 1) & ~is_first,
                is_shared.take(place + 1, mode="clip") & ~is_last,
                words["blamed"][place] != 0,
                words["case"][place] != 0,
                words["partner"][place] >= 0,
                words["sibling"][place] > LEAST_SIBLING,
                words["support"][place] > LEAST_SUPPORT,
            ]
        )
        return cls(starts_of(~is_shared)[side.starts], place, terms[side.place[place]], setting)
