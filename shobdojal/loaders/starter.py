"""The openly licensed sources inside the package."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.records import Source

STARTER_FOLDER = Path(__file__).parent.parent / "data"


def starter_sources() -> list[Source]:
    """Every packed source of the starter, in order of file name."""
    with ThreadPoolExecutor(2) as pool:  # One pack is unzipped while another is parsed.
        return list(pool.map(read_packed, sorted(STARTER_FOLDER.glob("*.zip"))))


def starter_frequencies() -> dict[str, float]:
    """The Zipf frequency of each counted form."""
    return dict(read_packed(STARTER_FOLDER / "frequencies.zip").figures)
