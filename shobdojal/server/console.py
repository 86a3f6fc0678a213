"""Running a researcher's own query, within limits, and turning its answer into plain values."""

from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple

from neo4j import READ_ACCESS, WRITE_ACCESS, Query, Record, Result
from neo4j.exceptions import ClientError
from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time

from shobdojal.errors import ShobdojalError
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.settings import Settings

MAX_ROWS = 2_000_000  # The full graph has a third as many edges.
LATE_SECONDS = 5  # The server looks at its time limits every 2 s.

_REFUSED_WRITE = ("Neo.ClientError.Statement.AccessMode", "Neo.ClientError.Security.Forbidden")


class QueryAnswer(NamedTuple):
    columns: list[str]
    records: list[Record]
    changes: dict[str, int]
    plan: str  # Of a query that starts with EXPLAIN or PROFILE.


def run_query(
    settings: Settings, query: str, parameters: dict[str, Any], *, write: bool, seconds: float
) -> QueryAnswer:
    """Unless `write`, the server itself refuses any change. The query is never retried."""
    too_slow = ShobdojalError(f"the query did not end within {seconds:g} s: --timeout allows more")

    def job() -> QueryAnswer:
        session = connection.driver.session(
            database=settings.database,
            default_access_mode=WRITE_ACCESS if write else READ_ACCESS,
            notifications_min_severity="OFF",
        )
        try:
            answer = _answer(session.run(Query(query, timeout=seconds), parameters))
        except (OverflowError, UnicodeEncodeError) as error:
            raise ShobdojalError(f"Neo4j cannot take one of the parameters: {error}") from error
        except ClientError as error:
            if "TransactionTimedOut" in error.code:
                raise too_slow from error
            if error.code in _REFUSED_WRITE and not write:
                raise ShobdojalError(f"this query needs --write: {error.message}") from error
            if error.code.startswith(("Neo.ClientError.Statement", "Neo.ClientError.Procedure")):
                raise ShobdojalError(error.message) from error  # With its lines, which point at the mistake.
            raise
        # Not after an error: closing would finish and commit the query, whereas losing the connection undoes it.
        session.close()
        return answer

    with closing(Connection(settings)) as connection:
        try:
            # The server cannot stop a query in the middle of one long expression, so we stop waiting too.
            return connection.start(lambda: connection.wait(connection.start(job))).result(seconds + LATE_SECONDS)
        except TimeoutError:
            raise too_slow from None


def _answer(result: Result) -> QueryAnswer:
    records = list(islice(result, MAX_ROWS))
    if len(records) == MAX_ROWS:
        raise ShobdojalError(f"the answer reaches the limit of {MAX_ROWS:,} rows: ask for it in parts, with LIMIT")
    summary = result.consume()
    changes = {name: count for name, count in vars(summary.counters).items() if count and name[0] != "_"}
    plan = (summary.plan or summary.profile or {}).get("args", {}).get("string-representation", "")
    return QueryAnswer(list(result.keys()), records, changes, plan)


def plain(value: Any, *, brief: bool) -> Any:
    """A value in JSON's terms. `brief` shows nodes, edges and paths as patterns, without their properties."""
    if isinstance(value, Node | Relationship | Path) and brief:
        return _pattern(value)
    match value:
        case Node():
            value = {"element_id": value.element_id, "labels": sorted(value.labels), "properties": dict(value)}
        case Relationship():
            start, end = (node and node.element_id for node in value.nodes)
            value = {"type": value.type, "start": start, "end": end, "properties": dict(value)}
        case Path():
            value = {"nodes": value.nodes, "relationships": value.relationships}
        case Date() | Time() | DateTime() | Duration():
            return value.iso_format()
        case Point():
            return {"srid": value.srid, **dict(zip("xyz", value, strict=False))}
        case bytes():
            return value.hex()
    if isinstance(value, dict):
        return {name: plain(item, brief=brief) for name, item in value.items()}
    return [plain(item, brief=brief) for item in value] if isinstance(value, list | tuple) else value


def _pattern(value: Node | Relationship | Path) -> str:
    if isinstance(value, Relationship):
        return f"[:{value.type}]"
    if isinstance(value, Node):
        return f"({value.get('name') or value.get('key') or ''.join(f':{label}' for label in sorted(value.labels))})"
    text = _pattern(value.start_node)
    for edge, node in zip(value.relationships, value.nodes[1:], strict=True):
        text += (f"-{_pattern(edge)}->" if edge.end_node == node else f"<-{_pattern(edge)}-") + _pattern(node)
    return text
