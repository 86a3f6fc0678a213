"""A rough Latin spelling of any word, in which a name's many spellings, in either script, come close."""

import re
from functools import lru_cache
from itertools import pairwise

from shobdojal.queries.lexicon.finder import CACHED_WORDS

LETTER_PAIR_BYTES = 32 * 32 // 8

_BANGLA_SOUNDS = {
    **{"a": "আা", "i": "ইঈিী", "u": "উঊুূ", "e": "এে", "o": "অওো", "oi": "ঐৈ", "ou": "ঔৌ", "ri": "ঋৃ"},
    **{"k": "কখ", "g": "গঘ", "c": "চছ", "j": "জঝয", "t": "টঠতথৎ", "d": "ডঢদধ", "n": "ঞণন", "ng": "ঙং"},
    **{"p": "প", "f": "ফ", "b": "বভ", "m": "ম", "r": "র", "l": "ল", "s": "শষস", "h": "হ", "": "্ঁঃ়'."},
}
_LETTERS = str.maketrans({letter: sound for sound, letters in _BANGLA_SOUNDS.items() for letter in letters})
# Spellings of more than one character, and the English letters that Bangla has no match for.
_GROUPS = {
    **{"য\u09bc": "", "ড\u09bc": "r", "ঢ\u09bc": "r", "্য": ""},
    **{"ch": "c", "ph": "f", "kh": "k", "gh": "g", "jh": "j", "th": "t", "dh": "d", "bh": "b", "sh": "s"},
    **{"ce": "se", "ci": "si", "ee": "i", "oo": "u", "c": "k", "q": "k", "x": "ks", "z": "j", "v": "b"},
    **{"w": "u", "y": "i"},
}
_GROUP = re.compile("|".join(_GROUPS))
_DOUBLED = re.compile(r"(\D)\1+")
_VOWELS = re.compile("(?<=.)[aeiou]")


@lru_cache(CACHED_WORDS)
def sound(key: str) -> str:
    """
    >>> sound("ঢাকা"), sound("dhaka")
    ('daka', 'daka')
    """
    return _DOUBLED.sub(r"\1", _GROUP.sub(lambda group: _GROUPS[group[0]], key).translate(_LETTERS))


@lru_cache(CACHED_WORDS)
def skeleton(key: str) -> str:
    """The sound without its vowels, on which the two scripts seldom agree."""
    return re.sub("^[aeiou]", "a", _VOWELS.sub("", sound(key)))


@lru_cache(CACHED_WORDS)
def letter_pairs(key: str) -> int:
    """The pairs of neighbouring letters in the sound, as a set of 32 by 32 bits."""
    codes = [0, *(ord(letter) % 32 for letter in sound(key)), 0]
    return sum({1 << 32 * one + other for one, other in pairwise(codes)})
