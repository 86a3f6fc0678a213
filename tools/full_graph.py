"""The full graph that tests, fits and benchmarks use: the starter and every source in a data folder.

python -m tools.full_graph DATA GRAPH
"""

import sys
from pathlib import Path

from shobdojal.graph.folder import build_graph
from shobdojal.loaders.records import Source
from shobdojal.loaders.sources import load_sources


def full_sources(data: Path) -> list[Source]:
    return load_sources(
        wordnet=data / "nltk_data/corpora/wordnet.zip",
        indowordnet=data / "iwn_data",
        links=sorted((data / "links").iterdir()),
        dictionaries=sorted((data / "dictionaries").iterdir()),
        vectors={"glove": data / "vectors/glove.6B.50d.top100k.txt.gz"},
    )


if __name__ == "__main__":
    build_graph(full_sources(Path(sys.argv[1])), sys.argv[2])
