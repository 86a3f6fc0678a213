"""The English WordNet, in Princeton's database format."""

import re
from collections.abc import Iterator
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.reading import digest, english_id, parse_lines, read_bundle, refuse_unless, whole_number
from shobdojal.loaders.records import Inflection, Relation, Sense, Source, SynsetRecord
from shobdojal.loaders.wordnet_reader import FILE_SUFFIXES, DataLine, InMemoryReader

# Pointer symbols. The others (~, %p, -c and so on) only mirror these.
RELATIONS = {
    "@": "HYPERNYM",
    "@i": "INSTANCE_OF",
    "#p": "PART_OF",
    "#m": "MEMBER_OF",
    "#s": "SUBSTANCE_OF",
    "*": "ENTAILS",
    ">": "CAUSES",
    "<": "PARTICIPLE_OF",
    "\\": "PERTAINS_TO",
    ";c": "IN_TOPIC",
    ";r": "IN_REGION",
    ";u": "IN_USAGE",
    "!": "ANTONYM",
    "&": "SIMILAR_TO",
    "^": "ALSO_SEE",
    "$": "VERB_GROUP",
    "+": "DERIVED_FROM",
    "=": "ATTRIBUTE",
}
WRITTEN_BOTH_WAYS = {"ANTONYM", "SIMILAR_TO", "ALSO_SEE", "VERB_GROUP", "DERIVED_FROM", "ATTRIBUTE"}

REQUIRED_FILES = [f"{part}.{suffix}" for part in ("data", "index") for suffix in FILE_SUFFIXES.values()]
OPTIONAL_FILES = ["cntlist.rev", *(f"{suffix}.exc" for suffix in FILE_SUFFIXES.values())]
PLACES_IN_NLTK_DATA = ("corpora/wordnet", "corpora/wordnet.zip", "wordnet", "wordnet.zip")


def load_wordnet(path: str | Path) -> Source:
    """Read WordNet from its folder, zip or tarball, or from an `nltk_data` folder."""
    path = Path(path)
    path = next((path / place for place in PLACES_IN_NLTK_DATA if (path / place).exists()), path)
    files = read_bundle(path, "|".join(map(re.escape, REQUIRED_FILES + OPTIONAL_FILES)))
    if missing := [name for name in REQUIRED_FILES if name not in files]:
        raise ShobdojalError(f"{path} is not a WordNet folder or archive: it has no {missing[0]}")

    source = Source("wordnet", "wordnet", sha256=digest(*files.values()))
    if notice := re.search(rb"WordNet (\S+) Copyright \d+ by Princeton University", files["data.noun"][:4000]):
        source.licence = f"WordNet {notice[1].decode(errors='replace')} licence"
        source.credit = "Princeton University"

    reader = InMemoryReader(files, source.dropped)
    entries = {english_id(entry.offset, entry.pos): entry for entry in reader.entries()}
    refuse_unless(len(entries), source.dropped, path, "a WordNet: its data files hold no synsets")
    uses = dict(count for _, count in parse_lines("cntlist.rev", files.get("cntlist.rev", b""), _count, source.dropped))
    for synset_id, entry in entries.items():
        source.synsets.append(SynsetRecord(synset_id, synset_id[-1], entry.lemmas, entry.gloss, entry.name))
        source.senses += _senses(synset_id, entry, reader, uses)
    source.relations = _relations(entries)
    for pos, suffix in FILE_SUFFIXES.items():
        lines = parse_lines(f"{suffix}.exc", files.get(f"{suffix}.exc", b""), _exception, source.dropped)
        last_lines = dict(exception for _, exception in lines)  # As in NLTK, a form's last line counts.
        source.inflections += [Inflection(form, pos, lemmas) for form, lemmas in last_lines.items()]
    return source


def _senses(synset_id: str, entry: DataLine, reader: InMemoryReader, uses: dict[str, int]) -> Iterator[Sense]:
    """One for each word: a synset may list a word twice, as in Earth, earth."""
    words: dict[str, tuple[str, set[str]]] = {}
    for lemma, sense_key in zip(entry.lemmas, entry.sense_keys, strict=True):
        words.setdefault(lemma.lower(), (lemma, set()))[1].add(sense_key)
    for lemma, sense_keys in words.values():
        yield Sense(lemma, synset_id, reader.rank(lemma, entry), sum(uses.get(key, 0) for key in sense_keys))


def _relations(entries: dict[str, DataLine]) -> list[Relation]:
    relations: dict[Relation, None] = {}
    for start, entry in entries.items():
        for symbol, pos, offset, lemma, target in entry.pointers:
            if symbol not in RELATIONS:
                continue
            kind, end = RELATIONS[symbol], english_id(offset, pos)
            end_lemmas = entries[end].lemmas if end in entries else []
            end_lemma = end_lemmas[target] if 0 <= target < len(end_lemmas) else ""
            if kind not in WRITTEN_BOTH_WAYS or (kind, end, start, end_lemma, lemma) not in relations:
                relations[Relation(kind, start, end, lemma, end_lemma)] = None
    return list(relations)


def _count(line: str) -> tuple[str, int]:
    sense_key, _, count = line.split()
    return sense_key, whole_number(count)


def _exception(line: str) -> tuple[str, list[str]]:
    form, lemma, *others = line.split()
    return form, [lemma, *others]
