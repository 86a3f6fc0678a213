"""A synset's name in a form that fits a node in Neo4j Browser, which wraps at spaces and cuts anywhere."""

import re

MOST_WORDS = 3
MOST_LETTERS = 12  # Of one word.

_NAME = re.compile(r"(.*)\.([a-z]\.[\d.]+)")
_JOINED = re.compile("[\u0981-\u0983\u09bc-\u09d7\u200c\u200d]|(?<=[\u09cd\u200d]).")  # To the letter before.


def caption(name: str) -> str:
    """
    >>> caption("body_of_water.n.01"), caption("আন্তর্জাতিকতাবাদী.n.01"), caption("প্রতিদ্বন্দ্বিতা.n.01")
    ('body of water n.01', 'আন্তর্জাতিক… n.01', 'প্রতিদ্ব… n.01')
    """
    lemma, number = found.groups() if (found := _NAME.fullmatch(name)) else (name, "")
    words = lemma.replace("-", "- ").replace("_", " ").split()
    if len(words) > MOST_WORDS:
        words[MOST_WORDS:] = ["…"]
    return " ".join([*map(_shortened, words), number]).strip()


def _shortened(word: str) -> str:
    """Never inside a conjunct, or before a vowel sign."""
    if len(word) <= MOST_LETTERS + (0 if word.isascii() else 3):  # Bangla's signs and conjuncts take less room.
        return word
    end = MOST_LETTERS - 1
    while end > 1 and _JOINED.match(word, end):
        end -= 1
    return word[:end] + "…"
