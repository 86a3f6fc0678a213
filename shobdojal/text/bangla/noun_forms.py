"""The ways to cut a word into a stem and an ending, by the tables in `grammar`."""

from shobdojal.text.bangla.grammar import nouns
from shobdojal.text.bangla.grammar.nouns import CONSONANTS, GLIDING, Ending


class Slot:
    """The endings that can stand in one place after a stem."""

    def __init__(self, *tables: dict[str, Ending]) -> None:
        endings = [(letters, ending) for table in tables for letters, ending in table.items()]
        # An ending of one letter is under that letter, and under each two that another ending has last.
        self._by_last_letters = {
            last: [(letters, ending) for letters, ending in endings if last.endswith(letters[-2:])]
            for last in {letters[-2:] for letters, _ in endings}
        }

    def splits(self, word: str) -> list[tuple[str, Ending]]:
        """Each stem that would give this word, with its ending.

        >>> [stem for stem, _ in CASES.splits("হাতের")]
        ['হাত', 'হাতে']
        """
        found = []
        for letters, ending in self._by_last_letters.get(word[-2:]) or self._by_last_letters.get(word[-1]) or ():
            if word.endswith(letters):
                stem = word[: -len(letters)]
                if _is_long_enough(stem) and (stem[-1] in ending.after or stem[-2:] in ending.after):
                    found.append((stem, ending))
        return found


CLASSIFIERS = Slot(nouns.CLASSIFIERS)
CASES = Slot(nouns.CASES, nouns.CASES_AFTER_UNWRITTEN_VOWEL)
EMPHATICS = Slot(nouns.EMPHATICS)


def genitive(noun: str) -> str:
    if noun[-1] in CONSONANTS:
        return noun + "ের"
    return noun + ("য়ের" if noun[-1] in GLIDING else "র")


def _is_long_enough(stem: str) -> bool:
    """One open syllable starts too many words by chance (মা-টি, হা-তে); the few such nouns are listed instead."""
    return len(stem) > 2 or (len(stem) == 2 and (stem[1] in CONSONANTS or stem[1] in GLIDING))
