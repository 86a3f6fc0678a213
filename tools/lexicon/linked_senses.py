"""The source `senses-linked`: the linker's likelier guesses, and the tags that need no label."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from shobdojal.loaders.records import Sense, Tag, Translation
from shobdojal.text.bangla.spelling import is_slip_for, variants
from shobdojal.text.keys import standard_spelling, word_key
from tools.lexicon.clues import wiktionary_rows
from tools.lexicon.linking import Chances
from tools.lexicon.synsets import Synsets
from tools.lexicon.written_senses import FIRST_LABEL

LEAST_FIRST_CHANCE, LEAST_LATER_CHANCE = 0.1, 0.17
MOST_SENSES = 4
MOST_BESIDE_LABELS = 0.6  # A label could have named the sense, and did not.
LEAST_GLOSS_COSINE = 0.3
ZIPF_ABOVE_A_VARIANT, ZIPF_ABOVE_A_SLIP = 0.7, 1.2  # Five and sixteen times as common.
WIKTIONARY_TAGS = {"pron": "pron", "det": "det", "postp": "postp", "conj": "conj", "particle": "part", "intj": "interj"}


def linked_senses(chances: Chances, labelled: Mapping[str, list[int]], synsets: Synsets) -> Iterator[Sense]:
    """A labelled word gets, after its labels, only shades of the meanings that they name."""
    for word, found in chances.items():
        labels, ceiling = labelled.get(word, []), FIRST_LABEL
        if word in labelled:
            found = [(chance, synset) for chance, synset in found if _is_shade(synset, labels, synsets)]
            ceiling = MOST_BESIDE_LABELS
        for rank, (chance, synset) in enumerate(found[:MOST_SENSES], len(labels) + 1):
            if chance >= (LEAST_FIRST_CHANCE if rank == 1 else LEAST_LATER_CHANCE):
                yield Sense(
                    standard_spelling(word), synsets.records[synset].id, rank, 0, min(round(chance, 2), ceiling)
                )


def _is_shade(synset: int, labels: list[int], synsets: Synsets) -> bool:
    """Whether it is no label, but lies within two relations of one or is glossed much like one."""
    near = synsets.close[synset]
    return synset not in labels and any(
        label in near
        or not near.isdisjoint(synsets.close[label])
        or synsets.gloss_vectors[synset] @ synsets.gloss_vectors[label] >= LEAST_GLOSS_COSINE
        for label in labels
    )


def function_word_tags(open_data: Path, words: Collection[str]) -> Iterator[Tag]:
    """From Wiktionary. A tag leads if the word is nothing else there."""
    parts: dict[str, dict[str, None]] = defaultdict(dict)
    for row in wiktionary_rows(open_data):
        parts[word_key(row["bn"])][row["pos"]] = None
    for word in sorted(parts.keys() & words):
        tags = filter(None, map(WIKTIONARY_TAGS.get, parts[word]))
        yield from (Tag(standard_spelling(word), tag, len(parts[word]) == 1) for tag in tags)


def misspelling_tags(
    translations: list[Translation], zipfs: Mapping[str, float], sound: Collection[str]
) -> Iterator[Tag]:
    """The headwords that are all but a far commoner one with the same first translation. They keep their senses."""
    alike: dict[str, list[str]] = defaultdict(list)
    for word, english in {word_key(entry.bangla): entry.english for entry in reversed(translations)}.items():
        alike[english].append(word)
    for words in alike.values():
        for word in sorted(words):
            rivals = ((other, zipfs.get(other, 0) - zipfs.get(word, 0)) for other in words)
            if word not in sound and any(_is_misspelling(word, *rival) for rival in rivals):
                yield Tag(standard_spelling(word), "junk")


def _is_misspelling(word: str, other: str, zipf_above: float) -> bool:
    if zipf_above >= ZIPF_ABOVE_A_SLIP and word[-1] == other[-1] and is_slip_for(word, other):
        return True
    return zipf_above >= ZIPF_ABOVE_A_VARIANT and (word == other + "ঃ" or other in variants(word))
