"""How Bangla builds words from words: the part that carries a compound's meaning, and the affixes of opposites."""

from collections.abc import Callable, Iterator

# After a noun, an adjective or a participle, these verbs add little meaning of their own.
LIGHT_VERBS = ("করা", "করানো", "হওয়া", "দেওয়া", "থাকা", "রাখা", "যাওয়া", "ফেলা", "পাওয়া", "নেওয়া", "মারা", "ঘটানো", "ওঠা")

# These change a word's part of speech more than its meaning.
DERIVING_SUFFIXES = ("ভাবে", "তা", "ত্ব", "ময়", "ময়ী", "পূর্ণ", "যুক্ত", "শীল", "শালী", "বান", "জনক", "মূলক", "করণ")

NEGATIVE_PREFIXES = ("অ", "নি", "নির্", "নিঃ", "নিষ্", "নিস্", "নিশ্", "বে", "দুর্", "দুঃ", "দুষ্", "অপ", "কু", "গর")
# A word's first vowel joins these as a sign: অন + ইচ্ছা is অনিচ্ছা.
NEGATIVE_PREFIXES_BEFORE_A_VOWEL = ("অন", "নির", "দুর")
NEGATIVE_SUFFIXES = ("হীন", "বিহীন", "শূন্য")
POSITIVE_PREFIXES = ("স", "সু")
POSITIVE_SUFFIXES = ("বান", "মান", "যুক্ত", "পূর্ণ", "শালী", "ময়")

SHORTEST_STEM = 3
LONGEST_PHRASE = 3  # Words. More is a text, for which no one word can stand.
_VOWELS = dict(zip("ািীুূেৈোৌ", "আইঈউঊএঐওঔ", strict=True))


def head_and_modifier(lemma: str, is_word: Callable[[str], bool]) -> tuple[str, str] | None:
    """The shorter word that says most of what this word or phrase does, and the word that narrows it, if any.

    >>> [head_and_modifier(lemma, bool) for lemma in ("চূর্ণ করা", "নদীর পাড়", "কোমলতা", "লতা")]
    [('চূর্ণ', ''), ('পাড়', 'নদীর'), ('কোমল', ''), None]
    >>> head_and_modifier("মরুপ্রান্তর", {"মরু", "প্রান্তর"}.__contains__)
    ('প্রান্তর', 'মরু')
    """
    *before, last = words = lemma.replace("-", " ").split() or [""]
    if before:
        if len(words) > LONGEST_PHRASE or not all(map(is_word, words)):
            return None
        return (" ".join(before), "") if last in LIGHT_VERBS else (last, before[-1])
    stems = [(lemma.removesuffix(suffix), "") for suffix in DERIVING_SUFFIXES if lemma.endswith(suffix)]
    halves = [(lemma[cut:], lemma[:cut]) for cut in range(SHORTEST_STEM, len(lemma) - SHORTEST_STEM + 1)]
    for head, modifier in stems + halves:
        if (
            len(head) >= SHORTEST_STEM
            and head not in NEGATIVE_SUFFIXES
            and all(map(is_word, filter(None, (head, modifier))))
        ):
            return head, modifier
    return None


def opposites_by_affix(key: str) -> Iterator[str]:
    """The words that this one would deny, were its beginning or end a negative affix. Most are no words at all.

    >>> {"ইচ্ছা", "সফল", "ধনবান"} <= {word for key in ("অনিচ্ছা", "নিষ্ফল", "ধনহীন") for word in opposites_by_affix(key)}
    True
    """
    stems = [key.removeprefix(prefix) for prefix in NEGATIVE_PREFIXES if key.startswith(prefix)]
    for prefix in NEGATIVE_PREFIXES_BEFORE_A_VOWEL:
        if key.startswith(prefix) and (rest := key.removeprefix(prefix)):
            stems.append(_VOWELS[rest[0]] + rest[1:] if rest[0] in _VOWELS else "অ" + rest)
    for suffix in NEGATIVE_SUFFIXES:
        if key.endswith(suffix):
            stems.append(key.removesuffix(suffix))
            yield from (stems[-1] + positive for positive in POSITIVE_SUFFIXES)
    for stem in stems:
        if len(stem) > 1:
            yield from (prefix + stem for prefix in ("", *POSITIVE_PREFIXES))
