"""A rough spelling by ear of any word, in which a name's many spellings, in either script, come close."""

from functools import lru_cache

from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.vocabulary import CACHED_WORDS


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.rsplit(":", 1) for pair in pairs.split())


_PLAIN = _table(
    """
    য়:y ড়:r ঢ়:r ্য:y ্ব:w ক্ষ:kkh জ্ঞ:gg ক:k খ:kh গ:g ঘ:gh ঙ:ng চ:ch ছ:ch জ:j ঝ:jh ঞ:n ট:t ঠ:th ড:d ঢ:dh ণ:n ত:t থ:th দ:d
    ধ:dh ন:n প:p ফ:f ব:b ভ:v ম:m য:j র:r ল:l শ:sh ষ:sh স:s হ:h ৎ:t ং:ng ঃ: ঁ: ্: ়: অ:o আ:a ই:i ঈ:i উ:u ঊ:u ঋ:ri এ:e
    ঐ:oi ও:o ঔ:ou া:a ি:i ী:i ু:u ূ:u ৃ:ri ে:e ৈ:oi ো:o ৌ:ou
    """
)
_TWO_LETTERS = lazy_pattern("|".join(letters for letters in _PLAIN if len(letters) > 1))
_ONE_LETTER = [_PLAIN.get(letter, letter) for letter in map(chr, range(0xA00))]

_CONSONANT = "[b-df-hj-np-tv-z]"
# C is the ch of church. A consonant's own vowel is heard before a last consonant or a cluster.
_BANGLA_RULES = _table(
    "ওয়:u য়:i [অএ]?্যা:a ্য:i ঙ্গ:ng ঙ্ক:nk (?<=[শসধ])্ব:u ্ব:b চ্ছ|[চছ]:C (?<=[ক-হ])(?=[ক-হ]়?(?:্|$))|(?<=^[ক-হ])(?=[ক-হ]):a"
)
_ENGLISH_RULES = _table(
    f"[st]ion:san ture:Car ph:f igh:ai t?chh?:C c(?=[eiy]):s [cq]:k x:ks z:j d?ge$:j wh?:u oo:u ee|ea:i y:i "
    f"a(?={_CONSONANT}e$):e i(?={_CONSONANT}e$):ai (?<=..{_CONSONANT})e$: er$:ar"
)
_RULES = {  # An empty group at its end names each rule, since one at its start would slow the search.
    is_english: (lazy_pattern("|".join(f"(?:{pattern})()" for pattern in rules)), ["", *rules.values()])
    for is_english, rules in ((False, _BANGLA_RULES), (True, _ENGLISH_RULES))
}
# A consonant's own vowel is written a in names and stands for o in loanwords, so the two are one.
_MERGED = str.maketrans("ovC", "abc", "'.")
_UNHEARD = lazy_pattern(r"(\D)(?=\1)|(?<=[kgjtdbs])h")
_CONSONANTS_ALIKE = str.maketrans("cgjf", "kssp", "aeiuh")


def in_latin_letters(key: str) -> str:
    """Letter for letter, without the vowels that Bangla does not write.

    >>> in_latin_letters("বাংলাদেশ")
    'bangladesh'
    """
    return _TWO_LETTERS.sub(lambda letters: _PLAIN[letters[0]], key).translate(_ONE_LETTER)


@lru_cache(CACHED_WORDS)
def sound(key: str) -> str:
    """
    >>> sound("ঢাকা"), sound("dhaka"), sound("ফোন"), sound("phone")
    ('daka', 'daka', 'fan', 'fan')
    """
    is_english = key.isascii()
    pattern, heard = _RULES[is_english]
    letters = pattern.sub(lambda found: heard[found.lastindex or 0], key)
    return _UNHEARD.sub("", (letters if is_english else in_latin_letters(letters)).translate(_MERGED))


@lru_cache(CACHED_WORDS)
def skeleton(key: str) -> str:
    """The sound's consonants, on which the two scripts mostly agree, after an "a" if it starts with a vowel.

    >>> skeleton("আমেরিকা"), skeleton("america")
    ('amrk', 'amrk')
    """
    heard = sound(key)
    first = "a" if heard[:1] in "aeiu" else heard[0] * (heard[0] == "h")
    return first + _UNHEARD.sub("", heard.translate(_CONSONANTS_ALIKE)) if heard else ""


def likeness(one: str, other: str) -> float:
    """From 0 to 1. Any two words are about half alike."""
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity(sound(one), sound(other))
