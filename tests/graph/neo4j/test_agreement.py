"""On the real graph, Neo4j, memory and a plain networkx search give one answer."""

import multiprocessing
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest

import shobdojal
from shobdojal.graph.neo4j.receipt import read_receipt, server_digests
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.schema import LANGUAGES
from shobdojal.queries.words.measures import MEASURES


@pytest.fixture(scope="module")
def memory(served_folder):
    return shobdojal.open(served_folder, "memory")


@pytest.fixture
def served(use_neo4j):
    with shobdojal.open(backend="neo4j") as network:
        yield network


def seeded_pairs(graph, language, count=2000):
    """Words that have a sense, as often as they have senses."""
    words = graph.senses.word[graph.word_language[graph.senses.word] == LANGUAGES.index(language)]
    keys = [graph.word_key(word) for word in random.Random(language).choices(words.tolist(), k=2 * count)]
    return list(zip(keys[::2], keys[1::2], strict=True))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_method_agrees(served, memory, language):
    pairs = seeded_pairs(memory.graph, language)
    for method in memory.methods():
        np.testing.assert_allclose(served.score(pairs, method), memory.score(pairs, method), 1e-7, err_msg=method)
    assert np.count_nonzero(served.score(pairs, "wordnet") > 0) > 200


@pytest.mark.parametrize(("language", "method"), [("en", "wordnet"), ("bn", "wordnet"), ("bn", "wordnet-cross")])
def test_every_measure_agrees(served, memory, language, method):
    pairs = seeded_pairs(memory.graph, language, 300)
    for options in [*({"measure": measure} for measure in MEASURES), {"simulate_root": True}, {"pos": "v"}]:
        np.testing.assert_array_equal(served.score(pairs, method, **options), memory.score(pairs, method, **options))


def test_explanations_agree(served, memory):
    pairs = [("dog", "cat"), *seeded_pairs(memory.graph, "en", 15), *seeded_pairs(memory.graph, "bn", 15)]
    for pair, method in product(pairs, ("wordnet", "wordnet-cross")):
        assert served.explain(*pair, method) == memory.explain(*pair, method)


def test_tied_paths_are_broken_alike(served, memory):
    graph = memory.graph
    forks = [synset for synset in range(0, len(graph.synset_ids), 40) if len(graph.parents(synset)) > 1]
    assert len(forks) > 20
    for synset in forks:
        span = slice(*graph.ancestors.starts[synset : synset + 2])
        top = int(graph.ancestors.synset[span][graph.ancestors.distance[span].argmax()])
        assert served.backend.path_up(synset, top) == memory.backend.path_up(synset, top)


@pytest.mark.parametrize(
    ("word1", "word2", "pos", "score", "status"),
    [
        ("dog", "cat", None, 0.2, "ok"),
        ("car", "automobile", None, 1, "ok"),
        ("পানি", "জল", None, 1, "ok"),
        ("restrain", "inhibit", "v", 0.5, "ok"),
        ("einstein", "devour", None, 0, "no-path"),
        ("dog", "'}) DETACH DELETE n //", None, None, "unknown-word"),
    ],
)
def test_known_cases(served, word1, word2, pos, score, status):
    for pair in ((word1, word2), (word2, word1)):
        result = served.similarity(*pair, "wordnet", pos=pos)
        assert (result.score, result.status) == (score, status)


def test_the_papers_examples(data, served):
    assert served.score([("দিন", "রাত"), ("অভিজ্ঞ", "পারদর্শী")], "wordnet").tolist() == [0.5, 1]


@pytest.mark.parametrize(
    ("query", "parameters"), [("ancestors", {"ids": ["x"]}), ("path_up", {"synset": "x", "ancestor": "y"})]
)
def test_the_plan_has_a_shortest_path_operator_and_no_scan(served, query, parameters):
    with served.backend._connection.session() as session:
        plan = session.run("EXPLAIN " + statement(f"backend/{query}"), parameters).consume().plan
    operators = plan["args"]["string-representation"]
    assert "ShortestPath" in operators
    assert "Scan" not in operators


def test_eight_threads_get_the_same_answers_as_one(served, memory):
    pairs = seeded_pairs(memory.graph, "en", 500)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: served.score(pairs, "wordnet"), range(8)))
    np.testing.assert_array_equal(answers, [memory.score(pairs, "wordnet")] * 8)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_eight_processes_get_the_same_answers_as_one(served, memory):
    """Forked ones, which inherit an open network."""
    synsets = np.arange(0, len(memory.graph.synset_ids), 50)
    alone = served.backend.ancestors(synsets)[0].distance.tolist()
    context = multiprocessing.get_context("fork")
    answers = context.Queue()
    clients = [
        context.Process(target=lambda: answers.put(served.backend.ancestors(synsets)[0].distance.tolist()))
        for _ in range(8)
    ]
    for client in clients:
        client.start()
    assert [answers.get(timeout=120) for _ in clients] == [alone] * 8
    for client in clients:
        client.join()
    assert served.backend.ancestors(synsets)[0].distance.tolist() == alone


def test_the_receipt_is_what_the_server_sums_up(served, memory):
    """It would not be if the loader gave a property that it does not know as its own."""
    connection = served.backend._connection
    assert read_receipt(connection).digests == server_digests(connection, list(memory.graph.spaces))
