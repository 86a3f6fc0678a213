import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.text.bangla.bijoy import from_bijoy
from shobdojal.text.bangla.roman.model import MODEL_FILE
from shobdojal.text.bangla.roman.sounds import likeness, skeleton, sound
from shobdojal.text.bangla.roman.syllables import bangla_cuts, latin_cuts, paired_cuts
from shobdojal.text.keys import language_of, word_key
from shobdojal.text.tokens import tokens

LATIN_WORDS = st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=30)


@pytest.fixture(scope="module")
def reader(starter):
    return starter.lexicon.roman


def keys(text):
    return [token.key for token in tokens(text)]


@pytest.mark.parametrize(
    ("typed", "bangla"),
    [
        ("pani", "পানি"),
        ("bhalo", "ভালো"),
        ("valo", "ভালো"),
        ("vumikompo", "ভূমিকম্প"),
        ("bhumikampa", "ভূমিকম্প"),
        ("shadhinota", "স্বাধীনতা"),
        ("nodir", "নদীর"),
        ("ki6u", "কিছু"),
        ("dhonnobaaaad", "ধন্যবাদ"),
    ],
)
def test_a_casual_spelling_is_read(reader, typed, bangla):
    assert reader.bangla_for(typed)[0] == word_key(bangla)


@pytest.mark.parametrize(("typed", "bangla"), [("tmr", "তোমার"), ("onk", "অনেক"), ("mon", "মন"), ("pore", "পরে")])
def test_any_word_is_read_if_it_is_said_to_be_romanised(reader, typed, bangla):
    assert reader.bangla_for(typed, romanised=True)[0] == bangla


@pytest.mark.parametrize("word", ["pore", "dogs", "the", "recieve", "computr", "qzx", "xyzzy", "nvidia", "cvwb", "১২"])
def test_english_slips_noise_and_bijoy_are_not_bangla(reader, word):
    assert reader.bangla_for(word) == ()


@pytest.mark.parametrize(
    ("typed", "lemma", "negated"),
    [("hoise", "হওয়া", False), ("korsi", "করা", False), ("korena", "করা", True), ("partesina", "পারা", True)],
)
def test_a_spoken_verb_keeps_its_lemma_and_its_negation(starter, typed, lemma, negated):
    analysis = starter.analyse(starter.transliterate(typed))
    assert (analysis.lemma, analysis.negated) == (word_key(lemma), negated)


def test_a_romanised_word_is_scored_as_its_bangla(starter):
    found = starter.similarity("pani", "জল")
    assert (found.form1, found.score) == ("পানি", starter.similarity("পানি", "জল").score)


def test_a_romanised_denial_conflicts_and_its_original_does_not(starter):
    denied = starter.compare("agamikal school khulbe na", "আগামীকাল স্কুল খুলবে")
    assert [conflict.kind for conflict in denied.conflicts] == ["negation"]
    assert starter.compare("agamikal school khulbe na", "আগামীকাল স্কুল খুলবে না").entailment == "equivalent"


@pytest.mark.parametrize(
    "text",
    [
        "the pore is open to me at my age",
        "Bangladesh lost to India",
        "Sheikh Hasina met Modi in Dhaka",
        "sooo goood lol",
        "I hate boys",
        "clear cache",
        "আমি এই phone কিনেছি",
        "Avwg evsjvq Mvb MvB",
        "12 + 3",
        "",
    ],
)
def test_a_text_without_romanised_bangla_is_left_alone(reader, text):
    assert reader.read(keys(text)) is None


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("ami to pore jabo", "romanised romanised romanised romanised"),
        ("I want to go but mon kharap", "en en en en en romanised romanised"),
        ("আমি khulna jabo 5 tay", "bn name romanised other romanised"),
    ],
)
def test_neighbours_decide_the_language_of_a_token(reader, text, languages):
    assert [reading.language for reading in reader.read(keys(text))] == languages.split()


@pytest.mark.parametrize(
    ("text", "is_romanised"),
    [
        ("Boi Mela starts today", False),
        ("Boi Mela kobe shuru", True),
        ("Valo post bro", True),
        ("Police held Abdur Rahim at Kalai upazila", False),
    ],
)
def test_capitals_show_that_the_bangla_words_of_an_english_text_are_names(reader, text, is_romanised):
    assert (reader.read(keys(text), typed=text.split()) is not None) == is_romanised


def test_an_ending_joins_its_word(reader):
    assert reader.bangla_keys(keys("phone ta school er pashe")) == ["ফোনটা", "", "স্কুলের", "", "পাশে"]
    assert reader.bangla_keys(keys("ami ta jani na")) == ["আমি", "তা", "জানি", "না"]


def test_letters_may_spell_a_word_that_is_not_their_first_reading(reader):
    assert reader.may_spell("ase", "আসে")
    assert reader.may_spell("ase", "আছে")
    assert reader.may_spell("nid", "এনআইডি")
    assert reader.may_spell("voopee", "ভোপি")
    assert reader.may_spell("kajaloye", word_key("কার্যালয়ে"))
    assert not reader.may_spell("rahim", "করিম")


def test_transliteration_changes_only_the_latin_words(starter):
    text = "Ami  2ta boi kinechi!\nদাম 50, dekho https://a.example/b @rina x@y.example :D"
    assert starter.transliterate(text) == "আমি  2টা বই কিনেছি!\nদাম 50, দেখো https://a.example/b @rina x@y.example :D"


def test_english_is_transliterated_by_its_own_sounds(starter):
    assert starter.transliterate("the writer kindly said it's enough") == "দ্য রাইটার কাইন্ডলি সেড ইটস এনাফ"


@pytest.mark.parametrize(
    ("typed", "bangla"),
    [
        ("phone ta kothay", "ফোনটা কোথায়"),
        ("ami ta jani na", "আমি তা জানি না"),
        ("Rahim-er bari Dhaka y", "রহিমের বাড়ি ঢাকায়"),
        ("boi gulo ke dekhi ni", "বইগুলোকে দেখিনি"),
        ("chele der jonno der hajar taka", "ছেলেদের জন্য দেড় হাজার টাকা"),
        ("phone, ta", "ফোন, তা"),
        ("sob e thik, ami o jabo", "সবই ঠিক, আমিও যাবো"),
        ("ma o baba", "মা ও বাবা"),
        ("vidmate er link ta", "ভিডমেট এর লিংকটা"),
        ("dengue te mrittu", "ডেঙ্গুতে মৃত্যু"),
        ("baki gula dao", "বাকিগুলা দাও"),
        ("wifi r dam", "ওয়াইফাইয়ের দাম"),
        ("google er ta bhalo", "গুগলেরটা ভালো"),
        ("apps e dekhen", "অ্যাপসে দেখেন"),
        ("allah'r rohmot", "আল্লাহর রহমত"),
    ],
)
def test_an_ending_that_is_typed_apart_is_written_on_its_word(starter, typed, bangla):
    assert starter.transliterate(typed) == unicodedata.normalize("NFC", bangla)


@pytest.mark.parametrize(
    ("typed", "bangla"),
    [
        ("boi pore", "পড়ে"),
        ("pore kotha hobe", "পরে"),
        ("chole ase", "আসে"),
        ("kora ase", "আছে"),
        ("code ase na", "আসে"),
        ("kno emon korle", "কেন"),
        ("kno somossa nai", "কোনো"),
    ],
)
def test_neighbours_choose_among_close_readings(starter, typed, bangla):
    assert word_key(bangla) in starter.transliterate(typed)


@pytest.mark.parametrize(
    ("typed", "bangla"), [("ami jabona", "আমি যাবো না"), ("taka painai", "টাকা পাই নাই"), ("ghotona", "ঘটনা")]
)
def test_a_negation_is_written_apart_from_its_verb(starter, typed, bangla):
    assert starter.transliterate(typed) == bangla


@pytest.mark.parametrize(
    ("typed", "bangla"), [("suscribe", "সাবস্ক্রাইব"), ("dhonnonad", "ধন্যবাদ"), ("bhumipkompo", "ভূমিকম্প")]
)
def test_a_mistyped_word_is_mended(starter, typed, bangla):
    assert starter.transliterate(typed) == bangla


@pytest.mark.parametrize(
    ("typed", "bangla"),
    [("busta", "বাসটা"), ("Sylhete", "সিলেটে"), ("officeo", "অফিসও"), ("whatsappe", "হোয়াটসঅ্যাপে")],
)
def test_an_english_word_or_a_name_keeps_its_spelling_before_an_ending(starter, typed, bangla):
    assert starter.transliterate(typed) == word_key(bangla)


@pytest.mark.parametrize(
    ("typed", "bangla"),
    [
        ("avoid", "অ্যাভয়েড"),
        ("stopped", "স্টপড"),
        ("easy", "ইজি"),
        ("problem", "প্রবলেম"),
        ("facebook", "ফেসবুক"),
        ("reports", "রিপোর্টস"),
        ("white", "হোয়াইট"),
    ],
)
def test_an_english_word_among_bangla_ones_has_its_usual_spelling(starter, typed, bangla):
    assert starter.transliterate(f"amar {typed} lagbe").split()[1] == word_key(bangla)


@pytest.mark.parametrize(
    ("typed", "bangla"),
    [
        ("ami khaisi, o gese", "আমি খাইছি, ও গেছে"),
        ("Mymensingh jabo", "ময়মনসিংহ যাবো"),
        ("bisheshkhetre", "বিশেষক্ষেত্রে"),
        ("aste2 bolen", "আস্তে আস্তে বলেন"),
        ("25she march", "25শে মার্চ"),
        ("Dr. Karim", "ড. করিম"),
        ("amar j7 phone", "আমার জে7 ফোন"),
        ("amar ei app to open hoy na", "আমার এই অ্যাপ তো ওপেন হয় না"),
    ],
)
def test_spoken_verbs_names_compounds_and_short_forms_are_written(starter, typed, bangla):
    assert starter.transliterate(typed) == unicodedata.normalize("NFC", bangla)


def test_a_guess_joins_only_letters_that_bangla_joins(reader):
    assert "ক্চ" not in reader.words.model.guess("alokchitrobohul")[1]


def test_an_english_clause_is_not_written_as_bangla_words(starter):
    assert starter.transliterate("I want to take the name") == "আই ওয়ান্ট টু টেক দ্য নেম"


def test_digits_may_stand_for_letters(starter, reader):
    assert starter.transliterate("2mi ki6u dao, 6ta baje") == "তুমি কিছু দাও, 6টা বাজে"
    assert reader.bangla_keys(keys("2mi ki6u dao")) == ["তুমি", "কিছু", "দাও"]


def test_capitals_among_small_letters_are_initials_unless_they_are_a_common_word(starter):
    assert starter.transliterate("NID lagbe NA") == "এনআইডি লাগবে না"


@settings(max_examples=60)
@given(st.lists(st.text("abdeghknorstuwxyAZé'", min_size=1, max_size=70), max_size=5))
def test_no_latin_letter_is_left_and_no_word_is_lost(starter, typed):
    written = starter.transliterate(", ".join(typed))
    assert len(written.split()) == len(typed)
    assert not any(letter.isascii() and letter.isalpha() for letter in written)


@settings(max_examples=60)
@given(st.lists(st.one_of(LATIN_WORDS, st.text(max_size=4)), max_size=8))
def test_every_token_gets_one_key(reader, typed):
    assert len(reader.bangla_keys(typed, romanised=True)) == len(typed)


@given(LATIN_WORDS)
def test_a_latin_cut_keeps_every_letter(word):
    cuts = latin_cuts(word)
    assert cuts
    for classes, syllables in cuts:
        assert ("".join(map("".join, syllables)), len(syllables)) == (word, len(classes))


def test_both_scripts_are_cut_alike():
    assert paired_cuts("ভূমিকম্প", "vumikmpo")[0][0] == "BMKMP"
    assert paired_cuts("ভূমিকম্প", "pani") is None
    assert bangla_cuts("ক1") == []


@pytest.mark.parametrize(("bangla", "latin"), [("খুলনা", "khulna"), ("স্টেশন", "station"), ("লন্ডন", "london")])
def test_a_name_sounds_the_same_in_both_scripts(bangla, latin):
    assert skeleton(bangla) == skeleton(latin)
    assert likeness(bangla, latin) > 0.8 > likeness(bangla, "rajshahi")


def test_an_empty_key_has_no_sound():
    assert sound("") == skeleton("") == ""


@pytest.mark.parametrize(
    ("bijoy", "bangla"),
    [
        ("cvwb", "পানি"),
        ("†g‡q", "মেয়ে"),
        ("cÖ_g  wbe©vPb|\n", "প্রথম  নির্বাচন।\n"),
        ("wb‡`©k", "নির্দেশ"),
        ("¸iæZ¡c~Y© †KŠkj", "গুরুত্বপূর্ণ কৌশল"),
        ("Puv` আর m~h©", "চাঁদ আর সূর্য"),
    ],
)
def test_bijoy_is_converted(starter, bijoy, bangla):
    assert starter.transliterate(bijoy, bijoy=True) == bangla


@given(st.text("wK&©‡†v¨Ö¯^", min_size=1, max_size=8))
def test_broken_bijoy_still_gives_bangla_letters(text):
    assert language_of(from_bijoy(text + "K")) == "bn"


def test_the_model_is_small():
    assert MODEL_FILE.stat().st_size < 3_000_000


def test_plain_english_and_bangla_script_load_no_model(starter_folder):
    program = f"""
import sys, shobdojal
net = shobdojal.open({str(starter_folder)!r}, "memory")
net.similarity("dog", "কুকুর"), net.compare("The school opens on Sunday", "রবিবার স্কুল খুলবে")
sys.exit("shobdojal.text.bangla.roman.model" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0


@pytest.mark.parametrize("link", ["youtu.be/dQw4w9WgXcQ", "Facebook.com/groups/abc", "mopa.gov.bd"])
def test_a_link_without_its_scheme_is_not_transliterated(starter, link):
    assert starter.transliterate(f"ekhane dekho {link}") == f"এখানে দেখো {link}"
