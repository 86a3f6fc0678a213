"""Telling a loanword that Bangla uses (স্কুল) from an English word that is now and then spelt in its letters (ডগ)."""

from shobdojal.graph.schema import SURE_SENSE
from shobdojal.graph.store.graph import Graph
from shobdojal.text.bangla.roman.sounds import likeness, skeleton

ZIPF_ABOVE_A_SPELT_WORD = 1.0
LEAST_LIKENESS = 0.6


def is_only_spelt_english(graph: Graph, key: str, synset: int) -> bool:
    """Whether it sounds like an English word of the synset, for which Bangla has a word ten times as common."""
    if key.isascii():
        return False
    english = (lemma.lower() + ending for lemma in graph.lemmas(synset) if lemma.isascii() for ending in ("", "s"))
    if not any(skeleton(lemma) == skeleton(key) and likeness(lemma, key) >= LEAST_LIKENESS for lemma in english):
        return False
    senses = graph.senses  # A word's frequency is mostly that of its first sense.
    rows = [
        row
        for row in graph.bangla_sense_rows(synset)
        if senses.order[row] == 1 and senses.confidence[row] >= SURE_SENSE
    ]
    return bool(graph.word_zipf[senses.word[rows]].max(initial=0) >= graph.zipf(key) + ZIPF_ABOVE_A_SPELT_WORD)
