"""Pack the model-written thesaurus of tools/texts/thesaurus into the package.

    python -m tools.make_thesaurus

A line is one meaning: its English expressions, a bar, and its Bangla ones. A line that starts with "!" is the
opposite of the line above it, and one that starts with "#" is a heading.
"""

from collections.abc import Iterator
from pathlib import Path

import marisa_trie

from shobdojal.text.stopwords import STOP_WORDS
from shobdojal.text.thesaurus import THESAURUS_FILE
from shobdojal.text.tokens import tokens

LISTS = Path(__file__).with_name("texts") / "thesaurus"
POSSESSIVES = ("my", "your", "his", "her", "its", "our", "their", "")
REFLEXIVES = ("myself", "yourself", "himself", "herself", "itself", "ourselves", "themselves")
ARTICLES = {"a", "an", "the"}
EMPTY_VERBS = {"be", "করা", "হওয়া"}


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
    for owner, himself in zip(POSSESSIVES, (*REFLEXIVES, ""), strict=True):
        filled = expression.replace("someone's", "one's").replace("one's", owner).replace("oneself", himself)
        words = [token.key.removesuffix("'s") for token in tokens(filled)]
        found.add(" ".join(words))
        for dropped in (ARTICLES, EMPTY_VERBS):
            if len(shorter := [word for word in words if word not in dropped]) > 1:
                found.add(" ".join(shorter))
    return found - STOP_WORDS - {""}


def packed() -> bytes:
    entries = set()
    for number, expressions in meanings():
        plain = next((each for each in expressions[:3] if " " not in each), expressions[0]).lower()
        entries |= {f"{form}\t{number}\t{plain}" for expression in expressions for form in forms(expression)}
    return marisa_trie.Trie(sorted(entries)).tobytes()


if __name__ == "__main__":
    THESAURUS_FILE.write_bytes(packed())
