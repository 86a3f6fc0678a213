"""Tells a description from a word or a set phrase."""

# Relative, indefinite and joining words, which describe a thing rather than name it.
_ANYWHERE = frozenset(
    ("যে", "যাহা", "যার", "যাহার", "যাতে", "যাহাতে", "যিনি", "যেখানে", "ইত্যাদি", "ইত্যাদির", "প্রভৃতি", "প্রভৃতির", "দ্বারা")
)
_FIRST = frozenset(("এবং", "একটি", "কোনো", "কারো", "কাউকে", "একপ্রকার", "একধরনের"))
_LAST = ("বিশেষ", " এমন")


def is_description(phrase: str, english_words: int) -> bool:
    """Whether a Bangla phrase explains an English term of so many words.

    >>> is_description("সহজে ধরা যায় এমন", 1), is_description("যে কোনো", 1), is_description("সরকারি ছুটির দিন", 2)
    (True, False, False)
    """
    words = phrase.split()
    if len(words) <= english_words or len(words) < 2:
        return False
    if len(words) == 2:
        return phrase.endswith(_LAST) or words[0] == "এবং"
    return (
        len(words) > max(3, english_words + 1)
        or phrase.endswith(_LAST)
        or words[0] in _FIRST
        or not _ANYWHERE.isdisjoint(words)
    )
