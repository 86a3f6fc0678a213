"""Which Neo4j to use. Every query asks, so the driver is not imported here."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from shobdojal.errors import ServerError
from shobdojal.graph.folder import home

ADDRESS_FILE = "address.json"  # There while the local server runs.
PASSWORD_FILE = "password"

_ADDRESS = re.compile(r"(?:bolt|neo4j)(?:\+s|\+ssc)?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?=$|[/?])", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    uri: str = field(repr=False)  # A malformed one may hold a password: show `address`.
    username: str = "neo4j"
    password: str = field(default="", repr=False)
    database: str | None = None  # None is the user's home database.
    http_port: int | None = None  # Known for the local server alone.

    @property
    def address(self) -> str:
        """The scheme, host and port."""
        found = _ADDRESS.match(self.uri)
        if not found:
            raise ServerError("NEO4J_URI is not an address like bolt://localhost:7687")
        return found.group()


def local_server_folder() -> Path:
    return home() / "neo4j"


def configured_settings() -> Settings | None:
    """The server that NEO4J_URI names, else the one that `neo4j start` started, else None."""
    if not (uri := os.environ.get("NEO4J_URI", "").strip()):
        return local_settings(local_server_folder())
    username = password = ""
    if found := re.fullmatch(r"(.*?://)([^:]*):?(.*)@(.*)", uri):  # The driver refuses credentials in a URI.
        uri, username, password = found[1] + found[4], unquote(found[2]), unquote(found[3])
    return Settings(
        uri,
        os.environ.get("NEO4J_USERNAME") or username or "neo4j",
        os.environ.get("NEO4J_PASSWORD") or password,
        os.environ.get("NEO4J_DATABASE") or None,
    )


def required_settings() -> Settings:
    if settings := configured_settings():
        return settings
    raise ServerError(
        "no Neo4j is configured, and the local one is not running: set NEO4J_URI, or run `shobdojal neo4j start`"
    )


def local_settings(folder: Path) -> Settings | None:
    """How to reach the local server in this folder, if it was started and not stopped."""
    try:
        address = json.loads((folder / ADDRESS_FILE).read_bytes())
        password = (folder / PASSWORD_FILE).read_text(encoding="utf-8").strip()
        return Settings(address["uri"], password=password, database="neo4j", http_port=address["http_port"])
    except (OSError, ValueError, KeyError):
        return None
