"""NLTK is the oracle for English."""

import math
import random
from itertools import product

import nltk
import numpy as np
import pytest

import shobdojal
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.information_content import load_information_content


@pytest.fixture(scope="module")
def words(wordnet):
    """Lemmas from all over WordNet, polysemous ones, and forms that only morphology finds."""
    rng = random.Random(0)
    lemmas = sorted(wordnet.all_lemma_names())
    polysemous = [lemma for lemma in lemmas[::7] if len(wordnet.synsets(lemma)) > 3]
    irregular = sorted(form for forms in wordnet._exception_map.values() for form in forms)
    inflected = [word + rng.choice(["s", "es", "ed", "ing", "er", "est"]) for word in rng.sample(polysemous, 600)]
    return rng.sample(lemmas, 2000) + polysemous + rng.sample(irregular, 600) + inflected + ["Dogs", "ICE_cream"]


def seeded_pairs(words, count):
    rng = random.Random(count)
    return [(rng.choice(words), rng.choice(words)) for _ in range(count)]


def best(wordnet, pair, value, pos=None):
    senses = [wordnet.synsets(word, pos) for word in pair]
    if not all(senses):
        return math.nan
    return max((found for a, b in product(*senses) if (found := value(a, b)) is not None), default=0)


def test_words_are_found_as_nltk_finds_them(wordnet, words, starter):
    graph = starter.graph
    for word in words:
        ours = {graph.synset_names[graph.senses.synset[row]] for row in starter.lexicon.english_senses(word).items}
        assert ours == {synset.name() for synset in wordnet.synsets(word)}, word


@pytest.mark.parametrize("root", [False, True])
def test_path(wordnet, words, starter, root):
    romanised = {word for word in words if starter.lexicon.as_read(word) != word}  # A made-up form may be Bangla.
    assert len(romanised) < len(words) / 100 and not any(map(wordnet.synsets, romanised))
    pairs = seeded_pairs([word for word in words if word not in romanised], 5_000)
    expected = [best(wordnet, pair, lambda a, b: a.path_similarity(b, simulate_root=root)) for pair in pairs]
    np.testing.assert_allclose(starter.score(pairs, "wordnet", simulate_root=root), expected, rtol=1e-12)


@pytest.mark.parametrize("root", [False, True])
@pytest.mark.parametrize("pos", ["n", "v"])
def test_lch(wordnet, words, starter, pos, root):
    pairs = seeded_pairs([word for word in words if wordnet.synsets(word, pos)], 1500)
    expected = [best(wordnet, pair, lambda a, b: a.lch_similarity(b, simulate_root=root), pos) for pair in pairs]
    scores = starter.score(pairs, "wordnet", measure="lch", pos=pos, simulate_root=root)
    np.testing.assert_allclose(scores, expected, rtol=1e-12)


def test_wup_where_every_ancestor_has_one_parent(wordnet, words, starter):
    def in_a_tree(word):
        senses = wordnet.synsets(word)
        return senses and all(len(sense.hypernym_paths()) == 1 for sense in senses)

    pairs = seeded_pairs(list(filter(in_a_tree, words)), 3000)
    expected = [best(wordnet, pair, lambda a, b: a.wup_similarity(b, simulate_root=False)) for pair in pairs]
    np.testing.assert_allclose(starter.score(pairs, "wordnet", measure="wup"), expected, rtol=1e-12)


@pytest.fixture(scope="module")
def with_brown(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("brown")
    build_graph([load_information_content(data / "nltk_data/corpora/wordnet_ic/ic-brown.dat")], folder)
    return shobdojal.open(folder, "memory")


@pytest.mark.parametrize("measure", ["res", "lin", "jcn"])
def test_information_measures_with_the_same_counts(wordnet, words, with_brown, measure):
    brown = nltk.corpus.wordnet_ic.ic("ic-brown.dat")

    def counted(word):
        senses = wordnet.synsets(word, "n")
        return senses and all(brown["n"][sense.offset()] for sense in senses)

    def value(a, b):
        found = getattr(a, f"{measure}_similarity")(b, brown)
        return 1 / (1 + 1 / found) if measure == "jcn" else found

    pairs = seeded_pairs(list(filter(counted, words)), 2000)
    expected = [best(wordnet, pair, value, "n") for pair in pairs]
    np.testing.assert_allclose(with_brown.score(pairs, "wordnet", measure=measure, pos="n"), expected, atol=1e-9)


@pytest.mark.parametrize("measure", ["res", "lin", "jcn"])
def test_senses_that_the_corpus_never_saw_score_finitely(with_brown, measure):
    pairs = [("aardwolf", "aardwolf"), ("aardwolf", "dog"), ("entity", "entity"), ("happy", "glad")]
    assert np.isfinite(with_brown.score(pairs, "wordnet", measure=measure)).all()
