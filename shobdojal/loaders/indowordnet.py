"""The Bangla WordNet (IndoWordNet), as pyiwn's bundle or as CFILT's linked table."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.files.delimited import Splitter
from shobdojal.loaders.catalogue import CATALOGUE
from shobdojal.loaders.reading import (
    MALFORMED,
    digest,
    is_bundle,
    parse_lines,
    read_bundle,
    read_file,
    refuse_unless,
    whole_number,
)
from shobdojal.loaders.records import Dropped, Relation, Sense, Source, SynsetRecord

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
    is_table = not is_bundle(path)
    published = CATALOGUE["indowordnet-table" if is_table else "indowordnet"]
    source = Source("indowordnet", "indowordnet", published.licence, published.credit)
    files = {"": read_file(path)} if is_table else read_bundle(path, rf"{SYNSETS_FILE}|synset_relations/\w+\.\w+")
    source.sha256 = digest(*files.values())
    found: Iterable[tuple[str, SynsetRecord]]
    if is_table:
        found = _table_synsets(path, files.pop(""), source.dropped)
    else:
        found = parse_lines(SYNSETS_FILE, files.pop(SYNSETS_FILE, b""), _bundle_line, source.dropped)
    synsets = {synset.id: synset for _, synset in found}  # The table repeats a synset for each of its English links.
    refuse_unless(len(synsets), source.dropped, path, EXPECTED)
    source.synsets = list(synsets.values())
    source.senses = [Sense(lemma, synset.id) for synset in source.synsets for lemma in synset.lemmas]
    _add_relations(source, files)
    return source


def bangla_id(number: str) -> str:
    return f"bn-{whole_number(number)}"


def _synset(number: str, lemmas: str, gloss: str, pos: str) -> SynsetRecord:
    words = [word for word in dict.fromkeys(map(str.strip, lemmas.split(","))) if word not in ("", "null")]
    if not words:
        raise ValueError(lemmas)
    gloss = "" if gloss.strip() == "null" else gloss.strip()
    return SynsetRecord(bangla_id(number), PARTS_OF_SPEECH[pos.strip().lower()], words, gloss)


def _bundle_line(line: str) -> SynsetRecord:
    """Some lines end in two parts of speech, as `adjective:""` and `noun`. The first is the entry's own."""
    number, lemmas, *rest = line.rstrip().split("\t")
    tags = [cell.partition(":")[0].strip().lower() for cell in rest]
    place = min(place for place, tag in enumerate(tags) if place and tag in PARTS_OF_SPEECH)
    gloss = " ".join(rest[:place]).replace(':"', '; "', 1)  # Examples follow as in an English gloss.
    return _synset(number, lemmas, gloss, tags[place])


def _table_synsets(path: Path, content: bytes, dropped: Dropped) -> Iterator[tuple[str, SynsetRecord]]:
    text = content.decode("utf-8-sig", errors="surrogateescape").replace("\r\n", "\n") + "\n"
    header = [cell.strip('" ') for cell in text[:10_000].partition("\n")[0].lower().split("\t")]
    columns = [next((header.index(name) for name in names if name in header), -1) for names in TABLE_COLUMNS]
    if -1 in columns:
        raise ShobdojalError(f"{path} is not {EXPECTED}")
    for line, cells in Splitter("\t", len(header)).split(text, final=True)[1:]:
        try:
            if any(cells):
                yield f"{path.name}:{line}", _synset(*(" ".join(cells[column].split()) for column in columns))
        except (ValueError, LookupError):
            dropped.add(MALFORMED, f"{path.name}:{line}")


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
