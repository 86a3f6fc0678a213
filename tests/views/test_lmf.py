import gzip
import sys

import pytest
import wn
import wn.validate

import shobdojal
from shobdojal import ShobdojalError
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.lmf import load_lmf, wordnet_ids
from shobdojal.loaders.records import Antonym, Relation, Sense, Source, SynsetRecord, Tag
from tests.handmade import wordnet
from tests.in_process import invoke

BEING, KIN, UNCLE, AUNT, DOG = (f"en-{offset:08}-n" for offset in (4475, 10235549, 10736091, 9823502, 2084071))
HEADER = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
"""
LEXICON = f"""{HEADER}<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="mine" label="My words" language="bn-BD" email="" license="CC0" version="1">
  <LexicalEntry id="e1"><Lemma writtenForm="কুত্তা" partOfSpeech="n"/>
    <Sense id="s1" synset="mine-1" confidenceScore="0.7"/><Sense id="s2" synset="mine-9"/></LexicalEntry>
  <LexicalEntry id="e2"><Lemma writtenForm="সরাইল" partOfSpeech="n"/><Sense id="s3" synset="mine-2"/></LexicalEntry>
  <LexicalEntry id="e3"><Lemma writtenForm="kutta" partOfSpeech="n"/><Sense id="s4" synset="mine-1"/></LexicalEntry>
  <Synset id="mine-1" ili="i46360" partOfSpeech="n"><SynsetRelation relType="hyponym" target="mine-2"/></Synset>
  <Synset id="mine-2" ili="" partOfSpeech="n"><Definition>a hound of Sarail</Definition></Synset>
</Lexicon></LexicalResource>
"""


def written(folder, text, name="mine.xml"):
    (folder / name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return folder / name


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lmf")
    english = wordnet(
        "wordnet",
        {BEING: "being", KIN: "kin", UNCLE: "uncle", AUNT: "aunt", DOG: "dog"},
        [(KIN, BEING), (UNCLE, KIN), (AUNT, KIN)],
    )
    ours = Source(
        "ours",
        "senses",
        "CC0",
        synsets=[
            SynsetRecord("bn-mothers-brother-n", "n", ["মামা"], "mother's <brother> & no other"),
            SynsetRecord("bn-in-law-n", "n", ["বেয়াই"], "an in-law"),
        ],
        senses=[
            Sense("বেয়াই", "bn-in-law-n"),
            Sense("জীব", BEING),
            Sense("কাকা", UNCLE, 1, confidence=0.9),
            Sense("কাকা", BEING, 2, confidence=0.1),
            Sense("কাকি", AUNT, offensive=True),
            Sense("মামা", "bn-mothers-brother-n"),
        ],
        relations=[Relation("HYPERNYM", "bn-mothers-brother-n", UNCLE), Relation("HYPERNYM", "bn-in-law-n", KIN)],
        antonyms=[Antonym("কাকা", "কাকি", 0.8)],
        tags=[Tag("জীব", "offensive")],
    )
    added = [wordnet("indowordnet", {"bn-1": "গোপন কাকা"}), load_lmf(written(folder, LEXICON))]
    build_graph([english, ours, *added], folder / "graph", bare=True)
    done = invoke("export", folder / "out.xml", graph=folder / "graph")
    assert done.returncode == 0, done.stderr
    return folder / "out.xml", done.stderr


def test_wn_validates_and_walks_the_export(exported, tmp_path):
    (lexicon,) = wn.lmf.load(exported[0], None)["lexicons"]
    assert not any(check["items"] for check in wn.validate.validate(lexicon, progress_handler=None).values())
    wn.config.data_directory = tmp_path
    wn.add(exported[0], progress_handler=None)
    loaded = wn.Wordnet("shobdojal")
    (path,) = loaded.synsets("মামা")[0].hypernym_paths()
    assert [synset.lemmas() for synset in path] == [["কাকা"], ["জীব"]]
    (sense,) = loaded.senses("কাকা")
    assert [other.word().lemma() for other in sense.get_related("antonym")] == ["কাকি"]


def test_indowordnet_is_left_out_and_the_user_is_told(exported):
    file, notes = exported
    assert "গোপন" not in file.read_text(encoding="utf-8")
    assert "IndoWordNet is left out" in notes and "ours: CC0" in notes


def test_the_export_loads_again_with_its_marks(exported):
    source = load_lmf(exported[0])
    senses = {sense.word: sense for sense in source.senses}
    assert senses["কাকা"].confidence == 0.9 and senses["কাকি"].offensive and source.tags == [Tag("জীব", "offensive")]
    assert Antonym("কাকা", "কাকি", 0.8) in source.antonyms and not source.dropped.counts
    assert SynsetRecord("bn-mothers-brother-n", "n", ["মামা"], "mother's <brother> & no other") in source.synsets


def test_a_hypernym_without_a_bangla_word_comes_back_as_it_was(exported):
    relations = load_lmf(exported[0]).relations
    assert {each.end for each in relations if each.start == "bn-in-law-n"} == {KIN}


def test_interlingual_ids_are_the_indexs_own(data, starter):
    rows = (line.split("\t") for line in (data / "open/cili-pwn30.tsv").read_text().splitlines()[1:])
    assert wordnet_ids() == {ili: f"en-{synset.replace('-s', '-a')}" for ili, synset in rows}
    assert all(starter.synset(id).ili == ili for ili, id in list(wordnet_ids().items())[::500])


def test_a_lexicon_joins_wordnet_by_its_interlingual_ids(exported):
    net = shobdojal.open(exported[0].with_name("graph"), "memory")
    (hound,) = net.synsets("সরাইল")
    assert hound.gloss == "a hound of Sarail" and hound.hypernyms() == net.synsets("কুত্তা") == net.synsets("dog")


def test_a_compressed_lexicon_is_read_and_its_faults_are_counted(tmp_path):
    source = load_lmf(written(tmp_path, LEXICON, "mine.xml.gz"))
    assert (source.name, source.licence, source.senses[0]) == ("mine", "CC0", Sense("কুত্তা", DOG, 1, confidence=0.7))
    assert dict(source.dropped.counts) == {"sense of a synset that is not there": 1, "word not in Bangla script": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word,synset\n", "is not WN-LMF"),
        (LEXICON[:400], "line"),
        (LEXICON.replace(' license="CC0"', ""), "license"),
        (LEXICON.replace("bn-BD", "hi"), "its languages are: hi"),
        (LEXICON.replace('synset="mine-', 'synset="other-'), "no usable sense"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(ShobdojalError, match=cause):
        load_lmf(written(tmp_path, text))


def test_without_wn_the_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "wn", None)
    with pytest.raises(ShobdojalError, match=r"shobdojal\[lmf\]"):
        load_lmf(written(tmp_path, LEXICON))
