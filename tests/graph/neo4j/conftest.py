"""Two editions of a tiny graph."""

import numpy as np
import pytest

from shobdojal.graph.folder import build_graph
from shobdojal.loaders.records import Relation, Sense, Source, SynsetRecord, Translation, Vectors

AWKWARD = '"quoted" back\\slash; it\'s }) `tick` $x'


def tiny_sources(hypernyms, glosses, spaces):
    words = sorted({*hypernyms, *(parent for parents in hypernyms.values() for parent in parents)})
    wordnet = Source(
        "wordnet",
        "wordnet",
        synsets=[SynsetRecord(f"en-{word}", "n", [word], glosses.get(word, ""), f"{word}.n.01") for word in words],
        senses=[Sense(word, f"en-{word}") for word in words] + [Sense(AWKWARD, "en-dog")],
        relations=[
            *(Relation("HYPERNYM", f"en-{word}", f"en-{parent}") for word in hypernyms for parent in hypernyms[word]),
            Relation("ANTONYM", "en-dog", "en-cat", "dog", "cat"),
            Relation("ANTONYM", "en-dog", "en-cat", AWKWARD, "cat"),
        ],
    )
    dictionary = Source("words", "dictionary", translations=[Translation("কুকুর", "dog"), Translation("বিড়াল", "cat")])
    keys = [*words, "কুকুর", "বিড়াল", "outsider"]
    numbers = np.random.default_rng(0).uniform(-128, 128, (len(keys), 8))
    return [wordnet, dictionary] + [
        Source(name, "vectors", vectors=Vectors(keys, numbers[:, :dimensions].astype(dtype)))
        for name, (dimensions, dtype) in spaces.items()
    ]


@pytest.fixture(scope="session")
def first(tmp_path_factory):
    hypernyms = {"dog": ["pet", "canine"], "cat": ["pet"], "wolf": ["canine"], "fox": ["canine"], "stone": []}
    hypernyms |= {"pet": ["animal"], "canine": ["animal"], "hamster": ["pet"], "ferret": ["pet"]}
    sources = tiny_sources(
        hypernyms,
        {"dog": AWKWARD, "cat": "it purrs", "fox": "two\r\nlines,\ta tab "},
        {"small": (4, "i1"), "gone": (3, "f4")},
    )
    return build_graph(sources, tmp_path_factory.mktemp("first"), bare=True)


@pytest.fixture(scope="session")
def second(tmp_path_factory):
    """It has lost wolf, fox, hamster, ferret, a space and dog's way through pet; it has a horse, and changes."""
    hypernyms = {"dog": ["canine"], "cat": ["pet"], "horse": ["animal"], "stone": []}
    hypernyms |= {"pet": ["animal"], "canine": ["animal"]}
    sources = tiny_sources(hypernyms, {"dog": "it barks", "cat": "it purrs"}, {"small": (5, "i1")})
    return build_graph(sources, tmp_path_factory.mktemp("second"), bare=True)
