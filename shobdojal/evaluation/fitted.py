"""Noticing that a rated file holds pairs that a method was fitted on, however it was saved or cut.

Each such file is known by the few of its pairs that have the lowest hashes, which is a random sample of it.
"""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

SAMPLES = Path(__file__).with_name("fitted.json")
SAMPLED_PAIRS = 24
LEAST_SHARED = 3  # Two sets of common words share a pair or two by chance.


def pair_hashes(pairs: Iterable[Sequence[str]]) -> set[str]:
    spelled = ("\t".join(sorted(" ".join(text.lower().split()) for text in pair)) for pair in pairs)
    return {hashlib.sha256(pair.encode(errors="replace")).hexdigest()[:12] for pair in spelled}


def fitting_notes(pairs: Iterable[Sequence[str]], methods: Collection[str]) -> Iterator[str]:
    hashes = pair_hashes(pairs)
    for method, files in json.loads(SAMPLES.read_bytes()).items():
        shared = [name for name, sample in files.items() if len(hashes.intersection(sample.split())) >= LEAST_SHARED]
        if shared and method in methods:
            yield f"the file shares pairs with {', '.join(shared)}, on which {method} was fitted, and so flatters it"
