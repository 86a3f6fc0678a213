"""The right to load: one loader at a time, whose batches stop the moment that another takes over."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from threading import Event
from typing import Any

from neo4j import Session
from neo4j.exceptions import TransientError

from shobdojal.errors import ServerError
from shobdojal.graph.neo4j.connection import Connection, in_background
from shobdojal.graph.neo4j.statements import statement

LOCK_SECONDS = 5


class Writer:
    """Writes one batch while the caller prepares the next. Two sessions would deadlock on shared nodes."""

    def __init__(self, connection: Connection, graph_hash: str, spaces: list[str]) -> None:
        """Mark the server's graph incomplete, and ours to write."""
        self.connection = connection
        self._token = secrets.token_hex(16)
        self._pending: Future[None] | None = None
        begun = connection.write(statement("load/begin"), token=self._token, hash=graph_hash, spaces=spaces)
        self.known_spaces: list[str] = begun[0]["spaces"]

    def send(self, query: str, parameters: dict[str, Any], check: Callable[[int], None]) -> None:
        """`check` is told how many rows were written, before the commit."""

        def write() -> None:
            with self.connection.session() as session, session.begin_transaction() as transaction:
                if transaction.run(statement("load/fence")).value() != [self._token]:
                    raise ServerError(f"another load has taken over at {self.connection.settings.address}")
                check(transaction.run(query, parameters).value()[0])

        self.flush()
        self._pending = in_background(write)

    def flush(self) -> None:
        if self._pending:
            self.connection.wait(self._pending)

    def exactly(self, expected: int) -> Callable[[int], None]:
        def check(written: int) -> None:
            if written != expected:
                address = self.connection.settings.address
                raise ServerError(f"part of the graph at {address} was deleted during the load: load again")

        return check


@contextmanager
def load_lock(connection: Connection) -> Iterator[None]:
    """Hold the server's lock, or refuse. Closing the connection ends a wait that was given up."""
    taken: Future[None] = Future()
    released = Event()

    def hold() -> None:
        with connection.session() as session:
            transaction = session.begin_transaction(timeout=0)
            transaction.run(statement("load/take_lock")).consume()
            taken.set_result(None)
            released.wait()

    def make() -> None:
        with connection.session() as session:
            _make_lock(session)

    connection.wait(in_background(make))
    holder = in_background(hold)
    try:
        wait([taken, holder], LOCK_SECONDS, return_when="FIRST_COMPLETED")
        if holder.done():
            connection.wait(holder)
        if not taken.done():
            raise ServerError(f"another load is running at {connection.settings.address}: wait for it to end")
        yield
    finally:
        released.set()
        wait([holder], 1)


def _make_lock(session: Session) -> None:
    constraint = statement("load/constraint", name="shobdojal_state", label="Shobdojal", key="name")
    try:
        session.run(constraint).consume()
    except TransientError:  # Two first loads at once can deadlock here; the other one has made it.
        session.run(constraint).consume()
    session.run(statement("load/make_lock")).consume()
