"""Mends the faults that a conversion from a pre-Unicode font leaves in Bangla text."""

from collections.abc import Callable

from shobdojal.text.patterns import lazy_pattern

# No word has ত্ত at its start or before য়, so there it is ও, which such fonts draw almost alike: হত্তয়া is হওয়া.
_O_AS_TTA = lazy_pattern("(?<![\u0980-\u09ff])ত্ত|ত্ত(?=\u09af\u09bc)")
_COLON_AS_VISARGA = lazy_pattern(
    r"(?<![\u0980-\u09ff])(নি|দু|অধ|পুন|অন্ত|বহি|প্রাত|মন|স্বত|ইত|উচ্চৈ|শির|চতু|নভ|যশ|তপ|পয়|বয়): ?(?=[ক-হ])"
)
# What the same conversion may also have done, and what the word then was.
_DOUBTFUL = (("ত্ত", "ও"), ("ঁচ", "ঞ্চ"), ("ায", "ায়"), ("্হ", "্থ"))
_MALFORMED = lazy_pattern("(?:^|[ \u09be-\u09cd])[\u09be-\u09cc]|[\u09be-\u09cc]\u09bc")

TIMES_AS_COMMON = 1.5  # In Zipf units: thirty times.


def is_converted(text: str) -> bool:
    return bool(_O_AS_TTA.search(text))


def with_visargas(text: str) -> str:
    """A colon typed for ঃ inside a word, as in নি: সন্তান, becomes one."""
    return _COLON_AS_VISARGA.sub(r"\1ঃ", text)


def mended(word: str, zipf: Callable[[str], float]) -> str:
    """A word of a converted text, in NFC. A doubtful fault is mended only if that makes a far commoner word."""
    word = _O_AS_TTA.sub("ও", word)
    for fault, meant in _DOUBTFUL:
        before, found, after = word.rpartition(fault)
        if found and zipf(other := before + meant + after) >= zipf(word) + TIMES_AS_COMMON:
            word = other
    return word


def is_malformed(word: str) -> bool:
    """Whether a vowel sign has no letter to stand on. The word is in standard spelling."""
    return bool(_MALFORMED.search(word))
