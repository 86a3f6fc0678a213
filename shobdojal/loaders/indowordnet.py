"""The Bangla WordNet (IndoWordNet), as pyiwn's bundle or as CFILT's linked table."""

import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.catalogue import CATALOGUE
from shobdojal.loaders.reading import (
    digest,
    is_bundle,
    parse_lines,
    read_bundle,
    read_file,
    refuse_unless,
    whole_number,
)
from shobdojal.loaders.records import Relation, Sense, Source, Synset

SYNSETS_FILE = "synsets/all.bengali"
PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}

# By the start of a file's name; the first match counts.
RELATIONS = {
    "hypernymy": "HYPERNYM",
    "also_see": "ALSO_SEE",
    "similar": "SIMILAR_TO",
    "attributes": "ATTRIBUTE",
    "entailment": "ENTAILS",
    "causative": "CAUSES",
    "modifies_": "MODIFIES",
    "holo_member": "MEMBER_OF",
    "holo_stuff": "SUBSTANCE_OF",
    "holo_": "PART_OF",
    "mero_member": "MEMBER_OF",
    "mero_stuff": "SUBSTANCE_OF",
    "mero_": "PART_OF",
}
WRITTEN_BACKWARDS = ("causative", "mero_")  # These list a verb's causatives, and a whole's parts.
SYMMETRIC = {"ALSO_SEE", "SIMILAR_TO"}
MIRRORS_OF_HYPERNYMY = ("hyponymy", "troponymy")  # Inexact ones, so they are not used.

# The linked table's columns for id, lemmas, gloss and part of speech, under each name that they have had.
TABLE_COLUMNS = (("iwn_id", "hindi_id"), ("bengali_synset",), ("bengali_gloss",), ("iwn_category", "hindi_category_x"))
EXPECTED = (
    f"the Bangla WordNet: give pyiwn's folder or tarball (with {SYNSETS_FILE}), "
    "or the linked table (with a bengali_synset column)"
)


def load_indowordnet(path: str | Path) -> Source:
    """Read pyiwn's `iwn_data` folder or tarball, or the linked table, which has no relations."""
    path = Path(path)
    source = Source("indowordnet", "indowordnet", CATALOGUE["indowordnet"].licence, CATALOGUE["indowordnet"].credit)
    parse: Callable[[str], Synset | None]
    if is_bundle(path):
        files = read_bundle(path, rf"{SYNSETS_FILE}|synset_relations/\w+\.\w+")
        name, parse = SYNSETS_FILE, _bundle_line
    else:
        files = {path.name: read_file(path)}
        name, parse = path.name, _table_parser(path, files[path.name])
    source.sha256 = digest(*files.values())

    # The linked table repeats a synset for each of its English links.
    synsets = {synset.id: synset for _, synset in parse_lines(name, files.pop(name, b""), parse, source.dropped)}
    refuse_unless(len(synsets), source.dropped, path, EXPECTED)
    source.synsets = list(synsets.values())
    source.senses = [Sense(lemma, synset.id) for synset in source.synsets for lemma in synset.lemmas]
    _add_relations(source, files)
    return source


def bangla_id(number: str) -> str:
    return f"bn-{whole_number(number)}"


def _synset(number: str, lemmas: str, gloss: str, pos: str) -> Synset:
    words = [word for word in dict.fromkeys(map(str.strip, lemmas.split(","))) if word not in ("", "null")]
    if not words:
        raise ValueError(lemmas)
    gloss = "" if gloss.strip() == "null" else gloss.strip()
    return Synset(bangla_id(number), PARTS_OF_SPEECH[pos.strip().lower()], words, gloss)


def _bundle_line(line: str) -> Synset:
    number, lemmas, gloss, pos = line.rstrip().split("\t")
    return _synset(number, lemmas, gloss.replace(':"', '; "', 1), pos)  # Examples follow as in an English gloss.


def _table_parser(path: Path, content: bytes) -> Callable[[str], Synset | None]:
    first_line = content[:10_000].decode("utf-8-sig", errors="replace").lower().partition("\n")[0]
    header = [cell.strip('" \r') for cell in first_line.split("\t")]
    columns = [next((header.index(name) for name in names if name in header), -1) for names in TABLE_COLUMNS]
    if -1 in columns:
        raise ShobdojalError(f"{path} is not {EXPECTED}")
    return partial(_table_line, columns)


def _table_line(columns: list[int], line: str) -> Synset | None:
    try:
        cells = next(csv.reader([line], delimiter="\t"))
    except csv.Error as error:
        raise ValueError(line) from error
    number, lemmas, gloss, pos = (cells[column] for column in columns)
    return None if lemmas.lower() == "bengali_synset" else _synset(number, lemmas, gloss, pos)


def _add_relations(source: Source, files: dict[str, bytes]) -> None:
    relations: dict[Relation, None] = {}
    for name, content in files.items():
        stem = Path(name).stem
        if stem in MIRRORS_OF_HYPERNYMY:
            continue
        kind = next((kind for start, kind in RELATIONS.items() if stem.startswith(start)), None)
        for place, (first, *others) in parse_lines(name, content, _relation_line, source.dropped):
            if kind is None:
                source.dropped.add("relation of a kind that the graph lacks", place)
                continue
            for other in others:
                start, end = (other, first) if stem.startswith(WRITTEN_BACKWARDS) else (first, other)
                if kind not in SYMMETRIC or Relation(kind, end, start) not in relations:
                    relations[Relation(kind, start, end)] = None
    source.relations = list(relations)


def _relation_line(line: str) -> list[str]:
    first, others = line.strip().split("\t")
    return [bangla_id(number) for number in (first, *others.strip(",").split(","))]
