"""A graph as the CSV files that Neo4j's bulk importer reads."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from shobdojal.graph.neo4j.contents import Contents, Group
from shobdojal.graph.neo4j.ownership import EMBEDDING, KEYS, KINDS, our_properties, schema_of
from shobdojal.graph.neo4j.receipt import Receipt, Stocktaking
from shobdojal.graph.schema import LANGUAGE_LABELS
from shobdojal.loaders.records import Progress

ROWS_AT_ONCE = 20_000
LIST_SEPARATOR = "\t"  # No key or lemma holds one.

_TYPES = {pa.string(): "string", pa.int64(): "long", pa.float64(): "double", pa.bool_(): "boolean"}


def write_import_files(contents: Contents, folder: Path, progress: Progress) -> tuple[list[str], Receipt]:
    """Also returns the arguments that describe the files to an importer that runs in the folder above."""
    ids = _node_ids(contents)
    stocktaking, files, written = Stocktaking(contents.graph), {}, []
    with ThreadPoolExecutor(1) as pool:  # Arrow spells the numbers out while Python makes the next rows.
        for kind in sorted(KINDS, key=lambda kind: kind == "Word"):
            group = contents.group(kind)
            if group.identities:
                group.announce(progress)
                files[kind] = f"{folder.name}/{kind}.csv"
                written.append(pool.submit(_write, group, ids, list(contents.graph.spaces), folder / f"{kind}.csv"))
            stocktaking.add(group)
        receipt = stocktaking.receipt()
        has_line_breaks = sum(file.result() for file in written) > 0
    arguments = [f"--nodes={label}={files.pop(label)}" for label in ("Word", "Synset", "Vector") if label in files]
    arguments += [f"--relationships={kind}={path}" for kind, path in files.items()]
    arguments += ["--id-type=actual", "--array-delimiter=TAB", f"--multiline-fields={has_line_breaks}".lower()]
    return arguments, receipt


def _write(group: Group, ids: dict[str, dict[str, int]], spaces: list[str], path: Path) -> bool:
    """Returns whether a cell holds a line break, which the importer must be told, and which slows it."""
    table = pa.table(_places(group, ids) | _properties(group, spaces))
    pyarrow.csv.write_csv(table, path)
    content = path.read_bytes()
    return b"\r" in content or content.count(b"\n") > len(table) + 1


def _node_ids(contents: Contents) -> dict[str, dict[str, int]]:
    """Given the ids that the nodes are to have, the importer need not sort their keys.

    A double click in Browser shows the neighbours with the lowest ids: so words come first, and mere forms last.
    """
    words, count = contents.keys("Word"), len(contents.graph.word_names)
    parts = {"Word": words[:count], "Synset": contents.keys("Synset"), "Vector": contents.keys("Vector")}
    ids: dict[str, dict[str, int]] = {label: {} for label in KEYS}
    for label, keys in [*parts.items(), ("Word", words[count:])]:
        first = sum(map(len, ids.values()))
        ids[label].update(zip(keys, range(first, first + len(keys)), strict=True))
    return ids


def _places(group: Group, ids: dict[str, dict[str, int]]) -> dict[str, Any]:
    """The columns that say which node a row is, or which two it joins."""
    if group.kind in KEYS:
        labels = [LANGUAGE_LABELS.get(properties.get("lang", "")) for properties in group.properties]
        return {":ID": list(ids[group.kind].values()), ":LABEL": pa.array(labels, pa.string())}
    starts, ends = (ids[schema_of(group.kind)[end]] for end in ("start_label", "end_label"))
    return {
        ":START_ID": [starts[identity[0]] for identity in group.identities],
        ":END_ID": [ends[identity[1]] for identity in group.identities],
    }


def _properties(group: Group, spaces: list[str]) -> dict[str, Any]:
    """An absent property is an empty cell, and an empty text is in quotes."""
    columns = {"shobdojal:boolean": np.ones(len(group.checksums), bool), "checksum:long": group.checksums}
    for name in our_properties(group.kind, spaces):
        values = pa.array([properties.get(name) for properties in group.properties])
        if pa.types.is_binary(values.type):  # An embedding of 8-bit numbers.
            nulls, offsets, numbers = values.buffers()
            items = pa.array(np.frombuffer(numbers, np.int8))
            values = pa.Array.from_buffers(pa.list_(pa.int8()), len(values), [nulls, offsets], children=[items])
        if name.startswith(EMBEDDING) and values.null_count < len(values):
            columns[f"{name}:float[]"] = _joined(values)
        elif pa.types.is_list(values.type):
            columns[f"{name}:{_TYPES[values.type.value_type]}[]"] = _joined(values)
        elif values.null_count < len(values):
            columns[f"{name}:{_TYPES[values.type]}"] = values
    return columns


def _joined(lists: pa.Array) -> pa.ChunkedArray:
    parts = (lists[start : start + ROWS_AT_ONCE] for start in range(0, len(lists), ROWS_AT_ONCE))
    return pa.chunked_array(pc.binary_join(part.cast(pa.list_(pa.string())), LIST_SEPARATOR) for part in parts)
