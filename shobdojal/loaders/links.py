"""CFILT's links from IndoWordNet's synsets to WordNet 3.0's."""

import re
from pathlib import Path

from shobdojal.loaders.catalogue import named_source
from shobdojal.loaders.indowordnet import PARTS_OF_SPEECH, bangla_id
from shobdojal.loaders.reading import digest, english_id, parse_lines, read_file, refuse_unless, whole_number
from shobdojal.loaders.records import Relation, Source

RELATIONS = {"direct": "EQUIVALENT", "hypernymy": "NARROWER_THAN"}
EXPECTED = (
    "a file of synset links (IndoWordNet id, part of speech, WordNet offset, part of speech, Direct or Hypernymy)"
)


def load_links(path: str | Path) -> Source:
    """Read a file such as `links.csv`, with commas, semicolons or tabs between its five columns."""
    path = Path(path)
    content = read_file(path)
    source = named_source(path, "links", digest(content))
    source.relations = [link for _, link in parse_lines(path.name, content, _link, source.dropped)]
    refuse_unless(len(source.relations), source.dropped, path, EXPECTED)
    return source


def _link(line: str) -> Relation:
    number, _, offset, pos, kind = (cell.strip('" ') for cell in re.split("[,;\t]", line.strip().lower()))
    return Relation(RELATIONS[kind], bangla_id(number), english_id(whole_number(offset), PARTS_OF_SPEECH[pos]))
