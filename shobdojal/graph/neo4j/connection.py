"""A driver that reports a fault in seconds, in one line, and without the password."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from threading import Lock, Thread
from typing import Any, TypeVar

from neo4j import READ_ACCESS, WRITE_ACCESS, Driver, GraphDatabase, Query, Record, Session
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from shobdojal.errors import ServerError
from shobdojal.graph.neo4j.settings import Settings

T = TypeVar("T")

OLDEST_VERSION = (5, 26)
PROBE_SECONDS = 3
STREAM_ROWS = 1000

_RATE_LIMITED = "Neo.ClientError.Security.AuthenticationRateLimit"  # After three wrong passwords; no AuthError.

# Or Python prints the driver's log of a lost connection beside our own message. A program's handlers still get it.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Connection:
    """Work runs on threads of its own while we probe the server: the driver waits two minutes for a frozen one."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.driver = open_driver(settings)
        self._users: set[object] = {self}  # The owner, and whatever runs on the driver.
        self._users_lock = Lock()

    def session(self, access: str = WRITE_ACCESS) -> Session:
        return self.driver.session(
            database=self.settings.database,
            default_access_mode=access,
            fetch_size=-1,
            notifications_min_severity="OFF",
            bookmark_manager=self.driver.execute_query_bookmark_manager,  # So that a cluster reads what it wrote.
        )

    def read(self, query: str, /, **parameters: Any) -> list[Record]:
        return self.wait(self.submit(query, parameters))

    def write(self, query: str, /, **parameters: Any) -> list[Record]:
        return self.wait(self.submit(query, parameters, WRITE_ACCESS))

    def stream(self, query: str, consume: Callable[[Iterable[Any]], T], /, **parameters: Any) -> T:
        """What `consume` makes of a query's rows as they arrive, so that they are never all held.

        Each record is a list of `$batch` rows, since the driver spends far longer on a record than on a row.
        """

        def run() -> T:
            with self.session(READ_ACCESS) as session:
                return consume(row for (rows,) in session.run(query, parameters, batch=STREAM_ROWS) for row in rows)

        return self.wait(self.start(run))

    def submit(
        self, query: str, parameters: dict[str, Any], access: str = READ_ACCESS, timeout: float | None = None
    ) -> Future[list[Record]]:
        def run() -> list[Record]:
            with self.session(access) as session:
                return list(session.run(Query(query, timeout=timeout), parameters))

        return self.start(run)

    def start(self, job: Callable[[], T]) -> Future[T]:
        """Run a job that uses the driver, on a daemon thread: an executor would wait at exit for one that is stuck."""
        future: Future[T] = Future()
        with self._users_lock:
            if not self._users:
                raise ServerError(f"the connection to {self.settings.address} has been closed")
            self._users.add(future)

        def run() -> None:
            try:
                try:
                    result = job()
                finally:
                    self._leave(future)
                future.set_result(result)
            except BaseException as error:
                future.set_exception(error)

        Thread(target=run, daemon=True).start()
        return future

    def wait(self, work: Future[T]) -> T:
        """The work's result, however long it takes while the server is alive."""
        with reporting_faults(self.settings):
            while not wait([work], PROBE_SECONDS).done:
                self.driver.verify_connectivity()
            return work.result()

    def close(self) -> None:
        """Close the driver, now or as the last job ends. Closing it under a running job corrupts its buffers."""
        self._leave(self)

    def _leave(self, user: object) -> None:
        with self._users_lock:
            was_last = self._users == {user}
            self._users.discard(user)
        if was_last:
            self.driver.close()


def open_driver(settings: Settings) -> Driver:
    """A driver that has just signed in to a server that is new enough. The caller closes it."""
    with reporting_faults(settings):
        driver = GraphDatabase.driver(
            settings.address,  # Not the whole URI, which the driver would quote in a complaint.
            auth=(settings.username, settings.password) if settings.password else None,
            # The defaults take 30 s to report a stopped server, and two minutes for a frozen one.
            connection_timeout=4,
            connection_acquisition_timeout=5,
            max_transaction_retry_time=0,
            liveness_check_timeout=0,
            telemetry_disabled=True,
        )
        try:
            require_version(driver.get_server_info().agent, settings)
        except BaseException:
            driver.close()
            raise
    return driver


def require_version(agent: str, settings: Settings) -> None:
    """Refuse a server whose agent, such as Neo4j/4.4.30, is older than our queries."""
    version = tuple(int(number) for number in re.findall(r"\d+", agent)[1:3])  # The first is the 4 of Neo4j.
    if version < OLDEST_VERSION:
        oldest = ".".join(map(str, OLDEST_VERSION))
        raise ServerError(f"the server at {settings.address} is {agent}; Shobdojal needs Neo4j {oldest} or later")


@contextmanager
def reporting_faults(settings: Settings) -> Iterator[None]:
    """Turn whatever the driver raises into a ServerError."""
    try:
        yield
    except (Neo4jError, DriverError, ConnectionError, TimeoutError) as error:
        raise ServerError(f"Neo4j at {settings.address} {_fault(error, settings)}") from error


def _fault(error: Exception, settings: Settings) -> str:
    is_local = settings.http_port is not None
    if isinstance(error, AuthError) or getattr(error, "code", None) == _RATE_LIMITED:
        origin = "the local server's password file" if is_local else "NEO4J_USERNAME and NEO4J_PASSWORD"
        return f"refused the user name or password: check {origin}"
    text = (error.message if isinstance(error, Neo4jError) else None) or str(error)
    detail = " ".join(text.split())
    if settings.password:
        detail = detail.replace(settings.password, "***")
    if isinstance(error, Neo4jError):
        return f"answered: {detail}"
    return f"does not answer: {detail}" + "; try `shobdojal neo4j stop`, then `start`" * is_local
