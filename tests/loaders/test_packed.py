import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.errors import GraphError
from shobdojal.loaders.packed import read_packed, write_packed
from shobdojal.loaders.records import Antonym, Removal, Sense, Source, SynsetRecord, Tag, Translation, Vectors

any_text = st.text(st.characters(exclude_categories=["Cs"]) | st.just("\udcff"), max_size=8)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(any_text, max_size=4), st.booleans())
def test_a_source_comes_back_unchanged_and_packs_to_the_same_bytes(tmp_path_factory, words, compact):
    source = Source("mine", "dictionary", synsets=[SynsetRecord("bn-1", "n", words)], path="/data/mine.csv")
    source.senses = [Sense(word, "bn-1", 1, 2, 0.5, True) for word in words]
    source.antonyms, source.tags = [Antonym(word, word) for word in words], [Tag(word, "name") for word in words]
    source.removals = [Removal("sense", word, "bn-1") for word in words]
    source.translations = [Translation(word, word, 0.3) for word in words]
    source.vectors = Vectors(words, np.ones((len(words), 3), np.int8))
    source.dropped.add("malformed line", "mine:1")
    first, second = (tmp_path_factory.mktemp("packed") / "source.zip" for _ in range(2))
    write_packed(source, first, compact=compact)
    back = read_packed(first)
    assert replace(back, vectors=None) == replace(source, vectors=None)
    assert back.vectors.words == words
    np.testing.assert_array_equal(back.vectors.matrix, source.vectors.matrix, strict=True)
    write_packed(back, second, compact=compact)
    assert first.read_bytes() == second.read_bytes()


def test_a_cut_or_newer_pack_is_refused(tmp_path):
    path = tmp_path / "source.zip"
    write_packed(Source("mine", "links"), path)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(GraphError, match="damaged"):
        read_packed(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("source.json", '{"format": 3}')
    with pytest.raises(GraphError, match="newer"):
        read_packed(path)


def test_a_pack_of_format_1_is_read_with_defaults():
    sources = [read_packed(path) for path in (Path(__file__).parents[1] / "graph/format_1").glob("*/*.zip")]
    assert {sense[4:] for source in sources for sense in source.senses} == {(1.0, False)}


def test_a_pack_of_format_2_stays_readable():
    source = read_packed(Path(__file__).with_name("pack_format_2.zip"))
    assert source.senses == [Sense("হার", "en-1-n", 1, 0, 0.9, False)]
    assert (source.antonyms, source.tags) == ([Antonym("হার", "জিত", 0.8)], [Tag("আর", "conj", True)])
    assert source.removals == [Removal("sense", "হার", "en-2-n")]
