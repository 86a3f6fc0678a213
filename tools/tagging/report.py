"""Scores the tagger's answers at the marked words of a text."""

from collections import Counter, defaultdict

import numpy as np

from shobdojal.network import Network
from shobdojal.queries.lexicon.tagging.tagger import TaggedToken, Tagger
from shobdojal.queries.lexicon.tagging.weights import SHOWN_AS
from tools.tagging.texts import Mark, Marked, token_at

Answer = tuple[Mark, TaggedToken]

# The labels of nouns, verbs, adjectives and adverbs.
CONTENT_LABELS = {"NC", "NP", "VM", "VAUX", "NV", "JJ", "AMN", "ALC", "NOUN", "VERB", "ADJ", "ADV"}
CONTENT_LABELS |= {"noun", "verb", "adjective", "adverb", "n", "name", "v", "a", "r"}
CONFIDENCE_BANDS = (0.0, 0.4, 0.6, 0.8, 1.01)


def answers(tagger: Tagger | Network, texts: list[Marked]) -> list[Answer]:
    found = []
    for text in texts:
        tokens = tagger.tag(text.text)
        starts = [token.start for token in tokens]
        found += [(mark, tokens[at]) for mark in text.marks if (at := token_at(starts, mark)) is not None]
    return found


def pos_accuracy(found: list[Answer]) -> float:
    content = [(mark.tags[0], token.pos) for mark, token in found if mark.label in CONTENT_LABELS]
    return float(np.mean([SHOWN_AS.get(tag, tag) == pos for tag, pos in content]))


def sense_accuracy(found: list[Answer]) -> float:
    return float(np.mean([token.synset in mark.synsets for mark, token in found]))


def calibration(found: list[Answer]) -> str:
    """For each band of confidence: its mean, the share of its synsets that are right, and their number."""
    given = np.array([(token.confidence, token.synset in mark.synsets) for mark, token in found if token.synset])
    band = np.digitize(given[:, 0], CONFIDENCE_BANDS)
    parts = (given[band == each] for each in np.unique(band))
    return "; ".join(f"{part[:, 0].mean():.2f} -> {part[:, 1].mean():.2f} ({len(part)})" for part in parts)


def label_accuracy(found: list[Answer]) -> float:
    """Each synset of a word stands for its commonest label in every other sentence, and the rest are scored."""
    right = 0
    for half in (0, 1):
        labels: dict[object, Counter[str]] = defaultdict(Counter)
        for mark, token in found[half::2]:
            labels[mark.lemma, token.synset][mark.label] += 1
            labels[mark.lemma][mark.label] += 1
        for mark, token in found[1 - half :: 2]:
            right += (labels[mark.lemma, token.synset] or labels[mark.lemma]).most_common(1)[0][0] == mark.label
    return right / len(found)
