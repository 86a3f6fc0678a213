"""Word scores in memory, beside NLTK, gensim and (if sentence-transformers is installed) LaBSE."""

from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyarrow as pa

from benchmarks.harness import Bench
from shobdojal.queries.words.measures import MEASURES

MILLION = 1_000_000
MATRIX_WORDS = 10_000
GENSIM_PAIRS = 50_000
NAMES = {"en": "English", "bn": "Bangla"}

NLTK_FIRST_SCORE = """
from nltk.corpus import wordnet
print(max(a.path_similarity(b) or 0 for a in wordnet.synsets("dog") for b in wordnet.synsets("cat")))
"""


def run(bench: Bench) -> None:
    first_answers(bench)
    batches(bench)
    vectors(bench)
    other_questions(bench)


def first_answers(bench: Bench) -> None:
    peer = bench.python("-c", NLTK_FIRST_SCORE, repeat=5)
    for job in (
        "similarity dog cat --method wordnet",
        "similarity নদীর সাগরে",
        "explain নদীর সাগরে",
        "lookup নদীর",
        "neighbours নদীর",
    ):
        ours = bench.command(*job.split(), "--graph", bench.full, repeat=7)
        costs = (f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in (ours, peer))
        bench.row(
            f"`{job}`, whole command",
            next(costs),
            f"NLTK's first score {next(costs)}",
            peer.seconds / ours.seconds,
        )


def first_batch(bench: Bench, make_pairs: Callable[[], object], **options: Any) -> float:
    """The median time for pairs that were just made, on a network that has looked nothing up. numba is loaded."""
    times = []
    for _ in range(4):
        times.append(bench.seconds(partial(bench.open().score, make_pairs(), **options), 1))
    return median(times[1:])


def batches(bench: Bench) -> None:
    for language, name in NAMES.items():
        rows = partial(bench.pairs, language, MILLION)
        table = pa.table(list(map(list, zip(*rows(), strict=True))), ["word1", "word2"])
        columns = partial(table.slice, 0)
        job = f"`net.score`, a million {name} pairs"
        bench.against_nltk(f"{job}, `wordnet`, from a list", MILLION, first_batch(bench, rows, method="wordnet"))
        bench.against_nltk(f"{job}, `wordnet`, from Arrow", MILLION, first_batch(bench, columns, method="wordnet"))
        if language == "bn":
            seconds = first_batch(bench, columns, method="wordnet-cross")
            bench.against_nltk(f"{job}, `wordnet-cross`, from Arrow", MILLION, seconds)
        else:
            for measure in MEASURES[1:]:
                seconds = first_batch(bench, columns, measure=measure)
                bench.against_nltk(f"{job}, `{measure}`, from Arrow", MILLION, seconds, measure=measure)
        rate, peer = MILLION / first_batch(bench, columns), bench.labse_rate(bench.pairs(language, 300))
        shown = f"LaBSE {peer:,.0f}" if peer else ""
        bench.row(f"{job}, `hybrid`, from Arrow", f"{rate:,.0f} pairs/s", shown, peer and rate / peer)

    for size in (100, 10_000):
        seconds = first_batch(bench, partial(bench.pairs, "en", size), method="wordnet")
        bench.against_nltk(f"`net.score`, {size:,} English pairs, `wordnet`, from a list", size, seconds)


def vectors(bench: Bench) -> None:
    from gensim.models import KeyedVectors

    peer = KeyedVectors.load_word2vec_format(bench.data / "vectors/glove.6B.50d.top100k.txt.gz", no_header=True)
    pairs, net = [pair for pair in bench.pairs("en", MILLION) if pair[0] in peer and pair[1] in peer], bench.open()
    rate = len(pairs) / bench.seconds(partial(net.score, pairs, space="glove"))
    peer_rate = GENSIM_PAIRS / bench.seconds(lambda: [peer.similarity(*pair) for pair in pairs[:GENSIM_PAIRS]])
    job = "`net.score`, a million English pairs, `vector`"
    bench.row(job, f"{rate:,.0f} pairs/s", f"gensim {peer_rate:,.0f}", rate / peer_rate)

    words = [word for word in bench.words("en", 3000)[::15] if word in peer]

    def each_new_word(ask: Callable[[str], object]) -> float:
        return median(bench.seconds(partial(ask, word), 1) for word in words)

    ours, theirs = each_new_word(partial(net.neighbours, space="glove")), each_new_word(peer.most_similar)
    bench.row(
        "`net.neighbours`, `vector`, a new word each time",
        f"{ours * 1000:.1f} ms",
        f"gensim {theirs * 1000:.1f} ms",
        theirs / ours,
    )


def other_questions(bench: Bench) -> None:
    net = bench.open()
    for method in ("hybrid", "wordnet", "wordnet-cross", "vector-cross"):
        times = [bench.seconds(partial(net.neighbours, word, method=method), 7) for word in ("break", "মাথা")]
        shown = " and ".join(f"{seconds * 1000:.0f}" for seconds in times)
        bench.row(f"`net.neighbours`, `{method}`, warm, English and Bangla", f"{shown} ms")

    words = bench.words("en", MATRIX_WORDS)
    seconds = bench.seconds(partial(net.matrix, words, words, "wordnet"))
    bench.row("`net.matrix`, 10,000 by 10,000, `path`", f"{seconds:.1f} s")

    pairs = bench.pairs("en", 2000)
    for name, method in (("similarity", "wordnet"), ("similarity", "hybrid"), ("explain", "wordnet")):
        ask = partial(getattr(bench.open(), name), method=method)
        for state in ("new words", "words seen before"):
            seconds = bench.seconds(lambda ask=ask: [ask(*pair) for pair in pairs], 1)
            bench.against_nltk(f"`net.{name}`, one pair at a time, `{method}`, {state}", len(pairs), seconds)
