"""English words that sound like a Bangla one. Names and loanwords fill the news, and LaBSE only half hears them."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import Indel

from shobdojal.text.bangla.roman.sounds import skeleton, sound
from tools.lexicon.words import Zipfs

SOUND_ALIKES = 2
LEAST_LIKENESS = 0.7
LIKENESS_PER_ZIPF = 0.06  # Of two that sound nearly alike, the commoner word is the likelier.


def sound_alikes(bangla: Iterable[str], english: Zipfs) -> dict[str, list[str]]:
    """For each Bangla word, the likeliest English words with the same consonants."""
    by_skeleton: dict[str, dict[str, str]] = defaultdict(dict)
    for word in english:
        by_skeleton[skeleton(word)][word] = sound(word)
    alikes = {}
    for word in bangla:
        near = process.extract(
            sound(word),
            by_skeleton[skeleton(word)],
            scorer=Indel.normalized_similarity,
            score_cutoff=LEAST_LIKENESS,
            limit=None,
        )
        near.sort(key=lambda match: -match[1] - LIKENESS_PER_ZIPF * english[match[2]])
        alikes[word] = [match for _, _, match in near[:SOUND_ALIKES]]
    return alikes
