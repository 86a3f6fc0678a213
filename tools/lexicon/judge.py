"""The dictionaries as a judge of translations. Half of the headwords are for tuning, and half for reporting."""

import hashlib
from collections import defaultdict
from pathlib import Path

from shobdojal.loaders.dictionary import load_dictionary
from shobdojal.loaders.indowordnet import load_indowordnet
from shobdojal.loaders.links import load_links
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


def linked_synsets(data: Path) -> Accepted:
    """For each word of the Bangla WordNet, the ids of the English synsets that are the same as one of its own."""
    same = defaultdict(set)
    for path in (data / "links").iterdir():
        for link in load_links(path).relations:
            if link.type == "EQUIVALENT":
                same[link.start].add(link.end)
    linked: Accepted = defaultdict(set)
    for sense in load_indowordnet(data / "iwn_data").senses:
        linked[word_key(sense.word)] |= same[sense.synset]
    return {word: synsets for word, synsets in linked.items() if synsets}
