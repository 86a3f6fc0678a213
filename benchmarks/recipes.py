"""The recipes beside Python for the commonest forms, their speed on a warm server, `explain --html` and `export`."""

import gc
import random
import time
from contextlib import closing
from functools import partial
from typing import Any

import numpy as np

from benchmarks.harness import Bench
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.loader import load_graph
from shobdojal.network import Network
from shobdojal.server.bulk import import_graph
from shobdojal.server.cookbook import recipes
from shobdojal.server.local import LocalServer

COMMONEST = 2000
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

    for name, folder in (("starter", bench.starter), ("full graph", bench.full)):
        server, net = LocalServer(bench.scratch / f"recipes-{folder.name}"), bench.open(folder)
        try:
            settings = server.start(bolt_port=0, http_port=0)
            if not import_graph(net.graph, server, settings, lambda step: None):
                load_graph(net.graph, settings)
            with closing(Connection(settings)) as connection:
                if folder != bench.full:  # No recipe that is run there needs it.
                    connection.write("DROP INDEX shobdojal_embedding_labse")
                connection.read("CALL db.awaitIndexes(600)")
                if folder == bench.full:
                    _time_recipes(bench, connection)
                compare_with_python(bench, connection, net, name)
        finally:
            server.stop()


def compare_with_python(bench: Bench, connection: Connection, net: Network, graph: str) -> None:
    """Each form is paired once: half of them within their language, and half with a form of either."""
    bangla, english = (bench.words(language, COMMONEST) for language in ("bn", "en"))
    choose = random.Random(0).choice
    pairs = [
        {"word1": word, "word2": choose(words if place % 2 else bangla + english)}
        for words in (bangla, english)
        for place, word in enumerate(words)
    ]
    for name, method in (("senses", None), ("similarity", "wordnet"), ("cross-similarity", "wordnet-cross")):
        recipe, times, differing = recipes()[name], [], []
        inputs = pairs if method else [{"word": word} for word in bangla + english]
        with connection.session() as session:
            for given in inputs[-WARM_UP:] + inputs:
                gc.disable()  # A collection of this process's own objects is no part of the server's time.
                start = time.perf_counter()
                rows = list(session.run(recipe.parameterised, recipe.parameters(given)))
                times.append(1000 * (time.perf_counter() - start))
                gc.enable()
                if not _agrees(net, method, given, rows):
                    differing.append(" ".join(given.values()))
        median, most, slowest = np.percentile(times[WARM_UP:], (50, 99, 100))
        differing = list(dict.fromkeys(differing))
        agreement = f"{len(inputs) - len(differing):,} of {len(inputs):,} as in Python {', '.join(differing[:5])}"
        speed = f"median {median:.1f} ms, 99% under {most:.1f} ms, slowest {slowest:.0f} ms"
        bench.row(f"Recipe `{name}`, {graph}, the commonest forms", f"{agreement.strip()}; {speed}")


def _agrees(net: Network, method: Any, given: dict[str, str], rows: list[Any]) -> bool:
    if method is None:
        senses = net.lookup(given["word"])["senses"]
        return {row["id"] for row in rows if row["id"]} == {sense["id"] for sense in senses}
    result = net.similarity(given["word1"], given["word2"], method)
    return bool((rows[0]["score"], rows[0]["status"]) == (result.score, result.status))


def _time_recipes(bench: Bench, connection: Connection) -> None:
    for recipe in recipes().values():
        if set(recipe.examples) <= {"top"}:  # A survey of the whole graph.
            continue
        times = []
        for words in ({}, *({"word": a, "word1": a, "word2": b, "pairs": [[a, b]]} for a, b in HUBS)):
            query = partial(connection.read, recipe.parameterised, **(recipe.examples | words))
            bench.seconds(query, WARM_UP)
            times.append(1000 * bench.seconds(query, 15))
        ours = f"{times[0]:.1f} ms; {max(times[1:]):.1f} ms"
        bench.row(f"Recipe `{recipe.name}`, warm: its example; the slowest of break, cut, জন", ours)
