"""Saying which texts could not be read."""

import logging
from collections import Counter
from collections.abc import Iterable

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


def report_unread(statuses: Iterable[str], outcome: str) -> None:
    for status, count in Counter(statuses).items():
        if status in UNREADABLE:
            log.warning("%s %s: %s", counted(count, "text"), outcome, UNREADABLE[status])
