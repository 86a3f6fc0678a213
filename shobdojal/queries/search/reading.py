"""Saying which texts could not be read."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence

from shobdojal.errors import counted
from shobdojal.queries.texts.collection import MAX_WORDS
from shobdojal.queries.texts.preparing import MAX_CHARACTERS
from shobdojal.queries.texts.results import EMPTY, TOO_LONG, UNSUPPORTED

log = logging.getLogger(__name__)

UNREADABLE = {
    EMPTY: "empty",
    TOO_LONG: f"over the limit of {MAX_WORDS:,} words or {MAX_CHARACTERS:,} characters",
    UNSUPPORTED: "in another script than Bangla or Latin",
}


def report_unread(statuses: Iterable[str], outcome: str, names: Sequence[str] = ()) -> None:
    """A warning for each cause. With the texts' `names`, it gives the first."""
    listed = list(statuses)
    for status, count in Counter(listed).items():
        if status in UNREADABLE:
            first = f" ({'first at ' * (count > 1)}{names[listed.index(status)]:.80})" if names else ""
            log.warning("%s %s: %s%s", counted(count, "text"), outcome, UNREADABLE[status], first)
