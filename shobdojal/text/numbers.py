"""Numbers in digits or in words, Bangla or English: ৫, 5, পাঁচ and five are one number."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from shobdojal.text.keys import word_key
from shobdojal.text.stopwords import keys_of

MAX_DIGITS = 15  # A float holds no more; a longer run of digits is a code, and is compared as a word.


def _counting(words: str, start: int = 0, step: int = 1) -> dict[str, float]:
    """Values for words in counting order; a slash separates spellings."""
    places = enumerate(words.split())
    return {word_key(word): start + place * step for place, spellings in places for word in spellings.split("/")}


def _valued(values: dict[str, float]) -> dict[str, float]:
    return {key: value for words, value in values.items() for key in keys_of(words)}


_ENGLISH_TENS = _counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_CARDINALS = {
    **_counting(
        """
        শূন্য এক দুই/দু তিন চার পাঁচ ছয় সাত আট নয় দশ এগারো/এগার বারো তেরো/তের চৌদ্দ/চোদ্দ পনেরো/পনের ষোলো/ষোল
        সতেরো/সতের আঠারো/আঠার উনিশ/ঊনিশ বিশ/কুড়ি একুশ বাইশ তেইশ চব্বিশ পঁচিশ ছাব্বিশ সাতাশ আটাশ/আঠাশ ঊনত্রিশ/উনত্রিশ
        ত্রিশ/তিরিশ একত্রিশ বত্রিশ তেত্রিশ চৌত্রিশ পঁয়ত্রিশ ছত্রিশ সাঁইত্রিশ আটত্রিশ ঊনচল্লিশ/উনচল্লিশ
        চল্লিশ একচল্লিশ বিয়াল্লিশ তেতাল্লিশ চুয়াল্লিশ পঁয়তাল্লিশ ছেচল্লিশ সাতচল্লিশ আটচল্লিশ ঊনপঞ্চাশ/উনপঞ্চাশ
        পঞ্চাশ একান্ন বাহান্ন/বায়ান্ন তিপ্পান্ন চুয়ান্ন পঞ্চান্ন ছাপ্পান্ন সাতান্ন আটান্ন ঊনষাট/উনষাট
        ষাট একষট্টি বাষট্টি তেষট্টি চৌষট্টি পঁয়ষট্টি ছেষট্টি সাতষট্টি আটষট্টি ঊনসত্তর/উনসত্তর
        সত্তর একাত্তর বাহাত্তর তিয়াত্তর চুয়াত্তর পঁচাত্তর ছিয়াত্তর সাতাত্তর আটাত্তর ঊনআশি/উনআশি
        আশি একাশি বিরাশি তিরাশি চুরাশি পঁচাশি ছিয়াশি সাতাশি অষ্টাশি/আটাশি ঊননব্বই/উননব্বই
        নব্বই একানব্বই বিরানব্বই তিরানব্বই চুরানব্বই পঁচানব্বই ছিয়ানব্বই সাতানব্বই আটানব্বই নিরানব্বই
        """
    ),
    **_counting(
        """
        zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen
        """
    ),
    **_ENGLISH_TENS,
    **_valued({"দেড়": 1.5, "আড়াই": 2.5}),
}
_ORDINALS = {
    **_counting("প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম ষষ্ঠ সপ্তম অষ্টম নবম দশম", 1),
    **_counting("first second third fourth fifth sixth seventh eighth ninth tenth", 1),
}
_SCALES = _valued(
    {
        "dozen ডজন": 12,
        "hundred শ শো শত": 1e2,
        "thousand হাজার সহস্র": 1e3,
        "lakh লাখ লক্ষ": 1e5,
        "million মিলিয়ন": 1e6,
        "crore কোটি": 1e7,
        "billion বিলিয়ন": 1e9,
        "trillion ট্রিলিয়ন": 1e12,
    }
)
_SCALES_AFTER_DIGITS = {**_SCALES, "k": 1e3, "bn": 1e9}
_FRACTIONS = _valued({"সাড়ে": 0.5, "সোয়া": 0.25, "পৌনে": -0.25})  # সাড়ে তিন is three and a half.

# Classifiers and case endings, which say nothing of what is counted.
CLASSIFIERS = keys_of("জন জনের জনকে জনে জনই টি টির টিতে টিই টা টার টায় টো টে খানা")
_ENDINGS = CLASSIFIERS | keys_of("ের ে র তে এ এর য় ই ও কে েরও রও ম ষ্ঠ র্থ তম লা রা ঠা শে st nd rd th s")
_NINE_OR_NOT = word_key("নয়")
_DIGITS = re.compile(r"([-−]?[\d,]+)(?:([.:])(\d+))?(.*)")
_SPELT = re.compile(
    f"({'|'.join(sorted(_CARDINALS, key=len, reverse=True))})'?(শো|শত|শ)?({'|'.join(sorted(CLASSIFIERS))})?"
)


class Number(NamedTuple):
    value: float
    end: int  # Where the keys after it start.
    unit: str  # Letters or a sign typed onto the digits, as in 5kg and 5%.


class _Part(NamedTuple):
    role: Literal["count", "ordinal", "scale", "fraction"]
    value: float
    ending: str = ""


def may_start_number(key: str) -> bool:
    return _part(key) is not None


def read_number(keys: Sequence[str], start: int) -> Number | None:
    """The number that starts at this token, if one does.

    >>> read_number(["৫", "হাজার", "৭০০", "টাকা"], 0)
    Number(value=5700.0, end=3, unit='')
    """
    parts: list[_Part] = []
    for place in range(start, len(keys)):
        part = _part(keys[place])
        if part is None:
            if keys[place] == "and" and parts and parts[-1].role == "scale" and _is_spelt_count(keys, place + 1):
                parts.append(_Part("fraction", 0))
                continue
            break
        if parts and not _continues(parts, part, keys[place - 1]):
            break
        parts.append(part)
    while parts and parts[-1].role == "fraction":
        parts.pop()
    end = start + len(parts)
    if not parts or (keys[end - 1] == _NINE_OR_NOT and not CLASSIFIERS.intersection(keys[end : end + 1])):
        return None
    return Number(_total(parts), end, "" if parts[-1].ending in _ENDINGS else parts[-1].ending)


def _is_spelt_count(keys: Sequence[str], place: int) -> bool:
    return place < len(keys) and keys[place] in _CARDINALS


def _continues(parts: list[_Part], part: _Part, previous_key: str) -> bool:
    last = parts[-1]
    if last.ending or last.role == "ordinal":
        return False
    if last.role == "fraction":
        return part.role == "count" or (part.role == "scale" and len(parts) == 1)
    if part.role == "scale":
        return len(parts) < MAX_DIGITS
    if last.role == "scale":
        return part.role != "ordinal" and part.value < last.value
    return previous_key in _ENGLISH_TENS and part.role != "fraction" and 0 < part.value < 10


def _total(parts: list[_Part]) -> float:
    terms: list[float] = []
    for part in parts:
        if part.role == "scale":
            # A scale multiplies all the smaller terms before it: two hundred five thousand.
            smaller = 0.0
            while terms and (not smaller or abs(terms[-1]) < part.value):
                smaller += terms.pop()
            terms.append((smaller or 1) * part.value)
        else:
            terms.append(part.value)
    return round(float(sum(terms)), 9)


@lru_cache(maxsize=1 << 16)
def _part(key: str) -> _Part | None:
    if digits := _DIGITS.fullmatch(key):
        whole, point, decimals, ending = digits.groups("")
        whole = whole.replace(",", "").replace("−", "-")
        if not 0 < len(whole + decimals) <= MAX_DIGITS:
            return None
        value = float(f"{whole}.{decimals}" if point else whole)
        if ending in _SCALES_AFTER_DIGITS:
            return _Part("count", value * _SCALES_AFTER_DIGITS[ending])
        return _Part("count", value, ending)
    if spelt := _SPELT.fullmatch(key):
        count, hundreds, ending = spelt.groups("")
        return _Part("count", _CARDINALS[count] * (100 if hundreds else 1), ending)
    if key in _ORDINALS:
        return _Part("ordinal", _ORDINALS[key])
    if key in _FRACTIONS:
        return _Part("fraction", _FRACTIONS[key])
    for cut in range(3, len(key) + 1):
        if key[:cut] in _SCALES and (cut == len(key) or key[cut:] in _ENDINGS - {"s"}):
            return _Part("scale", _SCALES[key[:cut]], key[cut:])
    return _Part("scale", _SCALES[key]) if key in _SCALES else None
