"""The dictionaries as a judge of translations. Half of the headwords are for tuning, and half for reporting."""

import hashlib
from collections import defaultdict
from pathlib import Path

from shobdojal.loaders.dictionary import load_dictionary
from shobdojal.text.keys import word_key
from tools.lexicon.words import EnglishLemmas

Accepted = dict[str, set[str]]


def is_for_tuning(headword: str) -> bool:
    return hashlib.sha256(headword.encode()).digest()[0] % 2 == 0


def accepted_translations(data: Path, lemmas: EnglishLemmas) -> Accepted:
    """What the dictionaries give for each Bangla word, and its dictionary forms: "years" stands for year too."""
    accepted: Accepted = defaultdict(set)
    for path in (data / "dictionaries").iterdir():
        for bangla, english, _ in load_dictionary(path).translations:
            accepted[word_key(bangla)].update([word_key(english)], lemmas.of(word_key(english)))
    return dict(accepted)
