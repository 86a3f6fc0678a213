"""A text with its Latin words in Bangla script, and all else as it was."""

import re
import unicodedata

from shobdojal.text.bangla.roman.endings import TokenReading
from shobdojal.text.bangla.roman.reader import FAMILIAR_ENGLISH, RomanReader
from shobdojal.text.bangla.roman.tables import AFTER_DIGITS, ENDINGS, with_ending
from shobdojal.text.bangla.roman.words import MAX_LETTERS, WITH_DIGITS, initials, takes_negation, without_digits
from shobdojal.text.keys import standard_spelling, word_key
from shobdojal.text.tokens import HOST_BEFORE_A_PATH
from shobdojal.text.vocabulary import HAS_SENSE, Vocabulary

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f"  # An accent may be stored apart from its letter.
# After other endings, a dot is as likely a full stop without its space: "vai.net nai".
_BARE_HOST = r"\b[a-z0-9][a-z0-9.-]{0,250}\.(?:com|org|gov|edu|bd)\b"
_PIECE = re.compile(
    rf"(?P<address>(?:https?://|www\.|(?ai:{HOST_BEFORE_A_PATH}))\S+|(?ai:{_BARE_HOST})"
    r"|(?<![\w.+-])[\w.+-]*@\w[\w.-]*|&#?\w{1,10};|(?<!\S)[:;=]-?[DPp](?!\S)"
    r"|</?[A-Za-z][A-Za-z0-9]*(?: [\w-]+=[^<>]{0,500})? ?/?>)"
    rf"|(?P<with_digits>(?<!\w)(?ai:{WITH_DIGITS.pattern})(?!\w))"
    rf"|(?P<latin>[{_LETTER}](?:(?:['’](?!(?:s|e?r|ke|te)\b))?[{_LETTER}]){{0,{MAX_LETTERS // 2 - 1}}}"
    rf"[{_LETTER}]{{0,{MAX_LETTERS // 2}}})"
    r"|[0-9]+|[ঀ-৿]+|[.,;:!?\n]"
)
_BANGLA_WORD = re.compile("[ঀ-৥\u200d]+")
_HYPHENATED = re.compile("-[A-Za-z]")  # The e of e-mail is no ending.
_BEFORE_AN_ENDING = ("", " ", "\xa0", "-")
_SIGNS = ("r", "y")  # As endings, they cannot stand alone.
_NEGATED = re.compile("(.+)(না|নাই)")
_AFTER_APOSTROPHE = ENDINGS | {"s": "স"}


def transliterate(text: str, reader: RomanReader, bijoy: bool = False) -> str:
    """Links, addresses, mentions and HTML tags stay. `bijoy` says that the text is in that legacy encoding."""
    if bijoy:
        from shobdojal.text.bangla.bijoy import from_bijoy

        return from_bijoy(text)
    pieces = list(_PIECE.finditer(text))
    keys = [_key(piece) for piece in pieces]
    has_small_letters = not text.isupper()
    written = [""]
    end, previous = 0, TokenReading("other", "")
    for piece, key, reading in zip(pieces, keys, reader.spell(keys), strict=True):
        typed, gap, end = piece[0], text[end : piece.start()], piece.end()
        follows_word = _BANGLA_WORD.fullmatch(written[-1])
        if typed == "2" and not gap and _is_doubled(previous, text[end : end + 1]):
            written += " ", written[-1]
        elif not (piece["latin"] or piece["with_digits"]) or not key:
            written += gap, typed
        elif not gap and written[-1].isdigit() and key in AFTER_DIGITS:
            written.append(AFTER_DIGITS[key])
        elif gap in ("'", "’") and key in _AFTER_APOSTROPHE and follows_word:
            written[-1] = with_ending(written[-1], _AFTER_APOSTROPHE[key])
        elif reading.is_ending and follows_word and gap in _BEFORE_AN_ENDING and not _HYPHENATED.match(text, end):
            joined = with_ending(written[-1], reading.key)
            if gap and key not in _SIGNS and _is_unfamiliar(previous, joined, reader):
                written += gap, reading.key
            else:
                written[-1] = joined
        elif _is_model_letter(key, text[end : end + 1]) or (
            has_small_letters and typed.isupper() and reader.may_be_initials(key)
        ):
            written += gap, initials(key)
        else:
            written += gap, standard_spelling(_spaced(reading, reader.vocabulary))
        previous = reading
    return "".join(written) + text[end:]


def _is_doubled(before: TokenReading, after: str) -> bool:
    """Whether a 2 on a word says it twice: aste2."""
    return before.language == "romanised" and len(before.key) > 2 and not after.isalnum()


def _is_model_letter(key: str, after: str) -> bool:
    """Whether it is one letter on a number, as in a phone's name: j7."""
    return len(key) == 1 and after.isdigit()


def _is_unfamiliar(host: TokenReading, joined: str, reader: RomanReader) -> bool:
    """A brand or a rare English word is hard to recognise with an ending on it."""
    is_rare = host.language == "en" and reader.words.english_zipf(host.key) < FAMILIAR_ENGLISH
    return is_rare and not reader.vocabulary.flags(host.bangla) and not reader.vocabulary.zipf(word_key(joined))


def _spaced(reading: TokenReading, vocabulary: Vocabulary) -> str:
    """Bangla writes না and নাই apart from their verb."""
    word = reading.bangla or reading.key
    parts = _NEGATED.fullmatch(word) if reading.language == "romanised" else None
    is_verb = parts and takes_negation(parts[1]) and not vocabulary.flags(word) & HAS_SENSE
    return " ".join(parts.groups()) if parts and is_verb else word


def _key(piece: re.Match[str]) -> str:
    """A Latin word's is in small letters, without accents or apostrophes."""
    if piece["latin"] or piece["with_digits"]:
        return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", without_digits(piece[0].lower())))[:MAX_LETTERS]
    return "." if piece["address"] else word_key(piece[0])
