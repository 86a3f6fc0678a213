"""Large collections of texts, for timing mining and for measuring what it finds."""

import hashlib
import lzma
import random
import re
from itertools import chain
from pathlib import Path
from zipfile import ZipFile

from tools.text_pairs import Labelled, headlines, paraphrases, sts, tweets

# Model-written sentences, each in two Bangla wordings and two English ones.
REWORDINGS = Path(__file__).with_name("rewordings.tsv")
ARCHIVE = 100_000
WORDS_REPLACED = 0.3
SENTENCE_WORDS = range(4, 21)


def digest(text: str) -> str:
    """What a file of labels names a text by, where the text has a licence of its own."""
    return hashlib.blake2b(text.encode(), digest_size=5).hexdigest()


def varied(pairs: list[tuple[str, str]], count: int) -> list[tuple[str, str]]:
    """The pairs over and over, each time with other words swapped in, so that few texts are met twice."""
    choose, vocabulary = random.Random(0), sorted({word for pair in pairs for text in pair for word in text.split()})
    made = []
    for first, second in choose.choices(pairs, k=count):
        words = dict.fromkeys(f"{first} {second}".split())
        swaps = {word: choose.choice(vocabulary) for word in words if choose.random() < WORDS_REPLACED}
        made.append(tuple(" ".join(swaps.get(word, word) for word in text.split()) for text in (first, second)))
    return made


def varied_headlines(data: Path, count: int) -> list[str]:
    return list(chain.from_iterable(varied(headlines(data).pairs, count // 2)))


def sentences(data: Path, count: int) -> list[str]:
    """Distinct sentences of Bangla literature, of about a headline's length."""
    return random.Random(0).sample(corpus(data, "bongboi"), count)


def corpus(data: Path, name: str) -> list[str]:
    with lzma.open(data / f"corpus/bn-{name}.txt.xz", "rt", encoding="utf-8") as file:
        found = dict.fromkeys(map(str.strip, re.split(r"(?<=[।?!\n])", file.read())))
    return [text for text in found if len(text.split()) in SENTENCE_WORDS]


def encyclopedia(data: Path) -> list[str]:
    """Distinct sentences of the Bangla Wikipedia, many of which differ only in their names."""
    with lzma.open(data / "corpus/bn-wikipedia.txt.xz", "rt", encoding="utf-8") as file:
        return [text for text in dict.fromkeys(map(str.strip, file)) if len(text.split()) in SENTENCE_WORDS]


def definitions(data: Path, count: int) -> list[str]:
    """Distinct glosses and examples of WordNet, of about a tweet's length."""
    with ZipFile(data / "nltk_data/corpora/wordnet.zip") as archive:
        content = "".join(archive.read(name).decode() for name in sorted(archive.namelist()) if "/data." in name)
    glosses = (line.partition("|")[2] for line in content.splitlines())
    found = dict.fromkeys(part.strip(' "') for gloss in glosses for part in gloss.split(";"))
    return random.Random(0).sample([text for text in found if len(text.split()) in SENTENCE_WORDS], count)


def texts_of(labelled: Labelled) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(labelled.pairs)))


def archives(data: Path) -> dict[str, list[str]]:
    """Collections of many kinds, as users would mine them."""
    return {
        "literature": sentences(data, ARCHIVE),
        "definitions": definitions(data, ARCHIVE),
        "encyclopedia": encyclopedia(data),
        "columns": corpus(data, "news_ccby"),
        "headlines": texts_of(headlines(data)),
        "reports": texts_of(paraphrases(data, "mrpc-train")),
        "tweets": texts_of(tweets(data)),
        "captions": texts_of(sts(data)),
    }
