import lzma
import random
import sys

import numpy as np
import pytest

import shobdojal
from shobdojal.errors import ShobdojalError
from shobdojal.loaders import training
from shobdojal.loaders.training import MODELS, corpus_sentences, train_vectors
from shobdojal.loaders.vectors import load_vectors
from tests.loaders.samples import write_file, write_files

TOPICS = [["পানি", "জল", "নদী", "বৃষ্টি"], ["বই", "কলম", "খাতা", "স্কুল"]]


@pytest.fixture
def corpus(tmp_path):
    chance = random.Random(1)
    water, school = ("".join(" ".join(chance.choices(topic, k=8)) + "।\n" for _ in range(1500)) for topic in TOPICS)
    files = {"a.txt": water, "inner/b.txt.xz": lzma.compress(school.encode()), ".hidden": b"\xff"}
    return write_files(tmp_path / "corpus", files)


@pytest.mark.parametrize("model", MODELS)
def test_words_of_one_topic_end_up_close(corpus, tmp_path, model):
    trained = train_vectors([corpus], tmp_path / "out.bin.gz", model=model, dimensions=10, seed=1)
    assert trained == (24_000, 8, 10)
    words, matrix = load_vectors("mine", tmp_path / "out.bin.gz").vectors
    unit = dict(zip(words, matrix / np.linalg.norm(matrix, axis=1, keepdims=True), strict=True))
    assert unit["পানি"] @ unit["জল"] > unit["পানি"] @ unit["বই"] + 0.2


def test_a_seed_repeats_the_vectors(corpus, tmp_path):
    results = []
    for seed in (0, 0, 1):
        train_vectors([corpus], tmp_path / "out.vec", dimensions=10, seed=seed)
        results.append((tmp_path / "out.vec").read_bytes())
    assert results[0] == results[1] != results[2]


def test_tags_go_and_words_become_keys(tmp_path):
    text = '<?xml version="1.0"?><p\nclass="x">বাংলা <b>ভাষা</b>।</p>\nউত্সব &amp; Dogs < cats\n'
    path = write_file(tmp_path, "page.xml", text.encode("utf-16"))
    assert list(corpus_sentences(path)) == [["বাংলা", "ভাষা"], ["উৎসব", "dogs", "cats"]]


def test_one_endless_line_loses_no_word(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "BLOCK_BYTES", 100)
    sentences = list(corpus_sentences(write_file(tmp_path, "line.txt", "বাংলা ভাষা " * 100)))
    assert len(sentences) > 10
    assert [word for sentence in sentences for word in sentence] == ["বাংলা", "ভাষা"] * 100


@pytest.mark.parametrize(("text", "cause"), [("", "min_count="), ("জল পানি", "min_count="), (b"caf\xe9 ", "encoding=")])
def test_a_failure_leaves_the_old_output(tmp_path, text, cause):
    output = write_file(tmp_path, "out.vec", "old")
    with pytest.raises(ShobdojalError, match=cause):
        train_vectors([write_file(tmp_path, "small.txt", text)], output)
    assert output.read_text() == "old"


def test_the_corpus_is_never_overwritten(corpus):
    with pytest.raises(ShobdojalError, match="would destroy"):
        train_vectors([corpus], corpus / "a.txt")


def test_without_gensim_only_what_needs_it_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    text = write_file(tmp_path, "text.vec", "1 2\nজল 0.5 0.25\n")
    binary = write_file(tmp_path, "binary.bin", b"1 2\ndog " + bytes(range(8)))
    assert shobdojal.build(graph=tmp_path / "graph", bare=True, vectors={"mine": text}).added == ["mine"]
    with pytest.raises(shobdojal.ShobdojalError, match="needs gensim"):
        shobdojal.build(graph=tmp_path / "graph", vectors={"mine": binary})
    with pytest.raises(shobdojal.ShobdojalError, match="needs gensim"):
        shobdojal.train(text, tmp_path / "out.vec")
