"""A rough spelling by ear of any word, in which a name's many spellings, in either script, come close."""

import re

CACHED_WORDS = 1 << 17


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in pairs.split())


_PLAIN = _table(
    """
    য়:y ড়:r ঢ়:r ্য:y ্ব:w ক্ষ:kkh জ্ঞ:gg ক:k খ:kh গ:g ঘ:gh ঙ:ng চ:ch ছ:ch জ:j ঝ:jh ঞ:n ট:t ঠ:th ড:d ঢ:dh ণ:n ত:t থ:th দ:d
    ধ:dh ন:n প:p ফ:f ব:b ভ:v ম:m য:j র:r ল:l শ:sh ষ:sh স:s হ:h ৎ:t ং:ng ঃ: ঁ: ্: ়: অ:o আ:a ই:i ঈ:i উ:u ঊ:u ঋ:ri এ:e
    ঐ:oi ও:o ঔ:ou া:a ি:i ী:i ু:u ূ:u ৃ:ri ে:e ৈ:oi ো:o ৌ:ou
    """
)
_BANGLA_LETTER = re.compile("|".join(_PLAIN))


def in_latin_letters(key: str) -> str:
    """Letter for letter, without the vowels that Bangla does not write.

    >>> in_latin_letters("বাংলাদেশ")
    'bangladesh'
    """
    return _BANGLA_LETTER.sub(lambda letter: _PLAIN[letter[0]], key)
