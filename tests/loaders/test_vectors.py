import gzip
import lzma
import pickle

import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import load_facebook_vectors, save_facebook_model
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.errors import ShobdojalError
from shobdojal.loaders import fasttext
from shobdojal.loaders.vectors import load_vectors
from tests.loaders.samples import write_file


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    words=st.lists(st.text("abজল1.", min_size=1, max_size=4), min_size=1, max_size=30, unique=True),
    dimensions=st.integers(2, 40),
    form=st.sampled_from([{"binary": True}, {}, {"write_header": False}]),
    suffix=st.sampled_from([".txt", ".bin", ".gz", ".bz2", ".xz"]),
)
def test_whatever_gensim_writes_is_read_back(tmp_path_factory, words, dimensions, form, suffix):
    written = KeyedVectors(dimensions)
    written.add_vectors(words, np.random.default_rng(dimensions).normal(size=(len(words), dimensions)))
    path = tmp_path_factory.mktemp("vectors") / f"vectors{suffix}"
    written.save_word2vec_format(str(path), **form)
    source = load_vectors("mine", path)
    assert source.vectors.words == words
    assert np.array_equal(source.vectors.matrix, written.vectors)
    assert not source.dropped.counts
    first = load_vectors("mine", path, max_words=1)
    assert (first.vectors.words, first.dropped.counts.total()) == (words[:1], len(words) - 1)


def test_tokens_may_have_spaces_and_bad_lines_are_named(tmp_path):
    text = "\ufeff. . . 1 2 3\r\ncat 4 5 6 \n\nshort 1 2\nlong 0.1 0.2 0.3 0.4\nroute 66\t7\t8\t9\na 1 1 1\nb 1 1 1\n"
    source = load_vectors("mine", write_file(tmp_path, "glove.txt", text.encode() + b"\xff 1 2 3\n"))
    assert source.vectors.words == [". . .", "cat", "route 66", "a", "b"]
    assert source.vectors.matrix[:3].tolist() == [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    assert source.dropped.examples == {"malformed line": ["glove.txt:4", "glove.txt:5", "glove.txt:9"]}


def test_the_head_of_a_file_loads_and_says_what_is_missing(tmp_path):
    source = load_vectors("bn", write_file(tmp_path, "cc.bn.300.vec", "2000000 2\nজল 1 2\n"))
    assert (source.vectors.words, source.dropped.counts.total()) == (["জল"], 1_999_999)
    assert source.licence == "CC BY-SA 3.0"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("fasttext") / "model.bin"
    sentences = [["পানি", "জল", "water", "river", "a"]] * 20
    save_facebook_model(FastText(sentences, vector_size=8, bucket=300, min_count=1, workers=1), str(path))
    return path


@pytest.mark.parametrize(("suffix", "compress"), [("", bytes), (".gz", gzip.compress), (".xz", lzma.compress)])
def test_a_fasttext_model_gives_gensims_vectors(model, tmp_path, monkeypatch, suffix, compress):
    monkeypatch.setattr(fasttext, "CHUNK_BYTES", 500)
    theirs = load_facebook_vectors(str(model))
    path = write_file(tmp_path, f"model.bin{suffix}", compress(model.read_bytes()))
    for limit in (2, 5):
        words, matrix = load_vectors("mine", path, limit).vectors
        assert words == theirs.index_to_key[:limit]
        np.testing.assert_allclose(matrix, theirs.vectors[:limit], atol=1e-7)


@pytest.mark.parametrize("size", [20, 100, 3000])
def test_a_cut_fasttext_model_is_refused(model, tmp_path, size):
    with pytest.raises(ShobdojalError, match="cut short"):
        load_vectors("mine", write_file(tmp_path, "cut.bin", model.read_bytes()[:size]))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", "", "is empty"),
        ("pairs.tsv", "dog\tcat\n", "not a file of word vectors"),
        ("model.kv", pickle.dumps({}), "pickle"),
        ("glove.zip", "PK", "unpack"),
        ("cut.bin", b"2 3\ncat " + bytes(12), "unexpected end"),
        ("cut.txt.gz", gzip.compress(b"cat 1 2\n" * 50)[:-9], "cannot read"),
        ("wide.txt", "1 5000\n", "limit is 4,096"),
        ("large.txt", "9000000 4000\n", "max_vectors=250000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(tmp_path, name, content, cause):
    with pytest.raises(ShobdojalError, match=cause):
        load_vectors("mine", write_file(tmp_path, name, content))


@pytest.mark.parametrize("name", ["", "my-space", "1st", "বাংলা", "a`b", "a\n", "a" * 41])
def test_a_space_name_must_suit_neo4j(tmp_path, name):
    with pytest.raises(ShobdojalError, match="cannot name"):
        load_vectors(name, write_file(tmp_path, "vectors.txt", "cat 1 2\n"))


def test_real_glove_equals_gensims(data):
    path = data / "vectors/glove.6B.50d.top100k.txt.gz"
    theirs = KeyedVectors.load_word2vec_format(str(path), no_header=True, limit=3000)
    source = load_vectors("glove", path)
    assert (source.vectors.matrix.shape, source.licence) == ((100_000, 50), "PDDL 1.0")
    assert source.vectors.words[:3000] == theirs.index_to_key
    assert np.array_equal(source.vectors.matrix[:3000], theirs.vectors)
