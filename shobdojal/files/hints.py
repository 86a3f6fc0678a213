"""Naming the likely cause when most of a file's words are unknown."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

SAMPLE_WORDS = 500
MIN_TEXT_WORDS = 5  # Fewer could all be names.

# Bijoy fonts draw Bangla at the places of Latin letters and signs: পানি is stored as cvwb, and মেয়ে as †g‡q.
_BIJOY = re.compile(r"[†‡ˆ‰Š¨©ª«¯°±³´µ¶¸¹¼½¾¿¤¥¦§Öš”›œ`~|]|[a-zA-Z]v[^aeiouy]|[^aeiou]v$|^w[^aehioru]|^Av|[a-z][A-Z]")
# Bangla's UTF-8 bytes, read in a Western code page and saved again.
_MOJIBAKE = re.compile("à[¦§]")


def unknown_texts_hint(texts: Iterable[str], is_known: Callable[[str], bool]) -> str | None:
    """`unknown_words_hint` for texts. Short words do not count: wordnets lack "the", and have "ki" by chance."""
    words = (word.strip(".,;:!?'\"()।‘’“”") for text in texts for word in text.split() if word[0] not in "#@")
    sample = list(islice((word for word in words if 3 < len(word) < 40), SAMPLE_WORDS))
    unknown = [word for word in sample if not is_known(word)]
    return unknown_words_hint(unknown, len(unknown) / len(sample)) if len(unknown) >= MIN_TEXT_WORDS else None


def unknown_words_hint(words: Iterable[str], unknown_share: float) -> str | None:
    """A line for the user if most look-ups failed. `words` are the file's words, or only its unknown ones."""
    sample = [word for word in islice(words, SAMPLE_WORDS) if word]
    if unknown_share <= 0.5 or not sample:
        return None

    def share(test: Callable[[str], object]) -> float:
        return sum(bool(test(word)) for word in sample) / len(sample)

    if share(_MOJIBAKE.search) > 0.3 or share(lambda word: set(word) <= set("? ")) > 0.3:
        cause = "their Bangla was damaged by saving it in another encoding; save the original as UTF-8"
    elif share(lambda word: " " in word) > 0.5:
        cause = "they look like texts, which `texts=True` compares"
    elif share(re.compile("[\u0980-\u09ff]").search) > 0.5:
        cause = "the graph's Bangla vocabulary may be too small for them; `shobdojal.fetch()` adds to it"
    elif share(re.compile("[a-zA-Z]").search) < 0.5:
        cause = "they are neither Bangla nor English; `columns=` picks other columns"
    elif share(_BIJOY.search) > 0.3:
        cause = "they look like legacy Bijoy (ANSI) Bangla; `shobdojal transliterate --bijoy` converts it"
    else:
        cause = "if they are romanised Bangla or legacy Bijoy, `shobdojal transliterate` puts them in Bangla script"
    return f"many words are unknown, such as {sample[0][:30]!r}: {cause}"
