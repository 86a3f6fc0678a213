import random

import numpy as np
import pytest
from gensim.models import KeyedVectors

import shobdojal
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.records import Source, Vectors
from tests.handmade import dictionary


def space(name, vectors):
    return Source(name, "vectors", vectors=Vectors(list(vectors), np.array(list(vectors.values()), np.float32)))


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    sources = [
        dictionary({"মা": "mamma mother", "মহিলা": "woman lady"}),
        space("english", {"mother": [1, 0], "mamma": [0, 1], "woman": [4, -3], "lady": [-1, 0]}),
        space("bangla", {"মা": [1, 0], "মহিলা": [3, 4], "গা\u09dcি": [0, 2]}),
    ]
    build_graph(sources, folder, bare=True)
    return shobdojal.open(folder, "memory")


def test_cosines_equal_gensims(full, data):
    vectors = KeyedVectors.load_word2vec_format(
        data / "vectors/glove.6B.50d.top100k.txt.gz", no_header=True, limit=20_000
    )
    words, rng = [word for word in vectors.index_to_key if word.isalpha()], random.Random(0)
    pairs = [(rng.choice(words), rng.choice(words)) for _ in range(3000)]
    expected = [vectors.similarity(*pair) for pair in pairs]
    np.testing.assert_allclose(full.score(pairs, "vector", space="glove"), expected, atol=1e-6)
    nearest = [neighbour.word for neighbour in full.neighbours("king", 3, "vector", space="glove")]
    assert [word.lower() for word in nearest] == [word for word, _ in vectors.most_similar("king", topn=3)]


def test_each_pair_goes_to_the_space_of_its_language(toy):
    pairs = [("মা", "মহিলা"), ("mother", "lady"), ("গা\u09a1\u09bcি", "মহিলা"), ("মা", "mother")]
    np.testing.assert_allclose(toy.score(pairs, "vector"), [0.6, -1, 0.8, np.nan])
    assert [toy.similarity(*pair, "vector").space for pair in pairs[:2]] == ["bangla", "english"]


def test_vector_cross_takes_the_best_pair_of_translations(toy):
    explanation = toy.explain("মা", "মহিলা", "vector-cross")
    assert explanation.score == pytest.approx(0.8)
    assert [node.name for node in explanation.path] == ["মা", "mother", "woman", "মহিলা"]


def test_vector_cross_refuses_a_bangla_space(toy):
    with pytest.raises(shobdojal.ShobdojalError, match="needs an English space"):
        toy.similarity("মা", "মহিলা", "vector-cross", space="bangla")
