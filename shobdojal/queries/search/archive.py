"""The users' rows in an index's database. Everything else in an index can be made again from these."""

from __future__ import annotations

import itertools
import json
import os
from collections.abc import Iterator, Sequence
from sqlite3 import Connection
from typing import Any

from shobdojal.errors import ShobdojalError
from shobdojal.files.cells import cell_text
from shobdojal.queries.search.entries import Entry, after_numbers

MOST_PARAMETERS = 900  # Older SQLite takes 999 in a statement.
BATCH_TEXTS, BATCH_CHARACTERS = 50_000, 10_000_000

Content = tuple[str, frozenset[tuple[str, str]]]


def numbered(connection: Connection, entries: list[Entry], skip_copies: bool = False) -> list[Entry]:
    """The entries, each with an id. One that came without takes a number never used, or else its stored copy's id."""
    if entries and not entries[0].key:
        numbers = itertools.count(*connection.execute("SELECT next_id FROM state").fetchone())
        copies = _copies(connection, entries) if skip_copies else {}
        entries = [
            own.pop() if copies and (own := copies.get(_content(entry))) else Entry(str(next(numbers)), *entry[1:])
            for entry in entries
        ]
    following = after_numbers(entry.key for entry in entries)
    connection.execute("UPDATE state SET next_id = ?1 WHERE next_id < ?1", (following,))
    return entries


def changes(connection: Connection, entries: list[Entry], replace: bool) -> tuple[list[Entry], list[str]]:
    """The entries that are not stored as they are, and the ids of those among them that replace another."""
    stored = {entry.key: entry for entry in find(connection, "id", [entry.key for entry in entries]).values()}
    distinct = {entry.key: entry for entry in entries}.values()
    compared = _exact_content if replace else _content
    changed = [entry for entry in distinct if entry.key not in stored or compared(entry) != compared(stored[entry.key])]
    replaced = [entry.key for entry in changed if entry.key in stored]
    if replaced and not replace:
        raise ShobdojalError(
            f"the index has another text or other fields under {_some(replaced)}, so nothing was added: "
            "use new ids, or `replace=True`"
        )
    return changed, replaced


def insert(connection: Connection, entries: list[Entry], field_names: list[str]) -> int:
    """Returns a number that only these entries' numbers are above."""
    (last,) = connection.execute("SELECT coalesce(max(number), 0) FROM texts").fetchone()
    if entries:
        connection.executemany("INSERT INTO texts (id, is_number, text, fields) VALUES (?, ?, ?, ?)", entries)
        (known,) = connection.execute("SELECT fields FROM state").fetchone()
        connection.execute(
            "UPDATE state SET fields = ?", (json.dumps([*dict.fromkeys(json.loads(known) + field_names)]),)
        )
        _revise(connection)
    return int(last)


def delete(connection: Connection, keys: list[str]) -> list[int]:
    """Returns the numbers that these ids had."""
    found = find(connection, "id", keys)
    if len(found) < len(keys):
        known = {entry.key for entry in found.values()}
        unknown = [key for key in keys if key not in known]
        raise ShobdojalError(f"the index has no text under {_some(unknown)}, so nothing was removed")
    if found:
        connection.executemany("DELETE FROM texts WHERE number = ?", zip(found, strict=True))
        _revise(connection)
    return list(found)


def find(connection: Connection, column: str, values: Sequence[Any]) -> dict[int, Entry]:
    """The entries that have one of these numbers, ids or texts, by their numbers."""
    found: dict[int, Entry] = {}
    for start in range(0, len(values), MOST_PARAMETERS):
        some = values[start : start + MOST_PARAMETERS]
        query = f"SELECT number, id, is_number, text, fields FROM texts WHERE {column} IN ({','.join('?' * len(some))})"
        found |= {number: Entry(*rest) for number, *rest in connection.execute(query, some)}
    return found


def batches(connection: Connection, after: int) -> Iterator[dict[int, str]]:
    """The texts whose numbers are above this one, by number, as many at a time as can be read in little memory."""
    batch, characters = {}, 0
    for number, text in connection.execute("SELECT number, text FROM texts WHERE number > ? ORDER BY 1", (after,)):
        batch[number] = text
        characters += len(text)
        if len(batch) == BATCH_TEXTS or characters > BATCH_CHARACTERS:
            yield batch
            batch, characters = {}, 0
    if batch:
        yield batch


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM texts").fetchone()[0])


def _copies(connection: Connection, entries: list[Entry]) -> dict[Content, list[Entry]]:
    """The stored entries that have one of these texts, by their content, the latest first."""
    copies: dict[Content, list[Entry]] = {}
    if connection.execute("SELECT 1 FROM texts").fetchone():
        # An archive whose rows all have ids, or that is never added to, is spared this.
        connection.execute("CREATE INDEX IF NOT EXISTS by_text ON texts (text)")
        found = find(connection, "text", list({entry.text for entry in entries}))
        for number in sorted(found, reverse=True):
            copies.setdefault(_content(found[number]), []).append(found[number])
    return copies


def _content(entry: Entry) -> Content:
    """The text, and the fields as a table would hold them. A file that gains a column keeps its earlier rows."""
    fields = () if entry.fields == "{}" else json.loads(entry.fields).items()
    return entry.text, frozenset((name, cell) for name, value in fields if (cell := cell_text(value)))


def _exact_content(entry: Entry) -> tuple[str, str]:
    return entry.text, json.dumps(json.loads(entry.fields), sort_keys=True)


def _revise(connection: Connection) -> None:
    connection.execute("UPDATE state SET revision = ?", (os.urandom(8).hex(),))


def _some(keys: list[str]) -> str:
    return f"the id {keys[0]!r:.80}" + (f" and {len(keys) - 1:,} more" if len(keys) > 1 else "")
