"""Amounts with their units, dates and times of day, so that ২,৫০০ গ্রাম is two and a half kilos."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shobdojal.text.bangla import number_words as bangla
from shobdojal.text.english import number_words as english
from shobdojal.text.grammar import named
from shobdojal.text.keys import word_key
from shobdojal.text.numbers import (
    CARDINALS,
    CLASSIFIERS,
    SCALES,
    Number,
    Value,
    counting,
    may_start_number,
    read_number,
    valued,
)
from shobdojal.text.patterns import lazy_pattern
from shobdojal.text.stopwords import keys_of

_DAY, _YEAR = 86_400, 365 * 86_400

# For each thing that is measured, the sizes of its units.
UNITS: dict[str, dict[str, float]] = {
    "length": {
        "millimetre": 1e-3, "centimetre": 0.01, "metre": 1, "kilometre": 1e3, "inch": 0.0254, "foot": 0.3048,
        "yard": 0.9144, "mile": 1609.344,
    },
    "mass": {
        "milligram": 1e-3, "gram": 1, "bhori": 11.664, "kilogram": 1e3, "maund": 4e4, "quintal": 1e5, "tonne": 1e6,
    },
    "volume": {"millilitre": 1e-3, "litre": 1},
    "area": {
        "square foot": 1, "katha": 720, "bigha": 14_400, "acre": 43_560, "hectare": 107_639,
        "square kilometre": 10_763_900,
    },
    "duration": {
        "second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY, "fortnight": 14 * _DAY,
        "month": _YEAR / 12, "year": _YEAR, "decade": 10 * _YEAR, "yuga": 12 * _YEAR, "century": 100 * _YEAR,
    },
    "power": {"kilowatt": 1, "megawatt": 1e3, "gigawatt": 1e6},
    "data": {"megabyte": 1, "gigabyte": 1e3},
    "taka": {"taka": 1, "paisa": 0.01},
    "dollar": {"dollar": 1, "cent": 0.01},
    "": {"pair": 2, "four": 4},
    "share": {"percent": 1},
    "year": {"calendar year": 1},
    "day": {"date": 1},
    "clock": {"o'clock": 1},
    **{name: {name: 1} for name in ("rupee", "euro", "pound", "riyal", "dirham", "yen", "yuan", "ringgit")},
    **{name: {name: 1} for name in ("degree", "times", "run", "wicket")},
}  # fmt: skip

# Each named time, with the values that it may have.
TIMES: dict[str, dict[str, Sequence[int]]] = {
    "days from now": {"today": [0], "yesterday": [-1], "tomorrow": [1], "a day away": [-1, 1], "two days away": [2]},
    "turn": {"last": [-1], "current": [0], "next": [1]},
    "time of day": {
        "dawn": [4, 5], "morning": range(5, 12), "noon": [12, 13], "afternoon": range(13, 18), "evening": [18, 19],
        "night": [20, 0, 4],
    },
    "season": {"summer": [0], "monsoon": [1], "autumn": [2], "winter": [3], "spring": [4]},
}  # fmt: skip
TIME_DIMENSIONS = frozenset({*TIMES, "year", "month", "bangla month", "day", "weekday", "clock"})
DIMENSIONS = tuple(dict.fromkeys(("", *UNITS, *sorted(TIME_DIMENSIONS))))
LARGEST_WHOLE = 10  # "3 of 40" is a count, and not a share.
YEARS = range(1700, 2101)


class Quantity(NamedTuple):
    dimension: str  # What it measures; empty for a bare number.
    values: tuple[float, ...]  # Those that it may have: কাল is yesterday or tomorrow, and 5:00 is also 17:00.
    figure: float | None = None  # The number as given, whatever its unit.


_UNIT_SIZES = {unit: (dimension, size) for dimension, sizes in UNITS.items() for unit, size in sizes.items()}
UNITS_AFTER = {key: _UNIT_SIZES[unit] for key, unit in named(bangla.UNITS, english.UNITS).items()}
_UNITS_BEFORE = {key: _UNIT_SIZES[unit] for key, unit in named(bangla.UNITS_BEFORE, english.UNITS_BEFORE).items()}
_AMOUNTS = valued(bangla.AMOUNTS, english.AMOUNTS)
_AND_A_PART, _BEFORE_THE_HOUR = valued(english.AND_A_PART), valued(english.BEFORE_THE_HOUR)
_AFTER_THE_HOUR = valued(english.AFTER_THE_HOUR)
_ARTICLES, _HOUR_ENDINGS = keys_of(english.ARTICLES), tuple(keys_of(bangla.HOUR_ENDINGS))
_POINT, _MINUS = valued({f"{bangla.POINT} {english.POINT}": 1}), valued({f"{bangla.MINUS} {english.MINUS}": -1})
_BARE_POINT = keys_of(bangla.POINT)
_OUT_OF, _OF_WHICH, _PARTS = valued({english.OUT_OF: 1}), tuple(keys_of(bangla.OF_WHICH)), word_key(bangla.PARTS)
_FIRST_DAYS = counting(bangla.FIRST_DAYS, 1)
_TIME_VALUES = {name: Quantity(kind, tuple(values)) for kind, names in TIMES.items() for name, values in names.items()}
_CALENDAR = {
    "month": (bangla.MONTHS, english.MONTHS),
    "bangla month": (bangla.BANGLA_MONTHS,),
    "weekday": (bangla.WEEKDAYS, english.WEEKDAYS),
}
NAMED_TIMES = {key: _TIME_VALUES[name] for key, name in named(bangla.TIMES, english.TIMES).items()} | {
    key: Quantity(dimension, (value,))
    for dimension, lists in _CALENDAR.items()
    for words in lists
    for key, value in counting(words, 1).items()
}
_OPENERS = frozenset(
    key.split()[0]
    for key in (*_BARE_POINT, *_UNITS_BEFORE, *_MINUS, *_AMOUNTS, *_BEFORE_THE_HOUR, *_FIRST_DAYS, *_ARTICLES)
)
_LEADING_DIGITS = lazy_pattern(r"\d+")
_CLOCK = lazy_pattern(r"(\d\d?):(\d\d)(.*)")
_DATE = lazy_pattern(r"\(?(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?!\d)")
_YEARS = lazy_pattern(r"(\d{4})[-–/](\d\d)(?![\d/.-])")
_PHRASES = (
    UNITS_AFTER, _POINT, _AMOUNTS, _AND_A_PART, _BEFORE_THE_HOUR, _AFTER_THE_HOUR, NAMED_TIMES, CLASSIFIERS, _OUT_OF,
    _OF_WHICH,
)  # fmt: skip
# With the numbers, these are all the words that reading a quantity looks at.
QUANTITY_WORDS = frozenset(word for table in _PHRASES for phrase in table for word in phrase.split())


class KeyedWords(NamedTuple):
    """A stretch of a text."""

    keys: Sequence[str]
    lemmas: Sequence[str]

    def match(self, table: Mapping[str, Value], at: int) -> tuple[Value, int] | None:
        """The value of the longest entry that starts here, and where it ends."""
        for end in range(min(at + 4, len(self.keys)), at, -1):
            for last in (self.keys[end - 1], self.lemmas[end - 1]):
                if (phrase := " ".join((*self.keys[at : end - 1], last))) in table:
                    return table[phrase], end
        return None

    def is_month(self, at: int) -> bool:
        found = self.match(NAMED_TIMES, at) if at >= 0 else None
        return found is not None and found[0].dimension.endswith("month")


def may_start_quantity(key: str) -> bool:
    return key in _OPENERS or may_start_number(key) or _spelt_day(key) is not None


def read_date(chunk: str) -> list[Quantity]:
    """The day, month and year of a date in digits. The day comes first, unless only the year or the month can.

    >>> [part.values for part in read_date("০৫/০৩/২০২৫")]
    [(5,), (3,), (2025,)]
    """
    if not (date := _DATE.match(chunk)):
        return _read_years(chunk)
    day, month, year = (int(date[group]) for group in ((4, 3, 1) if len(date[1]) == 4 else (1, 3, 4)))
    day, month = (month, day) if month > 12 else (day, month)
    if not (0 < day <= 31 and 0 < month <= 12):
        return []
    year += 2000 * (year < 100)
    return [Quantity("day", (day,), day), Quantity("month", (month,)), Quantity("year", (year,), year)]


def _read_years(chunk: str) -> list[Quantity]:
    """The two of a financial or school year: ২০২৪-২৫."""
    span = _YEARS.match(chunk)
    if not span or (first := int(span[1])) not in YEARS or (first + 1) % 100 != int(span[2]):
        return []
    return [Quantity("year", (year,), year) for year in (first, first + 1)]


def read_quantity(words: KeyedWords, at: int) -> tuple[Quantity, int] | None:
    """The amount, day, year or hour that starts here, and where it ends. ২ ঘণ্টা ৩০ মিনিট is one amount."""
    if share := _read_share(words, at):
        return share
    found = _read_hour(words, at) or _read_amount(words, at)
    while found and (more := _read_amount(words, found[1])):
        (whole, _), (part, end) = found, more
        if (
            part.dimension in ("", "duration")
            and whole.dimension in ("", "clock")
            and _is_hour(words.keys[found[1] - 1])
        ):
            return _clock(whole.values[0] + part.values[0] / (3600 if part.dimension else 60)), end
        if whole.dimension in TIME_DIMENSIONS or not whole.dimension or whole.dimension != part.dimension:
            break
        if not whole.figure or not part.figure or part.values[0] / part.figure >= whole.values[0] / whole.figure:
            break
        total = whole.values[0] + part.values[0]
        found = Quantity(whole.dimension, (total,), total * whole.figure / whole.values[0]), end
    return found


def _read_share(words: KeyedWords, at: int) -> tuple[Quantity, int] | None:
    """Such as "one in five" and পাঁচজনে একজন."""
    keys = words.keys
    if not (early := read_number(keys, at)):
        return None
    if found := words.match(_OUT_OF, early.end):
        start = found[1]
    else:  # The ending may be written on the number.
        ends = (end for end in range(early.end, early.end + 3) if " ".join(keys[at:end]).endswith(_OF_WHICH))
        start = next(ends, len(keys))
    if not (late := read_number(keys, start)) or late.unit:
        return None
    part, whole = (early.value, late.value) if found else (late.value, early.value)
    end = late.end + (keys[late.end : late.end + 1] == [_PARTS])
    if not 0 < part < whole <= LARGEST_WHOLE or words.match(UNITS_AFTER, end):
        return None
    return Quantity("share", (round(100 * part / whole),), part), end


def _is_hour(key: str) -> bool:
    return key.endswith(tuple(ending[:2] for ending in _HOUR_ENDINGS))


def _clock(hour: float, half_day: float | None = None) -> Quantity:
    early = round(hour % 12, 3)
    if half_day is None and hour > 12.99:
        half_day = 12
    return Quantity("clock", (early, early + 12) if half_day is None else (early + half_day,), early or 12)


def _read_hour(words: KeyedWords, at: int) -> tuple[Quantity, int] | None:
    part, start = words.match(_BEFORE_THE_HOUR, at) or (0.0, at)
    if start < len(words.keys) and (typed := _CLOCK.fullmatch(words.keys[start])):
        hour, end, suffix = int(typed[1]) + int(typed[2]) / 60, start + 1, typed[3]
    elif (number := read_number(words.keys, start)) and 0 <= number.value <= 24:
        typed, (hour, end, suffix) = None, number
        if "." in words.keys[start]:  # 5.30 pm
            hour = int(hour) + hour % 1 / 0.6
    else:
        return None
    half_day, end = words.match(_AFTER_THE_HOUR, end) or (_AFTER_THE_HOUR.get(suffix), end)
    if typed or part or half_day is not None or words.keys[end - 1].endswith(_HOUR_ENDINGS):
        return _clock(hour + part, half_day), end
    return None


def _spelt_day(key: str) -> float | None:
    return _FIRST_DAYS.get(key) or (CARDINALS.get(key[:-1]) if key.endswith(bangla.DAY_ENDINGS) else None)


def _unsaid_zero(keys: Sequence[str], at: int) -> Number | None:
    """দশমিক ৫ is a half. The English "point" is too often a noun for that."""
    return Number(0, at, "") if at < len(keys) and keys[at] in _BARE_POINT and _read_decimals(keys, at + 1) else None


def _read_decimals(keys: Sequence[str], at: int) -> tuple[str, int, str] | None:
    """The digits after a spoken point, their end and their unit. Zeros count: শূন্য ৫ and ০৫ are not ৫."""
    digits, suffix = "", ""
    while at < len(keys) and keys[at] not in SCALES and (number := read_number(keys[: at + 1], at)):
        typed = _LEADING_DIGITS.match(keys[at])
        group = f"{abs(number.value):.0f}".zfill(len(typed[0]) if typed else 0)
        if digits.strip("0") and (typed or len(group) > 1):  # Only spelt digits go on: three point one four.
            break
        digits, at, suffix = digits + group, at + 1, number.unit
    return (digits, at, suffix) if digits else None


def _read_amount(words: KeyedWords, at: int) -> tuple[Quantity, int] | None:
    keys = words.keys
    if at >= len(keys):
        return None
    if (day := _spelt_day(keys[at])) and words.is_month(at + 1):
        return Quantity("day", (day,), day), at + 1
    unit, start = words.match(_UNITS_BEFORE, at) or (None, at)
    sign, start = words.match(_MINUS, start) or (1, start)
    if amount := words.match(_AMOUNTS, start):
        (dimension, figure), end = amount
        if dimension:
            return Quantity(dimension, (figure,), figure if dimension != "duration" else figure / _DAY), end
        if end < len(keys) and keys[end] in SCALES:  # Half a million.
            figure, end = figure * SCALES[keys[end]], end + 1
    elif number := read_number(keys, start) or _unsaid_zero(keys, start):
        figure, end, suffix = number
        if words.match(_POINT, end) and (decimals := _read_decimals(keys, end + 1)):
            figure, end, suffix = float(f"{figure:.0f}.{decimals[0]}"), *decimals[1:]
            if end < len(keys) and keys[end] in SCALES:
                figure, end = figure * SCALES[keys[end]], end + 1
        figure *= english.SCALES_OF_MONEY.get(suffix, 1) if unit else 1
        unit = UNITS_AFTER.get(suffix, unit)
    elif keys[at] in _ARTICLES and keys[at + 1 : at + 2] != ["second"] and words.match(UNITS_AFTER, at + 1):
        figure, end = 1, at + 1
    else:
        return None
    part, end = words.match(_AND_A_PART, end) or (0.0, end)
    if part and (scale := read_number(keys, end)):  # Two and a half lakh.
        figure, part, end = (figure + part) * scale.value, 0.0, scale.end
    is_counted = any(map(keys[end - 1].endswith, CLASSIFIERS)) or not CLASSIFIERS.isdisjoint(keys[end : end + 1])
    if not is_counted or keys[end - 1] in SCALES:
        unit, end = words.match(UNITS_AFTER, end) or (unit, end)
        part, end = words.match(_AND_A_PART, end) or (part, end)
    figure = sign * (figure + part)
    if unit is None and not is_counted:
        if figure in YEARS and keys[start][:4].isdigit() and end == start + 1:
            unit = "year", 1
        elif figure <= 31 and (words.is_month(end) or words.is_month(at - 1)):
            unit = "day", 1
    dimension, size = unit or ("", 1)
    return (_clock(figure) if dimension == "clock" else Quantity(dimension, (round(figure * size, 9),), figure)), end
