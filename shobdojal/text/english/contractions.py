"""The verbs that English shortens and joins to the word before."""

_VERBS = {"ll": "will", "ve": "have", "m": "am", "re": "are", "d": "would"}


def uncontracted(key: str) -> list[str]:
    """
    >>> uncontracted("we'll"), uncontracted("o'clock")
    (['we', 'will'], ["o'clock"])
    """
    word, _, ending = key.rpartition("'")
    return [word, _VERBS[ending]] if word and ending in _VERBS else [key]
