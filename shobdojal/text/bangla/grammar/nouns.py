"""The endings of nouns, which stand in this order: stem + classifier + case + emphatic (বই-গুলো-তে-ও)."""

from typing import NamedTuple

VOWELS = frozenset("অআইঈউঊএঐওঔািীুূৃেৈোৌঁ")
CONSONANTS = frozenset("কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ়")  # With the dot of ড়, ঢ় and য়.
GLIDING = frozenset("ইউওং")  # A glide joins these to the case: ভাই-য়ের, বউ-য়ের, ব্যাটিং-য়ের.
ANY = VOWELS | CONSONANTS | GLIDING | {"ৎ"}

# How far the letters alone show that they are an ending.
DOUBTFUL = 0  # They end many stems too (কমিটি, সেলাই), so the stem must be attested.
LIKELY = 1  # They come off a word that nothing is known about.
SURE = 2  # And where the form is far commoner than a well-known stem (ক্ষেত্রে).
CERTAIN = 3  # And however common the form is (এধরনের).


class Ending(NamedTuple):
    after: frozenset[str]  # The last letter of the stem, or its last two.
    share: float  # A typical form's Zipf frequency less its stem's: at -1 the form is a tenth as common.
    trust: int = DOUBTFUL
    sibling: str = ""  # A stem that takes this ending takes that one too: বইটি is real, as বইটা is.


CLASSIFIERS = {
    # Definite singular
    "টা": Ending(ANY, -1.2, sibling="টি"),
    "টি": Ending(ANY, -1.2, sibling="টা"),
    **dict.fromkeys(("টুকু", "খানা", "খানি"), Ending(ANY, -2.0, sibling="টা")),
    # Plural, colloquial and literary
    **dict.fromkeys(("গুলো", "গুলি", "গুলা", "গুলান", "সমূহ"), Ending(ANY, -0.5, SURE)),
    **dict.fromkeys(("গণ", "বৃন্দ"), Ending(ANY, -1.5)),
}

CASES = {
    # Genitive
    "ের": Ending(CONSONANTS, -0.2, CERTAIN),
    "র": Ending(VOWELS, -0.4, LIKELY),
    "য়ের": Ending(ANY, -0.6, SURE),
    "এর": Ending(ANY, -1.0, SURE),
    # Objective, and its form in verse and dialect
    "কে": Ending(ANY, -1.0, SURE),
    "েরে": Ending(CONSONANTS, -2.2),
    "রে": Ending(VOWELS, -2.5),
    # Locative
    "ে": Ending(CONSONANTS, -0.3, SURE),
    "য়": Ending(frozenset("াো"), -0.5, SURE),
    "তে": Ending(VOWELS, -0.7, SURE),
    "েতে": Ending(CONSONANTS, -1.8),
    "য়ে": Ending(VOWELS | GLIDING, -1.0),
    "এ": Ending(CONSONANTS | GLIDING, -1.5),
    # The plurals of people, which carry their own case
    "রা": Ending(ANY, -0.9, sibling="দের"),
    "েরা": Ending(CONSONANTS, -1.0, SURE, sibling="দের"),
    "য়েরা": Ending(VOWELS | GLIDING, -1.0, SURE),
    "দের": Ending(ANY, -0.6, CERTAIN, sibling="রা"),
    "েদের": Ending(CONSONANTS, -1.8),
    **dict.fromkeys(("দেরকে", "দিগকে", "দিগের"), Ending(ANY, -0.8, SURE)),
    # Postpositions that are written as endings
    **dict.fromkeys(("সহ", "জুড়ে"), Ending(ANY, -1.2, SURE)),
    # Set off from a name or an abbreviation: বিএনপি'র, গুগল-এর
    **{mark + case: Ending(ANY, -1.0, CERTAIN) for mark in "'-" for case in ("র", "এর", "কে", "তে", "য়", "এ")},
}

# A last হ or conjunct is spoken with a vowel that is not written: আল্লাহ-র, সৌমিত্র-র. Not so in loans (প্রজেক্ট).
_VOWEL_BEARING = frozenset({"হ", *("্" + consonant for consonant in CONSONANTS - {"ট", "ড"})})
CASES_AFTER_UNWRITTEN_VOWEL = {"র": Ending(_VOWEL_BEARING, -1.2)}

# These follow any part of speech.
EMPHATICS = {"ই": Ending(ANY, -1.3), "ও": Ending(ANY, -1.3), "তো": Ending(ANY, -2.5)}

# A numeral or quantifier and its classifier make one word: দুটি, তিনটা, অনেকটা.
COUNTING_WORDS = """
এক দুই তিন চার চারি পাঁচ ছয় সাত আট নয় দশ এগারো বারো কয়েক কয় আরেক প্রতি প্রত্যেক অনেক কিছু খানিক কত যত তত
এত অত কতক
"""
