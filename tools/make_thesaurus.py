"""Pack the model-written thesaurus of tools/texts/thesaurus into the package.

    python -m tools.make_thesaurus

A line is one meaning: its English expressions, a bar, and its Bangla ones. A line that starts with "!" is the
opposite of the line above it, and one that starts with "#" is a heading.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

import marisa_trie
import numpy as np

from shobdojal.graph.store.arrays import pack_trie, starts_of
from shobdojal.text.stopwords import STOP_WORDS, keys_of
from shobdojal.text.thesaurus import THESAURUS_FILE, PackedThesaurus
from shobdojal.text.tokens import tokens

LISTS = Path(__file__).with_name("texts") / "thesaurus"
POSSESSIVES = ("my", "your", "his", "her", "its", "our", "their", "")
REFLEXIVES = ("myself", "yourself", "himself", "herself", "itself", "ourselves", "themselves")
ARTICLES = {"a", "an", "the"}
EMPTY_VERBS, LIGHT_VERBS = keys_of("করা হওয়া"), keys_of("দেওয়া নেওয়া যাওয়া পড়া ওঠা থাকা রাখা")
LEAST_COMMON = 3  # Expressions of two lines that mean nearly the same. A phrase counts twice: it has one meaning.


def meanings() -> Iterator[tuple[int, list[str]]]:
    number = -2
    for file in sorted(LISTS.glob("*.txt")):
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.strip() and not line.startswith("#"):
                number += 0 if line.startswith("!") else 2
                expressions = line.lstrip("! ").replace("|", ",").split(",")
                yield number + line.startswith("!"), list(filter(None, map(str.strip, expressions)))


def forms(expression: str) -> set[str]:
    """The keys under which a text may have it: with any possessive, and as a headline shortens it."""
    found = set()
    for owner, himself in zip(POSSESSIVES, (*REFLEXIVES, ""), strict=True) if "one" in expression else [("", "")]:
        filled = expression.replace("someone's", "one's").replace("one's", owner).replace("oneself", himself)
        words = [token.key.removesuffix("'s") for token in tokens(filled)] or [""]
        found.add(" ".join(words))
        if len(words) > 2:
            found.add(" ".join(word for word in words if word not in ARTICLES))
        if words[0] == "be" and len(words) > 2:
            found.add(" ".join(words[1:]))
        *rest, last = words
        if last in EMPTY_VERBS or (last in LIGHT_VERBS and len(rest) > 1 and rest[-1] not in STOP_WORDS):
            found.add(" ".join(rest))
    return found - STOP_WORDS - {""}


def packed() -> PackedThesaurus:
    lines = {number: list(filter(None, map(forms, expressions))) for number, expressions in meanings()}
    trie = marisa_trie.Trie(sorted({form for line in lines.values() for own in line for form in own}))
    of_forms, of_shortest = [set() for _ in trie], defaultdict(set)
    plainest, near = np.zeros(max(lines) // 2 * 2 + 2, np.int32), defaultdict(list)
    for number, line in lines.items():
        shortest = [min(own, key=lambda form: (len(form), form)) for own in line]
        plainest[number] = trie[next((form for form in shortest[:3] if " " not in form), shortest[0])]
        for form in shortest:
            of_shortest[form].add(number)
        for form in set().union(*line):
            of_forms[trie[form]].add(number)
    common: Counter[tuple[int, int]] = Counter()
    for form, numbers in of_shortest.items():
        common.update(dict.fromkeys(permutations(numbers, 2), 1 + (" " in form)))
    for (one, other), count in common.items():
        near[one] += [other] * (count >= LEAST_COMMON)
    return PackedThesaurus(
        pack_trie(trie), *_rows(of_forms), plainest, *_rows([near[at] for at in range(len(plainest))])
    )


def _rows(rows: list) -> tuple[np.ndarray, np.ndarray]:
    items = np.array([item for row in rows for item in sorted(row)], np.uint16)
    return starts_of(list(map(len, rows))).astype(np.int32), items


if __name__ == "__main__":
    np.savez(THESAURUS_FILE, **packed()._asdict())
