"""A source as one zip file: how the starter is shipped, and how a graph keeps what was added to it."""

import json
import zipfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from shobdojal.errors import GraphError
from shobdojal.files.atomic import replacing
from shobdojal.loaders import records
from shobdojal.loaders.reading import READ_ERRORS
from shobdojal.loaders.records import Dropped, Source, Vectors

FORMAT = 2
DESCRIPTION = ("name", "kind", "licence", "credit", "sha256", "path")
TABLES: dict[str, Any] = {
    "synsets": records.SynsetRecord,
    "senses": records.Sense,
    "relations": records.Relation,
    "translations": records.Translation,
    "inflections": records.Inflection,
    "figures": records.Figure,
    "antonyms": records.Antonym,
    "tags": records.Tag,
    "removals": records.Removal,
}
NOT_IN_FORMAT_1 = ("antonyms", "tags", "removals")


def write_packed(source: Source, path: Path, *, compact: bool = False) -> None:
    """Write the source whole; the same source always gives the same bytes. `compact` is smaller and far slower."""
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in _json_members(source):
            entry = zipfile.ZipInfo(name)  # Dated 1980, unlike an entry given by its name.
            encoded = json.dumps(content, separators=(",", ":")).encode()  # As ASCII, lone surrogates survive.
            archive.writestr(entry, encoded, zipfile.ZIP_LZMA if compact else zipfile.ZIP_DEFLATED, compresslevel=1)
        if source.vectors is not None:
            entry = zipfile.ZipInfo("matrix.npy")
            entry.compress_type = zipfile.ZIP_LZMA if compact else zipfile.ZIP_STORED
            with archive.open(entry, "w", force_zip64=True) as member:
                np.save(member, source.vectors.matrix, allow_pickle=False)


def read_packed(path: Path) -> Source:
    """The source that `write_packed` wrote."""
    try:
        with zipfile.ZipFile(path) as archive:
            about = json.loads(archive.read("source.json"))
            if about["format"] > FORMAT:
                raise GraphError(f"{path} was written by a newer version of shobdojal; upgrade it")
            source = Source(**{field: about[field] for field in DESCRIPTION if field in about})
            source.dropped = Dropped(Counter(about["dropped"]), about["examples"])
            for table, record in TABLES.items():
                if about["format"] > 1 or table not in NOT_IN_FORMAT_1:
                    setattr(source, table, _records(record, json.loads(archive.read(f"{table}.json"))))
            if "matrix.npy" in archive.namelist():
                with archive.open("matrix.npy") as member:
                    source.vectors = Vectors(json.loads(archive.read("words.json")), np.lib.format.read_array(member))
    except (*READ_ERRORS, KeyError, TypeError, ValueError) as error:
        raise GraphError(f"{path} is damaged or is not a packed source: {error}") from error
    return source


def _records(record: Any, columns: list[list[Any]]) -> list[Any]:
    """Fields that an older format lacks have their defaults."""
    columns += [[record._field_defaults[name]] * len(columns[0]) for name in record._fields[len(columns) :]]
    return list(map(partial(tuple.__new__, record), zip(*columns, strict=True)))  # Twice as fast as `_make`.


def _json_members(source: Source) -> Iterator[tuple[str, object]]:
    about = {field: getattr(source, field) for field in DESCRIPTION}
    dropped = {"dropped": source.dropped.counts, "examples": source.dropped.examples}
    yield "source.json", {"format": FORMAT, **about, **dropped}
    for table, record in TABLES.items():
        rows = getattr(source, table)
        # Columns compress far better than rows.
        yield f"{table}.json", [[row[column] for row in rows] for column in range(len(record._fields))]
    if source.vectors is not None:
        yield "words.json", source.vectors.words
