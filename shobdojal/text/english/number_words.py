"""English words for numbers, units and times. A slash separates spellings, and an underscore joins a phrase."""

# In counting order, from 0, from 20 and from 1.
CARDINALS = """
zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen
"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINALS = """
first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
sixteenth seventeenth eighteenth nineteenth twentieth
"""
SCALES = {
    "dozen": 12, "hundred": 1e2, "thousand": 1e3, "lakh lac": 1e5, "million mn": 1e6, "crore cr": 1e7,
    "billion bn": 1e9, "trillion": 1e12,
}  # fmt: skip
SCALES_AFTER_DIGITS = {"k": 1e3}
SCALES_OF_MONEY = {"l": 1e5, "m": 1e6, "b": 1e9}  # After a currency and digits. Elsewhere 400m is a length.
ENDINGS = "st nd rd th s"
AND, POINT, MINUS = "and", "point", "minus"
OUT_OF = "in out_of in_every out_of_every of_every"  # Between a part and its whole.
ARTICLES = "a an"  # Before a unit, they count one.
RATE_UNITS = ("day", "week", "month", "year")  # Twice a day.
AND_A_PART = {"and_a_half": 0.5, "and_a_quarter": 0.25}
BEFORE_THE_HOUR = {"half_past": 0.5, "quarter_past": 0.25, "quarter_to": -0.25}
AFTER_THE_HOUR = {"am a.m.": 0, "pm p.m.": 12}

# Words that are an amount by themselves, with what they measure.
AMOUNTS = {
    "quarter_of_a quarter_of_an a_quarter_of_a a_quarter_of_an": ("", 0.25),
    "half_a half_an": ("", 0.5), "half": ("share", 50),
    "one_third a_third_of": ("share", 33), "two_thirds": ("share", 67), "one_fourth a_quarter_of": ("share", 25),
    "three_quarters three_fourths": ("share", 75), "one_fifth a_fifth_of": ("share", 20),
    "once": ("", 1), "twice both": ("", 2), "thrice": ("", 3), "all everyone everybody everything": ("share", 100),
    "double doubled doubles twofold": ("times", 2), "tripled triples threefold": ("times", 3),
}  # fmt: skip

# By the names of `text.quantities.UNITS`.
UNITS = {
    "millimetre": "millimetre millimeter mm", "centimetre": "centimetre centimeter cm", "metre": "metre meter",
    "kilometre": "kilometre kilometer km", "inch": "inch", "foot": "foot feet ft", "yard": "yard", "mile": "mile",
    "milligram": "milligram mg", "gram": "gram gm g", "kilogram": "kilogram kilo kg", "maund": "maund",
    "quintal": "quintal", "tonne": "tonne ton metric_ton metric_tonne", "bhori": "bhori tola",
    "millilitre": "millilitre milliliter ml", "litre": "litre liter",
    "square foot": "square_foot square_feet sq_ft sqft", "square kilometre": "square_kilometre square_kilometer sq_km",
    "katha": "katha", "bigha": "bigha", "acre": "acre", "hectare": "hectare",
    "second": "second seconds sec", "minute": "minute minutes min mins", "hour": "hour hours hr hrs", "day": "day days",
    "week": "week", "fortnight": "fortnight", "month": "month", "year": "year years yr", "decade": "decade",
    "century": "century",
    "taka": "taka tk bdt", "paisa": "paisa paise", "rupee": "rupee rs inr", "dollar": "dollar usd us_dollar",
    "cent": "cent", "euro": "euro", "pound": "pound", "riyal": "riyal", "dirham": "dirham", "yen": "yen",
    "yuan": "yuan", "ringgit": "ringgit",
    "kilowatt": "kilowatt kw", "megawatt": "megawatt mw", "gigawatt": "gigawatt gw", "megabyte": "megabyte mb",
    "gigabyte": "gigabyte gb", "percent": "percent per_cent pc %", "degree": "degree degrees_celsius",
    "times": "fold", "run": "run", "wicket": "wicket", "pair": "pair", "o'clock": "o'clock",
}  # fmt: skip
UNITS_BEFORE = {"taka": "tk bdt ৳", "rupee": "rs inr ₹", "dollar": "usd $", "euro": "€", "pound": "£"}

MONTHS = """
january/jan february/feb march april/apr may june july august/aug september/sept/sep october/oct november/nov
december/dec
"""
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
MONTHS_ONLY_IF_CAPITALISED = "march may"

# By the names of `text.quantities.TIMES`.
TIMES = {
    "today": "today tonight", "yesterday": "yesterday", "tomorrow": "tomorrow",
    "two days away": "day_after_tomorrow day_before_yesterday", "last": "last", "next": "next",
    "current": "this_year this_month this_week",
    "dawn": "dawn daybreak", "morning": "morning", "noon": "noon midday", "afternoon": "afternoon",
    "evening": "evening dusk", "night": "night midnight",
    "summer": "summer", "monsoon": "monsoon rainy_season", "autumn": "autumn", "winter": "winter",
}  # fmt: skip
