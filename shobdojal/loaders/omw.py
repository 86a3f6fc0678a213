"""The Open Multilingual Wordnet's tab files: Bangla words for WordNet 3.0's synsets."""

import re
from collections import defaultdict
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.reading import digest, english_id, parse_lines, read_file, refuse_unless
from shobdojal.loaders.records import Sense, Source
from shobdojal.text.keys import language_of, word_key

# A file's first line gives its project, language, address and licence, the last only loosely for these two.
KNOWN_PROJECTS = {
    "cldr": ("Unicode licence", "Unicode CLDR, through the Open Multilingual Wordnet"),
    "wiktionary": ("CC BY-SA", "Wiktionary's contributors, through the Open Multilingual Wordnet"),
}
CONFIDENCE = 0.8  # The files were matched to WordNet by machine.
_LINE = re.compile(r"(\d{1,8})-([nvasr])\t(?:\w+:)?(\w+)[^\t]*\t([^\t]+).*")


def load_omw(path: str | Path) -> Source:
    """Read a file such as `wn-wikt-ben.tab`."""
    path = Path(path)
    content = read_file(path)
    source = Source(path.stem, "omw", sha256=digest(content))
    project = ""
    if header := re.match(r"#([^\t\n]*)\t[^\t\n]*\t([^\t\n]*)\t(.*)", content[:1000].decode("utf-8-sig", "replace")):
        project, address, licence = map(str.strip, header.groups())
        source.licence, source.credit = KNOWN_PROJECTS.get(project.lower(), (licence, f"{project}, {address}"))

    lines = list(parse_lines(path.name, content, _sense, source.dropped))
    refuse_unless(len(lines), source.dropped, path, "an Open Multilingual Wordnet file (offset-pos, lemma, word)")
    synonyms = defaultdict(list)
    if project.lower() == "cldr":
        for _, sense in lines:
            synonyms[sense.synset].append(word_key(sense.word))
    for place, sense in lines:
        key = word_key(sense.word)
        if language_of(key) != "bn":
            source.dropped.add("word not in Bangla script", place)
        elif any(other != key and other.startswith(key) for other in synonyms[sense.synset]):
            # CLDR lists a calendar's short forms, which look like other words: মা (mother) beside মার্চ (March).
            source.dropped.add("abbreviation", place)
        else:
            source.senses.append(sense)
    if not source.senses:
        raise ShobdojalError(f"{path} has no Bangla words")
    return source


def _sense(line: str) -> Sense | None:
    if line.startswith("#"):
        return None
    if not (fields := _LINE.fullmatch(line)):
        raise ValueError(line)
    offset, pos, kind, word = fields.groups()
    return Sense(word.strip(), english_id(int(offset), pos), confidence=CONFIDENCE) if kind == "lemma" else None
