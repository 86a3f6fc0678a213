"""Building a Bangla word's opposite with a negative affix: the reverse of `opposites_by_affix`."""

from shobdojal.text.bangla import word_building as affixes

_SIGNS = dict(zip("অআইঈউঊএঐওঔ", ["", *"ািীুূেৈোৌ"], strict=True))


def negations_by_affix(key: str) -> list[str]:
    """The words that would deny this one. Most are no words at all.

    >>> {"অনিচ্ছা", "নিষ্ফল", "ধনহীন"} <= {word for key in ("ইচ্ছা", "সফল", "ধনবান") for word in negations_by_affix(key)}
    True
    """
    stems = dict.fromkeys([*map(key.removeprefix, affixes.POSITIVE_PREFIXES), key])
    words = [prefix + stem for stem in stems for prefix in affixes.NEGATIVE_PREFIXES]
    if key[0] in _SIGNS:
        words += [prefix + _SIGNS[key[0]] + key[1:] for prefix in affixes.NEGATIVE_PREFIXES_BEFORE_A_VOWEL]
    # ধনহীন is the opposite of the adjective ধনবান, not of the noun ধন.
    having = [key.removesuffix(suffix) for suffix in affixes.POSITIVE_SUFFIXES if key.endswith(suffix)]
    return words + [stem + suffix for stem in having for suffix in affixes.NEGATIVE_SUFFIXES]
