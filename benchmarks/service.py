"""`shobdojal serve` under 16 clients on this machine, who share its cores. Each asks one word pair at a time."""

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from urllib.parse import urlencode

import numpy as np

from benchmarks.harness import Bench

CLIENTS = 16
SECONDS = 5


def run(bench: Bench) -> None:
    command = [sys.executable, "-m", "shobdojal", "serve", "--port", "0", "--backend", "memory", "--graph", bench.full]
    pairs = bench.pairs("bn", 100_000)
    singles = cycle(_request(f"similarity?{urlencode({'word1': one, 'word2': other})}") for one, other in pairs)
    batches = cycle([_request("score", json.dumps({"pairs": pairs}, ensure_ascii=False).encode())])
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.findall(r":(\d+)/", server.stderr.readline())[0])
            for job, others in (("", []), (", while batches of 100,000 pairs run", [batches])):
                times = asyncio.run(_load(port, [singles] * CLIENTS + others))
                waits = np.concatenate(times[:CLIENTS]) * 1000
                rate, median = len(waits) / SECONDS, np.median(waits)
                shown = f"{rate:,.0f} pairs/s; median {median:.0f} ms, slowest {waits.max():.0f} ms"
                bench.row(f"`GET /v1/similarity`, {CLIENTS} clients, Bangla{job}", shown)
            (times,) = asyncio.run(_load(port, [batches]))
            bench.against_nltk("`POST /v1/score`, 100,000 Bangla pairs", len(pairs), float(np.median(times)))
        finally:
            server.terminate()


def _request(path: str, body: bytes = b"") -> bytes:
    head = f"{'POST' if body else 'GET'} /v1/{path} HTTP/1.1\r\nHost: localhost\r\n"
    return f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


async def _load(port: int, clients: list[Iterator[bytes]]) -> list[list[float]]:
    return await asyncio.gather(*(_client(port, requests) for requests in clients))


async def _client(port: int, requests: Iterator[bytes]) -> list[float]:
    """On a bare connection, since a client library would take more of the two cores than the service does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times, end = [], time.perf_counter() + SECONDS
    while (start := time.perf_counter()) < end:
        writer.write(next(requests))
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        times.append(time.perf_counter() - start)
    writer.close()
    return times
