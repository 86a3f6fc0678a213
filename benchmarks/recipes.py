"""The look-up recipes on a warm server, `explain --html` and `export`."""

from contextlib import closing
from functools import partial

from benchmarks.harness import Bench
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.server.cookbook import recipes
from shobdojal.server.local import LocalServer

# The words with the most senses, in each language.
HUBS = (("break", "cut"), ("জন", "কাটা"), ("জন", "break"))
WARM_UP = 30


def run(bench: Bench) -> None:
    for job, arguments in (
        ("`explain --html`", ("explain", "কুকুর", "বিড়াল", "--html", bench.scratch / "path.html")),
        ("`export`", ("export", bench.scratch / "full.graphml")),
    ):
        cost = bench.command(*arguments, "--graph", bench.full)
        bench.row(f"{job}, full graph, whole process", f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB")

    server = LocalServer(bench.scratch / "recipes")
    try:
        settings = server.start(bolt_port=0, http_port=0)
        load_graph(bench.open().graph, settings)
        with closing(Connection(settings)) as connection:
            connection.read("CALL db.awaitIndexes(600)")
            _time_recipes(bench, connection)
    finally:
        server.stop()


def _time_recipes(bench: Bench, connection: Connection) -> None:
    for recipe in recipes().values():
        if not recipe.examples:
            continue
        times = []
        for words in ({}, *({"word": a, "word1": a, "word2": b, "pairs": [[a, b]]} for a, b in HUBS)):
            query = partial(connection.read, recipe.parameterised, **(recipe.examples | words))
            bench.seconds(query, WARM_UP)
            times.append(1000 * bench.seconds(query, 15))
        ours = f"{times[0]:.1f} ms; {max(times[1:]):.1f} ms"
        bench.row(f"Recipe `{recipe.name}`, warm: its example; the slowest of break, cut, জন", ours, target="50 ms")
