"""A table of corrections overrules the sources, or is refused by its lines."""

import random

import openpyxl
import pytest

import shobdojal
from shobdojal.errors import ShobdojalError
from shobdojal.graph import elements
from shobdojal.graph.folder import build_graph, open_graph
from shobdojal.loaders.corrections import corrections_in, load_corrections, write_corrections
from shobdojal.loaders.records import Antonym, Source
from tests.handmade import dictionary, wordnet

HEADER = "action,kind,from,to,confidence\n"


def sources():
    synsets = {f"en-{word}-n": word for word in ("animal", "pet", "dog", "cat", "stone")} | {"en-run-v": "run"}
    english = wordnet(
        "wordnet", synsets, [("en-pet-n", "en-animal-n"), ("en-dog-n", "en-pet-n"), ("en-cat-n", "en-pet-n")]
    )
    english.synsets = [synset._replace(name=f"{synset.lemmas[0]}.{synset.pos}.01") for synset in english.synsets]
    words = dictionary({"কুকুর": "dog", "বিড়াল": "cat stone"})
    words.antonyms = [Antonym("কুকুর", "বিড়াল", 0.9)]
    return [english, wordnet("indowordnet", {"bn-1": "প্রাণী"}), words]


@pytest.fixture
def folder(tmp_path):
    return build_graph(sources(), tmp_path / "graph", bare=True).folder


@pytest.fixture
def correct(folder):
    def correct(rows, name="mine.csv"):
        (folder.parent / name).write_text(HEADER + rows, encoding="utf-8")
        shobdojal.build(graph=folder, corrections=[folder.parent / name], bare=True)
        return facts(folder)

    return correct


def facts(folder):
    graph = open_graph(folder)
    marks = {("offensive", word["key"], "") for word in elements.words(graph) if word.get("offensive")}
    return {edge[:3] for edge in elements.edges(graph)} | marks


def test_each_kind_is_added_and_removed(folder, correct):
    before = facts(folder)
    after = correct(
        """add,sense,কুকুর,dog.n.01,0.8
        add,translation,Stone,পাথর
        add,hypernym,en-stone-n,Animal.n.01
        add,antonym,dog,cat
        add,offensive,কুকুর
        remove,sense,Cat,en-cat-n
        remove,translation,বিড়াল,stone
        remove,hypernym,dog.n.01,pet.n.01
        remove,antonym,বিড়াল,কুকুর"""
    )
    assert after - before == {
        ("SENSE", "কুকুর", "en-dog-n"),
        ("TRANSLATES_TO", "পাথর", "stone"),
        ("HYPERNYM", "en-stone-n", "en-animal-n"),
        ("OPPOSITE_OF", "cat", "dog"),
        ("offensive", "কুকুর", ""),
    }
    assert before - after == {
        ("SENSE", "cat", "en-cat-n"),
        ("TRANSLATES_TO", "বিড়াল", "stone"),
        ("HYPERNYM", "en-dog-n", "en-pet-n"),
        ("OPPOSITE_OF", "কুকুর", "বিড়াল"),
    }
    (sense,) = shobdojal.open(folder, "memory").lookup("কুকুর")["senses"]
    assert (sense["source"], sense["confidence"]) == ("mine", 0.8)


def test_a_later_row_or_file_overrules_an_earlier(folder, correct):
    before = facts(folder)
    assert correct("add,translation,পাথর,stone\nremove,translation,পাথর,stone") == before
    assert correct("add,offensive,dog\nremove,hypernym,en-cat-n,en-pet-n") != before
    assert correct("remove,offensive,dog\nadd,hypernym,en-cat-n,en-pet-n", "later.csv") == before


def test_one_sense_is_marked_as_offensive_and_cleared(folder, correct):
    def marked():
        senses = (edge for edge in elements.edges(open_graph(folder)) if edge.type == "SENSE")
        return {edge.end: edge.properties["confidence"] for edge in senses if edge.properties.get("offensive")}

    found = correct("add,offensive,cat,pet.n.01\nadd,sense,cat,pet.n.01,0.7\nadd,offensive,stone,en-stone-n")
    assert marked() == {"en-pet-n": 0.7, "en-stone-n": 1}
    assert {word for kind, word, _ in found if kind == "offensive"} == {"stone"}  # It has no other sense.
    correct("remove,offensive,cat,en-pet-n", "later.csv")
    assert marked() == {"en-stone-n": 1}
    correct("remove,offensive,stone", "later.csv")
    assert marked() == {"en-pet-n": 0.7}


def test_an_edge_can_be_turned_round_in_any_order(correct):
    assert ("HYPERNYM", "en-pet-n", "en-dog-n") in correct(
        "add,hypernym,en-pet-n,en-dog-n\nremove,hypernym,en-dog-n,en-pet-n"
    )


def test_kept_corrections_outlive_their_file_and_never_block_a_build(folder, correct):
    correct("remove,translation,বিড়াল,stone\nadd,sense,কুকুর,dog.n.01")
    (folder.parent / "mine.csv").unlink()
    shobdojal.build(graph=folder, without=["dictionary"], bare=True)
    assert ("SENSE", "কুকুর", "en-dog-n") in facts(folder)
    (folder.parent / "more.csv").write_text("বিড়াল,stone\nবিড়াল,cat\n", encoding="utf-8")
    shobdojal.build(graph=folder, dictionaries=[folder.parent / "more.csv"], bare=True)
    assert {end for kind, _, end in facts(folder) if kind == "TRANSLATES_TO"} == {"cat"}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("delete,sense,dog,en-dog-n", "the action is 'delete', not add or remove"),
        ("add,synonym,dog,cat", "the kind is 'synonym'"),
        ("add,sense,dog", "`to` is empty"),
        ('add,translation,কুকুর,"hound, cur"', "give each its own row"),
        ("add,sense,????,en-dog-n", "CSV UTF-8"),
        ("add,sense,#NAME?,en-dog-n", "which is no word"),
        ("add,translation,কুকুর,#N/A", "which is no word"),
        ("add,translation,কুকুর,hound/cur", "give each its own row"),
        ("add,offensive,dog,cat", "no synset cat"),
        ("add,offensive,dog,cat.n.01", "no source has this sense"),
        ("add,sense,dog,en-dog-n,90", "not a number above 0"),
        ("add,sense,dog,dog.n.07", "no synset dog.n.07"),
        ("add,sense,dog,bn-1", "not a Bangla word"),
        ("add,translation,dog,cat", "a Bangla word and an English one"),
        ("add,antonym,dog,Dog", "its own antonym"),
        ("add,antonym,dog,kat", "no source has the word kat"),
        ("remove,offensive,kat", "no source has the word kat"),
        ("remove,sense,dog,en-cat-n", "no source has this sense"),
        ("remove,translation,কুকুর,cat", "no source has this translation"),
        ("remove,hypernym,en-dog-n,en-animal-n", "no source has this hypernym"),
        ("add,hypernym,en-run-v,en-dog-n", "differ in part of speech"),
        ("add,hypernym,bn-1,en-dog-n", "different wordnets"),
        ("add,hypernym,en-dog-n,en-dog-n", "close a cycle"),
        ("add,hypernym,animal.n.01,stone.n.01", "cycle: animal.n.01 > stone.n.01 > dog.n.01 > pet.n.01 > animal.n.01"),
    ],
)
def test_a_faulty_row_is_refused_by_its_line_and_the_graph_stays(folder, correct, row, message):
    before = open_graph(folder).hash
    with pytest.raises(ShobdojalError, match=f"mine.csv, line 4: .*{message}"):
        correct(f"add,hypernym,en-stone-n,en-dog-n\n\n{row}\n")
    assert open_graph(folder).hash == before


def test_a_table_as_a_spreadsheet_saves_it(tmp_path):
    text = (
        "My corrections\r\n\r\nNote; Kind ;ACTION;From;To;Confidence\r\nchecked;Sense;Add;কুকুর;en-dog-n;০,৮\r\n;;;;;\r\n"
    )
    (tmp_path / "a.csv").write_text(text, encoding="utf-16", newline="")
    assert [row[:5] for row in corrections_in(load_corrections(tmp_path / "a.csv"))] == [
        ("add", "sense", "কুকুর", "en-dog-n", 0.8)
    ]


def test_a_table_without_the_header_says_what_it_needs(tmp_path):
    (tmp_path / "a.csv").write_text("add,sense,dog,en-dog-n\n")
    with pytest.raises(ShobdojalError, match="action,kind,from,to"):
        load_corrections(tmp_path / "a.csv")


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx", "json", "jsonl"])
def test_what_is_written_is_read_back(tmp_path, ending):
    choose = random.Random(ending).choice
    words = ["null", "NA", "1984", "007", "a,b", 'say "a"', "#tag", "-ish", "=1", "it's", "a;b", "true"]
    source = Source("", "corrections", antonyms=[Antonym(word, "ক", choose([1.0, 0.25])) for word in words])
    write_corrections(rows := list(corrections_in(source)), tmp_path / f"a.{ending}")
    assert list(corrections_in(load_corrections(tmp_path / f"a.{ending}"))) == rows


def test_a_removed_antonym_is_not_derived_again(tmp_path):
    (tmp_path / "mine.csv").write_text(HEADER + "remove,antonym,ভালো,খারাপ\n", encoding="utf-8")
    shobdojal.build(graph=tmp_path / "graph", corrections=[tmp_path / "mine.csv"])
    net = shobdojal.open(tmp_path / "graph")
    antonyms = [found.word for found in net.related("ভালো", "antonym")]
    assert "খারাপ" not in antonyms
    assert "মন্দ" in antonyms
    assert "ভালো" not in [found.word for found in net.related("খারাপ", "antonym")]


def test_an_edited_table_overrules_a_later_one_only_for_a_changed_row(folder, correct):
    before = facts(folder)
    correct("add,offensive,dog")
    correct("remove,offensive,dog\nremove,offensive,cat", "later.csv")
    assert correct("add,offensive,dog\nadd,offensive,stone") == before | {("offensive", "stone", "")}
    assert ("offensive", "cat", "") in correct("add,offensive,cat")


def test_the_named_sheet_of_a_workbook_is_read(folder):
    book = openpyxl.Workbook()
    for sheet, word in ((book.active, "dog"), (book.create_sheet("cats"), "cat")):
        sheet.append(HEADER.strip().split(","))
        sheet.append(["add", "offensive", word])
    book.save(file := folder.parent / "mine.xlsx")
    shobdojal.build(graph=folder, corrections=[file], sheet="cats")
    assert {word for kind, word, _ in facts(folder) if kind == "offensive"} == {"cat"}


def test_a_misspelt_column_of_confidences_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text("action,kind,from,to,confidance\nadd,sense,dog,en-dog-n,0.2\n")
    with pytest.raises(ShobdojalError, match="'confidance'"):
        load_corrections(tmp_path / "a.csv")
