"""Word scores in memory, beside NLTK, gensim and (if sentence-transformers is installed) LaBSE."""

from functools import partial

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
    for job, target in (
        ("similarity dog cat --method wordnet", "10×, half the memory"),
        ("similarity নদীর সাগরে", "10×, half the memory"),
        ("explain নদীর সাগরে", ""),
        ("lookup নদীর", ""),
        ("neighbours নদীর", ""),
    ):
        ours = bench.command(*job.split(), "--graph", bench.full, repeat=7)
        costs = (f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in (ours, peer))
        bench.row(
            f"`{job}`, whole command",
            next(costs),
            f"NLTK's first score {next(costs)}",
            peer.seconds / ours.seconds,
            target,
        )


def batches(bench: Bench) -> None:
    for language, name in NAMES.items():
        pairs, net = bench.pairs(language, MILLION), bench.open()
        for method in ("wordnet", "wordnet-cross")[: 1 + (language == "bn")]:
            net.score(pairs, method)
            job = f"`net.score`, a million {name} pairs, `{method}`"
            bench.against_nltk(job, MILLION, bench.seconds(partial(net.score, pairs, method), 7), "2,000×")
            unseen = bench.seconds(lambda pairs=pairs, method=method: bench.open().score(pairs, method))
            bench.against_nltk("the same, with no word looked up before", MILLION, unseen)
        net.score(pairs)
        rate = MILLION / bench.seconds(lambda pairs=pairs: bench.open().score(pairs))
        peer = bench.labse_rate(pairs[:300])
        job = f"`net.score`, a million {name} pairs, `hybrid`, no word looked up before"
        bench.row(
            job, f"{rate:,.0f} pairs/s", f"LaBSE {peer:,.0f}" if peer else "", peer and rate / peer, "200,000 pairs/s"
        )

    pairs, net = bench.pairs("en", MILLION), bench.open()
    read = [tuple(line.split("\t")) for line in map("\t".join, pairs)]
    seconds = bench.seconds(partial(net.score, read, "wordnet"), 7)
    bench.against_nltk("`net.score`, a million English pairs, each string a new object", MILLION, seconds, "2,000×")
    for size in (100, 10_000):
        seconds = bench.seconds(partial(net.score, pairs[:size], "wordnet"), 7)
        bench.against_nltk(f"`net.score`, {size:,} English pairs, `wordnet`", size, seconds)
    for measure in MEASURES[1:]:
        seconds = bench.seconds(partial(net.score, pairs, measure=measure), 7)
        bench.against_nltk(f"`net.score`, a million English pairs, `{measure}`", MILLION, seconds, "500×", measure)


def vectors(bench: Bench) -> None:
    from gensim.models import KeyedVectors

    peer = KeyedVectors.load_word2vec_format(bench.data / "vectors/glove.6B.50d.top100k.txt.gz", no_header=True)
    pairs, net = [pair for pair in bench.pairs("en", MILLION) if pair[0] in peer and pair[1] in peer], bench.open()
    rate = len(pairs) / bench.seconds(partial(net.score, pairs, space="glove"))
    peer_rate = GENSIM_PAIRS / bench.seconds(lambda: [peer.similarity(*pair) for pair in pairs[:GENSIM_PAIRS]])
    job = "`net.score`, a million English pairs, `vector`"
    bench.row(job, f"{rate:,.0f} pairs/s", f"gensim {peer_rate:,.0f}", rate / peer_rate, "20×")

    ours = bench.seconds(partial(net.neighbours, "river", space="glove"), 21)
    theirs = bench.seconds(partial(peer.most_similar, "river"), 21)
    bench.row(
        "`net.neighbours`, `vector`, warm",
        f"{ours * 1000:.1f} ms",
        f"gensim {theirs * 1000:.1f} ms",
        theirs / ours,
        "50 ms",
    )


def other_questions(bench: Bench) -> None:
    net = bench.open()
    for method in ("hybrid", "wordnet", "wordnet-cross", "vector-cross"):
        times = [bench.seconds(partial(net.neighbours, word, method=method), 7) for word in ("break", "মাথা")]
        shown = " and ".join(f"{seconds * 1000:.0f}" for seconds in times)
        bench.row(f"`net.neighbours`, `{method}`, warm, English and Bangla", f"{shown} ms", target="50 ms")

    words = bench.words("en", MATRIX_WORDS)
    seconds = bench.seconds(partial(net.matrix, words, words, "wordnet"))
    bench.row("`net.matrix`, 10,000 by 10,000, `path`", f"{seconds:.1f} s", target="3 s")

    pairs = bench.pairs("en", 2000)
    for name in ("similarity", "explain"):
        ask = getattr(net, name)
        seconds = bench.seconds(lambda ask=ask: [ask(*pair, "wordnet") for pair in pairs])
        bench.against_nltk(f"`net.{name}`, one pair at a time, `wordnet`", len(pairs), seconds)
