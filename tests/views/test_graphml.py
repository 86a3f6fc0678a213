from itertools import chain

import networkx as nx

from shobdojal.graph import elements
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.records import Relation, Sense, Source, SynsetRecord, Translation
from shobdojal.views.graphml import ATTRIBUTES, RENAMED

ODD = '<a&b>"\x01\ufffe'


def test_networkx_reads_the_export_and_odd_characters_are_kept_apart(run, tmp_path):
    source = Source(
        "tiny",
        "lexicon",
        synsets=[SynsetRecord("bn-1", "n", ["জল"], f"{ODD}\r\n]]>"), SynsetRecord("bn-2", "n", ["তরল"])],
        senses=[Sense("জল", "bn-1"), Sense("তরল", "bn-2")],
        relations=[Relation("HYPERNYM", "bn-1", "bn-2")],
        translations=[Translation("জল", english, 0.5) for english in ("water", "a\x01", "a\\x01", ODD)],
    )
    graph = build_graph([source], tmp_path / "graph", bare=True)
    assert run("export", tmp_path / "out.graphml", "--graph", tmp_path / "graph").returncode == 0

    read, expected = nx.read_graphml(tmp_path / "out.graphml"), elements.to_networkx(graph)
    assert (len(read), read.number_of_edges()) == (len(expected), expected.number_of_edges()) == (8, 7)
    assert read.nodes["bn-1"]["gloss"].startswith('<a&b>"\\x01\\ufffe')
    assert read.nodes["word:জল"] == {"label": "জল", "lang": "bn", "kind": "Word", "r": 0, "g": 106, "b": 78}
    assert read.edges["bn-1", "bn-2"] == {"relation": "HYPERNYM", "instance": False}
    assert read.edges["word:জল", "word:water"] == {"relation": "TRANSLATES_TO", "sources": "tiny", "confidence": 0.5}


def test_every_property_of_the_starter_is_a_declared_attribute(starter):
    graph = starter.graph
    records = chain(elements.words(graph), elements.synsets(graph), (edge.properties for edge in elements.edges(graph)))
    written = {RENAMED.get(name, name) for name in set(chain.from_iterable(records)) - {"key", "id"}}
    assert written <= {name for by_type in ATTRIBUTES.values() for names in by_type.values() for name in names.split()}


def test_a_file_of_another_kind_is_not_overwritten(run, tmp_path):
    (tmp_path / "pairs.csv").write_text("kept")
    done = run("export", tmp_path / "pairs.csv")
    assert (done.returncode, (tmp_path / "pairs.csv").read_text()) == (1, "kept")
    assert ".graphml" in done.stderr
