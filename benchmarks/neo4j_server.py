"""Loading the full graph into an empty local server, and scoring through it."""

import csv
from contextlib import closing

from benchmarks.harness import Bench
from shobdojal.graph.neo4j.backend import connect_backend
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.network import Network
from shobdojal.server.local import LocalServer


def run(bench: Bench) -> None:
    home = bench.scratch / "served"
    env = {"SHOBDOJAL_HOME": home, "SHOBDOJAL_GRAPH": bench.full}
    server = LocalServer(home / "neo4j")
    try:
        settings = server.start(bolt_port=0, http_port=0)
        load = bench.command("neo4j", "load", repeat=1, env=env)
        with closing(Connection(settings)) as connection:
            ((elements,),) = connection.read("RETURN COUNT { () } + COUNT { ()-->() }")
            cost = f"{load.seconds:.0f} s, {load.megabytes:.0f} MB, {elements / load.seconds:,.0f} a second"
            bench.row(f"`neo4j load`, new local server, {elements:,} nodes and relationships", cost)
            filling = bench.seconds(lambda: connection.read("CALL db.awaitIndexes(3600)"), repeat=1)
        bench.row("then the indexes of names and vectors, in the background", f"{filling:.0f} s")
        again = bench.command("neo4j", "load", repeat=1, env=env)
        bench.row("`neo4j load`, nothing changed", f"{again.seconds:.1f} s, {again.megabytes:.0f} MB")
        for command in (("neo4j", "changes"), ("verify",)):
            check = bench.command(*command, repeat=1, env=env)
            bench.row(f"`{' '.join(command)}`, nothing changed", f"{check.seconds:.0f} s, {check.megabytes:.0f} MB")
        _in_python(bench, settings)
        _commands(bench, env)
    finally:
        server.stop()


def _in_python(bench: Bench, settings: Settings) -> None:
    def seconds(pairs: list[tuple[str, str]]) -> float:
        """On a new network, so that nothing is cached on our side."""
        graph = bench.open().graph
        with Network(graph, connect_backend(graph, settings, fall_back=False)) as net:
            return bench.seconds(lambda: net.score(pairs, "wordnet"), repeat=1)

    seconds(bench.pairs("en", 1_000_000, seed=9))  # Java and numba compile.
    for language in ("en", "bn"):
        for count in (2_000, 1_000_000):
            median = sorted(seconds(bench.pairs(language, count, seed)) for seed in range(3))[1]
            bench.against_nltk(f"`net.score` on Neo4j, {count:,} pairs, {language}", count, median)


def _commands(bench: Bench, env: dict[str, object]) -> None:
    on_neo4j = ("--method", "wordnet", "--backend", "neo4j")
    one = bench.command("similarity", "দিন", "রাত", *on_neo4j, env=env)
    bench.row("`similarity` on Neo4j, whole process", f"{one.seconds:.2f} s, {one.megabytes:.0f} MB")
    pairs, path = bench.pairs("en", 1_000_000), bench.scratch / "neo4j-pairs.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("word1", "word2"), *pairs])
    many = bench.command("score", path, *on_neo4j, env=env)
    bench.against_nltk("`score` on Neo4j, a million rows, whole process", len(pairs), many.seconds)
