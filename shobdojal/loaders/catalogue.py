"""The published sources that we know: their terms, their addresses, and how to recognise a copy."""

import re
from pathlib import Path
from typing import NamedTuple

from shobdojal.loaders.records import Kind, Source


class Download(NamedTuple):
    url: str
    checksum: str = ""  # sha256:HEX, md5:HEX, or git:HEX for a git blob's id. Empty where none is known.
    saved_as: str = ""  # Where the address does not end in a telling name.

    @property
    def file_name(self) -> str:
        return self.saved_as or self.url.rpartition("/")[2]


class PublishedSource(NamedTuple):
    kind: Kind
    summary: str
    licence: str
    credit: str
    downloads: tuple[Download, ...]
    file_names: str = ""  # A pattern for names that only this source's files have.
    copies: tuple[str, ...] = ()  # The SHA-256 of copies that are not from its makers.
    fallback: str = ""  # What to fetch if this one is gone.


_GITHUB = "https://raw.githubusercontent.com"
_NLTK = f"{_GITHUB}/nltk/nltk_data/550b6625bcef1f2abff2ff770a5a0d272c9c6b2a/packages/corpora"
_LINKS = f"{_GITHUB}/cfiltnlp/semi-auto-wnlinking/42cc90f435a509f838aff994388c323508270fce/data"
_DICTIONARIES = f"{_GITHUB}/MinhasKamal/BengaliDictionary/a617dafcf0f2d00561147d4df7397b8b6d8f432c"
_LINKED_TABLE = f"{_GITHUB}/cfiltnlp/IWN-En/e48e64b5757d465b31a8339fb003e2ed6931327b/data"
_GENSIM = "https://github.com/RaRe-Technologies/gensim-data/releases/download"

# No vectors: hybrid would not use them, and they would displace the starter's better ones as the default space.
RECOMMENDED = ("wordnet", "indowordnet", "links", "dictionaries", "muse")

CATALOGUE = {
    "wordnet": PublishedSource(
        "wordnet",
        "WordNet 3.0 with its glosses",
        "WordNet 3.0 licence",
        "Princeton University",
        (Download(f"{_NLTK}/wordnet.zip", "sha256:cbda5ea6eef7f36a97a43d4a75f85e07fccbb4f23657d27b4ccbc93e2646ab59"),),
    ),
    "indowordnet": PublishedSource(
        "indowordnet",
        "the Bangla WordNet with its relations",
        "research use only; pyiwn's repository is CC BY-SA 4.0",
        "IndoWordNet, by CFILT, IIT Bombay",
        (Download("https://www.dropbox.com/s/t29eqq19nt5eygs/iwn_data.tar.gz?dl=1", saved_as="iwn_data.tar.gz"),),
        fallback="indowordnet-table",
    ),
    "indowordnet-table": PublishedSource(
        "indowordnet",
        "the Bangla WordNet's linked synsets, without relations",
        "CC BY-NC-SA 4.0",
        "IndoWordNet, by CFILT, IIT Bombay",
        (
            Download(
                f"{_LINKED_TABLE}/english-hindi-bengali-linked.tsv", "git:03fb25f7dd67060fafa95bb2428c446ca1c6e984"
            ),
        ),
    ),
    "links": PublishedSource(
        "links",
        "links from Bangla to English synsets",
        "CC BY-NC-SA 4.0",
        "CFILT, IIT Bombay",
        (
            Download(f"{_LINKS}/links.csv", "sha256:dbda13f104a7664224e40579f1377d573b350f5f3e2cffb43ab3327519acce5a"),
            Download(
                f"{_LINKS}/links/noun_hyper.links",
                "sha256:52a7a7ceb3fff62b1176a7bf624edd8ec5c45032ecf6a81af6df632ed0996fad",
            ),
            Download(
                f"{_LINKS}/links/verb_hyper.links",
                "sha256:256bb403ab81efdfe084365678b5a496103583af60283c52693445462511a768",
            ),
        ),
        r"(noun|verb)_hyper\.links",
    ),
    "dictionaries": PublishedSource(
        "dictionary",
        "two Bangla-English dictionaries",
        "GPL-3.0",
        "Minhas Kamal's BengaliDictionary; BengaliDictionary_17 is Ankur's",
        (
            Download(
                f"{_DICTIONARIES}/BengaliDictionary_17.txt",
                "sha256:9b341c6a91e4f933077c2b340118d065562e59f4db6877244bfe04ebbd76b532",
            ),
            Download(
                f"{_DICTIONARIES}/BengaliDictionary_36.csv",
                "sha256:633e18d4366af5b72224504cdf43f8a46b8bcd238416205ff5e1c5b0635aa3e2",
            ),
        ),
        r"BengaliDictionary_\d+\.\w+",
    ),
    "muse": PublishedSource(
        "dictionary",
        "a machine-made Bangla-English dictionary",
        "CC BY-NC 4.0",
        "MUSE, by Facebook Research",
        (Download("https://dl.fbaipublicfiles.com/arrival/dictionaries/bn-en.txt", saved_as="muse-bn-en.txt"),),
        r"muse-(bn-en|en-bn)\.\w+",
        ("af7df9759533b040c36539d51b690122648e6e1091531f2cb333fc40358a2453",),
    ),
    "glove": PublishedSource(
        "vectors",
        "English GloVe vectors, 400 MB",
        "PDDL 1.0",
        "GloVe, by Stanford University",
        (
            Download(
                f"{_GENSIM}/glove-wiki-gigaword-300/glove-wiki-gigaword-300.gz", "md5:29e9329ac2241937d55b852e8284e89b"
            ),
        ),
        r"glove[.-](\d+B|twitter|wiki-gigaword)\b.*",
    ),
    "fasttext-bn": PublishedSource(
        "vectors",
        "Bangla fastText vectors, a large download",
        "CC BY-SA 3.0",
        "fastText, by Facebook Research",
        (Download("https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.bn.300.vec.gz"),),
        r"cc\.\w+\.300\.(vec|bin).*",
    ),
}


def named_source(path: Path, kind: Kind, sha256: str, name: str = "") -> Source:
    """An empty source for the file, with its licence and credit if we know the file by content or by name."""
    source = Source(name or path.stem, kind, sha256=sha256)
    for known in CATALOGUE.values():
        same_content = sha256 in known.copies or any(
            download.checksum == f"sha256:{sha256}" for download in known.downloads
        )
        if known.kind == kind and (same_content or re.fullmatch(known.file_names, path.name, re.IGNORECASE)):
            source.licence, source.credit = known.licence, known.credit
    return source
