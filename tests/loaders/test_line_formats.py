import math
import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.indowordnet import load_indowordnet
from shobdojal.loaders.information_content import load_information_content
from shobdojal.loaders.links import load_links
from shobdojal.loaders.omw import load_omw
from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.records import Relation, SynsetRecord
from shobdojal.loaders.starter import STARTER_FOLDER
from tests.loaders.samples import INDOWORDNET, LINKED_TABLE, tarball, write_file, write_files

GOOD_FILES = {
    load_indowordnet: LINKED_TABLE,
    load_omw: "00000001-n\tben:lemma\tজল\n",
    load_links: "2,NOUN,2121620,NOUN,Direct\n",
    load_information_content: "wnver::x\n1n 8 ROOT\n2n 2\n",
}


def test_the_bundle_gives_each_relation_once_and_in_its_direction(tmp_path):
    source = load_indowordnet(write_files(tmp_path, INDOWORDNET))
    assert source.synsets[0] == SynsetRecord("bn-1", "n", ["প্রাণী", "জীব"], 'যার প্রাণ আছে; "সব প্রাণী খায়"')
    assert [relation[:3] for relation in sorted(source.relations)] == [
        ("ALSO_SEE", "bn-2", "bn-3"),
        ("CAUSES", "bn-6", "bn-5"),
        ("HYPERNYM", "bn-2", "bn-1"),
        ("HYPERNYM", "bn-3", "bn-1"),
        ("PART_OF", "bn-4", "bn-2"),
        ("PART_OF", "bn-4", "bn-3"),
    ]


def test_a_tarball_is_read_without_being_unpacked(tmp_path):
    folder = load_indowordnet(write_files(tmp_path / "folder", INDOWORDNET))
    path = write_file(tmp_path, "inner/iwn.tar.gz", tarball(INDOWORDNET, "../outside"))
    assert load_indowordnet(path) == folder
    assert not list(tmp_path.rglob("outside"))
    path.write_bytes(path.read_bytes()[:-150])
    with pytest.raises(ShobdojalError, match=r"iwn\.tar\.gz"):
        load_indowordnet(path)


def test_bad_lines_of_the_bundle_are_named(tmp_path):
    files = INDOWORDNET | {
        "synset_relations/hypernymy.noun": "2\t1\n3\tx\n",
        "synset_relations/ability_verb.noun": "2\t5",
    }
    files["synsets/all.bengali"] += "7\tnull\tnull\tnoun\n8\tভাঙা\n"
    source = load_indowordnet(write_files(tmp_path, files))
    assert len(source.synsets) == 6
    assert source.dropped.examples == {
        "malformed line": ["synsets/all.bengali:7", "synsets/all.bengali:8", "synset_relations/hypernymy.noun:2"],
        "relation of a kind that the graph lacks": ["synset_relations/ability_verb.noun:1"],
    }


def test_the_linked_table_is_read_by_column_name(tmp_path):
    source = load_indowordnet(write_file(tmp_path, "linked.tsv", LINKED_TABLE))
    assert source.synsets == [
        SynsetRecord("bn-2", "n", ["বিড়াল", "মার্জার"], "একটি প্রাণী"),
        SynsetRecord("bn-3", "n", ["কুকুর"], 'একটি "পোষা" প্রাণী'),
    ]
    assert not source.relations
    assert not source.dropped.counts


def test_a_line_with_two_parts_of_speech_takes_the_first(tmp_path):
    lines = '1\tদয়ালু\tদয়া আছে\tadjective:""\tnoun\n2\tহাসা\tমুখে\tহাসি\tverb\tnoun\n'
    source = load_indowordnet(write_files(tmp_path, {"synsets/all.bengali": lines}))
    assert source.synsets == [
        SynsetRecord("bn-1", "a", ["দয়ালু"], "দয়া আছে"),
        SynsetRecord("bn-2", "v", ["হাসা"], "মুখে হাসি"),
    ]


def test_a_quoted_line_break_in_the_linked_table_loses_no_row(tmp_path):
    rows = '80\t4\tNOUN\t"লেজ,\r\nপুচ্ছ"\t"দেহের\nঅংশ"\n81\t5\tVERB\tহাসা\t"খোলা\n82\t6\tVERB\tকাঁদা\tদুঃখে\n'
    source = load_indowordnet(write_file(tmp_path, "linked.tsv", LINKED_TABLE + rows))
    assert source.synsets[2] == SynsetRecord("bn-4", "n", ["লেজ", "পুচ্ছ"], "দেহের অংশ")
    assert (len(source.synsets), source.licence, source.dropped.counts) == (5, "CC BY-NC-SA 4.0", {})


def test_links_are_padded_and_typed(tmp_path):
    source = load_links(write_file(tmp_path, "links.csv", "2,NOUN,2121620,NOUN,Direct\n9\tVERB\t7\tVERB\tHypernymy\n"))
    assert source.relations == [
        Relation("EQUIVALENT", "bn-2", "en-02121620-n"),
        Relation("NARROWER_THAN", "bn-9", "en-00000007-v"),
    ]
    assert source.licence == "not stated"  # Only named like CFILT's.


@pytest.mark.parametrize(("project", "words"), [("cldr", ["মার্চ"]), ("Mine", ["মার্চ", "মা"])])
def test_only_cldr_has_abbreviations(tmp_path, project, words):
    lines = f"# {project}\tben\thttp://example.org\tCC0\n00000001-s\tben:lemma\tমার্চ\n00000001-s\tlemma\tমা\n"
    source = load_omw(write_file(tmp_path, "wn.tab", lines + "00000001-s\tben:def\t0\tএকটি মাস\n"))
    assert [sense[:2] for sense in source.senses] == [(word, "en-00000001-a") for word in words]
    assert source.licence == ("Unicode licence" if project == "cldr" else "CC0")


def test_information_content_leaves_out_unseen_synsets(tmp_path):
    path = write_file(tmp_path, "ic.dat", "wnver::x\n1n 8 ROOT\n2n 2\n3n 0\n1v 1 ROOT\n2v 3 ROOT\n")
    assert dict(load_information_content(path).figures) == pytest.approx(
        {
            "en-00000001-n": 0,
            "en-00000002-n": math.log(4),
            "en-00000001-v": math.log(4),
            "en-00000002-v": math.log(4 / 3),
        }
    )


@pytest.mark.parametrize("load", GOOD_FILES)
def test_a_bom_crlf_and_a_bad_line_do_no_harm(tmp_path, load):
    good = load(write_file(tmp_path, "file", GOOD_FILES[load]))
    source = load(write_file(tmp_path, "file", f"\ufeff{GOOD_FILES[load]}oops\n".replace("\n", "\r\n")))
    assert source.dropped.examples == {"malformed line": [f"file:{len(GOOD_FILES[load].splitlines()) + 1}"]}
    source.dropped, source.sha256 = good.dropped, good.sha256
    assert source == good


@pytest.mark.parametrize("load", GOOD_FILES)
def test_a_file_of_another_kind_is_refused(tmp_path, load):
    for text in ("", b"\x89PNG\0\xff" * 200, *(text for other, text in GOOD_FILES.items() if other is not load)):
        with pytest.raises(ShobdojalError, match="wrong is not"):
            load(write_file(tmp_path, "wrong", text))


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(list(GOOD_FILES)), st.integers(0, 200), st.binary(max_size=8) | st.text().map(str.encode))
def test_any_damage_gives_records_or_a_refusal(tmp_path_factory, load, place, noise):
    content = GOOD_FILES[load].encode()
    with suppress(ShobdojalError):
        source = load(write_file(tmp_path_factory.mktemp("damaged"), "file", content[:place] + noise + content[place:]))
        assert source.senses or source.relations or source.figures


def test_the_real_bangla_wordnet_and_links(data, tmp_path):
    source = load_indowordnet(data / "iwn_data")
    assert len(source.synsets) == 36_238
    assert sum(sense.word == "দিন" for sense in source.senses) == 10
    renamed = load_links(shutil.copy(data / "links/links.csv", tmp_path / "copy.txt"))
    assert (len(renamed.relations), renamed.licence) == (17_325, "CC BY-NC-SA 4.0")


def test_the_starter_has_the_real_omw_without_abbreviations(data):
    for path in (data / "nltk_data/corpora/extended_omw").glob("*/*.tab"):
        assert read_packed(STARTER_FOLDER / f"{path.stem}.zip") == load_omw(path)
    words = {sense.word for sense in read_packed(STARTER_FOLDER / "wn-cldr-ben.zip").senses}
    assert {"মার্চ", "মে"} <= words
    assert not {"মা", "সে"} & words


def test_real_information_content_is_nltks(data, monkeypatch):
    import nltk

    monkeypatch.setattr(nltk.data, "path", [str(data / "nltk_data")])
    counts = nltk.corpus.wordnet_ic.ic("ic-brown.dat")
    expected = {
        f"en-{offset:08d}-{pos}": -math.log(count / counts[pos][0])
        for pos in counts
        for offset, count in counts[pos].items()
        if offset
    }
    assert dict(load_information_content(data / "nltk_data/corpora/wordnet_ic/ic-brown.dat").figures) == expected
