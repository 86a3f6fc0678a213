"""A graph as the CSV files that Neo4j's bulk importer reads."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from shobdojal.graph.neo4j.contents import Contents
from shobdojal.graph.neo4j.element_table import ElementTable
from shobdojal.graph.neo4j.ownership import EMBEDDING, KEYS, KINDS, end_labels_of
from shobdojal.graph.neo4j.receipt import Receipt, ReceiptMaker
from shobdojal.graph.schema import LANGUAGE_LABELS
from shobdojal.loaders.records import Progress

ROWS_AT_ONCE = 5000
LIST_SEPARATOR = "\t"  # No key or lemma holds one.

_TYPES = {pa.string(): "string", pa.int64(): "long", pa.float64(): "double", pa.bool_(): "boolean"}
_BYTES_SPELLED = pa.array(np.arange(256).astype(np.int8)).cast(pa.string())


def write_import_files(contents: Contents, folder: Path, progress: Progress) -> tuple[list[str], Receipt]:
    """Also returns the arguments that describe the files to an importer that runs in the folder above."""
    ids, receipt, files, has_line_breaks = _node_ids(contents), ReceiptMaker(contents.graph), {}, False
    for kind in sorted(KINDS, key=lambda kind: kind == "Word"):  # Words wait for their nearest words.
        table = contents.table(kind)
        receipt.add(table)
        if len(table):
            table.announce(progress)
            files[kind] = f"{folder.name}/{kind}.csv"
            has_line_breaks |= _write(table, ids, folder / f"{kind}.csv")
    arguments = [f"--nodes={label}={files.pop(label)}" for label in ("Word", "Synset", "Vector") if label in files]
    arguments += [f"--relationships={kind}={path}" for kind, path in files.items()]
    arguments += ["--id-type=actual", "--array-delimiter=TAB", f"--multiline-fields={has_line_breaks}".lower()]
    pa.default_memory_pool().release_unused()
    return arguments, receipt.receipt()


def _node_ids(contents: Contents) -> dict[str, np.ndarray]:
    """Given the ids that the nodes are to have, the importer need not sort their keys.

    A double click in Browser shows the neighbours with the lowest ids: so words come first, and mere forms last.
    """
    counts = {label: len(contents.keys(label)) for label in KEYS}
    ends = np.cumsum([len(contents.graph.word_names), counts["Synset"], counts["Vector"]])
    words, synsets, vectors, forms = np.split(np.arange(sum(counts.values())), ends)
    return {"Word": np.concatenate([words, forms]), "Synset": synsets, "Vector": vectors}


def _write(table: ElementTable, ids: dict[str, np.ndarray], path: Path) -> bool:
    """Returns whether a cell holds a line break, which the importer must be told, and which slows it.

    An absent property is an empty cell, and an empty text is in quotes.
    """
    whole = _places(table, ids) | {"shobdojal:boolean": np.ones(len(table), bool), "checksum:long": table.checksums}
    whole |= {
        _heading(name, column): column for name, column in table.properties.items() if column.null_count < len(table)
    }
    has_line_breaks = False
    with path.open("wb") as file:
        for number, batch in enumerate(pa.table(whole).to_batches(ROWS_AT_ONCE)):
            text, cells = pa.BufferOutputStream(), pa.table(list(map(_cells, batch.columns)), batch.column_names)
            pyarrow.csv.write_csv(cells, text, pyarrow.csv.WriteOptions(include_header=number == 0))
            file.write(content := text.getvalue().to_pybytes())
            has_line_breaks |= b"\r" in content or content.count(b"\n") > len(batch) + (number == 0)
    return has_line_breaks


def _places(table: ElementTable, ids: dict[str, np.ndarray]) -> dict[str, np.ndarray | pa.Array]:
    """The columns that say which node a row is, or which two it joins."""
    if table.kind not in KEYS:
        (start_label, end_label), (start, end) = end_labels_of(table.kind), table.ends
        return {":START_ID": ids[start_label][start], ":END_ID": ids[end_label][end]}
    if "lang" not in table.properties:
        return {":ID": ids[table.kind]}
    languages = pc.index_in(table.properties["lang"], pa.array(LANGUAGE_LABELS.keys()))
    return {":ID": ids[table.kind], ":LABEL": pa.array(LANGUAGE_LABELS.values()).take(languages)}


def _heading(name: str, column: pa.Array) -> str:
    if name.startswith(EMBEDDING):
        return f"{name}:float[]"
    if pa.types.is_list(column.type):
        return f"{name}:{_TYPES[column.type.value_type]}[]"
    return f"{name}:{_TYPES[column.type]}"


def _cells(column: pa.Array) -> pa.Array:
    if pa.types.is_binary(column.type):  # An embedding of 8-bit numbers.
        valid, starts, numbers = pa.concat_arrays([column]).buffers()
        spelled = _BYTES_SPELLED.take(np.frombuffer(numbers, np.uint8))
        column = pa.Array.from_buffers(pa.list_(pa.string()), len(column), [valid, starts], children=[spelled])
    elif pa.types.is_list(column.type):
        column = pa.concat_arrays([column]).cast(pa.list_(pa.string()))  # A slice would have all its parent's cast.
    else:
        return column
    return pc.binary_join(column, LIST_SEPARATOR)
