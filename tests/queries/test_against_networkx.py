"""The oracle for both languages: a plain search of the exported graph, from the documented meanings alone."""

import math
import random
from functools import cache

import networkx as nx
import numpy as np
import pytest

from shobdojal.text.english.lemmas import FUNCTION_WORDS


class PlainSearch:
    def __init__(self, net):
        self.net = net
        self.graph = net.to_networkx()
        self.upward = nx.DiGraph((a, b) for a, b, type in self.graph.edges(data="type") if type == "HYPERNYM")
        self.upward.add_nodes_from(node for node, kind in self.graph.nodes(data="kind") if kind == "Synset")
        self.above = cache(lambda synset: nx.single_source_shortest_path_length(self.upward, synset))

    def edges(self, key, type):
        return [
            (end, facts) for _, end, facts in self.graph.out_edges(f"word:{key}", data=True) if facts["type"] == type
        ]

    def senses(self, key, lang):
        """Those in the Bangla WordNet have a number for an id; the starter's own concepts are not among them."""
        ids = (synset for synset, _ in self.edges(key, "SENSE") if synset.startswith(lang))
        return [synset for synset in ids if lang != "bn" or synset[3:].isdigit()]

    def is_lemma(self, key):
        """An inflected form has its lemma's senses too."""
        return self.net.lexicon.analyse(key).lemma == key

    def translations(self, key):
        return [
            end.removeprefix("word:") for end, facts in self.edges(key, "TRANSLATES_TO") if facts["confidence"] == 1
        ]

    def translated_senses(self, key):
        return [s for word in self.translations(key) if word not in FUNCTION_WORDS for s in self.senses(word, "en")]

    def meetings(self, senses1, senses2):
        for a in senses1:
            for b in senses2:
                yield [(c, self.above(a)[c], self.above(b)[c]) for c in sorted(self.above(a).keys() & self.above(b))]

    def path(self, senses1, senses2):
        return max((1 / (1 + d1 + d2) for ways in self.meetings(senses1, senses2) for _, d1, d2 in ways), default=0)

    def slimani(self, senses1, senses2):
        def wup(way):
            depth = self.graph.nodes[way[0]]["depth"] + 1
            return 2 * depth / (2 * depth + way[1] + way[2])

        def value(ways):
            way = max(ways, key=wup)
            return wup(way) / (1 if any(0 in each[1:] for each in ways) else 1 + abs(way[1] - way[2]))

        return max(map(value, filter(None, self.meetings(senses1, senses2))), default=0)

    def pairs(self, wanted):
        keys = sorted(key for _, key in self.graph.nodes(data="key") if key)
        rng = random.Random(0)
        words = [key for key in rng.sample(keys, 40_000) if wanted(key)]
        return [(rng.choice(words), rng.choice(words)) for _ in range(2000)]


@pytest.fixture(scope="module")
def plain(full):
    return PlainSearch(full)


@pytest.mark.parametrize("measure", ["path", "slimani"])
def test_wordnet_in_bangla(plain, full, measure):
    pairs = plain.pairs(lambda key: plain.senses(key, "bn") and plain.is_lemma(key))
    expected = [getattr(plain, measure)(*(plain.senses(key, "bn") for key in pair)) for pair in pairs]
    assert np.count_nonzero(expected) > 500
    np.testing.assert_allclose(full.score(pairs, "wordnet", measure=measure), expected)


@pytest.mark.parametrize("method", ["wordnet", "wordnet-cross"])
def test_english(plain, full, method):
    def uninflected(key):
        return key.isascii() and 0 < len(plain.senses(key, "en")) == len(full.lexicon.english_senses(key).items)

    pairs = plain.pairs(uninflected)
    expected = [plain.path(*(plain.senses(key, "en") for key in pair)) for pair in pairs]
    np.testing.assert_allclose(full.score(pairs, method), expected)


def test_wordnet_cross_in_bangla(plain, full):
    def translated_into_lemmas(key):
        senses = [plain.senses(word, "en") for word in plain.translations(key)]
        return plain.translated_senses(key) and all(senses) and plain.is_lemma(key)

    pairs = plain.pairs(translated_into_lemmas)
    expected = [plain.path(*map(plain.translated_senses, pair)) for pair in pairs]
    np.testing.assert_allclose(full.score(pairs, "wordnet-cross"), expected)


@pytest.mark.parametrize("method", ["wordnet", "wordnet-cross"])
def test_explained_paths_are_edges_of_the_graph_and_give_the_score(plain, full, method):
    checked = 0
    for pair in plain.pairs(lambda key: plain.senses(key, "bn"))[:150]:
        explanation = full.explain(*pair, method)
        if explanation.status == "ok":
            names = [node.id if node.kind == "Synset" else f"word:{node.id}" for node in explanation.path]
            for step, *ends in zip(explanation.steps, names, names[1:], strict=False):
                start, end = ends if step.forward else ends[::-1]
                stemmed = step.type == "SENSE" and not plain.senses(start.removeprefix("word:"), "")
                assert stemmed or step.type in {facts["type"] for facts in plain.graph[start][end].values()}
            assert math.isclose(explanation.score, 1 / (1 + explanation.distance))
            checked += 1
    assert checked > 30
