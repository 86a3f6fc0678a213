"""The starter's packs, each read once."""

from functools import cache

from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.records import Source
from shobdojal.loaders.starter import STARTER_FOLDER

LICENCE = "CC BY-SA 4.0"


@cache
def pack(name: str) -> Source:
    return read_packed(STARTER_FOLDER / f"{name}.zip")
