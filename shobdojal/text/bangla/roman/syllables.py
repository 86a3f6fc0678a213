"""Cutting a word of either script into syllables, each a consonant with the vowels after it.

Consonants that typists exchange share a class, and a word's classes in order are its skeleton. ভূমিকম্প, bhumikompo and
vumikmpo all have the skeleton BMKMP, so their syllables pair off one by one and need no alignment.
"""

import re
from functools import lru_cache

from shobdojal.text.patterns import lazy_pattern

VOWEL = "A"  # The class of the vowels that start a word.
MAX_CUTS = 48

_BANGLA_CLASSES = {
    **{"K": "কখ", "G": "গঘ", "S": "চছশষস", "J": "জঝয", "T": "টঠতথৎ", "D": "ডঢদধ", "N": "ঙঞণনং"},
    **{"P": "পফ", "B": "বভ", "M": "ম", "R": "রঋৃ", "L": "ল", "H": "হ"},
}
CLASSES = VOWEL + "".join(_BANGLA_CLASSES)
_CLASS_OF = {letter: name for name, letters in _BANGLA_CLASSES.items() for letter in letters}
_CLASS_OF |= {"ড়": "R", "ঢ়": "R", "জ্ঞ": "G", "হ্য": "J"}

# A conjunct of one class (চ্ছ, ল্ল) is heard as one consonant, as are ক্ষ and জ্ঞ.
_ONE_CLASS = "|".join(f"[{letters}](?:্[{letters}])?" for name, letters in _BANGLA_CLASSES.items() if name != "J")
_BANGLA_ONSET = f"[ডঢ]়|ক্ষ|জ্ঞ|(?<=.)হ্য|জ্[জঝ]|[জঝ]|য(?!়)|{_ONE_CLASS}"
_BANGLA_VOWELS = "য়|(?<![^্]র)্য|[অ-ঊএ-ঔা-ূে-ৌঁঃ্]"
# A ব or ম under another letter is mostly silent (স্বামী, পদ্মা), but some type it.
_BANGLA_SYLLABLES = [
    lazy_pattern(f"({_BANGLA_ONSET}|^)((?:{silent}{_BANGLA_VOWELS})*)") for silent in ("", "(?<![মর])্ব|(?<=[তদশষস])্ম|")
]

# The ways to read a run of Latin consonants: letters with their class, or with none if they may be silent.
_LATIN_WAYS = """
    b:B | bh:B | v:B | vh:B | p:P | f:P | ph:P | m:M | l:L | r:R | rh:R, r:R h:H | h:H, h: | q:K | x:K :S, x:J, x:K, x:S
    k:K | kh:K, k:K h:H | ck:K | kkh:K, k:K kh:K | ksh:K, k:K sh:S | ks:K, k:K s:S | kn:N, k:K n:N
    c:S, c:K | ch:S, ch:K | chh:S | cc:S, cc:K, c:K c:S | cch:S | cchh:S | chchh:S | tch:S, t:T ch:S
    s:S, s:J | sh:S, s:S h:H | ssh:S | shch:S, sh:S ch:S | shc:S, sh:S c:S | sc:S, s:S c:K, s:S c:S
    sch:S, s:S ch:K, s:S ch:S | j:J | jh:J, j:J h:H | jjh:J | z:J | zh:J, z:J h:H | dg:J, d:D g:G
    g:G, g:J | gh:G, gh:, gh:P | gn:G, g:G n:N, gn:N | n:N, n: | ng:N, n:N g:G, n:N g:J | ngh:N, n:N gh:G
    t:T | th:T, th:D, t:T h:H | tth:T, t:T th:T | d:D, d:R | dh:D, dh:R | ddh:D, d:D dh:D | ts:S, t:T s:S
    tsh:S, t:T sh:S
"""


def _latin_ways() -> dict[str, list[list[list[str]]]]:
    table = {}
    for entry in re.split(r"[|\n]", _LATIN_WAYS.strip()):
        ways = [[part.split(":") for part in way.split()] for way in entry.split(",")]
        table[ways[0][0][0]] = ways
    for letters in (*"bvpfmlrkgszjtdn", "ch", "sh", "kh", "dh", "th", "ph"):
        name = table[letters][0][0][1]  # Doubled, they are one consonant (bollam) or two (বললাম).
        table[2 * letters] = [[[2 * letters, name]], [[letters, name], [letters, name]]]
    return table


_WAYS = _latin_ways()
_LATIN_RUN = lazy_pattern(f"({'|'.join(sorted(_WAYS, key=len, reverse=True))}|^)([aeiouwy]*)")
_SOFT_T = ("io", "ia", "ie", "u")  # Station, picture.

Syllable = tuple[str, str]  # Its consonant and its vowels; either may be empty.
Cut = tuple[str, tuple[Syllable, ...]]  # A skeleton, and a syllable for each of its classes.


def bangla_cuts(key: str) -> list[Cut]:
    """The one or two ways to cut a Bangla word; none if it holds anything but letters.

    >>> bangla_cuts("আছে")
    [('AS', (('', 'আ'), ('ছ', 'ে')))]
    """
    cuts = dict.fromkeys(tuple(filter(any, pattern.findall(key))) for pattern in _BANGLA_SYLLABLES)
    return [
        ("".join(_CLASS_OF.get(onset) or _CLASS_OF.get(onset[:1], VOWEL) for onset, _ in cut), cut)
        for cut in cuts
        if cut and "".join(map("".join, cut)) == key
    ]


def paired_cuts(bangla: str, latin: str) -> tuple[Cut, Cut] | None:
    """The plainest cuts of the two words that have one skeleton, if any have."""
    cuts = {cut[0]: cut for cut in bangla_cuts(bangla)}
    return next(((cuts[cut[0]], cut) for cut in latin_cuts(latin) if cut[0] in cuts), None)


@lru_cache(4)  # A word is cut to look it up, and again to guess at it.
def latin_cuts(word: str) -> list[Cut]:
    """The ways to cut a word of the letters a to z, the plainest first.

    >>> [skeleton for skeleton, _ in latin_cuts("cha")]
    ['S', 'K']
    """
    cuts: list[Cut] = [("", ())]
    for onset, vowels in _LATIN_RUN.findall(word):
        longer = []
        for classes, syllables, silent in _run_readings(onset, vowels):
            for skeleton, done in cuts:
                if not silent:
                    longer.append((skeleton + classes, done + syllables))
                elif done:
                    longer.append((skeleton, (*done[:-1], (done[-1][0], done[-1][1] + silent))))
        cuts = longer[:MAX_CUTS]
    return cuts


@lru_cache(1 << 14)
def _run_readings(onset: str, vowels: str) -> list[tuple[str, tuple[Syllable, ...], str]]:
    """The classes and syllables of each reading; or the letters, if they join the vowels before them."""
    if not onset:
        as_j = [("J", (("y", vowels[1:]),), "")] if vowels.startswith("y") else []
        return [(VOWEL, (("", vowels),), ""), *as_j]
    ways = _WAYS[onset] + [[["t", "S"]]] * (onset == "t" and vowels.startswith(_SOFT_T))
    readings = []
    for way in ways:
        classes = "".join(name for _, name in way)
        syllables = (*((letters, "") for letters, _ in way[:-1]), (way[-1][0], vowels))
        if classes:
            readings.append((classes, syllables, ""))
        elif not vowels:  # Before a vowel, no consonant is silent.
            readings.append(("", (), onset))
    return readings
