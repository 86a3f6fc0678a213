import pytest

from shobdojal.errors import ShobdojalError
from shobdojal.files.layout import Layout
from shobdojal.loaders.dictionary import MUSE_CONFIDENCE, load_dictionary
from shobdojal.text.keys import word_key


@pytest.fixture
def load(tmp_path):
    def load(text, layout=None):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        return load_dictionary(tmp_path / "mine.txt", layout)

    return load


def pairs(source):
    return [(bangla, english) for bangla, english, _ in source.translations]


@pytest.mark.parametrize(
    "text",
    [
        "বন্যা\tflood\nবন্যা\tspate\nবরফ কল\tice plant\n",
        "\ufeff|flood|বন্যা\n|spate|বন্যা\n|ice.plant|বরফ কল\n",
        'Bangla,English\nবন্যা,"flood, spate"\nবরফ কল,ice plant\n',
        "বাংলা,English\nবন্যা,flood,spate\nবরফ কল,ice plant\n",
        "বন্যা,flood,spate\nবরফ কল,ice plant\n",
        "flood:NN\tবন্যা\nspate:NN\tবন্যা\nice plant:NN\tবরফ কল\n",
        "বন্যা:NN,flood/NN\nবন্যা:NN,spate#n\nবরফ কল,ice plant_NOUN\n",
        "বন্যা\tflood.n.01\nবন্যা\tspate:noun\nবরফ কল\tice plant:n\n",
        "বন্যা,flood;spate\nবরফ কল,ice plant\n",
        "বন্যা;flood, spate\nবরফ কল;ice plant\n",
        "বন্যা flood, spate\nবরফ কল ice plant\n",
        "flood/spate = বন্যা\nice plant - বরফ কল\n",
        "বন্যা (বি.): 1. flood 2. spate\nবরফ কল: n. ice plant (a factory, not a herb)\n",
        "flood\tnoun\tবন্যা (N)\nspate\tnoun\tবন্যা (N)\nice plant\tnoun\tবরফ কল (N)\n",
        "বন্যা,flood,checked\nspate,বন্যা,checked\nবরফ কল,ice plant,checked\n",
        "id,word,sound,meaning,remarks\n1,বন্যা,bonna,flood; spate,old\n2,বরফ কল,borof kol,ice plant,new\n",
        "english,উচ্চারণ,অর্থ\nflood,ফ্লাড,বন্যা\nspate,স্পেট,বন্যা\nice plant,আইস প্লান্ট,বরফ কল\n",
        "শব্দ,transliteration,gloss\nবন্যা,bonna,flood; spate\nবরফ কল,borof kol,ice plant\n",
        "word,অর্থ\nflood,বন্যা\nspate,বন্যা\nice plant,বরফ কল\n",
        "bn,en1,en2\nবন্যা,flood,spate\nবরফ কল,ice plant,\n",
        '{"bn": "বন্যা", "en": ["flood", "spate"]}\n{"bn": "বরফ কল", "en": ["ice plant"]}\n',
    ],
    ids=ascii,
)
def test_every_way_of_keeping_a_dictionary_gives_the_same_pairs(load, text):
    source = load(text)
    assert pairs(source) == [("বন্যা", "flood"), ("বন্যা", "spate"), ("বরফ কল", "ice plant")]
    assert not source.dropped.counts


def test_a_first_entry_that_could_be_a_header_is_reported_and_can_be_kept(load, caplog):
    text = "শব্দ,word\nযাওয়া,to go\nনাল,null\n"
    assert pairs(load(text)) == [("যাওয়া", "go"), ("নাল", "null")]
    assert "header=False" in caplog.text
    assert pairs(load(text, Layout(header=False)))[0] == ("শব্দ", "word")


def test_a_third_language_is_not_english(load):
    source = load("নদী,नदी,river\nবই,किताब,book\n")
    assert (pairs(source), source.dropped.counts) == ([("নদী", "river"), ("বই", "book")], {"not a word": 2})


def test_definitions_and_broken_rows_are_dropped_and_counted(load):
    source = load("day\tদিন, সূর্য ওঠা থেকে ডোবা পর্যন্ত সময়\nboat\tনদী, খাল ও বিলে চলার ছোট কাঠের যান।\nnight\t\nsun}\tসূর্য\n")
    assert pairs(source) == [("দিন", "day")]
    assert source.dropped.examples == {
        "definition in place of a word": ["mine.txt:1", "mine.txt:2"],
        "row without both languages": ["mine.txt:3"],
        "not a word": ["mine.txt:4"],
    }


@pytest.mark.parametrize(
    "bangla",
    ["এবং cries", "গ্লোব trotter", "উগ্র মদ্যবিশেষ", "ধরা যায় এমন", "খড় ইত্যাদির গাদা", "ঘরের ছাদের ভিতরের দিক", "অতৃপ্তিেিবাধ"],
    ids=ascii,
)
def test_a_description_or_a_garbled_word_is_no_translation(load, bangla):
    source = load(f"day\tদিন\nthing\t{bangla}\n")
    assert (pairs(source), source.dropped.counts.total()) == ([("দিন", "day")], 1)


def test_long_names_acronyms_and_alternatives_are_kept(load):
    entries = [
        ("ব্রিটিশ ইস্ট ইন্ডিয়া কোম্পানি", "british east india company"),
        ("ভিটামিন C", "vitamin c"),
        ("মনে করিয়ে দেওয়া", "remind"),
    ]
    text = "".join(f"{bangla}\t{english}\n" for bangla, english in entries) + "ভিতরে\tinside/in\n"
    assert pairs(load(text)) == [*entries, ("ভিতরে", "inside"), ("ভিতরে", "in")]


def test_the_faults_of_an_old_font_are_mended_and_sound_words_left_alone(load):
    meant = {"রাজি হত্তয়া": "রাজি হওয়া", "ত্তজন": "ওজন", "যদিত্ত": "যদিও", "পঁচম": "পঞ্চম", "নি: সন্তান": "নিঃসন্তান"}
    meant |= {word: word for word in ("চিত্ত", "উত্তর", "পঁচিশ", "আয়ত্ত")}
    source = load("".join(f"word\t{given}\n" for given in meant))
    assert [word_key(bangla) for bangla, _ in pairs(source)] == list(map(word_key, meant.values()))


def test_columns_can_be_chosen(load, caplog):
    text = "দিন,din,day\nরাত,rat,night\n"
    load(text)
    assert "`columns=`" in caplog.text
    assert pairs(load(text, Layout(columns=("1", "3")))) == [("দিন", "day"), ("রাত", "night")]


def test_a_column_of_sources_holds_no_translations(load):
    text = "Word,Meaning,Source\nদিন,day,Rahim\nরাত,night,Karim\n"
    assert pairs(load(text)) == [("দিন", "day"), ("রাত", "night")]


def test_a_dictionary_without_bangla_is_refused(load):
    with pytest.raises(ShobdojalError, match="Bijoy"):
        load("cvwb\twater\n")


def test_the_published_dictionaries_and_the_confidence_of_muse(data):
    ankur, kamal, muse = (load_dictionary(path) for path in sorted((data / "dictionaries").iterdir()))
    assert [source.licence for source in (ankur, kamal, muse)] == ["GPL-3.0", "GPL-3.0", "CC BY-NC 4.0"]
    assert [bangla for bangla, english in pairs(kamal) if english == "species"][:2] == ["প্রজাতি", "কুল"]

    by_people, by_machine = (
        {(word_key(bangla), word_key(english)) for bangla, english in listed}
        for listed in (pairs(ankur) + pairs(kamal), pairs(muse))
    )
    known = {word for pair in by_people for word in pair}
    judged = {pair for pair in by_machine if known.issuperset(pair)}
    assert len(judged & by_people) / len(judged) == pytest.approx(MUSE_CONFIDENCE, abs=0.005)
    assert {translation.confidence for translation in muse.translations} == {MUSE_CONFIDENCE}
    assert {translation.confidence for translation in kamal.translations} == {1}
