"""Other spellings of a word, and the known words that an unknown one may be meant for."""

from shobdojal.text.bangla.grammar.nouns import CONSONANTS
from shobdojal.text.bangla.legacy_fonts import with_visargas
from shobdojal.text.keys import language_of
from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.vocabulary import Vocabulary

MAX_VARIANTS = 64
MAX_LETTERS = 60  # Anything longer is no misspelt word.
LETTERS_PER_SLIP = 4
MOST_CHANGES = 3
# In Zipf units.
COST_OF_A_CHANGE = 1.0
COMMON_FORM = 3.0

# What may stand in the place of the letters that a pattern finds.
ALTERNATIVES = {
    "(?:(?<=^[আ-ঔ])|(?<=^[ক-হ][া-ৌ]))(?!ঁ)": ("ঁ",),  # Often left out, and nearly always in the first syllable.
    # Letters that sound alike, and that spelling reforms have exchanged.
    "ি": ("ী",),
    "ী": ("ি",),
    "ু": ("ূ",),
    "ূ": ("ু",),
    "ণ": ("ন",),
    "(?<=.)ন(?!্[তথদধ])": ("ণ",),
    "ং": ("ঙ্গ", "ঙ", "ঙ্"),
    "ঙ্গ": ("ং", "ঙ"),
    "ঙ্": ("ং",),
    "ঙ": ("ং", "ঙ্গ"),
    "^শ": ("স",),
    "^স": ("শ",),
    "শ": ("স", "ষ"),
    "(?<!ক্)ষ": ("শ", "স"),
    "স(?!্[তথ])": ("শ", "ষ"),
    "ড়": ("র",),
    "ঢ়": ("ড়", "র"),
    "(?<=[^্])র(?!্)": ("ড়",),
    "(?<!্)জ(?!্)": ("য",),
    "(?<!্)য(?![়্])": ("জ",),
    "ৎ": ("ত",),
    "ঁ": ("",),
    # A compound is written open, hyphenated or closed.
    " ": ("", "-"),
    "-": (" ", ""),
    # A last vowel that is spoken may or may not be written.
    f"(?<=.[{''.join(CONSONANTS)}])ো$": ("",),
    f"(?<=.[{''.join(CONSONANTS)}])$": ("ো",),
}
# First letters that are mistaken for one another.
SOUND_ALIKES = ("শষস", "জয", "ইঈ", "উঊ", "অও", "ck", "cs", "fp")

_VOWEL_SIGNS = "া-ৌ"
# Slips that look right on the screen, or nearly so. No word is spelt with them.
_MISPLACED_SIGNS = [
    (lazy_pattern(pattern), mended)
    for pattern, mended in (
        (f"([ঁ-ঃ়{_VOWEL_SIGNS}্])\\1+", r"\1"),
        (f"(ঁ)([{_VOWEL_SIGNS}])", r"\2\1"),
        (f"([{_VOWEL_SIGNS}])(়|্[যর])", r"\2\1"),
        (f"্(?=[{_VOWEL_SIGNS}])", ""),
        ("ত্তয়া", "ওয়া"),
    )
]
_ANY_MISPLACED_SIGN = lazy_pattern("|".join(pattern.pattern for pattern, _ in _MISPLACED_SIGNS))


class Alternatives:
    """A table of patterns, each with the letters that may stand in the place of what it finds."""

    def __init__(self, table: dict[str, tuple[str, ...]]) -> None:
        self._pattern = lazy_pattern("|".join(f"(?:{pattern})()" for pattern in table))
        self._letters = [(), *table.values()]

    def edits(self, word: str) -> list[tuple[int, int, str]]:
        """The start and the end of each part that may change, and what it may change to."""
        found = self._pattern.finditer(word)
        return [(*part.span(), letters) for part in found for letters in self._letters[part.lastindex or 0]]


_WRITTEN = Alternatives(ALTERNATIVES)


def with_signs_mended(text: str) -> str:
    """
    >>> with_signs_mended("বাাড়ি চঁাদ দু:খ")
    'বাড়ি চাঁদ দুঃখ'
    """
    if _ANY_MISPLACED_SIGN.search(text):
        for pattern, mended in _MISPLACED_SIGNS:
            text = pattern.sub(mended, text)
    return with_visargas(text) if ":" in text else text


def has_visarga(text: str) -> bool:
    """Whether a colon in it was typed for ঃ."""
    return ":" in text and with_visargas(text) != text


def variants(key: str) -> list[str]:
    """The usual other spellings of a Bangla word, those with the fewest changes first.

    >>> variants("গাড়ী")[:3]
    ['গাঁড়ী', 'গারী', 'গাড়ি']
    """
    return list(_variants(key, MOST_CHANGES - 1))


def respelling(key: str, vocabulary: Vocabulary) -> str | None:
    """The word or the common inflected form that an unknown word is most likely a misspelling of."""
    if vocabulary.flags(key):
        return None
    others = _variants(key)
    zipfs = {other: vocabulary.zipf(other) - COST_OF_A_CHANGE * changes for other, changes in others.items()}
    least = max(COMMON_FORM - COST_OF_A_CHANGE, vocabulary.zipf(key))
    common = max((other for other in others if zipfs[other] > least), key=zipfs.__getitem__, default=None)
    return common or next(filter(vocabulary.flags, others), None)


def _variants(key: str, most_changes: int = MOST_CHANGES) -> dict[str, int]:
    """Each with its number of changes. Mending a sign counts as none."""
    if not 1 < len(key) <= MAX_LETTERS or language_of(key) != "bn":
        return {}
    word = with_signs_mended(key)
    edits = _WRITTEN.edits(word)
    # A word is edited from its end, so that the places of the edits still to come hold.
    found, latest = {word: 0}, [(word, len(word) + 1)]
    for changes in range(1, most_changes + 1):
        latest = [
            (spelt[:start] + letters + spelt[stop:], start)
            for spelt, edited_from in latest
            for start, stop, letters in edits
            if start < edited_from and stop <= edited_from
        ]
        if changes > 1 and len(found) + len(latest) > MAX_VARIANTS:
            break
        for spelt, _ in latest[: MAX_VARIANTS - 1]:
            found.setdefault(spelt, changes)
    return {spelt: changes for spelt, changes in found.items() if spelt and spelt != key}


def without_english_plural(key: str) -> str:
    """What a Bangla word would be if its last letter were an English plural's.

    >>> without_english_plural("টাইগার্স")
    'টাইগার'
    """
    return key.removesuffix("স").removesuffix("্")


def is_slip_for(key: str, other: str) -> bool:
    """Whether a word is near enough to another to be a misspelling of it. Short words are near by chance.

    >>> is_slip_for("গুরত্বপূর্ন", "গুরুত্বপূর্ণ"), is_slip_for("নদ", "নদী")
    (True, False)
    """
    from rapidfuzz.distance import OSA

    return OSA.distance(key, other) <= len(other) // LETTERS_PER_SLIP


def suggestions(key: str, vocabulary: Vocabulary, limit: int = 5) -> list[str]:
    """Known words within a slip or two of this one: the nearest first, and among those the commonest."""
    if not key or len(key) > MAX_LETTERS:
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # Few slips are in the first letter, so the search keeps to its sound-alikes, and to the second letter.
    initials = {*key[:2], *(letter for alike in SOUND_ALIKES if key[0] in alike for letter in alike)}
    candidates = [word for letter in initials for word in vocabulary.keys_from(letter)]
    near = process.extract(key, candidates, scorer=OSA.distance, score_cutoff=1 if len(key) < 5 else 2, limit=None)
    slips = {word: distance for word, distance, _ in near if word != key}
    slips |= {word: 0 for word in variants(key) if vocabulary.flags(word)}
    return sorted(slips, key=lambda word: (slips[word], -vocabulary.zipf(word), word))[:limit]
