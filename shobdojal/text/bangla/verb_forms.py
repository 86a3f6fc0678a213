"""Every verb that a word could be a form of, by the tables in `grammar`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from shobdojal.text.bangla.grammar import verbs
from shobdojal.text.bangla.grammar.nouns import CONSONANTS
from shobdojal.text.bangla.grammar.verb_list import CONSONANT_ROOTS, DERIVED_STEMS
from shobdojal.text.patterns import lazy_pattern

LONGEST_STEM = 8

_RAISED = str.maketrans("েোও", "িুউ")
_LAST_CONSONANT = lazy_pattern("[ক-হ]়?$")
_UNRAISED = frozenset(verbs.UNRAISED_ROOTS.split())


class Verb(NamedTuple):
    lemma: str
    # Three forms, with their shares, that tell how common the verb is. Any one may be another word too (বইতে).
    witnesses: tuple[tuple[str, float], ...]


class VerbReading(NamedTuple):
    verb: Verb
    share: float


def verb_readings(word: str) -> list[VerbReading]:
    """The listed verbs that have this finite form, infinitive or participle.

    >>> [reading.verb.lemma for reading in verb_readings("খেলেন")]
    ['খাওয়া', 'খেলা']
    """
    by_start, found = _by_start(), []
    for cut in range(1, min(len(word), LONGEST_STEM) + 1):
        if (entries := by_start.get(word[:cut])) is None:
            break
        for verb, endings in entries:
            if word[cut:] in endings:
                found.append(VerbReading(verb, endings[word[cut:]]))
    return found


@cache
def _by_start() -> dict[str, Sequence[tuple[Verb, verbs.Shares]]]:
    """The stems, and with no verbs all that they start with, so that a search can stop early."""
    return {**{stem[:cut]: () for stem in verb_stems() for cut in range(1, len(stem))}, **verb_stems()}


@cache
def verbal_nouns() -> frozenset[str]:
    return frozenset(verb.lemma for entries in verb_stems().values() for verb, _ in entries)


@cache
def verb_stems() -> dict[str, list[tuple[Verb, verbs.Shares]]]:
    stems = defaultdict(list)
    for stem, verb, endings in (*_consonant_stems(), *_derived_stems(), *_vowel_stems()):
        stems[stem].append((verb, endings))
    for stem in list(stems):
        if "ঁ" in stem:  # Often left out in typing: খুজে, পৌছে.
            stems.setdefault(stem.replace("ঁ", ""), stems[stem])
    by_lemma = {verb.lemma: verb for entries in stems.values() for verb, _ in entries}
    for lemma, forms in verbs.IRREGULAR.items():
        for form in forms.split():
            stems[form].append((by_lemma[lemma], {"": 0.0}))
    for lemma, forms in verbs.REGIONAL_FORMS.items():
        for form in forms.split():
            stems[form].append((by_lemma[lemma], {"": verbs.REGIONAL}))
    for lemma, stem in verbs.REGIONAL_STEMS.items():
        stems[stem].append((by_lemma[lemma], verbs.PART_ENDINGS["literary"]))
    return dict(stems)


_Stems = Iterator[tuple[str, Verb, verbs.Shares]]


def _consonant_stems() -> _Stems:
    for lemma in CONSONANT_ROOTS.split():
        root = lemma[:-1]
        spellings = _with_raised_vowel(root)
        participle = _before_participle(spellings[-1])
        verb = _verb(lemma, spellings[-1] + "তে", spellings[-1] + "বে", participle + "ে")
        causative = _verb(root + "ানো", root + "াতে", root + "াবে", spellings[-1] + "িয়ে")
        for stem in spellings:
            yield stem, verb, verbs.AFTER_CONSONANT
            yield stem, causative, verbs.AFTER_CAUSATIVE
            yield _LAST_CONSONANT.sub(r"ই\g<0>", stem), verb, verbs.AFTER_INSERTED_VOWEL
        yield participle, verb, verbs.PERFECT_AFTER_CONSONANT


def _derived_stems() -> _Stems:
    for lemma in DERIVED_STEMS.split():
        root = lemma[:-3]
        spellings = _with_raised_vowel(root)
        verb = _verb(lemma, lemma[:-2] + "তে", lemma[:-2] + "বে", spellings[-1] + ("ে" if _is_heavy(root) else "িয়ে"))
        for stem in spellings:
            yield stem, verb, verbs.AFTER_CAUSATIVE
            if _is_heavy(stem):
                yield stem, verb, verbs.AFTER_HEAVY_STEM


def _vowel_stems() -> _Stems:
    for lemma, parts in verbs.VOWEL_ROOTS.items():
        verb = _verb(
            lemma, parts.habitual.split()[0] + "তে", parts.future.split()[0] + "বে", parts.participle.split()[0]
        )
        for part, endings in verbs.PART_ENDINGS.items():
            for stem in getattr(parts, part).split():
                yield stem, verb, endings


def _verb(lemma: str, infinitive: str, future: str, participle: str) -> Verb:
    perfect = participle + "ছে"
    return Verb(lemma, ((infinitive, 0.0), (future, verbs.FUTURE["বে"]), (perfect, verbs.AUXILIARY["ছে"])))


def _with_raised_vowel(root: str) -> list[str]:
    """লেখ-, লিখ-; শোন-, শুন-."""
    raised = root.translate(_RAISED)
    return [root] if raised == root or root in _UNRAISED else [root, raised]


def _before_participle(root: str) -> str:
    """রাখ- becomes রেখ-, and আস- এস-."""
    before, vowel, after = root.rpartition("া")
    return f"{before}ে{after}" if vowel else root.replace("আ", "এ")


def _is_heavy(stem: str) -> bool:
    """Whether it ends in two consonants or has a diphthong: বদল-, উল্ট-, পৌঁছ-."""
    letters = stem.replace("়", "").replace("্", "")
    return "ৌ" in stem or (len(letters) > 2 and letters[-2] in CONSONANTS)
