"""The function words of every language, as word keys."""

from shobdojal.text.bangla import function_words as bangla
from shobdojal.text.english import function_words as english
from shobdojal.text.keys import word_keys


def keys_of(words: str) -> frozenset[str]:
    """The keys of words that are separated by spaces. An underscore joins the words of a phrase."""
    return frozenset(word_keys(words.split()))


STOP_WORDS = keys_of(english.STOP_WORDS + bangla.STOP_WORDS)
ENGLISH_NEGATIONS = keys_of(english.NEGATIONS)
BANGLA_NEGATIONS = keys_of(bangla.NEGATIONS)
