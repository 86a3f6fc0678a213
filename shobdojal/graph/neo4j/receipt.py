"""What a load leaves on the server about itself, so that later commands can tell quickly what has changed since.

A digest sums up one kind of node or edge, and the server can compute it too. The ledger names each edge that a table
of corrections could remove, so that one which was deleted can be told from one that is new in the graph.
"""

from __future__ import annotations

import hashlib
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.contents import Group
from shobdojal.graph.neo4j.listing import kinds_in_use
from shobdojal.graph.neo4j.ownership import CORRECTABLE, KEYS, KINDS, Identity, our_properties, schema_of, shape_of
from shobdojal.graph.neo4j.state import FORMAT_VERSION
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.store.graph import Graph

SESSIONS = 3

# digest_edges.cypher has the same numbers.
_ENDS_MODULUS = 1_000_000_007
_EDGE_MODULUS = 2_147_483_647


class Digest(NamedTuple):
    elements: int = 0
    properties: int = 0
    checksums: int = 0
    keys: int = 0  # Of nodes. An edge's ends are part of `checksums`.


class Receipt(NamedTuple):
    edition: str
    digests: dict[str, Digest]
    ledger: dict[str, bytes]  # Each edge's `ledger_entry`, in four bytes. Stored as base 64.


def edition_of(graph: Graph) -> str:
    """Differs whenever the rows may: unlike the graph's hash, it covers the sources' names and the derived arrays."""
    manifest = {name: value for name, value in graph.manifest.items() if name != "version"}
    return hashlib.sha256(json.dumps([FORMAT_VERSION, manifest], sort_keys=True).encode()).hexdigest()


def ledger_entry(identity: Identity) -> int:
    return zlib.crc32("\t".join(map(str, identity)).encode())


class Stocktaking:
    """Makes the receipt for the groups that it is shown, in any order."""

    def __init__(self, graph: Graph) -> None:
        self._edition = edition_of(graph)
        self._nodes: dict[str, dict[str, int]] = {}
        self._digests: dict[str, Digest] = {}
        self._edges: dict[str, tuple[list[Identity], list[int], int]] = {}
        self._ledger: dict[str, bytes] = {}

    def add(self, group: Group) -> None:
        kind, size = group.kind, sum(map(len, group.properties))
        if kind in KEYS:
            keys = [key for (key,) in group.identities]
            self._nodes[kind] = dict(zip(keys, group.checksums, strict=True))
            self._digests[kind] = Digest(len(keys), size, sum(group.checksums), _sum_of_keys(keys))
        else:
            self._edges[kind] = group.identities, group.checksums, size
        if kind in CORRECTABLE:
            self._ledger[kind] = np.fromiter(map(ledger_entry, group.identities), "<u4").tobytes()

    def digest(self, kind: str) -> Digest:
        """An edge's needs the nodes at its ends."""
        if kind in self._edges:
            identities, checksums, size = self._edges.pop(kind)
            starts, ends = (self._nodes[schema_of(kind)[end]] for end in ("start_label", "end_label"))
            both = np.array([starts[identity[0]] + 3 * ends[identity[1]] for identity in identities], np.int64)
            mixed = np.array(checksums, np.int64) * (both % _ENDS_MODULUS) % _EDGE_MODULUS
            self._digests[kind] = Digest(len(identities), size, int(mixed.sum()))
        return self._digests[kind]

    def receipt(self) -> Receipt:
        return Receipt(self._edition, {kind: self.digest(kind) for kind in KINDS}, self._ledger)


def read_receipt(connection: Connection) -> Receipt | None:
    """None unless the last load was finished, and in format 2 or later."""
    for (stored,) in connection.read(statement("load/receipt")):
        try:
            digests = {kind: Digest(*json.loads(stored["digests"])[kind]) for kind in KINDS}
            return Receipt(stored["edition"], digests, {kind: b64decode(stored[kind]) for kind in CORRECTABLE})
        except (KeyError, TypeError, ValueError):  # Someone has edited it.
            break
    return None


def stored_form(receipt: Receipt) -> dict[str, Any]:
    ledger = {kind: b64encode(entries).decode() for kind, entries in receipt.ledger.items()}
    return {"edition": receipt.edition, "digests": json.dumps(receipt.digests), **ledger}


def server_digests(connection: Connection, spaces: list[str]) -> dict[str, Digest]:
    """Of what the server holds now. `spaces` are those that may have properties there."""
    in_use = kinds_in_use(connection)

    def digest(kind: str) -> Digest:
        if kind not in in_use:
            return Digest()
        query = statement(f"load/digest_{shape_of(kind)}", **schema_of(kind))
        ((elements, properties, checksums, keys),) = connection.read(query, names=our_properties(kind, spaces))
        return Digest(elements, properties, checksums, _sum_of_keys(keys))

    with ThreadPoolExecutor(SESSIONS) as pool:
        return dict(zip(KINDS, pool.map(digest, KINDS), strict=True))


def _sum_of_keys(keys: Iterable[object]) -> int:
    return sum(map(zlib.crc32, map(str.encode, map(str, keys))))
