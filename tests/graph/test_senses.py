"""How a graph keeps senses, tags, antonyms and marks, and how one source takes away what another says."""

import csv
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.graph.build import assembly
from shobdojal.graph.build.spellings import Spellings
from shobdojal.graph.folder import build_graph, open_graph
from shobdojal.loaders.records import Antonym, Relation, Removal, Sense, Source, SynsetRecord, Tag
from shobdojal.text.keys import key_fault, word_key
from tests.handmade import dictionary, dropped, wordnet

SYNSETS = {"en-1-n": "kin", "en-2-n": "uncle", "en-3-n": "rate", "en-4-v": "lose", "en-5-n": "necklace chain"}


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly, "_check_offsets", lambda *sources: None)  # These ids are no offsets.
    return lambda *sources: build_graph(
        [wordnet("wordnet", SYNSETS, [("en-2-n", "en-1-n")]), *sources], tmp_path, bare=True
    )


def senses_of(graph, key):
    """Commonest first: each synset's id, its confidence and its source."""
    table, word = graph.senses, graph.word_index(key)
    return [
        (
            graph.synset_ids[table.synset[row]],
            round(float(table.confidence[row]), 2),
            graph.source_name(table.source[row]),
        )
        for row in sorted(range(table.starts[word], table.starts[word + 1]), key=table.order.__getitem__)
    ]


def test_order_runs_across_parts_of_speech_and_unranked_senses_come_last(build):
    ours = Source("ours", "senses", senses=[Sense("হার", "en-3-n", 2, 0, 0.9), Sense("হার", "en-4-v", 1, 0, 0.5)])
    graph = build(wordnet("indowordnet", {"bn-1": "হার"}), ours)
    assert [synset for synset, _, _ in senses_of(graph, "হার")] == ["en-4-v", "en-3-n", "bn-1"]


def test_a_sense_given_twice_keeps_its_rank_and_takes_the_surer_source(build):
    ours = Source("ours", "senses", senses=[Sense("হার", "en-5-n", 1, 0, 0.4), Sense("হার", "en-3-n", 2, 0, 0.9)])
    omw = Source("omw", "omw", senses=[Sense("হার", synset, confidence=0.8) for synset in ("en-3-n", "en-5-n")])
    assert senses_of(build(ours, omw), "হার") == [("en-5-n", 0.8, "omw"), ("en-3-n", 0.9, "ours")]


def test_a_concept_of_our_own_joins_wordnets_hierarchy_and_is_no_bangla_wordnet(build):
    ours = Source("ours", "senses", synsets=[SynsetRecord("bn-mothers-brother-n", "n", ["মামা"])])
    ours.senses, ours.relations = (
        [Sense("মামা", ours.synsets[0].id)],
        [Relation("HYPERNYM", ours.synsets[0].id, "en-2-n")],
    )
    graph = build(ours)
    concept = graph.synset_index("bn-mothers-brother-n")
    assert (graph.synset_names[concept], graph.depth[concept]) == ("মামা.n.01", 2)
    assert graph.manifest["counts"]["bn_synsets"] == 0


def test_a_lexicon_removes_only_the_multilingual_wordnets_senses(build):
    wrong = [Sense("হার", "en-1-n"), Sense("হার", "en-3-n")]
    ours = Source("ours", "senses", removals=[Removal("sense", "হার", "en-1-n"), Removal("sense", "হার", "en-2-n")])
    graph = build(Source("omw", "omw", senses=wrong), Source("users", "senses", senses=[Sense("হার", "en-2-n")]), ours)
    assert [synset for synset, _, _ in senses_of(graph, "হার")] == ["en-2-n", "en-3-n"]
    assert dropped(graph, "omw") == {"sense removed by ours": 1}


def test_tags_antonyms_and_marks_are_kept_by_word(build):
    ours = Source("ours", "senses", senses=[Sense("ধন", "en-3-n"), Sense("ধন", "en-5-n", offensive=True)])
    ours.tags = [Tag("আর", "conj", True), Tag("আর", "part"), Tag("গালি", "offensive")]
    ours.antonyms = [Antonym("হার", "জিত", 0.8), Antonym("জয়", "হার", 0.9), Antonym("হার", "হার")]
    graph = build(ours)
    index, table = graph.word_index, graph.antonyms
    assert (graph.tags(index("আর")), graph.leading_tag(index("আর"))) == (["conj", "part"], "conj")
    assert np.flatnonzero(graph.word_offensive).tolist() == [index("গালি")]
    assert graph.senses.synset[graph.senses.offensive].tolist() == [graph.synset_index("en-5-n")]
    opposites = table.other[table.starts[index("হার")] : table.starts[index("হার") + 1]]
    assert opposites.tolist() == [index(word_key("জয়")), index("জিত")]
    assert dropped(graph, "ours") == {"antonym of itself": 1}


def test_a_dictionary_that_others_seldom_confirm_counts_for_less(build):
    words = [f"শব্দ{number}" for number in range(300)]
    usual = dict.fromkeys(words, "rate")
    graph = build(dictionary(usual, "one"), dictionary(usual, "two"), dictionary(dict.fromkeys(words, "kin"), "loose"))
    table = graph.translations
    rows = slice(*table.starts[graph.word_index(words[0]) :][:2])
    assert table.votes[rows].tolist() == pytest.approx([2, 0.4])
    assert table.confidence[rows].tolist() == [1, 1]


def test_a_graph_of_format_1_has_certain_senses_and_no_marks():
    graph = open_graph(Path(__file__).with_name("format_1"))
    assert set(graph.senses.confidence.tolist()) == {1}
    assert not (graph.word_offensive.any() or len(graph.antonyms.word) or graph.tags(0) or graph.leading_tag(0))
    row = int(np.flatnonzero(graph.word_language[graph.senses.word] == 0)[0])
    assert row in graph.bangla_sense_rows(graph.senses.synset[row])


def test_interlingual_ids_are_the_published_ones(starter, data):
    graph = starter.graph
    with (data / "open/cili-pwn30.tsv").open(newline="") as file:
        published = {
            f"en-{row['synset'].replace('s', 'a')}": row["ili"] for row in csv.DictReader(file, delimiter="\t")
        }
    assert {id: ili for number, id in enumerate(graph.synset_ids) if (ili := graph.ili(number))} == published


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("aΣ_ |\0\t\u200dত্থোে\u09bcয\udcff", max_size=5) | st.just("ক" * 400), max_size=6))
def test_keys_made_in_bulk_are_those_made_one_by_one(words):
    spellings = Spellings()
    spellings.learn(words)
    assert spellings.keys == {word: word_key(word) for word in words if not key_fault(word_key(word))}
