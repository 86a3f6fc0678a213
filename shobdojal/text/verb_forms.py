"""Every verb that a word could be a form of, by the tables in `grammar`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from shobdojal.text.grammar import verbs
from shobdojal.text.grammar.nouns import CONSONANTS
from shobdojal.text.grammar.verb_list import CONSONANT_ROOTS, DERIVED_STEMS

LONGEST_STEM = 8

_RAISED = str.maketrans("েোও", "িুউ")


class Verb(NamedTuple):
    lemma: str
    infinitive: str  # Its frequency stands for the verb's: the verbal noun is often another word too (ঢাকা).


class VerbReading(NamedTuple):
    verb: Verb
    share: float


def verb_readings(word: str) -> list[VerbReading]:
    """The listed verbs that have this finite form, infinitive or participle.

    >>> [reading.verb.lemma for reading in verb_readings("খেলেন")]
    ['খাওয়া', 'খেলা']
    """
    stems = _stems()
    return [
        VerbReading(verb, endings[word[cut:]])
        for cut in range(1, min(len(word), LONGEST_STEM) + 1)
        for verb, endings in stems.get(word[:cut], ())
        if word[cut:] in endings
    ]


@cache
def verbal_nouns() -> frozenset[str]:
    return frozenset(verb.lemma for entries in _stems().values() for verb, _ in entries)


@cache
def _stems() -> dict[str, list[tuple[Verb, verbs.Shares]]]:
    stems = defaultdict(list)
    for stem, verb, endings in (*_consonant_stems(), *_derived_stems(), *_vowel_stems()):
        stems[stem].append((verb, endings))
    return dict(stems)


_Stems = Iterator[tuple[str, Verb, verbs.Shares]]


def _consonant_stems() -> _Stems:
    for lemma in CONSONANT_ROOTS.split():
        root = lemma[:-1]
        spellings = _with_raised_vowel(root)
        verb = Verb(lemma, spellings[-1] + "তে")
        causative = Verb(root + "ানো", root + "াতে")
        for stem in spellings:
            yield stem, verb, verbs.AFTER_CONSONANT
            yield stem, causative, verbs.AFTER_CAUSATIVE
        yield _before_participle(spellings[-1]), verb, verbs.PERFECT_AFTER_CONSONANT


def _derived_stems() -> _Stems:
    for lemma in DERIVED_STEMS.split():
        root = lemma[:-3]
        verb = Verb(lemma, lemma[:-2] + "তে")
        for stem in _with_raised_vowel(root):
            yield stem, verb, verbs.AFTER_CAUSATIVE
            if _is_heavy(stem):
                yield stem, verb, verbs.AFTER_HEAVY_STEM


def _vowel_stems() -> _Stems:
    for lemma, parts in verbs.VOWEL_ROOTS.items():
        verb = Verb(lemma, parts.habitual.split()[0] + "তে")
        for part, endings in verbs.PART_ENDINGS.items():
            for stem in getattr(parts, part).split():
                yield stem, verb, endings
    for lemma, forms in verbs.IRREGULAR.items():
        for form in forms.split():
            yield form, Verb(lemma, lemma[:-1] + "তে"), {"": 0.3}


def _with_raised_vowel(root: str) -> list[str]:
    """লেখ-, লিখ-; শোন-, শুন-."""
    raised = root.translate(_RAISED)
    return [root] if raised == root or root in verbs.UNRAISED_ROOTS else [root, raised]


def _before_participle(root: str) -> str:
    """রাখ- becomes রেখ-, and আস- এস-."""
    before, vowel, after = root.rpartition("া")
    return f"{before}ে{after}" if vowel else root.replace("আ", "এ")


def _is_heavy(stem: str) -> bool:
    """Whether it ends in two consonants or has a diphthong: বদল-, উল্ট-, পৌঁছ-."""
    letters = stem.replace("়", "").replace("্", "")
    return "ৌ" in stem or (len(letters) > 2 and letters[-2] in CONSONANTS)
