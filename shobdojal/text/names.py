"""What is known of names: which are one thing's, which place lies in which, and how abbreviations are made."""

from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase

from shobdojal.text.bangla.statements import LETTER_NAMES, LETTER_NAMES_THAT_ARE_WORDS
from shobdojal.text.english.statements import POSSESSIVE
from shobdojal.text.keys import word_key, word_keys
from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.stopwords import keys_of
from shobdojal.text.vocabulary import CACHED_WORDS

ALIASES_FILE = Path(__file__).with_name("aliases.txt")
PLACES_FILE = Path(__file__).with_name("bangla") / "places.tsv"  # As word keys: Bangla, English, what it lies in.

_LETTERS = dict(zip(map(word_key, LETTER_NAMES.split()), ascii_lowercase, strict=True))
_LONE_LETTER = lazy_pattern("[a-mo-qstv-xz]|[ivx]{2,4}|ab|[ক-ঙচ-ঞ]")  # In messages n, r, u and y are words.
_LETTERS_OR_WORDS = keys_of(LETTER_NAMES_THAT_ARE_WORDS)
_LETTER = lazy_pattern("|".join(sorted(_LETTERS, key=len, reverse=True)))
_CONSONANTS_ONLY = lazy_pattern("[\u0981-\u0983\u09bc-\u09cd]")


@cache
def _places() -> list[list[str]]:
    return [line.split("\t") for line in PLACES_FILE.read_text(encoding="utf-8").splitlines()]


@cache
def aliases() -> dict[str, str]:
    """For each name's key, the one name that stands for all the names of its thing."""
    lines = ALIASES_FILE.read_text(encoding="utf-8").splitlines()[1:]
    keys = word_keys(lines)
    listed = {key: line.partition(",")[0] for line, own in zip(lines, keys, strict=True) for key in own.split(", ")}
    places = {
        name: listed.get(bangla, english.title()) for bangla, english, _ in _places() for name in (bangla, english)
    }
    # A text's words lose their possessive ending.
    return {key.replace(f"{POSSESSIVE} ", " "): name for key, name in listed.items()} | places | listed


@cache
def _parents() -> dict[str, str]:
    return {aliases()[bangla]: aliases()[parent] for bangla, _, parent in _places()}


def is_place(name: str) -> bool:
    return name in _parents()


def regions_of(place: str) -> list[str]:
    """Of a name that `aliases` gives. A division has its chief district's name, and is taken for it.

    >>> regions_of("Teknaf")
    ["Cox's Bazar", 'Bangladesh']
    """
    region = _parents().get(place)
    return [region, *regions_of(region)] if region else []


@lru_cache(CACHED_WORDS)
def initials(key: str) -> str:
    """The letters that an abbreviation stands for.

    >>> [initials(key) for key in ("u.n.", "বিসিবি", "দুদক")]
    ['un', 'bcb', 'দদক']
    """
    letters = _LETTER.findall(key)
    if len(letters) > 1 and "".join(letters) == key:
        return "".join(_LETTERS[letter] for letter in letters)
    return _CONSONANTS_ONLY.sub("", key).replace(".", "")


def is_letter(key: str) -> bool:
    """Whether it is a letter, a letter's name in Bangla, or a Roman numeral."""
    return (key in _LETTERS and key not in _LETTERS_OR_WORDS) or _LONE_LETTER.fullmatch(key) is not None
