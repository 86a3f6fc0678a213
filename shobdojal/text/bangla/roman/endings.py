"""Whether a token is an ending that was typed apart from its word: "phone ta", but not "ami ta jani"."""

from typing import Literal, NamedTuple

from shobdojal.text.bangla.grammar.nouns import CLASSIFIERS, COUNTING_WORDS
from shobdojal.text.bangla.roman.tables import ENDINGS, with_ending
from shobdojal.text.bangla.verb_forms import verb_readings
from shobdojal.text.stopwords import BANGLA_NEGATIONS, STOP_WORDS, keys_of
from shobdojal.text.vocabulary import Vocabulary

TokenLanguage = Literal["bn", "en", "romanised", "name", "other"]

EMPHATIC_SHARE = -2.3  # A word that takes ও less often than this is more likely followed by ও, "and" or "he".
SHORT_WORD = 3  # A verb form of so few letters may well be a noun: বই, গান, চাল.
TYPED_APART = frozenset({*ENDINGS, "ar", "i", "o", "ni"})
NEVER_WORDS = frozenset(ENDINGS.values()) - keys_of("এর এ কে রা গুলি") | {"ই"}
# These are words of their own more often than endings (take is তাকে, ar is আর), so their neighbours must tell.
_MOSTLY_WORDS = frozenset({"tar", "tao", "tai", "take", "tate", "ar"})
_TAKING_CLASSIFIERS = keys_of("এই ওই ঐ সেই যেই এ ও যে কোন কোনো আমার তোমার তোর আপনার তার ওর " + COUNTING_WORDS)
COUNTED = keys_of("জন জনের শো হাজার লাখ কোটি টাকা")  # Before these, bish is বিশ and not বিষ.
_MEASURES = keys_of("শ হাজার লাখ লক্ষ কোটি মিনিট ঘণ্টা ঘন্টা দিন মাস বছর কেজি টাকা")  # Before these, der is দেড়.


class TokenReading(NamedTuple):
    language: TokenLanguage
    key: str  # What to look up: পানি for pani, and school for school.
    bangla: str = ""  # The key in Bangla script; for an English word, only if Bangla has borrowed it.
    is_ending: bool = False  # It belongs to the token before it, as in "phone ta".


def as_emphatic(key: str, host: TokenReading, vocabulary: Vocabulary) -> str:
    """ই or ও, if the word before the token is often written with it: "sob e" is সবই, but "phone e" is ফোনে."""
    if key not in ("e", "i", "o") or not host.bangla or host.is_ending:
        return ""
    if key == "e" and host.language == "en":
        return ""
    word, zipf = host.bangla, vocabulary.zipf
    if key == "o":
        return "ও" if word in STOP_WORDS and zipf(word + "ও") > zipf(word) + EMPHATIC_SHARE else ""
    return "ই" if zipf(word + "ই") > zipf(with_ending(word, "এ")) else ""


def as_ending(key: str, reading: TokenReading, host: TokenReading, following: TokenReading) -> str:
    """The ending that a token is of the one before it, or "" if it is a word of its own."""
    ending = ENDINGS.get(key, "")
    if key == "der" and (following.bangla or following.key) in _MEASURES and host.key[-1:] != "ে":
        return ""
    if host.language == "other":
        return ending if host.key[-1:].isdigit() and key not in ("a", "k", "r", "y") else ""
    if host.is_ending:
        takes_case = host.key in CLASSIFIERS and key in ("er", "r", "te", "ke", "k")
        return ending if takes_case or (host.key == "এর" and key in ("ta", "ti", "gula", "gulo")) else ""
    if key == "y":
        return ending if host.bangla.endswith(("া", "ো")) else ""
    if key == "r":  # After a consonant, the genitive would be typed er.
        if host.language == following.language == "name":
            return ""
        return ending if host.language in ("en", "name") and host.bangla.endswith(tuple("ািীুেোইও")) else ""
    if host.language == "en":
        if key == "ar":
            return reading.key if reading.key == "এর" else ""
        is_english = reading.language == "en" and (key == "take" or (key == "a" and following.language == "en"))
        return "" if is_english else ending
    return "" if reading.language == "en" else _after_bangla(key, reading.key, host)


def _after_bangla(key: str, read_as: str, host: TokenReading) -> str:
    is_verb = bool(verb_readings(host.key))
    if read_as == "ই" or (key == "e" and host.language == "romanised" and host.key[-1] in "িুেো"):
        return "ই"  # After these vowels, the locative would be typed te.
    if key == "ni":
        return "নি" if is_verb else ""
    if key.startswith("gul") and key != "guli":
        return ENDINGS[key]
    if host.key in _TAKING_CLASSIFIERS and read_as in NEVER_WORDS:
        return read_as
    if host.key in STOP_WORDS or host.key in BANGLA_NEGATIONS or (is_verb and len(host.key) > SHORT_WORD):
        return ""
    if key in _MOSTLY_WORDS or is_verb:
        return read_as if read_as in NEVER_WORDS or (read_as == "এর" and host.key[-1] != "ে") else ""
    return ENDINGS.get(key, "")
