"""The one spelling and the one key by which a word is known everywhere."""

import re
import unicodedata
from typing import Literal

Language = Literal["bn", "en"]

MAX_KEY_BYTES = 1000  # Far above any word, and far below the 8,164 bytes that a Neo4j index takes.

# Zero-width non-joiner, joiner and space, word joiner, byte order mark, soft hyphen.
INVISIBLES = "\u200c\u200d\u200b\u2060\ufeff\u00ad"

EDGE_PUNCTUATION = " ।॥.,;:!?'\"‘“”()"  # What clings to a word that was cut out of a text.

# Other ways to type the same thing.
RETYPINGS = (("_", " "), ("\u2019", "'"), ("অা", "আ"), ("াে", "ো"), ("ৰ", "র"), ("স্হ", "স্থ"))

# ত্ forms a conjunct with these letters and is ৎ anywhere else. ত is last so that ত্ত্ব is rebuilt from its end.
CONJUNCTS_OF_TA = "থনবমযরত"

_INVISIBLE = re.compile(f"[{INVISIBLES}]")
_KHANDA_TA = re.compile(f"ত্(?:\u200d(?![যর])|(?!\u200c?\u200d?[{CONJUNCTS_OF_TA}])\u200c?)")
_BANGLA = re.compile("[\u0980-\u09ff]")


def standard_spelling(word: str) -> str:
    """The word as it should be shown: case and joiners are kept, encoding faults mended.

    >>> standard_spelling("উত্সব")
    'উৎসব'
    """
    if word.isascii():
        return " ".join(word.replace("_", " ").split())
    return _KHANDA_TA.sub("ৎ", _retyped(word))


def word_key(word: str) -> str:
    """What all ways of typing a word have in common.

    Every step is a plain replacement, so that Cypher can compute the same key.

    >>> word_key(" Ice_Cream ")
    'ice cream'
    """
    if word.isascii():
        return " ".join(word.replace("_", " ").lower().split())
    key = _retyped(_INVISIBLE.sub("", word).lower())
    if "ৎ" in key or "ত্" in key:
        key = key.replace("ত্", "ৎ")
        for letter in CONJUNCTS_OF_TA:
            key = key.replace("ৎ" + letter, "ত্" + letter)
    return key


def word_keys(words: list[str]) -> list[str]:
    """`word_key` for the entries of a table, which hold no "|" and no space at an end. It is several times quicker.

    >>> word_keys(["Ice_Cream", "উত্সব"])
    ['ice cream', 'উৎসব']
    """
    return word_key("|".join(words)).split("|") if words else []


def language_of(word: str) -> Language:
    """A word is Bangla if it has a Bangla letter."""
    return "bn" if not word.isascii() and _BANGLA.search(word) else "en"


def key_fault(key: str) -> str | None:
    """Why this key cannot be a word of the graph, if it cannot."""
    if not key:
        return "empty word"
    try:
        size = len(key.encode())
    except UnicodeEncodeError:
        return "word is not valid Unicode"
    if size > MAX_KEY_BYTES:
        return f"word longer than {MAX_KEY_BYTES} bytes"
    return "word with a NUL character" if "\0" in key else None


def _retyped(word: str) -> str:
    word = unicodedata.normalize("NFC", word)
    for typed, standard in RETYPINGS:
        word = word.replace(typed, standard)
    return " ".join(word.split())
