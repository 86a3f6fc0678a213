import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shobdojal.text.bangla import grammar
from shobdojal.text.bangla.lemmas import Analysis, Lemmatiser
from shobdojal.text.bangla.verb_forms import LONGEST_STEM, verb_readings, verbal_nouns
from shobdojal.text.keys import word_key
from shobdojal.text.vocabulary import NOUN, VERB
from tools.measure_lemmas import coverage, lemma_accuracy

BANGLA_LETTERS = st.characters(min_codepoint=0x980, max_codepoint=0x9FF)


class Words:
    """A vocabulary of a few words and counts."""

    def __init__(self, flags=(), counts=()):
        self._flags, self._counts = dict(flags), dict(counts)

    def flags(self, key):
        return self._flags.get(key, 0)

    def zipf(self, key):
        return self._counts.get(key, 0.0)


@pytest.fixture(scope="module", params=["starter", "full"])
def analyse(request):
    lemmatiser = Lemmatiser(request.getfixturevalue(request.param).graph)
    return lambda word: lemmatiser.analyse(word_key(word))


def wrong_forms(analyse, lemma, forms):
    return {form: analyse(form).lemma for form in forms.split() if analyse(form).lemma != word_key(lemma)}


@pytest.mark.parametrize(
    ("lemma", "forms"),
    [
        ("দেশ", "দেশের দেশে দেশকে দেশটি দেশটির দেশগুলোতে দেশসমূহের দেশেই দেশেরও দেশজুড়ে"),
        ("বই", "বইটি বইটা বইয়ের বইগুলো বইগুলোতেও বইখানা"),
        ("ছেলে", "ছেলের ছেলেকে ছেলেরা ছেলেদের ছেলেটাকে"),
        ("মা", "মায়ের মাকে মায়েরা"),
        ("মাটি", "মাটির মাটিতে"),
        ("বাজার", "বাজারে বাজারের"),
        ("হাত", "হাতে হাতের"),
        ("দিন", "দিনে দিনের দিনটি"),
        ("শহীদ", "শহীদের শহীদদের"),
        ("শিক্ষক", "শিক্ষকরা শিক্ষকেরা শিক্ষকগণ শিক্ষকদেরকে শিক্ষকদিগের শিক্ষকসহ"),
        ("জামায়াত", "জামায়াত জামায়াতের জামায়াতকে জামায়াতে"),
        ("বিএনপি", "বিএনপির বিএনপি’র বিএনপি-র"),
        ("অভাব", "অভাবে"),
        ("বাদশাহ", "বাদশাহের বাদশাহর"),
        ("আমি", "আমার আমাকেও"),
        ("এখানে", "এখানে এখানেই"),
    ],
)
def test_declension(analyse, lemma, forms):
    assert not wrong_forms(analyse, lemma, forms)


@pytest.mark.parametrize(
    ("lemma", "forms"),
    [
        ("করা", "করি করুন করলাম করতেন করবে করছিলেন করেছি করলেও করার করিয়া করিতেছেন করিয়াছিল করতেছে"),
        ("লেখা", "লিখি লেখেন লিখেছে লিখিলেন"),
        ("শোনা", "শুনি শোনেন শুনে"),
        ("রাখা", "রাখে রেখে রেখেছিলাম"),
        ("হওয়া", "হয় হতো হচ্ছে হয়েছে হইল হোক"),
        ("যাওয়া", "যাই গেলাম গেছে গিয়েছিলেন যেতে যাইতেছে"),
        ("খাওয়া", "খায় খেয়েছি খাচ্ছে খাইয়া"),
        ("দেওয়া", "দাও দিলেন দিচ্ছি দেয়ার"),
        ("আসা", "এলেন এসেছে আসিয়া"),
        ("থাকা", "আছে ছিলেন থাকবে"),
        ("দেখানো", "দেখাচ্ছে দেখিয়েছেন দেখাইল দেখানোর"),
        ("বোঝানো", "বুঝিয়ে বোঝালেন"),
        ("পৌঁছানো", "পৌঁছেছে পৌঁছাবে পৌছেছে"),
    ],
)
def test_conjugation(analyse, lemma, forms):
    assert not wrong_forms(analyse, lemma, forms)


def test_words_that_only_look_inflected_stay_whole(analyse):
    words = """পানি মাটি বাজার ছেলে মেয়ে বন্যা অসম্ভব সরকার কমিটি ছুটি লড়াই ভিডিও বিদায় চেহারা ঘটনা ভাবনা চিনি গান
    খাবার সুন্দর মুখর ছোট আগুন লিখিত ঝকঝকে ভবঘুরে দুটি ব্যাপকভাবে"""
    assert not [word for word in words.split() if analyse(word)[:2] != (word_key(word), False)]


@pytest.mark.parametrize(
    ("form", "lemma", "negated"),
    [
        ("পাননি", "পাওয়া", True),
        ("পান", "পাওয়া", False),
        ("হয়নি", "হওয়া", True),
        ("করবনা", "করা", True),
        ("খুলবে না", "খোলা", True),
        ("গ্রহণ করেছেন", "গ্রহণ করা", False),
        ("গ্রহণ করেননি", "গ্রহণ করা", True),
        ("গ্রহণ করবে না", "গ্রহণ করা", True),
        ("ভুলে গেলাম", "ভুলে যাওয়া", False),
    ],
)
def test_negation_and_compound_verbs(analyse, form, lemma, negated):
    assert analyse(form)[:3] == (word_key(lemma), negated, "v")


def test_a_negative_word_is_its_own_lemma(analyse):
    assert [analyse(word)[:2] for word in ("না", "নেই")] == [("না", False), ("নেই", False)]


def test_a_known_compound_settles_a_doubtful_verb():
    analyse = Lemmatiser(Words({"যোগ দেওয়া": VERB})).analyse
    assert analyse("যোগ দিন") == Analysis("যোগ দেওয়া", False, "v", True)
    assert analyse("সারা দিন").lemma == "সারা দিন"


def test_the_vocabulary_decides_between_two_stems():
    assert Lemmatiser(Words({"লিপটি": NOUN})).analyse("লিপটিতে") == Analysis("লিপটি", False, "n", True)
    assert Lemmatiser(Words({"লিপটিত": NOUN})).analyse("লিপটিতে").lemma == "লিপটিত"


def test_a_name_that_has_a_genitive_of_its_own_keeps_its_last_letter():
    counts = {"জাফিরা": 2.0, "জাফির": 3.0, "জাফি": 3.0}
    assert Lemmatiser(Words(counts=counts)).analyse("জাফির").lemma == "জাফি"
    assert Lemmatiser(Words(counts=counts | {"জাফিরের": 2.8})).analyse("জাফির").lemma == "জাফির"


@given(
    st.lists(st.sampled_from(["জা", "ফু", "ধি", "ভো", "ঝা"]), min_size=2, max_size=4).map("".join),
    st.sampled_from("মনলস"),
    st.sampled_from(["", "ের", "ে", "কে", "দের", "েরা", "গুলোর", "েরও"]),
)
def test_a_name_that_nothing_knows_has_one_lemma(syllables, last, ending):
    assert Lemmatiser(Words()).analyse(syllables + last + ending).lemma == syllables + last


@given(text=st.text(BANGLA_LETTERS | st.sampled_from(" -'aনা"), max_size=14))
def test_any_key_has_a_lemma_that_is_a_key(starter, text):
    key = word_key(text)
    lemma, _, pos, known = Lemmatiser(starter.graph).analyse(key)
    assert lemma == word_key(lemma)
    assert bool(lemma) == bool(key)
    assert pos in (None, *"nvar")
    assert known == bool(starter.graph.flags(lemma))


def test_a_long_phrase_of_negations_ends():
    assert Lemmatiser(Words()).analyse(" ".join(["না"] * 5000)).negated


def test_every_listed_verb_can_be_reached():
    """The longest stem is that of a derived verb, which has three more letters."""
    assert max(map(len, verbal_nouns())) - 3 <= LONGEST_STEM
    for verb in (verb for verb in verbal_nouns() if verb.endswith("নো")):
        assert verb in [reading.verb.lemma for reading in verb_readings(verb[:-2] + "চ্ছে")]


def test_the_tables_are_written_as_keys():
    """An editor that composed য় would silently switch rules off."""
    for path in Path(grammar.__file__).parent.glob("*.py"):
        assert unicodedata.is_normalized("NFC", path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("graph", ["starter", "full"])
def test_accuracy(request, data, graph):
    assert min(lemma_accuracy(request.getfixturevalue(graph), data).values()) >= 0.935


@pytest.mark.parametrize(("graph", "tokens", "pairs"), [("starter", 0.94, 0.95), ("full", 0.95, 0.98)])
def test_coverage(request, data, graph, tokens, pairs):
    shares = coverage(request.getfixturevalue(graph), data)
    assert shares["BnPC_val content tokens"] >= tokens
    assert shares["bn-simlex-dev pairs"] >= pairs
