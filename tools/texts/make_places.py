"""Pack Bangladesh's districts and upazilas, each with what it lies in: python -m tools.texts.make_places DATA"""

import csv
import sys
from collections import Counter
from pathlib import Path

import shobdojal
from shobdojal.text.keys import word_key
from shobdojal.text.names import PLACES_FILE

COUNTRY = "বাংলাদেশ"
COMMON_ZIPF = 4.3  # An upazila whose name is commoner than this is named after an everyday word.


def main(data: Path) -> None:
    with (data / "open/bd-places.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    graph = shobdojal.open(backend="memory").graph
    districts = {row["id"]: row for row in rows if row["level"] == "district"}
    places = [(row["bn"], row["en"], COUNTRY) for row in districts.values()]
    uses = Counter(word_key(row["bn"]) for row in rows if row["level"] in ("district", "upazila"))
    for row in (row for row in rows if row["level"] == "upazila"):
        keys = word_key(row["bn"]), word_key(row["en"])
        if uses[keys[0]] == 1 and " " not in keys[0] and max(map(graph.zipf, keys)) < COMMON_ZIPF:
            places.append((*keys, districts[row["parent_id"]]["bn"]))
    PLACES_FILE.write_text("".join("\t".join(map(word_key, place)) + "\n" for place in places), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
