"""A table of corrections: each row adds or removes a sense, a translation, a hypernym, an antonym or a mark."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from shobdojal.errors import ShobdojalError
from shobdojal.files.cells import unguarded
from shobdojal.files.columns import plain_name
from shobdojal.files.layout import Layout
from shobdojal.files.numbers import is_missing, is_number, parse_number
from shobdojal.files.tables import Table, read_table
from shobdojal.files.writers import write_records
from shobdojal.loaders.reading import digest, read_file
from shobdojal.loaders.records import Antonym, Fact, Relation, Removal, Sense, Source, Tag, Translation, fact_of
from shobdojal.text.keys import key_fault, language_of, word_key

Action = Literal["add", "remove"]
Subject = Literal["sense", "translation", "hypernym", "antonym", "offensive"]

COLUMNS = ("action", "kind", "from", "to", "confidence", "note")
FAULTS_SHOWN = 20

_SPREADSHEET_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")
_LIST = re.compile(r"[,;] |[^/]{3}/[^/]{3}")  # Not km/h or and/or.


class Correction(NamedTuple):
    """A row, in the order of `COLUMNS`."""

    action: Action
    kind: Subject
    first: str  # A word; for a hypernym, the narrower synset.
    second: str = ""  # A synset, if any; for a translation the English word, and for an antonym the other word.
    confidence: float | None = None
    note: str = ""


@dataclass
class CorrectionsFile(Source):
    """Just read, so the build checks its rows. A graph keeps a plain `Source`, which no later build refuses."""

    lines: dict[int, Correction] = field(default_factory=dict)


def load_corrections(path: str | Path, layout: Layout | None = None) -> Source:
    path = Path(path)
    data = read_file(path)
    lines = read_corrections(corrections_table(path, data, layout))
    source = CorrectionsFile(path.stem, "corrections", sha256=digest(data), lines=lines)
    fill(source, list(lines.values()))
    return source


def corrections_table(path: Path, data: bytes | None = None, layout: Layout | None = None) -> Table:
    try:
        return read_table(path, replace(layout or Layout(), columns=COLUMNS[:2]), data=data)
    except ShobdojalError as error:
        raise ShobdojalError(f"{error}\nA table of corrections has the header {','.join(COLUMNS[:4])}") from error


def read_corrections(table: Table) -> dict[int, Correction]:
    """The rows by their lines. All that are malformed are refused together."""
    names = [plain_name(name) for name in table.columns]
    if "from" not in names:
        raise ShobdojalError(f"{table.name} has no column 'from': its header must have {','.join(COLUMNS[:4])}")
    for name in COLUMNS[:5]:
        if sum(other.rstrip("0123456789") == name for other in names) > 1:
            raise ShobdojalError(f"{table.name} has more than one column {name!r}")
    if "confidence" not in names and (slips := get_close_matches("confidence", names, cutoff=0.8)):
        typed = table.columns[names.index(slips[0])]
        raise ShobdojalError(f"{table.name} has a column {typed!r}: name it 'confidence', or something else")
    corrections, faults = {}, {}
    for line, cells in table.numbered_rows():
        row = {name: unguarded(cell) for name, cell in zip(names, cells, strict=True)}
        try:
            corrections[line] = _correction(*(row.get(name, "") for name in COLUMNS))
        except ValueError as error:
            faults[line] = str(error)
    refuse_lines(table.name, faults)
    return corrections


def write_corrections(rows: list[Correction], path: Path | None, format: str | None = None) -> None:
    """A row that repeats the last one about its subject is left out."""
    last: dict[Fact, tuple[str, float]] = {}
    records = []
    for row in rows:
        if last.get(fact := fact_named(row)) != _verdict(row):
            records.append(dict(zip(COLUMNS, row, strict=True)))
        last[fact] = _verdict(row)
    write_records(records, path, format, COLUMNS)


def rows_to_keep(path: Path, sources: list[Source], edits: list[Correction]) -> list[Correction]:
    """The rows that must stay when a server's edits are written to this file: built with, it replaces its earlier self.

    A row that neither the graph nor the server has may be written by hand, or be an edit that has since been undone.
    """
    built = [source for source in sources if source.kind == "corrections" and source.path == os.path.realpath(path)]
    in_graph = [row for source in built for row in corrections_in(source)]
    if not path.is_file():
        return in_graph
    try:
        table = corrections_table(path)
    except ShobdojalError:
        if built:
            raise
        return []  # Any other file is replaced, as by every command.
    if built and (table.format == "xlsx" or not set(map(plain_name, table.columns)) <= set(COLUMNS)):
        raise ShobdojalError(
            f"{path} holds corrections that the graph was built with, and may hold more than would be written back. "
            "Choose another name: a graph can have any number of such tables"
        )
    lines, edited = read_corrections(table), set(map(fact_named, edits))
    known, last = {fact_named(row): _verdict(row) for row in in_graph}, {fact_named(lines[at]): at for at in lines}
    if strays := [at for fact, at in last.items() if fact not in edited and known.get(fact) != _verdict(lines[at])]:
        raise ShobdojalError(
            f"{path} holds corrections that neither the graph nor the server has "
            f"(line {', '.join(map(str, sorted(strays)[:FAULTS_SHOWN]))}). "
            "Build with it first, or choose another name. If you have undone those edits, delete their lines"
        )
    return list(lines.values()) if built else []


def _verdict(row: Correction) -> tuple[str, float]:
    has_confidence = row.action == "add" and row.kind not in ("hypernym", "offensive")
    return row.action, (row.confidence or 1.0) if has_confidence else 1.0


def refuse_lines(name: str, faults: dict[int, str]) -> None:
    if faults:
        lines = [f"{name}, line {line}: {faults[line]}" for line in sorted(faults)[:FAULTS_SHOWN]]
        more = [f"and {len(faults) - FAULTS_SHOWN:,} more lines"] * (len(faults) > FAULTS_SHOWN)
        raise ShobdojalError("\n".join(lines + more))


def fact_named(correction: Correction) -> Fact:
    """The same for every row about one thing, however its words are typed."""
    return fact_of(Removal(*correction[1:4]))


def fill(source: Source, corrections: list[Correction]) -> None:
    """Give the source these rows as its records. Of two rows about one thing, the later holds."""
    source.senses, source.translations, source.relations = [], [], []
    source.antonyms, source.tags, source.removals = [], [], []
    for action, kind, first, second, stated, _ in {fact_named(row): row for row in corrections}.values():
        confidence = stated or 1.0
        if action == "remove":
            source.removals.append(Removal(kind, first, second))
        elif kind == "sense":
            source.senses.append(Sense(first, second, confidence=confidence))
        elif kind == "translation":
            source.translations.append(Translation(first, second, confidence))
        elif kind == "hypernym":
            source.relations.append(Relation("HYPERNYM", first, second))
        elif kind == "antonym":
            source.antonyms.append(Antonym(first, second, confidence))
        else:
            source.tags.append(Tag(first, "offensive", synset=second))


def corrections_in(source: Source) -> Iterator[Correction]:
    """The rows that `fill` would turn into this source's records."""
    yield from (Correction("remove", *removal) for removal in source.removals)
    yield from (Correction("add", "sense", each.word, each.synset, each.confidence) for each in source.senses)
    yield from (Correction("add", "translation", *translation) for translation in source.translations)
    yield from (Correction("add", "hypernym", each.start, each.end) for each in source.relations)
    yield from (Correction("add", "antonym", *antonym) for antonym in source.antonyms)
    yield from (Correction("add", "offensive", tag.word, tag.synset) for tag in source.tags)


def _correction(action: str, kind: str, first: str, second: str, confidence: str, note: str) -> Correction:
    for name, cell, choices in (("action", action, get_args(Action)), ("kind", kind, get_args(Subject))):
        if cell.lower() not in choices:
            raise ValueError(f"the {name} is {cell!r}, not {', '.join(choices[:-1])} or {choices[-1]}")
    action, kind = action.lower(), kind.lower()
    for name, cell in (("from", first), ("to", second))[: 1 if kind == "offensive" and not second else 2]:
        if fault := key_fault(word_key(cell)):
            raise ValueError(f"`{name}` is empty" if not cell else f"`{name}` has a {fault}")
        if action == "add" and "??" in cell:
            raise ValueError(f'`{name}` is {cell!r}: its letters were lost in saving. In Excel, choose "CSV UTF-8"')
        if action == "add" and (_SPREADSHEET_ERROR.fullmatch(cell) or not any(map(str.isalnum, cell))):
            raise ValueError(f"`{name}` is {cell!r}, which is no word")
        if action == "add" and _LIST.search(cell):
            raise ValueError(f"`{name}` is {cell!r}, and not one word or phrase: give each its own row")
    if kind == "translation":
        if language_of(first) == language_of(second):
            raise ValueError(f"a translation joins a Bangla word and an English one, not {first} and {second}")
        first, second = sorted((first, second), key=language_of)
    if kind == "antonym" and word_key(first) == word_key(second):
        raise ValueError(f"{first} cannot be its own antonym")
    return Correction(action, kind, first, second, _confidence(confidence), note)  # type: ignore[arg-type]


def _confidence(cell: str) -> float | None:
    if is_missing(cell):
        return None
    if not (is_number(cell) and 0 < parse_number(cell) <= 1):
        raise ValueError(f"the confidence is {cell!r}, not a number above 0 and at most 1")
    return parse_number(cell)
