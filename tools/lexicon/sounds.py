"""English words that sound like a Bangla one. Names and loanwords fill the news, and LaBSE only half hears them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Indel

from tools.lexicon.words import Zipfs

SOUND_ALIKES = 2
LEAST_LIKENESS = 0.7
LIKENESS_PER_ZIPF = 0.06  # Of two that sound nearly alike, the commoner word is the likelier.


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in pairs.split())


_LATIN = str.maketrans(
    _table(
        "ক:k খ:kh গ:g ঘ:gh ঙ:ng চ:C ছ:C জ:j ঝ:jh ঞ:n ট:t ঠ:th ড:d ঢ:dh ণ:n ত:t থ:th দ:d ধ:dh ন:n প:p ফ:f ব:b ভ:v ম:m "
        "য:j র:r ল:l শ:sh ষ:sh স:s হ:h ৎ:t ং:ng ঃ: ঁ: ্: অ:a আ:a ই:i ঈ:i উ:u ঊ:u ঋ:ri এ:e ঐ:oi ও:o ঔ:ou "
        "া:a ি:i ী:i ু:u ূ:u ৃ:ri ে:e ৈ:oi ো:o ৌ:ou"
    )
)
# Applied in order. C is the ch of church. A consonant's own vowel is heard before a last consonant or a cluster.
_BANGLA_RULES = _table(
    "ওয়:u য়:i ড়:র ঢ়:র [অএ]?্যা:া ্য:i ঙ্গ:ং ঙ্ক:nক (?<=[শসধ])্ব:u (?<=[ক-হ])(?=[ক-হ](্|$))|(?<=^[ক-হ])(?=[ক-হ]):a"
)
_ENGLISH_RULES = _table(
    "[st]ion:shan ture:Car ph:f igh:ai t?chh?:C c(?=[eiy]):s c|q:k x:ks z:j d?ge$:j bh:v wh?:u oo:u ee|ea:i y:i "
    "a(?=[^aeiou]e$):e i(?=[^aeiou]e$):ai (?<=..[^aeiou])e$: er$:ar"
)
_DOUBLED = re.compile(r"(.)\1+")
_SKELETON = str.maketrans("Cgjvf", "kssbp", "aeiuh")  # Letters that the two spellings do not keep apart.


@cache
def sound(word: str) -> str:
    """A rough spelling by ear, the same for both languages.

    >>> sound("ফোন"), sound("phone")
    ('fan', 'fan')
    """
    for pattern, heard in (_ENGLISH_RULES if word.isascii() else _BANGLA_RULES).items():
        word = re.sub(pattern, heard, word)
    # A consonant's own vowel is written a in names and stands for o in loanwords, so the two are one.
    return _DOUBLED.sub(r"\1", word.translate(_LATIN).replace("o", "a"))


def likeness(bangla: str, english: str) -> float:
    return Indel.normalized_similarity(sound(bangla), sound(english))


def sound_alikes(bangla: Iterable[str], english: Zipfs) -> dict[str, list[str]]:
    """For each Bangla word, the likeliest English words with the same consonants."""
    by_skeleton: dict[str, dict[str, str]] = defaultdict(dict)
    for word in english:
        by_skeleton[_skeleton(word)][word] = sound(word)
    alikes = {}
    for word in bangla:
        near = process.extract(
            sound(word),
            by_skeleton[_skeleton(word)],
            scorer=Indel.normalized_similarity,
            score_cutoff=LEAST_LIKENESS,
            limit=None,
        )
        near.sort(key=lambda match: -match[1] - LIKENESS_PER_ZIPF * english[match[2]])
        alikes[word] = [match for _, _, match in near[:SOUND_ALIKES]]
    return alikes


def _skeleton(word: str) -> str:
    return _DOUBLED.sub(r"\1", sound(word).translate(_SKELETON))
