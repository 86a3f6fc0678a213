"""`tag` on running text, and the wordnet calls beside NLTK's."""

import lzma

from benchmarks.harness import Bench
from tools.search_sets import rows_of

LESK_SENTENCES = 200


def run(bench: Bench) -> None:
    wikipedia = lzma.decompress((bench.data / "corpus/bn-wikipedia.txt.xz").read_bytes()).decode().splitlines()
    news = [row["text2"] for row in rows_of(bench.data / "parallel/ntrex128.tsv")]
    peer = _lesk_rate(bench, news[:LESK_SENTENCES])
    bench.open(bench.starter).tag("The river rose. " * 500)  # Loads numba.
    _tagging(bench, "Bangla Wikipedia", wikipedia, None)
    _tagging(bench, "English news", news, peer)
    _file(bench, wikipedia)
    _paths(bench)


def _tagging(bench: Bench, name: str, lines: list[str], peer: float | None) -> None:
    net, counts = bench.open(bench.starter), []
    for state in ("empty caches", "words seen before"):
        seconds = bench.seconds(lambda: counts.append(sum(len(net.tag(line)) for line in lines)), repeat=1)
        rate = counts[-1] / seconds
        against = (f"NLTK's Lesk, warm, {peer:,.0f}", rate / peer) if peer else ("", None)
        bench.row(f"`tag`, {counts[-1]:,} tokens of {name}, {state}", f"{rate:,.0f} tokens/s", *against)


def _file(bench: Bench, lines: list[str]) -> None:
    source, output = bench.scratch / "texts.txt", bench.scratch / "tokens.csv"
    source.write_text("\n".join(lines), encoding="utf-8")
    cost = bench.command("tag", "--file", source, "-o", output, "--graph", bench.starter)
    tokens = output.read_bytes().count(b"\n") - 1
    job = f"`tag --file`, {tokens:,} tokens of Bangla Wikipedia, whole command"
    bench.row(job, f"{tokens / cost.seconds:,.0f} tokens/s, {cost.megabytes:.0f} MB")


def _lesk_rate(bench: Bench, lines: list[str]) -> float:
    from nltk.wsd import lesk

    sentences, synsets = [line.split() for line in lines], bench.wordnet.synsets

    def choose_senses() -> None:
        for words in sentences:
            for word in words:
                lesk(words, word, synsets=synsets(word))

    choose_senses()
    return sum(map(len, sentences)) / bench.seconds(choose_senses)


def _paths(bench: Bench) -> None:
    words, net = bench.words("en", 2_000), bench.open(bench.starter)
    ours, peer = (
        bench.seconds(lambda found=found: [synset.hypernym_paths() for word in words for synset in found(word)], 1)
        for found in (net.synsets, bench.wordnet.synsets)
    )
    bench.row(
        f"Hypernym paths of every synset of {len(words):,} words", f"{ours:.2f} s", f"NLTK {peer:.2f} s", peer / ours
    )
