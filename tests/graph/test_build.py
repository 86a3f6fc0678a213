import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shobdojal import GraphError
from shobdojal.graph import elements
from shobdojal.graph.build.hierarchy import ancestor_table, cycle_closers, depths, upward_matrix
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.records import Relation, Source, Vectors
from tests.handmade import dictionary, dropped, wordnet

edge_lists = st.lists(
    st.tuples(st.integers(0, 7), st.integers(0, 7)).filter(lambda edge: edge[0] != edge[1]), max_size=20
)


@given(edge_lists)
def test_only_edges_on_cycles_are_removed_and_none_is_left(edges):
    upward = nx.DiGraph(edges)
    for start, end in cycle_closers(list(upward.edges), 8):
        upward.remove_edge(start, end)
        assert nx.has_path(nx.DiGraph(edges), end, start)
    assert nx.is_directed_acyclic_graph(upward)


@given(edge_lists)
def test_stored_distances_are_the_shortest_and_depths_the_longest(edges):
    upward = nx.DiGraph(map(sorted, edges))
    matrix = upward_matrix(list(upward.edges), 8)
    table, depth = ancestor_table(matrix), depths(matrix)
    upward.add_nodes_from(range(8))
    shortest = nx.floyd_warshall_numpy(upward, range(8))
    for node in range(8):
        span = slice(*table["ancestor.starts"][node : node + 2])
        assert table["ancestor.synset"][span].tolist() == np.flatnonzero(np.isfinite(shortest[node])).tolist()
        assert table["ancestor.distance"][span].tolist() == shortest[node][np.isfinite(shortest[node])].tolist()
        assert depth[node] == max((depth[parent] + 1 for parent in upward[node]), default=0)


def test_faulty_relations_are_dropped_and_counted(tmp_path):
    synsets = {"en-1-n": "top", "en-2-n": "restrain", "en-3-n": "inhibit", "en-4-v": "run"}
    relations = [("en-2-n", "en-1-n"), ("en-2-n", "en-3-n"), ("en-3-n", "en-2-n")]
    relations += [("en-1-n", "en-1-n"), ("en-4-v", "en-1-n"), ("en-2-n", "en-9-n")]
    graph = build_graph([wordnet("wordnet", synsets, relations)], tmp_path, bare=True)
    assert dropped(graph, "wordnet") == {
        "hypernym that closes a cycle": 1,
        "relation of a synset with itself": 1,
        "hypernym across parts of speech": 1,
        "relation to a synset that is not there": 1,
    }
    assert graph.depth.tolist() == [0, 1, 2, 0]


def test_words_and_vectors_that_neo4j_would_refuse_are_dropped(tmp_path):
    words = dictionary({"জল": "water " + "x" * 10_000, "ক\ud800": "ka"})
    matrix = np.array([[1, 2], [0, 0], [np.nan, 1], [3, 4]], np.float32)
    space = Source("toy", "vectors", vectors=Vectors(["water", "zero", "nan", "Water"], matrix))
    graph = build_graph([words, space], tmp_path, bare=True)
    assert sorted(graph.all_word_keys()) == ["water", "জল"]
    assert sum(dropped(graph, "dictionary").values()) == 2
    assert dropped(graph, "toy")["zero or NaN vector"] == 2
    assert graph.spaces["toy"].matrix.tolist() == [[1, 2]]


def test_two_spellings_are_one_word_with_the_senses_of_both(tmp_path):
    graph = build_graph([wordnet("indowordnet", {"bn-1": "স্থান উত্সব", "bn-2": "স্হান"})], tmp_path, bare=True)
    assert sorted(word["name"] for word in elements.words(graph)) == ["উৎসব", "স্থান"]
    assert [edge.end for edge in elements.edges(graph) if edge.start == "স্থান"] == ["bn-1", "bn-2"]
    assert [synset["name"] for synset in elements.synsets(graph)] == ["স্থান.n.01", "স্থান.n.02"]


def test_only_people_give_a_translation_full_confidence(tmp_path):
    sources = [dictionary({"জল": "water"}), dictionary({"জল": "water aqua"}, "model", "lexicon")]
    edges = {edge.end: edge.properties for edge in elements.edges(build_graph(sources, tmp_path, bare=True))}
    assert edges["water"] == {"sources": ["dictionary", "model"], "confidence": 1}
    assert edges["aqua"]["confidence"] < 1


def test_other_offsets_are_refused_with_links(tmp_path):
    shifted = wordnet("wordnet", {"en-02084072-n": "dog"})
    links = Source("links", "links", relations=[Relation("EQUIVALENT", "bn-1", "en-02084071-n")])
    with pytest.raises(GraphError, match=r"not WordNet 3\.0's"):
        build_graph([shifted, links], tmp_path, bare=True)
    assert build_graph([shifted], tmp_path, bare=True).flags("dog")


def test_a_hierarchy_past_the_depth_limit_is_refused(tmp_path):
    chain = wordnet(
        "indowordnet", {f"bn-{n}": "ক" for n in range(300)}, [(f"bn-{n}", f"bn-{n + 1}") for n in range(299)]
    )
    with pytest.raises(GraphError, match="levels deep"):
        build_graph([chain], tmp_path, bare=True)


def test_synset_names_are_unique_in_the_full_graph(full):
    names = [synset["name"] for synset in elements.synsets(full.graph)]
    assert len(set(names)) == len(names) > 117_659 + 36_238
