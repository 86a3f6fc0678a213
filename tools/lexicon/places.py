"""Bangladesh's divisions, districts and subdistricts, as instances under WordNet's synsets."""

from pathlib import Path

from shobdojal.loaders.records import Relation, Sense, Source, SynsetRecord
from shobdojal.text.keys import standard_spelling
from tools.lexicon.clues import open_rows
from tools.lexicon.synsets import Synsets

LEVELS = ("division", "district", "upazila")
CONFIDENCE = 0.99


def place_source(open_data: Path, synsets: Synsets) -> Source:
    """Their senses have no rank, so a name's everyday meaning comes first: ভোলা is to forget."""
    source = Source("places", "senses", "MIT", "nuhil/bangladesh-geocode")
    kind, country = (synsets.named(name).id for name in ("administrative_district.n.01", "bangladesh.n.01"))
    places = {
        f"bn-{row['level']}-{row['id']}-n": row
        for row in open_rows(open_data / "bd-places.tsv", "bn")
        if row["level"] in LEVELS
    }
    for synset_id, row in places.items():
        name, level = standard_spelling(row["bn"]), LEVELS.index(row["level"])
        whole = f"bn-{LEVELS[level - 1]}-{row['parent_id']}-n" if level else country
        source.synsets.append(
            SynsetRecord(synset_id, "n", [name], f"{row['en']}, one of the {row['level']}s of Bangladesh")
        )
        source.senses.append(Sense(name, synset_id, confidence=CONFIDENCE))
        source.relations += [Relation("INSTANCE_OF", synset_id, kind), Relation("PART_OF", synset_id, whole)]
    return source
