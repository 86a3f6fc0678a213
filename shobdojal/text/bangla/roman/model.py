"""Which Bangla word a typist meant: P(word) × P(Latin letters | word), over the words that share a skeleton.

`tools/fit_roman.py` makes the file. Scores are in Zipf units: log10 of the uses in a billion words of Bangla.
"""

import json
from bisect import bisect_left
from functools import lru_cache
from pathlib import Path

import numpy as np

from shobdojal.text.bangla.roman.syllables import CLASSES, Cut, Syllable, latin_cuts

MODEL_FILE = Path(__file__).with_name("model.npz")
STEPS = 12  # Logarithms are stored as whole twelfths, in a byte.
NEVER = -128
LONGEST_SKELETON = 15
BEST_OF_A_CUT = 3
MARGIN = 2 * STEPS  # A reading this far behind the best is of no use.
GUESSED_CUTS = 6
UNLISTED_ZIPF = 7.0  # One word in a hundred is in no list.
CLASS_SHARE = -1.1  # Of each class in the skeleton of such a word.

_DIGITS = str.maketrans(CLASSES, "123456789abcdef"[: len(CLASSES)])


def skeleton_number(skeleton: str) -> int:
    return int(skeleton.translate(_DIGITS), 16)


def trigram_numbers(word: str) -> list[int]:
    codes = [0, 0, *(ord(letter) - 96 for letter in word), 0]
    return [729 * one + 27 * two + three for one, two, three in zip(codes, codes[1:], codes[2:], strict=False)]


class SpellingModel:
    """A listed word is a row of syllable numbers. Each syllable has a context for its consonant and one for its
    vowels, and `weights` has log P(Latin letters | context), once as Bangla is typed and once as English is spelt.

    Every `word` is of the letters a to z.
    """

    def __init__(self, path: Path = MODEL_FILE) -> None:
        with np.load(path) as arrays:
            tables = json.loads(arrays["tables"].tobytes())
            self._weights = tuple(arrays["weights"])
            self._contexts = arrays["contexts"].astype(np.intp)
            self._shares = arrays["shares"]  # log P(syllable | its class), by the next class.
            self._words, self._zipfs = arrays["words"], tuple(arrays["zipfs"])
            self._trigrams = arrays["trigrams"].data
            skeletons, sizes, lengths = (arrays[name].astype(np.int64) for name in ("skeletons", "sizes", "lengths"))
        self._skeletons = np.cumsum(skeletons).data
        self._word_starts = np.cumsum(np.append(0, sizes)).data
        self._syllable_starts = np.cumsum(np.append(0, sizes * lengths)).data
        self._syllables: list[str] = tables["syllables"]
        self._groups: dict[str, list[int]] = tables["groups"]  # The range of a class's syllables: ^K if they lead.
        self._consonant_rows: dict[str, int] = tables["consonants"]
        self._vowel_rows: dict[str, int] = tables["vowels"]
        self.loans: dict[str, str] = tables["loans"]  # How Bangla writes the English words that it has borrowed.
        self.borrowed = frozenset(self.loans.values())
        self.names = frozenset(tables["names"])  # Of people and places, in Bangla script.
        self._best_syllable = lru_cache(1 << 14)(self._find_best_syllable)

    def readings(self, word: str, english: bool = False) -> dict[str, float]:
        """The listed Bangla words that these letters may stand for, with their scores."""
        found: dict[str, float] = {}
        least = floor = 10 * NEVER
        for skeleton, syllables in latin_cuts(word):
            number = skeleton_number(skeleton)
            at = bisect_left(self._skeletons, number)
            if at == len(self._skeletons) or self._skeletons[at] != number:
                continue
            words = self._words[self._syllable_starts[at] : self._syllable_starts[at + 1]].reshape(-1, len(skeleton))
            scores = self._likelihoods(self._contexts.take(words, 0), syllables, english)
            scores += self._zipfs[english][self._word_starts[at] : self._word_starts[at + 1]]
            for _ in range(BEST_OF_A_CUT):
                best = scores.argmax()
                score = scores.item(best)
                if score <= least:
                    break
                least = max(least, score - MARGIN)
                key = "".join(map(self._syllables.__getitem__, words[best].tolist()))
                found[key] = max(score / STEPS, found.get(key, floor))
                scores[best] = floor
        return found

    def guess(self, word: str, english: bool = False) -> tuple[float, str]:
        """The score and the letters of the likeliest word that is in no list."""
        return max(self._guess(cut, english) for cut in latin_cuts(word)[:GUESSED_CUTS])

    def as_unlisted_english(self, word: str) -> float:
        """The score of the letters as a rare or misspelt English word."""
        return UNLISTED_ZIPF + sum(map(self._trigrams.__getitem__, trigram_numbers(word))) / STEPS

    def _likelihoods(self, contexts: np.ndarray, syllables: tuple[Syllable, ...], english: bool) -> np.ndarray:
        consonants, vowels = self._consonant_rows, self._vowel_rows
        contexts += [(consonants.get(one, consonants["?"]), vowels.get(two, vowels["?"])) for one, two in syllables]
        return np.add.reduce(self._weights[english].take(contexts), (1, 2), np.intp)

    def _guess(self, cut: Cut, english: bool) -> tuple[float, str]:
        skeleton, syllables = cut
        groups = ["^" + skeleton[0], *skeleton[1:]]
        places = zip(groups, [*skeleton[1:], "$"], syllables, strict=True)
        scores, letters = zip(*(self._best_syllable(*place, english) for place in places), strict=True)
        return UNLISTED_ZIPF + CLASS_SHARE * len(skeleton) + sum(scores) / STEPS, "".join(letters)

    def _find_best_syllable(self, group: str, following: str, syllable: Syllable, english: bool) -> tuple[int, str]:
        start, stop = self._groups[group]
        scores = self._likelihoods(self._contexts[start:stop, None].copy(), (syllable,), english)
        scores += self._shares[int(english), CLASSES.find(following), start:stop]
        return int(scores.max()), self._syllables[start + scores.argmax()]
