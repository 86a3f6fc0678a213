"""Other spellings of a word, and the known words that an unknown one may be meant for."""

import re
from itertools import islice, product

from shobdojal.text.bangla.grammar.nouns import CONSONANTS
from shobdojal.text.keys import language_of
from shobdojal.text.vocabulary import Vocabulary

MAX_VARIANTS = 64
MAX_LETTERS = 60  # Anything longer is no misspelt word.
LETTERS_PER_SLIP = 4

ALTERNATIVES = {
    # Letters that sound alike, and that spelling reforms have exchanged.
    "ি": ("ী",),
    "ী": ("ি",),
    "ু": ("ূ",),
    "ূ": ("ু",),
    "ণ": ("ন",),
    "ন": ("ণ",),
    "ং": ("ঙ্গ", "ঙ"),
    "ঙ্গ": ("ং", "ঙ"),
    "ঙ": ("ং", "ঙ্গ"),
    # A compound is written open, hyphenated or closed.
    " ": ("", "-"),
    "-": (" ", ""),
}
# First letters that are mistaken for one another.
SOUND_ALIKES = ("শষস", "জয", "ইঈ", "উঊ", "অও", "ck", "cs", "fp")

_VARIABLE = re.compile("(" + "|".join(sorted(ALTERNATIVES, key=len, reverse=True)) + ")")


def variants(key: str) -> list[str]:
    """The usual other spellings of a Bangla word.

    >>> variants("গাড়ী")
    ['গাড়ি']
    >>> variants("ভাল")
    ['ভালো']
    """
    if not 1 < len(key) <= MAX_LETTERS or language_of(key) != "bn":
        return []
    body = key.removesuffix("ো")
    pieces = _VARIABLE.split(body)
    choices = [(piece, *ALTERNATIVES[piece]) if place % 2 else (piece,) for place, piece in enumerate(pieces)]
    ending = key[len(body) :]
    # A last vowel that is spoken may or may not be written.
    choices.append((ending, "" if ending else "ো") if len(body) > 1 and body[-1] in CONSONANTS else (ending,))
    return list(map("".join, islice(product(*choices), 1, MAX_VARIANTS + 1)))


def is_slip_for(key: str, other: str) -> bool:
    """Whether a word is near enough to another to be a misspelling of it. Short words are near by chance.

    >>> is_slip_for("গুরত্বপূর্ন", "গুরুত্বপূর্ণ"), is_slip_for("নদ", "নদী")
    (True, False)
    """
    from rapidfuzz.distance import OSA

    return OSA.distance(key, other) <= len(other) // LETTERS_PER_SLIP


def suggestions(key: str, vocabulary: Vocabulary, limit: int = 5) -> list[str]:
    """Known words within a slip or two of this one: the nearest first, and among those the commonest."""
    if not key or len(key) > MAX_LETTERS:
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # Few slips are in the first letter, so the search keeps to its sound-alikes, and to the second letter.
    initials = {*key[:2], *(letter for alike in SOUND_ALIKES if key[0] in alike for letter in alike)}
    candidates = [word for letter in initials for word in vocabulary.keys_from(letter)]
    near = process.extract(key, candidates, scorer=OSA.distance, score_cutoff=1 if len(key) < 5 else 2, limit=None)
    slips = {word: distance for word, distance, _ in near if word != key}
    slips |= {word: 0 for word in variants(key) if vocabulary.flags(word)}
    return sorted(slips, key=lambda word: (slips[word], -vocabulary.zipf(word), word))[:limit]
