"""The standard word for a misspelt or regional word of a text.

A text has many rare words, and trying the other spellings of each would be slow. So the common forms are filed under
a folded spelling, in which the letters that people exchange are one. `tools/fit_roman.py` makes the file.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import marisa_trie

from shobdojal.text.bangla.grammar import nouns, regional
from shobdojal.text.bangla.spelling import MAX_LETTERS, MOST_CHANGES, Alternatives, with_signs_mended
from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.vocabulary import Vocabulary

FORMS_FILE = Path(__file__).with_name("common_forms.marisa")
MOST_REWRITINGS = 4
# In Zipf units.
COST_OF_A_CHANGE = 0.6
COMMONEST_SLIP = 4.3  # A commoner word is no regional form, and is respelled only as a still commoner one.
RARER_SPELLING = 1.0  # Any other misspelling may be this much commoner than the dictionary's spelling.
LEAST_IN_SPEECH, LEAD_IN_SPEECH = 3.0, 1.2  # A rarer word is as likely to be near a name by chance.
SELDOM_WRITTEN = 2.0

_STANDARD_WORDS = {form: standard for standard, forms in regional.WORDS.items() for form in forms.split()}
_SOUNDS = Alternatives(regional.SOUNDS)
_ENDINGS = Alternatives({f"(?:{pattern})$": endings for pattern, endings in regional.ENDINGS.items()})


def _folding(groups: str, dropped: str = "") -> list[str]:
    """A table for `str.translate`, which reads a list faster than a dict."""
    table = list(map(chr, range(0xA00)))
    for first, *others in (*groups.split(), ("", *dropped)):
        for letter in others:
            table[ord(letter)] = first
    return table


_SPELT_ALIKE = _folding("িী ুূ ইঈ উঊ নণ সশষ জয তৎ ংঙ", dropped="ঁ-")
_SPOKEN_ALIKE = _folding(regional.MERGED_LETTERS)
_UNHEARD = lazy_pattern(r"(?<![মর])্ব|্যা?|(.)্(?=\1)")
_ADDED_SOUNDS = lazy_pattern(regional.ADDED_SOUNDS)


def standard_form(key: str, vocabulary: Vocabulary, is_known: Callable[[str], bool]) -> str:
    """The standard word for a regional or misspelt word; for any other word, itself.

    `is_known` says whether a form, or its lemma, is in the vocabulary.
    """
    if standard := _STANDARD_WORDS.get(key):
        return standard
    if key.isascii() or not 1 < len(key) <= MAX_LETTERS or key in nouns.CASES or is_known(key):
        return key
    word = with_signs_mended(key)
    if word != key and is_known(word):
        return word
    own, spelt = vocabulary.zipf(key), as_spelt(word)
    endings = [word[:start] + ending for start, _, ending in _ENDINGS.edits(word) if start > 1]
    scores: dict[str, float] = {}
    for form, changes in _near_forms(word, endings):
        zipf = vocabulary.zipf(form)
        score = zipf - COST_OF_A_CHANGE * changes
        if as_spelt(form) == spelt:
            is_likely = zipf > own - RARER_SPELLING * (own < COMMONEST_SLIP) and is_known(form)
        else:
            is_likely = own < COMMONEST_SLIP and score > max(own + LEAD_IN_SPEECH, LEAST_IN_SPEECH)
        if is_likely:
            scores[form] = max(score, scores.get(form, score))
    if scores:
        return max(scores, key=scores.__getitem__)
    return next(filter(is_known, endings), key) if own < SELDOM_WRITTEN else key


def filed_as(form: str) -> str:
    """
    >>> filed_as("রাইত") == filed_as("রাত"), filed_as("গুসুল") == filed_as("গোসল")
    (True, True)
    """
    return _ADDED_SOUNDS.sub("", as_spelt(form).translate(_SPOKEN_ALIKE)) + " "


def as_spelt(word: str) -> str:
    """The same for all the usual spellings of a word."""
    folded = word.replace("ড়", "র").replace("ঢ়", "র").replace("ঙ্গ", "ং").replace("ঙ্", "ং").translate(_SPELT_ALIKE)
    return folded.removesuffix("ো")


@lru_cache(4096)
def as_heard(word: str) -> str:
    """`as_spelt`, without what is not heard in a conjunct. Words of other meanings may share it.

    >>> as_heard("লজ্জ্বা") == as_heard("লজ্জা"), as_heard("ব্যাবস্থা") == as_heard("ব্যবস্থা")
    (True, True)
    """
    return as_spelt(_UNHEARD.sub("", word))


def _near_forms(word: str, endings: list[str]) -> Iterator[tuple[str, int]]:
    """The common forms that the word may stand for, each with its number of changes."""
    rewritten = {word: 0} | dict.fromkeys(endings, 1)
    for whole, changes in list(rewritten.items()):
        for start, stop, letters in _SOUNDS.edits(whole)[:MOST_REWRITINGS]:
            rewritten.setdefault(whole[:start] + letters + whole[stop:], changes + 1)
    for whole, changes in rewritten.items():
        folded = filed_as(whole)
        for entry in _common_forms().keys(folded):
            form = entry[len(folded) :]
            if form != word and (total := changes + _changes(whole, form)) <= MOST_CHANGES:
                yield form, total


def _changes(one: str, other: str) -> int:
    from rapidfuzz.distance import Levenshtein

    return Levenshtein.distance(_by_sounds(one), _by_sounds(other))


def _by_sounds(word: str) -> str:
    """With one character for each sound that takes several, so that changing it counts once."""
    return word.replace("্য", "y").replace("ড়", "R").replace("ঙ্গ", "N").replace("ঙ্", "ঙ")


@cache
def _common_forms() -> marisa_trie.Trie:
    return marisa_trie.Trie().mmap(str(FORMS_FILE))
