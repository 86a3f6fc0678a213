"""The openly licensed sources inside the package."""

from pathlib import Path

from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.records import Source

STARTER_FOLDER = Path(__file__).parent.parent / "data"


def starter_sources() -> list[Source]:
    """Every packed source of the starter, in order of file name."""
    return [read_packed(path) for path in sorted(STARTER_FOLDER.glob("*.zip"))]
