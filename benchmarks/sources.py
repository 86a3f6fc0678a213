"""Building graphs, loading vectors and training them."""

from benchmarks.harness import Bench, Cost
from shobdojal.loaders.starter import STARTER_FOLDER

GLOVE = "vectors/glove.6B.50d.top100k.txt.gz"

LOAD_VECTORS = "import sys; from shobdojal.loaders.vectors import load_vectors; load_vectors('glove', sys.argv[1])"
GENSIM_LOAD = "import sys, gensim; gensim.models.KeyedVectors.load_word2vec_format(sys.argv[1], no_header=True)"
# gensim's usual recipe, which splits at spaces alone.
GENSIM_TRAIN = """
import os, sys
from gensim.models.word2vec import LineSentence, Word2Vec
Word2Vec(LineSentence(sys.argv[1]), workers=os.cpu_count()).wv.save_word2vec_format(sys.argv[2])
"""


def run(bench: Bench) -> None:
    data = bench.data
    everything = [
        "--wordnet",
        data / "nltk_data",
        "--indowordnet",
        data / "iwn_data",
        f"--vectors=glove={data / GLOVE}",
    ]
    everything += [f"--links={path}" for path in sorted((data / "links").iterdir())]
    everything += [f"--dictionary={path}" for path in sorted((data / "dictionaries").iterdir())]
    everything += ["--information-content", data / "nltk_data/corpora/wordnet_ic/ic-brown.dat"]
    cost = bench.command("build", *everything, "--graph", bench.scratch / "everything", repeat=1)
    bench.row("`build` of every source", _shown(cost))

    cost = bench.command("similarity", "পানি", "জল", env={"SHOBDOJAL_HOME": bench.scratch / "first-run"}, repeat=1)
    size = sum(path.stat().st_size for path in STARTER_FOLDER.glob("*.zip")) / 1e6
    bench.row(f"First run, which builds the starter ({size:.0f} MB)", _shown(cost))

    ours, theirs = (bench.python("-c", script, data / GLOVE) for script in (LOAD_VECTORS, GENSIM_LOAD))
    _beside_gensim(bench, "Loading 100,000 GloVe vectors, whole process", ours, theirs)

    corpus, output = data / "corpus/bn-bongboi.txt.xz", bench.scratch / "trained.vec"
    ours = bench.command("train", corpus, "-o", output, repeat=1)
    theirs = bench.python("-c", GENSIM_TRAIN, corpus, output, repeat=1)
    _beside_gensim(bench, "`train` on the largest Bangla corpus", ours, theirs)


def _beside_gensim(bench: Bench, job: str, ours: Cost, theirs: Cost) -> None:
    bench.row(job, _shown(ours), f"gensim {_shown(theirs)}", theirs.seconds / ours.seconds)


def _shown(cost: Cost) -> str:
    return f"{cost.seconds:.1f} s, {cost.megabytes:,.0f} MB"
