"""A text with its Latin words in Bangla script, and all else as it was."""

import re
import unicodedata

from shobdojal.text.bangla.roman.reader import RomanReader, TokenReading
from shobdojal.text.bangla.roman.tables import AFTER_DIGITS
from shobdojal.text.bangla.roman.words import MAX_LETTERS
from shobdojal.text.keys import standard_spelling

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f"  # An accent may be stored apart from its letter.
_PIECE = re.compile(
    r"(?P<address>(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]*@\w[\w.-]*|&#?\w{1,10};|(?<!\S)[:;=]-?[DPp](?!\S)"
    r"|</?[A-Za-z][A-Za-z0-9]*(?: [\w-]+=[^<>]{0,500})? ?/?>)"
    rf"|(?P<latin>[{_LETTER}](?:['’]?[{_LETTER}]){{0,{MAX_LETTERS // 2 - 1}}}[{_LETTER}]{{0,{MAX_LETTERS // 2}}})"
    r"|[0-9]+|[ঀ-৿]+|[.,;:!?\n]"
)


def transliterate(text: str, reader: RomanReader, bijoy: bool = False) -> str:
    """Links, addresses, mentions and HTML tags stay. `bijoy` says that the text is in that legacy encoding."""
    if bijoy:
        from shobdojal.text.bangla.bijoy import from_bijoy

        return from_bijoy(text)
    pieces = list(_PIECE.finditer(text))
    keys = [_plain_letters(piece[0]) if piece["latin"] else "." if piece["address"] else piece[0] for piece in pieces]
    written: list[str] = []
    end = 0
    for piece, key, reading in zip(pieces, keys, reader.read(keys, romanised=True) or (), strict=True):
        written.append(text[end : piece.start()])
        if not piece["latin"] or not key:
            written.append(piece[0])
        elif key in AFTER_DIGITS and text[piece.start() - 1 : piece.start()].isdigit():
            written.append(AFTER_DIGITS[key])
        else:
            written.append(_in_bangla(key, reading, reader))
        end = piece.end()
    return "".join(written) + text[end:]


def _plain_letters(word: str) -> str:
    """Small, and without accents or apostrophes."""
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", word).lower())[:MAX_LETTERS]


def _in_bangla(key: str, reading: TokenReading, reader: RomanReader) -> str:
    return standard_spelling(reader.words.in_bangla_script(key) if reading.language == "en" else reading.key)
