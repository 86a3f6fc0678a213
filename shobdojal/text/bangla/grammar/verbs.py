"""How verbs are conjugated, in the colloquial (চলিত) and the literary (সাধু) language.

A verb form is stem + tense and person (+ negation). Each ending has a share: the Zipf frequency of a typical form
with that ending, less that of the verb's infinitive. It decides between a verb and a noun that are spelt alike.
"""

from typing import NamedTuple

Shares = dict[str, float]

REGIONAL = -2.2
RAREST = -2.5


def _each(share: float, endings: str) -> Shares:
    return dict.fromkeys(endings.split(), share)


def _after(links: str, endings: Shares) -> Shares:
    return {link + ending: share for link in links.split() for ending, share in endings.items()}


def _rarer(endings: Shares) -> Shares:
    """Literary and regional forms are about a tenth as common as the standard ones."""
    return {ending: max(share - 1.0, RAREST) for ending, share in endings.items()}


PAST = _each(-0.7, "লাম লে ল লো লেন") | _each(-2.0, "লি লুম লেম")
HABITUAL = {"তে": 0.0} | _each(-1.1, "তাম ত তো তেন") | _each(-2.0, "তিস তুম")
FUTURE = _each(-0.5, "ব বো বে বেন") | _each(-1.8, "বি বার")
# What is left of আছ- in the continuous (কর-ছি) and the perfect (কর-ে-ছি).
AUXILIARY = _each(-0.4, "ছি ছে ছেন ছিল ছিলো ছিলেন ছিলাম") | _each(-1.3, "ছ ছো ছিস ছিলে ছিলি ছিলুম ছিলেম")
# As it is typed in Bangladesh: করসি, করতেসে.
SPOKEN_AUXILIARY = _each(-2.2, "সি সে সেন সিল সিলো সিলাম")

# The persons of regional speech, mostly of East Bengal: করলা, করবা, করছস, করছুইন.
REGIONAL_PAST = _each(REGIONAL, "লা লু")
REGIONAL_HABITUAL = _each(REGIONAL, "তা তাইন")
REGIONAL_FUTURE = _each(REGIONAL, "বা বায় বাম বাইন বেইন মু")
REGIONAL_AUXILIARY = _each(REGIONAL, "ছস ছোস ছং ছোং ছুন ছুইন ছইন ছিলা ছিলু সো সস সোস সিলা সিলে সিলি সিলেন")

ANY_AUXILIARY = AUXILIARY | SPOKEN_AUXILIARY | REGIONAL_AUXILIARY
PARTICIPLE = {"": 0.7} | ANY_AUXILIARY  # Alone (করে), or in the perfect.
SIMPLE_TENSES = PAST | HABITUAL | FUTURE
REGIONAL_TENSES = REGIONAL_PAST | REGIONAL_HABITUAL | REGIONAL_FUTURE
LONG_CONTINUOUS = _rarer(_after("তে তা", ANY_AUXILIARY))

# Roots that end in a consonant: কর-, লিখ-/লেখ-, রাখ-/রেখ-.
PRESENT_AFTER_CONSONANT = {"ে": 0.0, "েন": -0.4, "ি": -0.6, "ো": -1.0, "": -1.6, "িস": -1.8}
IMPERATIVE_AFTER_CONSONANT = {"ুন": -0.7, "ুক": -1.4, "িও": -2.0, "িয়ো": -2.0}
AFTER_CONSONANT = (
    PRESENT_AFTER_CONSONANT
    | IMPERATIVE_AFTER_CONSONANT
    | SIMPLE_TENSES
    | REGIONAL_TENSES
    | _each(REGIONAL, "ুম ুইন ইন িরাম")
    | ANY_AUXILIARY
    | LONG_CONTINUOUS
    | _rarer(_after("ি", SIMPLE_TENSES | LONG_CONTINUOUS))
    | _rarer(_after("িয়া", PARTICIPLE))
    | {"িত": -3.0}  # Mostly a Sanskrit adjective: মিলিত, লিখিত.
)
# In regional speech an ই comes before the last consonant of the root: কইরা, রাইখা, বুইঝেন, আইসো.
AFTER_INSERTED_VOWEL = (
    _each(-1.2, "া ্যা ে")
    | _each(REGIONAL, "ো েন")
    | _each(REGIONAL, "তে তাম তো লাম লে লো লেন বো বে বেন বি বার")
    | REGIONAL_TENSES
    | _rarer(ANY_AUXILIARY)
)
# Before these, the া of a root becomes ে: রেখে, রেখেছি, রেখো.
PERFECT_AFTER_CONSONANT = _after("ে", PARTICIPLE) | {"ো": -1.2}

# The ে and ো of a root are raised in most forms (লেখা, লিখি; শোনা, শুনি), but not in these.
UNRAISED_ROOTS = "দেখ খেল ফেল ঠেল ঠেক বেচ হেল খেপ ক্ষেপ ঘেঁষ সেঁক ভালোবাস"

# The present tense of every stem that ends in a vowel.
PRESENT_AFTER_VOWEL = {"য়": 0.0, "ই": -0.5, "ন": -0.5, "ও": -1.0, "ক": -1.8, "স": -2.0}

# Causatives and other two-syllable stems, with their vowel: দেখ-া-, এগ-ো-.
_AFTER_STEM_VOWEL = PRESENT_AFTER_VOWEL | SIMPLE_TENSES | REGIONAL_TENSES | _after("চ্", ANY_AUXILIARY) | LONG_CONTINUOUS
AFTER_CAUSATIVE = (
    _after("া", _AFTER_STEM_VOWEL)
    | _rarer(_after("ো ু", _AFTER_STEM_VOWEL))
    | _after("িয়ে", PARTICIPLE)
    | {"ানো": -0.3, "ানোর": -0.5}  # The verbal noun has a second spelling, with the raised vowel: বুঝানো.
    | _rarer(_after("াই", SIMPLE_TENSES | REGIONAL_TENSES | ANY_AUXILIARY | LONG_CONTINUOUS))
    | _each(REGIONAL, "ায়া ায়ে")
    | _rarer(_after("াইয়া", PARTICIPLE))
)
# A heavy stem may do without its vowel: বদলে for বদলিয়ে, পৌঁছল for পৌঁছাল.
AFTER_HEAVY_STEM = _after("ে", PARTICIPLE) | _rarer(
    SIMPLE_TENSES | _after("ি", SIMPLE_TENSES) | _after("িয়া", PARTICIPLE)
)


class VowelRoot(NamedTuple):
    """The principal parts of a verb whose root ends in a vowel. A cell may hold several spellings."""

    present: str  # Whole forms.
    future: str
    past: str
    habitual: str
    continuous: str
    participle: str
    literary: str
    literary_participle: str


VOWEL_ROOTS = {
    "হওয়া": VowelRoot("হই হও হয় হন হোন হোক হউক হউন হোস", "হ", "হ হো", "হ হো", "হচ্", "হয়ে", "হই অই ওই হৈ", "হইয়া অইয়া"),
    "যাওয়া": VowelRoot("যাই যাও যায় যান যাক যাস যাউক যেও যেয়ো", "যা", "গে", "যে", "যাচ্", "গিয়ে গে যেয়ে", "যাই জাই গেই", "গিয়া যাইয়া"),
    "দেওয়া": VowelRoot("দিই দেই দাও দেয় দেন দিন দিস দিও দিয়ো দে দ্যায়", "দে দি", "দি", "দি", "দিচ্", "দিয়ে", "দি", "দিয়া"),
    "নেওয়া": VowelRoot("নিই নাও নেয় নেন নিন নিক নিস নিও নিয়ো", "নে নি", "নি", "নি", "নিচ্", "নিয়ে", "নি", "নিয়া"),
    "খাওয়া": VowelRoot("খাই খাও খায় খান খাক খাস খেও খেয়ো", "খা", "খে", "খে", "খাচ্", "খেয়ে", "খাই", "খাইয়া"),
    "পাওয়া": VowelRoot("পাই পাও পায় পান পাক পাস", "পা", "পে", "পে", "পাচ্", "পেয়ে", "পাই", "পাইয়া"),
    "চাওয়া": VowelRoot("চাই চাও চায় চান চাক চাস চেয়ো", "চাই চা", "চাই", "চাই", "চাই চাচ্", "চেয়ে", "চাহি চাই", "চাহিয়া"),
    "গাওয়া": VowelRoot("গাই গাও গায় গান গাক গাস", "গাই গা", "গাই", "গাই", "গাই গাচ্", "গেয়ে", "গাহি", "গাহিয়া"),
    "বাওয়া": VowelRoot("বায়", "বাই", "বাই", "বাই", "বাই", "বেয়ে", "বাহি", "বাহিয়া"),
    "ছাওয়া": VowelRoot("ছায়", "ছাই", "ছাই", "ছাই", "ছাই", "ছেয়ে", "ছাই", "ছাইয়া"),
    "ধাওয়া": VowelRoot("ধায়", "ধাই", "ধাই", "ধাই", "ধাই", "ধেয়ে", "ধাই", "ধাইয়া"),
    "কওয়া": VowelRoot("কও কয় কন", "কই", "কই", "কই", "কই", "কয়ে", "কহি", "কহিয়া কইয়া"),
    "রওয়া": VowelRoot("রই রও রয়", "রই", "রই", "রই", "রই", "রয়ে", "রহি", "রহিয়া"),
    "সওয়া": VowelRoot("সও সয়", "সই", "সই", "সই", "সই", "সয়ে", "সহি", "সহিয়া"),
    "বওয়া": VowelRoot("বও বয়", "বই", "বই", "বই", "বই", "বয়ে", "বহি", "বহিয়া"),
    "লওয়া": VowelRoot("লই লও লয় লন লউন", "লই", "লই", "লই", "লই", "লয়ে", "লই", "লইয়া"),
    "শোয়া": VowelRoot("শুই শোও শোয় শুয়ো", "শো শু", "শু", "শু", "শুচ্", "শুয়ে", "শুই", "শুইয়া"),
    "ধোয়া": VowelRoot("ধুই ধোও ধোয় ধোন ধুন", "ধো ধু", "ধু", "ধু", "ধুচ্", "ধুয়ে", "ধুই", "ধুইয়া"),
    "ছোঁয়া": VowelRoot("ছুঁই ছোঁও ছোঁয় ছোঁন ছুঁয়ো", "ছোঁ ছুঁ", "ছুঁ", "ছুঁ", "ছুঁচ্", "ছুঁয়ে", "ছুঁই", "ছুঁইয়া"),
}  # fmt: skip

# The endings that each principal part takes.
PART_ENDINGS = {
    "present": {"": -0.3},
    "future": FUTURE | REGIONAL_FUTURE,
    "past": PAST | REGIONAL_PAST,
    "habitual": HABITUAL | REGIONAL_HABITUAL | LONG_CONTINUOUS,
    "continuous": ANY_AUXILIARY,
    "participle": PARTICIPLE,
    "literary": _rarer(SIMPLE_TENSES | ANY_AUXILIARY | LONG_CONTINUOUS)
    | REGIONAL_TENSES
    | _each(REGIONAL, "ো েন য়েন য়ো রাম"),
    "literary_participle": _rarer(PARTICIPLE),
}

# Forms that no rule gives. আছ- has no verbal noun of its own, and borrows that of থাক-.
IRREGULAR = {
    "থাকা": "আছি আছ আছো আছে আছেন আছিস ছিল ছিলো ছিলাম ছিলে ছিলি ছিলেন ছিলুম ছিলেম",
    "দেওয়া": "দেয়া দেয়ার দেয়ায়",
    "নেওয়া": "নেয়া নেয়ার নেয়ায়",
    "খাওয়ানো": "খাইয়ে খাইয়েছে খাইয়েছি খাইয়েছেন",
    "খোয়ানো": "খুইয়ে খুইয়েছে খুইয়েছি খুইয়েছেন",
    "শোয়ানো": "শুইয়ে",
    "আসা": "এল এলো এলাম এলে এলি এলেন এলুম আইল আইসে আইলাম",
}

# Regional forms that no rule gives, and the stems that take the endings of a literary one.
REGIONAL_FORMS = {
    "থাকা": "আছস আছোস আছং আছইন আছুইন আছিল আছিলো আছিলাম আছিলা আছিলেন ছিলা",
    "আসা": "আহে আহি আহো আহেন আইয়া আইয়েন আইও",
    "দেওয়া": "দেও দ্যাও দ্যান দেওন দেওনের দিয়েন",
    "নেওয়া": "নেও নেওন নেওনের নিয়েন",
    "খাওয়া": "খাওন খাওনের",
    "যাওয়া": "যাওন যাওনের যায়াম",
    "হওয়া": "হওন হওনের অয়",
    "পাওয়া": "পাওন পাওনের",
    "কওয়া": "কমু কওন কওনের কবার",
    "লওয়া": "লমু লয়া",
}
REGIONAL_STEMS = {"আসা": "আই"}

# Written on to a finite verb: করেনি, করবনা. Or after it, as a word.
NEGATIONS = ("নি", "না", "নাই")
NEGATION_SHARE = -0.7
RARE_SHARE = -1.5  # A bare root and the rarer endings are not negated so: ভাবনা and ঘটনা are nouns.

# Hardly any word but an inflected one ends so.
TELLING_ENDINGS = ("ে", "েন", "ছি", "ছিল", "লাম", "ইয়া")
