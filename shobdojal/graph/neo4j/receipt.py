"""What a load leaves on the server about itself, so that later commands can tell quickly what has changed since.

A digest sums up one kind of node or edge, and the server can compute it too. The ledger names each edge that a table
of corrections could remove, so that one which was deleted can be told from one that is new in the graph.
"""

from __future__ import annotations

import hashlib
import json
import zlib
from base64 import b64decode, b64encode
from operator import add
from typing import Any, NamedTuple

import numpy as np
import pyarrow.compute as pc

from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.element_table import ElementTable, crc32s
from shobdojal.graph.neo4j.ownership import (
    CORRECTABLE,
    KEYS,
    KINDS,
    Identity,
    end_labels_of,
    our_properties,
    schema_of,
)
from shobdojal.graph.neo4j.state import FORMAT_VERSION
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.store.graph import Graph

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


class ReceiptMaker:
    """Makes the receipt for the tables that it is shown, in any order."""

    def __init__(self, graph: Graph) -> None:
        self._edition = edition_of(graph)
        self._checksums: dict[str, np.ndarray] = {}
        self._ends: dict[str, tuple[np.ndarray, ...]] = {}
        self._digests: dict[str, Digest] = {}
        self._ledger: dict[str, bytes] = {}

    def add(self, table: ElementTable) -> None:
        kind = table.kind
        self._checksums[kind], self._ends[kind] = table.checksums, table.ends
        keys = int(crc32s(table.identity[0]).sum()) if kind in KEYS else 0
        self._digests[kind] = Digest(len(table), int(table.sizes.sum()), keys=keys)
        if kind in CORRECTABLE:
            names = pc.binary_join_element_wise(*(column.fill_null("None") for column in table.identity), "\t")
            self._ledger[kind] = crc32s(names).astype("<u4").tobytes()

    def digest(self, kind: str) -> Digest:
        """An edge's needs the nodes at its ends."""
        checksums = self._checksums[kind]
        if kind not in KEYS:
            (start_label, end_label), (start, end) = end_labels_of(kind), self._ends[kind]
            ends = self._checksums[start_label][start] + 3 * self._checksums[end_label][end]
            checksums = checksums * (ends % _ENDS_MODULUS) % _EDGE_MODULUS
        return self._digests[kind]._replace(checksums=int(checksums.sum()))

    def receipt(self) -> Receipt:
        return Receipt(self._edition, {kind: self.digest(kind) for kind in KINDS}, self._ledger)


def read_receipt(connection: Connection) -> Receipt | None:
    """That of the last load that was finished, if it was in format 2 or later."""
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
    queries = [connection.submit(statement("load/digest_edges"), {})]
    queries += [connection.submit(statement("load/digest_nodes", **schema_of(kind)), {"kind": kind}) for kind in KEYS]
    digests = dict.fromkeys(KINDS, Digest())
    for query in queries:
        for kind, names, elements, checksums, keys in connection.wait(query):  # A row for each set of property names.
            if kind in digests:
                size = len(set(names).intersection(our_properties(kind, spaces)))
                part = (elements, elements * size, checksums, sum(map(zlib.crc32, map(str.encode, map(str, keys)))))
                digests[kind] = Digest(*map(add, digests[kind], part))
    return digests
