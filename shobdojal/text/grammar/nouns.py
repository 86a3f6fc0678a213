"""The endings of nouns, which stand in this order: stem + classifier + case + emphatic (বই-গুলো-তে-ও).

Each ending has the sound that it follows, and its share: the Zipf frequency of a typical form with that ending,
less that of the bare stem. A share of -1 says that the form is a tenth as common as its stem. `alone` marks the
endings that few words have by chance, so that they come off a word that nothing is known about.
"""

from typing import NamedTuple

VOWELS = frozenset("অআইঈউঊএঐওঔািীুূৃেৈোৌঁ")
CONSONANTS = frozenset("কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ়")
# After these a glide comes before the case ending: ভাই-য়ের, বউ-য়ের, ব্যাটিং-য়ের.
GLIDING = frozenset("ইউওং")
ANY = VOWELS | CONSONANTS | frozenset("ংৎঃ")


class Ending(NamedTuple):
    after: frozenset[str]
    share: float
    alone: bool = False


def _each(endings: str, ending: Ending) -> dict[str, Ending]:
    return dict.fromkeys(endings.split(), ending)


EMPHATICS = _each("ই ও", Ending(ANY, -1.4))

CASES = {
    # Genitive
    "ের": Ending(CONSONANTS, -0.2, alone=True),
    "র": Ending(VOWELS, -0.4, alone=True),
    "য়ের": Ending(VOWELS | GLIDING | CONSONANTS, -0.6, alone=True),
    "এর": Ending(ANY, -1.0, alone=True),
    # Objective, with its form in verse and dialect
    "কে": Ending(ANY, -1.0, alone=True),
    "েরে": Ending(CONSONANTS, -2.2),
    "রে": Ending(VOWELS, -2.5),
    # Locative
    "ে": Ending(CONSONANTS, -0.3, alone=True),
    "য়": Ending(frozenset("াো"), -0.5, alone=True),
    "তে": Ending(VOWELS, -0.7, alone=True),
    "েতে": Ending(CONSONANTS, -1.8),
    "য়ে": Ending(VOWELS | GLIDING, -1.0),
    "এ": Ending(CONSONANTS | GLIDING, -1.5),
    # Plurals of people, which carry their own case
    "রা": Ending(ANY, -1.2),
    "েরা": Ending(CONSONANTS, -1.0, alone=True),
    "য়েরা": Ending(VOWELS | GLIDING, -1.0, alone=True),
    "দের": Ending(ANY, -0.6, alone=True),
    **_each("দেরকে দিগকে দিগের দিগেতে", Ending(ANY, -0.8, alone=True)),
    "েদের": Ending(CONSONANTS, -1.8),
    # A postposition that is written as an ending
    "সহ": Ending(ANY, -1.2, alone=True),
}

CLASSIFIERS = {
    # Definite singular
    **_each("টা টি", Ending(ANY, -1.2)),
    **_each("টুকু খানা খানি", Ending(ANY, -2.0)),
    # Plural, colloquial and literary
    **_each("গুলো গুলি গুলা গুলান সমূহ", Ending(ANY, -0.5, alone=True)),
    **_each("গণ বৃন্দ", Ending(ANY, -1.5)),
}

# A numeral or quantifier and its classifier make one word: দুটি, তিনটা, অনেকটা.
COUNTING_WORDS = """
এক দু দুই তিন চার চারি পাঁচ ছ ছয় সাত আট ন নয় দশ এগারো বারো কয়েক কয় ক আরেক প্রতি প্রত্যেক
অনেক কিছু খানিক কত যত তত এত অত কতক
"""
