"""The key of each word that the sources give, and the spelling in which the graph shows it."""

from __future__ import annotations

from collections.abc import Iterable

from shobdojal.text.keys import MAX_KEY_BYTES, key_fault, standard_spelling, word_key

SEPARATOR = "|"
SURELY_SHORT = MAX_KEY_BYTES // 4  # In characters.


class Spellings:
    def __init__(self) -> None:
        self.keys: dict[str, str] = {}  # Of the words as given. A word that can have no key is not here.
        self.names: dict[str, str] = {}  # By key: the words of the graph.
        self.standard: dict[str, str] = {}

    def learn(self, words: Iterable[str]) -> None:
        """Work out these words' keys. One call on them all, joined, is several times faster than a call for each."""
        fresh = [word for word in dict.fromkeys(words) if word not in self.keys]
        joined = word_key(SEPARATOR.join(fresh))
        keys = list(map(str.strip, joined.split(SEPARATOR)))
        if len(keys) != len(fresh):
            keys = list(map(word_key, fresh))
        self.keys.update(
            (word, key)
            for word, key in zip(fresh, keys, strict=True)
            if (key.isprintable() and 0 < len(key) <= SURELY_SHORT) or not key_fault(key)
        )

    def spelt(self, word: str) -> str:
        name = self.standard.get(word)
        if name is None:
            name = self.standard[word] = word if word.isascii() and word.isalpha() else standard_spelling(word)
        return name

    def note(self, key: str, word: str) -> None:
        """Make it a word of the graph, spelt so unless it has a better spelling."""
        known = self.names.get(key)
        if known != word:
            name = self.spelt(word)
            if known is None or (name != known and _merit(name) > _merit(known)):
                self.names[key] = name


def _merit(name: str) -> tuple[bool, bool, bool]:
    """Of two spellings with one key, show the common noun's, the one with ৎ, and র‍্য with its joiner."""
    return name == name.lower(), "ৎ" in name, "\u200d্য" in name
