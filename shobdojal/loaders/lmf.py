"""A Bangla wordnet in WN-LMF, the Global WordNet Association's format. The `wn` package reads the XML."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.packed import read_packed
from shobdojal.loaders.reading import digest, read_file, reading, require
from shobdojal.loaders.records import Antonym, Relation, Sense, Source, SynsetRecord, Tag
from shobdojal.loaders.relation_names import RELATION_NAMES
from shobdojal.loaders.starter import STARTER_FOLDER
from shobdojal.text.keys import language_of

OUR_LEXICON = "shobdojal"
OFFENSIVE = "offensive"  # As the dc:type of a sense or an entry.
TRUE_TARGETS = "relation"  # The dc:relation of a hypernym in our own files: the synsets that it stands in for.
BANGLA_CODES = ("bn", "ben")
PARTS_OF_SPEECH = {"n": "n", "v": "v", "a": "a", "s": "a", "r": "r"}

# Each name's type, and whether it runs along the edge. Of two types with one name, the first is taken.
_TYPES = {
    name: (kind, along)
    for kind, names in reversed(RELATION_NAMES.items())
    for name, along in zip(reversed(names), (False, True), strict=True)
}

Element = Mapping[str, Any]


def load_lmf(path: str | Path) -> Source:
    """Read the Bangla lexicons of an XML file, which may be compressed or in a tarball."""
    path = Path(path)
    source = Source(path.name.split(".")[0] or path.name, "senses", sha256=digest(read_file(path)))
    lexicons = _lexicons(path)
    bangla = [lexicon for lexicon in lexicons if lexicon["language"].split("-")[0].lower() in BANGLA_CODES]
    if not bangla:
        languages = ", ".join(sorted({lexicon["language"] for lexicon in lexicons})) or "none"
        raise ShobdojalError(f'{path} has no lexicon with language="bn"; its languages are: {languages}')
    source.licence = "; ".join(dict.fromkeys(lexicon["license"] for lexicon in bangla)) or source.licence
    source.credit = "; ".join(lexicon["label"] for lexicon in bangla)
    for lexicon in bangla:
        if base := lexicon.get("extends"):
            raise ShobdojalError(f"{path} only extends the lexicon {base['id']}: give a whole lexicon")
        _LexiconReader(lexicon, source).read()
    if not source.senses:
        raise ShobdojalError(f"{path} has no usable sense" + "".join(f"; {why}" for why in source.dropped.counts))
    return source


def _lexicons(path: Path) -> list[Any]:
    require("wn", "reading WN-LMF")
    import wn.lmf
    import wn.project

    try:
        with reading(path):
            # An archive is unpacked to a temporary folder, which lasts only while its package is in hand.
            files = (package.resource_file() for package in wn.project.iterpackages(path))
            return [lexicon for file in files for lexicon in wn.lmf.load(file, None)["lexicons"]]
    except (wn.Error, AssertionError, KeyError, ValueError) as error:
        cause = error.__cause__ or (error if str(error) else "an element lacks an attribute that the format requires")
        raise ShobdojalError(
            f"{path} is not WN-LMF ({cause}). It must be UTF-8 with no byte order mark, "
            "with the XML declaration on its first line and the format's DOCTYPE on its second"
        ) from error


@cache
def wordnet_ids() -> dict[str, str]:
    """The interlingual index numbers WordNet 3.0's synsets by part of speech and offset."""
    ids = [synset.id for synset in read_packed(STARTER_FOLDER / "wordnet.zip").synsets]
    return {f"i{number}": id for number, id in enumerate(sorted(ids, key=lambda id: ("arvn".index(id[-1]), id)), 1)}


class _LexiconReader:
    """A synset with an interlingual id is WordNet's, and keeps WordNet's relations. Any other is the lexicon's own."""

    def __init__(self, lexicon: Element, source: Source) -> None:
        self._lexicon, self._source = lexicon, source
        self._ids: dict[str, str] = {}
        self._sense_words: dict[str, str] = {}
        self._lemmas: dict[str, list[str]] = defaultdict(list)
        self._stand_ins: set[Relation] = set()
        self._senses_so_far: Counter[str] = Counter()

    def read(self) -> None:
        synsets, entries = self._lexicon.get("synsets", []), self._lexicon.get("entries", [])
        for synset in synsets:
            if found := self._synset_id(synset):
                self._ids[synset["id"]] = found
            else:
                self._source.dropped.add("synset that is no noun, verb, adjective or adverb", synset["id"])
        for entry in entries:
            self._add_entry(entry)
        for synset in synsets:
            if synset["id"] in self._ids:
                self._add_synset(synset, self._ids[synset["id"]])
        self._source.relations = [each for each in self._source.relations if each not in self._stand_ins]
        for sense in (sense for entry in entries for sense in entry.get("senses", [])):
            self._add_antonyms(sense)

    def _synset_id(self, synset: Element) -> str | None:
        if known := wordnet_ids().get(synset["ili"]):
            return known
        if synset.get("partOfSpeech") not in PARTS_OF_SPEECH:
            return None
        lexicon = self._lexicon["id"]
        own = synset["id"].removeprefix(f"{lexicon}-")
        return str(own) if lexicon == OUR_LEXICON and own.startswith("bn-") else f"bn-{lexicon}-{own}"

    def _add_entry(self, entry: Element) -> None:
        word, source = entry["lemma"]["writtenForm"], self._source
        if language_of(word) != "bn":
            source.dropped.add("word not in Bangla script", entry["id"])
            return
        if _metadata(entry, "type") == OFFENSIVE:
            source.tags.append(Tag(word, OFFENSIVE))
        for sense in entry.get("senses", []):
            synset, confidence = self._ids.get(sense["synset"]), self._confidence(sense)
            if synset is None:
                source.dropped.add("sense of a synset that is not there", sense["id"])
            elif confidence is None:
                source.dropped.add("confidence that is not above 0 and at most 1", sense["id"])
            else:
                self._senses_so_far[word] += 1
                rank = max(sense.get("n") or self._senses_so_far[word], 0)
                source.senses.append(Sense(word, synset, rank, 0, confidence, _metadata(sense, "type") == OFFENSIVE))
                self._lemmas[synset].append(word)
                self._sense_words[sense["id"]] = word

    def _add_synset(self, synset: Element, start: str) -> None:
        if start.startswith("bn"):
            gloss = next((definition["text"] for definition in synset.get("definitions", [])), "")
            pos = PARTS_OF_SPEECH[synset["partOfSpeech"]]
            self._source.synsets.append(SynsetRecord(start, pos, self._lemmas[start], gloss))
        for relation in synset.get("relations", []):
            end = self._ids.get(relation["target"], relation["target"])
            if start.startswith("en") and end.startswith("en"):
                continue
            if relation["relType"] not in _TYPES:
                self._source.dropped.add("relation of a type that the graph lacks", relation["relType"])
                continue
            kind, along = _TYPES[relation["relType"]]
            if self._lexicon["id"] == OUR_LEXICON and (targets := _metadata(relation, TRUE_TARGETS)):
                self._stand_ins.add(Relation(kind, start, end))
                self._source.relations += [Relation(kind, start, target) for target in targets.split()]
            self._source.relations.append(Relation(kind, start, end) if along else Relation(kind, end, start))

    def _add_antonyms(self, sense: Element) -> None:
        for relation in sense.get("relations", []):
            words = self._sense_words.get(sense["id"]), self._sense_words.get(relation["target"])
            if relation["relType"] == "antonym" and words[0] and words[1] and (trust := self._confidence(relation)):
                self._source.antonyms.append(Antonym(words[0], words[1], trust))

    def _confidence(self, element: Element) -> float | None:
        try:
            value = float(_metadata(element, "confidenceScore") or _metadata(self._lexicon, "confidenceScore") or 1)
        except ValueError:
            return None
        return value if 0 < value <= 1 else None


def _metadata(element: Element, name: str) -> Any:
    return (element.get("meta") or {}).get(name)
