import random
import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.errors import ShobdojalError
from shobdojal.loaders import reading
from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.records import Inflection, Relation, Sense, SynsetRecord
from shobdojal.loaders.starter import STARTER_FOLDER
from shobdojal.loaders.wordnet import load_wordnet
from tests.loaders.samples import WORDNET, tarball, write_file, write_files


@pytest.fixture
def tiny(tmp_path):
    return load_wordnet(write_files(tmp_path / "tiny", WORDNET))


def test_synsets_have_nltk_names_and_whole_glosses(tiny):
    assert SynsetRecord("en-00000200-n", "n", ["Earth", "earth"], 'a | b; "c"', "earth.n.02") in tiny.synsets
    assert SynsetRecord("en-00000100-a", "a", ["baking"], "very hot", "baking.s.01") in tiny.synsets
    assert tiny.inflections == [Inflection("hotter", "a", ["hot"])]
    assert tiny.licence == "WordNet 3.0 licence"
    assert not tiny.dropped.counts


def test_senses_follow_the_index_and_carry_counts(tiny):
    assert [sense for sense in tiny.senses if sense.word.lower() in ("earth", "baking")] == [
        Sense("Earth", "en-00000200-n", rank=2, uses=7),
        Sense("earth", "en-00000300-n", rank=1),
        Sense("earth", "en-00000100-v", rank=1),
        Sense("baking", "en-00000100-a", rank=1, uses=4),
    ]


def test_each_relation_is_given_once(tiny):
    assert sorted(tiny.relations) == [
        Relation("ANTONYM", "en-00000200-a", "en-00000300-a", "hot", "cold"),
        Relation("ATTRIBUTE", "en-00000200-n", "en-00000200-a"),
        Relation("DERIVED_FROM", "en-00000200-n", "en-00000100-v", "earth", "earth"),
        Relation("HYPERNYM", "en-00000300-n", "en-00000100-n"),
        Relation("INSTANCE_OF", "en-00000200-n", "en-00000100-n"),
        Relation("PART_OF", "en-00000300-n", "en-00000200-n"),
        Relation("PERTAINS_TO", "en-00000100-r", "en-00000200-a", "hotly", "hot"),
        Relation("SIMILAR_TO", "en-00000100-a", "en-00000200-a"),
    ]


def test_every_way_of_storing_it_gives_the_same(tiny, tmp_path):
    nested = write_files(tmp_path / "nltk_data/corpora/wordnet", WORDNET)
    zipped = shutil.make_archive(tmp_path / "wn", "zip", nested.parent)
    for path in (tmp_path / "nltk_data", zipped, write_file(tmp_path, "wn.tgz", tarball(WORDNET, "WordNet-3.0/dict"))):
        assert load_wordnet(path) == tiny
    crlf = load_wordnet(write_files(tmp_path / "crlf", {n: text.replace("\n", "\r\n") for n, text in WORDNET.items()}))
    assert (crlf.synsets, crlf.senses, crlf.relations) == (tiny.synsets, tiny.senses, tiny.relations)


@pytest.mark.parametrize("name", WORDNET)
@pytest.mark.parametrize("bad", [b"oops", b"\xff\xfe 1 2", b"00000900 03 n 02 cut 0 | short"])
def test_a_bad_line_in_any_file_is_named_and_the_rest_loads(tiny, tmp_path, name, bad):
    if name.endswith(".exc"):
        bad = bad.split()[0]
    source = load_wordnet(write_files(tmp_path / "bad", WORDNET | {name: b"\n" + bad + b"\n" + WORDNET[name].encode()}))
    assert source.dropped.examples == {"malformed line": [f"{name}:2"]}
    assert (source.synsets, source.senses, source.relations) == (tiny.synsets, tiny.senses, tiny.relations)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(list(WORDNET)), st.data())
def test_damage_to_one_line_costs_one_synset_at_most(tmp_path_factory, name, data):
    lines = WORDNET[name].split("\n")
    row = data.draw(st.integers(0, len(lines) - 2))
    fields = lines[row].split(" ")
    fields[data.draw(st.integers(0, len(fields) - 1))] = data.draw(
        st.sampled_from(["", "x", "-1", "ff", "|", "s", "9"])
    )
    lines[row] = " ".join(fields)
    source = load_wordnet(write_files(tmp_path_factory.mktemp("wordnet"), WORDNET | {name: "\n".join(lines)}))
    assert len(source.synsets) >= 7
    assert {synset.pos for synset in source.synsets} <= set("nvar")
    assert source.dropped.counts.total() <= 1


def test_other_things_are_refused(tmp_path, monkeypatch):
    for path in (write_file(tmp_path, "words.txt", "dog\n"), tmp_path):
        with pytest.raises(ShobdojalError, match="not a WordNet folder or archive"):
            load_wordnet(path)
    with pytest.raises(ShobdojalError, match="No such file"):
        load_wordnet(tmp_path / "missing")
    monkeypatch.setattr(reading, "MAX_BYTES", 500)
    with pytest.raises(ShobdojalError, match="the limit"):
        load_wordnet(write_files(tmp_path / "large", WORDNET))


@pytest.fixture(scope="module")
def real(data):
    return load_wordnet(data / "nltk_data")


def test_the_real_wordnet_agrees_with_nltk(real, wordnet):
    assert len(real.synsets) == 117_659
    assert not real.dropped.counts
    names = {synset.id: synset.name for synset in real.synsets}
    parents = Counter(relation.start for relation in real.relations if relation.type in ("HYPERNYM", "INSTANCE_OF"))
    for word, synset_id, rank, uses, *_ in random.Random(1).sample(real.senses, 500):
        synset = wordnet.synset(f"{word}.{synset_id[-1]}.{rank}")
        assert (synset.offset(), synset.name()) == (int(synset_id[3:11]), names[synset_id])
        assert parents[synset_id] == len(synset.hypernyms() + synset.instance_hypernyms())
        assert uses == sum({x.key(): x.count() for x in synset.lemmas() if x.name().lower() == word.lower()}.values())


def test_the_starter_is_the_real_wordnet_without_glosses(real):
    packed = read_packed(STARTER_FOLDER / "wordnet.zip")
    assert packed.synsets == [synset._replace(gloss="") for synset in real.synsets]
    assert (packed.senses, packed.relations, packed.inflections) == (real.senses, real.relations, real.inflections)
