"""How Bangla builds words from words: the part that carries a compound's meaning, and the affixes of opposites."""

from collections.abc import Iterator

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
_VOWELS = dict(zip("ািীুূেৈোৌ", "আইঈউঊএঐওঔ", strict=True))


def head_of(lemma: str) -> str | None:
    """The shorter word or phrase that says most of what this one does.

    >>> head_of("চূর্ণ করা"), head_of("নদীর পাড়"), head_of("কোমলতা"), head_of("লতা")
    ('চূর্ণ', 'পাড়', 'কোমল', None)
    """
    before, _, last = lemma.rpartition(" ")
    if before:
        return before if last in LIGHT_VERBS else last
    stems = (lemma.removesuffix(suffix) for suffix in DERIVING_SUFFIXES if lemma.endswith(suffix))
    return next((stem for stem in stems if len(stem) >= SHORTEST_STEM), None)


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
