"""The Bangla words that Latin letters are read as, arranged by skeleton."""

import re
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from shobdojal.text.bangla.roman.model import LONGEST_SKELETON, NEVER, STEPS, skeleton_number
from shobdojal.text.bangla.roman.syllables import CLASSES, Cut, bangla_cuts, latin_cuts
from shobdojal.text.keys import word_key

MOST_OF_A_SKELETON = 250
FREQUENCY_WEIGHT, MIDDLE_ZIPF = 0.85, 5.5
KNOWN_BONUS = 0.3  # For a word of the graph.


class Placed(NamedTuple):
    """A Bangla syllable with what matters of its place in the word."""

    group: str  # Its class, after ^ if it leads.
    consonant: str
    vowels: str
    is_last: bool
    own_vowel: str  # What is known of the vowel that is not written.

    def consonant_context(self) -> tuple[Any, ...]:
        doubling = self.vowels[:2] if self.vowels[:1] == "্" else ""  # ন্য is typed nn.
        return self.consonant, doubling, self.group[0] == "^"

    def vowel_context(self) -> tuple[Any, ...]:
        own = self.consonant if self.consonant in ("ৃ", "ঋ", "ং", "ঙ", "ঞ", "ৎ", "জ্ঞ") else ""
        return own, self.vowels, self.group[0] == "^", self.is_last, self.own_vowel


class Pronunciations:
    """Whether each consonant's own vowel, which is not written, is spoken: বড় is boro, but আর is ar."""

    def __init__(self, phonemes: list[list[str]]) -> None:
        self._spoken: dict[str, list[str]] = defaultdict(list)
        for word, sounds, _ in phonemes:
            self._spoken[word_key(word)].append(re.sub("[^a-z]", "", sounds.replace("N", "ng").lower()))

    def placed(self, cut: Cut) -> Iterator[Placed]:
        skeleton, syllables = cut
        word = "".join(map("".join, syllables))
        heard = [
            found for sounds in self._spoken.get(word, ()) for name, found in latin_cuts(sounds) if name == skeleton
        ]
        after_conjunct = False
        for at, (name, (consonant, vowels)) in enumerate(zip(skeleton, syllables, strict=True)):
            own_vowel = ""
            if not vowels and len(ways := {bool(found[at][1]) for found in heard}) == 1:
                own_vowel = "spoken" if ways.pop() else "silent"
            elif not vowels and (heard or after_conjunct or "্" in consonant):
                own_vowel = "either" if heard else "after a conjunct"
            yield Placed(name if at else "^" + name, consonant, vowels, at == len(skeleton) - 1, own_vowel)
            after_conjunct = vowels.endswith("্") or consonant in "ৃং"


class WordList:
    def __init__(self, zipfs: dict[str, float], pronunciations: Pronunciations) -> None:
        by_skeleton: dict[int, list[tuple[str, tuple[Placed, ...]]]] = defaultdict(list)
        for word in sorted(zipfs, key=lambda word: (-zipfs[word], word)):
            for cut in bangla_cuts(word):
                if (
                    len(cut[0]) <= LONGEST_SKELETON
                    and len(alike := by_skeleton[skeleton_number(cut[0])]) < MOST_OF_A_SKELETON
                ):
                    alike.append((word, tuple(pronunciations.placed(cut))))
        # In the order of their letters, the words of a skeleton compress better.
        self._by_skeleton = {number: sorted(alike, key=itemgetter(1)) for number, alike in sorted(by_skeleton.items())}
        self.syllables = sorted({each for alike in by_skeleton.values() for _, word in alike for each in word})

    def tables(self) -> dict[str, Any]:
        groups: dict[str, list[int]] = {}
        for number, syllable in enumerate(self.syllables):
            groups.setdefault(syllable.group, [number, 0])[1] = number + 1
        return {"syllables": [each.consonant + each.vowels for each in self.syllables], "groups": groups}

    def arrays(self, loans: set[str]) -> dict[str, np.ndarray]:
        numbers = {syllable: number for number, syllable in enumerate(self.syllables)}
        lists = list(self._by_skeleton.values())
        words = [word for alike in lists for _, word in alike]
        groups = self.tables()["groups"]
        columns = (column for alike in lists for column in zip(*(word for _, word in alike), strict=True))
        borrowed = [word for alike in lists for key, word in alike if key in loans]
        return {
            "skeletons": np.diff(list(self._by_skeleton), prepend=0),
            "sizes": np.array(list(map(len, lists)), np.uint8),
            "lengths": np.array([len(alike[0][1]) for alike in lists], np.uint8),
            "words": np.array([numbers[each] - groups[each.group][0] for row in columns for each in row], np.uint16),
            "shares": np.stack([self._shares(each, numbers) for each in (words, borrowed)]),
        }

    def priors(self, zipfs: dict[str, float], known: set[str]) -> np.ndarray:
        keys = (key for alike in self._by_skeleton.values() for key, _ in alike)
        return np.array(
            [round(STEPS * (_tempered(zipfs[key]) + KNOWN_BONUS * (key in known))) for key in keys], np.int8
        )

    def _shares(self, words: list[tuple[Placed, ...]], numbers: dict[Placed, int]) -> np.ndarray:
        """log P(syllable | its group, the next class). The last row is for the end of a word."""
        counts = np.zeros((len(CLASSES) + 1, len(numbers)))
        places = [
            (CLASSES.find(following), numbers[syllable])
            for word in words
            for syllable, following in zip(word, [*(each.group for each in word[1:]), "$"], strict=True)
        ]
        np.add.at(counts, tuple(np.transpose(places)), 1)
        for start, stop in self.tables()["groups"].values():
            counts[:, start:stop] /= counts[:, start:stop].sum(1, keepdims=True) + 1
        return in_steps(counts)


def _tempered(zipf: float) -> float:
    """Frequencies come mostly from edited prose, so they count for a little less than the letters do."""
    return MIDDLE_ZIPF + FREQUENCY_WEIGHT * (zipf - MIDDLE_ZIPF)


def in_steps(probabilities: np.ndarray) -> np.ndarray:
    return np.maximum(STEPS * np.log10(probabilities + 1e-30), NEVER).round().astype(np.int8)
