"""The lemmatiser on running text, and suggestions for a misspelt word."""

import lzma

from benchmarks.harness import Bench
from shobdojal.graph.store.graph import Graph
from shobdojal.text.bangla.lemmas import Lemmatiser
from shobdojal.text.bangla.spelling import suggestions
from shobdojal.text.tokens import words


def run(bench: Bench) -> None:
    graph = bench.open().graph
    news = words(lzma.decompress((bench.data / "corpus/bn-news_ccby.txt.xz").read_bytes()).decode())
    distinct = list(dict.fromkeys(news))
    bench.row(f"Lemmas of {len(news):,} tokens of news, empty cache", _rate(bench, graph, news))
    bench.row(f"Lemmas of its {len(distinct):,} distinct words", _rate(bench, graph, distinct))
    seconds = bench.seconds(lambda: suggestions("seperate", graph))
    bench.row("Suggestions for a misspelt word", f"{seconds * 1000:.0f} ms")


def _rate(bench: Bench, graph: Graph, keys: list[str]) -> str:
    seconds = bench.seconds(lambda: list(map(Lemmatiser(graph).analyse, keys)))
    return f"{len(keys) / seconds:,.0f} tokens/s"
