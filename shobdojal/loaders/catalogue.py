"""The published sources that we know: their terms, their addresses, and how to recognise a copy."""

import re
from pathlib import Path
from typing import NamedTuple

from shobdojal.loaders.records import Kind, Source


class Download(NamedTuple):
    url: str
    checksum: str = ""  # sha256:HEX, or git:HEX for a git blob's id. Empty where none is known.
    saved_as: str = ""  # Where the address does not end in a telling name.

    @property
    def file_name(self) -> str:
        return self.saved_as or self.url.rpartition("/")[2]


class Published(NamedTuple):
    kind: Kind
    summary: str
    licence: str
    credit: str
    downloads: tuple[Download, ...] = ()
    file_names: str = ""  # A pattern for names that only this source's files have.


_GITHUB = "https://raw.githubusercontent.com"
_LINKS = f"{_GITHUB}/cfiltnlp/semi-auto-wnlinking/42cc90f435a509f838aff994388c323508270fce/data"
_DICTIONARIES = f"{_GITHUB}/MinhasKamal/BengaliDictionary/a617dafcf0f2d00561147d4df7397b8b6d8f432c"

CATALOGUE = {
    "links": Published(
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
    "dictionaries": Published(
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
    "muse": Published(
        "dictionary",
        "a machine-made Bangla-English dictionary",
        "CC BY-NC 4.0",
        "MUSE, by Facebook Research",
        (Download("https://dl.fbaipublicfiles.com/arrival/dictionaries/bn-en.txt", saved_as="muse-bn-en.txt"),),
        r"muse-(bn-en|en-bn)\.\w+",
    ),
    "glove": Published(
        "vectors",
        "English GloVe vectors",
        "PDDL 1.0",
        "GloVe, by Stanford University",
        (),
        r"glove[.-](\d+B|twitter|wiki-gigaword)\b.*",
    ),
    "fasttext-bn": Published(
        "vectors",
        "Bangla fastText vectors",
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
        same_content = any(download.checksum == f"sha256:{sha256}" for download in known.downloads)
        if known.kind == kind and (same_content or re.fullmatch(known.file_names, path.name, re.IGNORECASE)):
            source.licence, source.credit = known.licence, known.credit
    return source
