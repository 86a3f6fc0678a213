"""What the text tools need to know about words, whoever supplies it."""

from typing import NamedTuple, Protocol

CACHED_WORDS = 1 << 17

# Flags of a word. The four parts of speech mean that a wordnet gives it such a sense.
NOUN = 1
VERB = 2
ADJECTIVE = 4
ADVERB = 8
IN_DICTIONARY = 16  # A user's or a fetched dictionary translates it; some list inflected forms.
IN_LEXICON = 32  # A model-labelled lexicon translates it.

POS_FLAGS = {"n": NOUN, "v": VERB, "a": ADJECTIVE, "r": ADVERB}
HAS_SENSE = NOUN | VERB | ADJECTIVE | ADVERB


class Analysis(NamedTuple):
    lemma: str  # A word key.
    negated: bool  # A negation was taken off: পাননি is পাওয়া, negated. নেই is its own lemma, so it is not.
    pos: str | None  # n, v, a or r, as far as the endings and the vocabulary tell.
    known: bool  # The vocabulary has the lemma.


class Vocabulary(Protocol):
    """Every argument is a word key."""

    def flags(self, key: str) -> int:
        """The word's flags, or 0 if it is unknown."""

    def zipf(self, key: str) -> float:
        """log10 of this very form's uses in a billion words, or 0 if it was never counted."""

    def keys_from(self, prefix: str) -> list[str]:
        """The known words that start so."""
