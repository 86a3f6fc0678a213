"""Legacy Bijoy text, which stores the glyphs of a Bangla font at the places of Latin letters."""

import re
import unicodedata
from functools import lru_cache

from shobdojal.text.bangla.spelling import with_signs_mended

# The font has several glyphs for some signs, and avro-py knows one of each.
_SAME_SIGN = str.maketrans("†ˆÖªzæ“–‚ƒ„ÿÍø", "‡‰««yyyy~~…¶—\xad")
_HALF_LETTERS = {
    **{"¯": "m&", "®": "l&", "š": "b&", "›": "b&", "¤": "g&", "”": "P&", "•": "O&", "˜": "`&", "™": "`&"},
    **{"^": "&e", "¡": "&e", "¦": "&e", "Ÿ": "&e", "¥": "&g", "§": "&g", "œ": "&b", "è": "&b", "ú": "&c", "¢": "&f"},
    **{"£": "&f«", "¬": "&j", "\xad": "&j", "‹": "&K", "Œ": "&K«", "—": "&Z", "¿": "&Z«", "‘": "&Zy", "’": "&_"},
    **{"²": "¶&g", "´": "K&g", "¹": "M&M", "º": "M&`", "ñ": "k&Q", "Ð": "-", "Ñ": "-"},
}
_GLYPHS = str.maketrans(_HALF_LETTERS)
_AFTER_REPH = re.compile("(?<=©)")
_WORD = re.compile(r"[^\sঀ-৿]{1,100}")


def from_bijoy(text: str) -> str:
    """
    >>> from_bijoy("Avwg evsjvq Mvb MvB|")
    'আমি বাংলায় গান গাই।'
    """
    return _WORD.sub(lambda word: _converted(word[0]), text)


@lru_cache(1 << 16)
def _converted(word: str) -> str:
    import avro

    glyphs = word.translate(_SAME_SIGN).translate(_GLYPHS).replace("&&", "&")
    # The library looks past the end of a word, and after a reph it moves a vowel sign one letter too far.
    parts = (avro.to_unicode(f" {part}    ") for part in _AFTER_REPH.split(glyphs))
    return unicodedata.normalize("NFC", with_signs_mended("".join(parts)))
