"""The graph's Bangla wordnet in WN-LMF, the Global WordNet Association's format. The `wn` package writes the XML."""

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from shobdojal import __version__
from shobdojal.errors import ShobdojalError
from shobdojal.graph.schema import BANGLA, ENGLISH, PARTS_OF_SPEECH, RELATION_TYPES, TAG_BITS
from shobdojal.graph.store.graph import Graph
from shobdojal.loaders.lmf import OFFENSIVE, OUR_LEXICON, TRUE_TARGETS
from shobdojal.loaders.reading import require
from shobdojal.loaders.relation_names import RELATION_NAMES
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.lexicon.synsets import LIKELY, Wordnet

STARTER_LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
# The others hold between English words, and say nothing of the Bangla words of the same synsets.
SHARED_RELATIONS = RELATION_NAMES.keys() - {"HYPERNYM", "DERIVED_FROM", "PERTAINS_TO", "PARTICIPLE_OF"}

_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")

Element = dict[str, Any]


class BanglaLexicon:
    """The likely Bangla senses in WordNet's hierarchy. IndoWordNet's synsets may not be passed on, and are left out."""

    def __init__(self, graph: Graph) -> None:
        self._graph, senses = graph, graph.senses
        is_bangla = (graph.word_language[senses.word] == BANGLA) & (
            graph.word_tags[senses.word] & TAG_BITS["junk"] == 0
        )
        # Other programs show every sense alike, whatever its confidence.
        rows = np.flatnonzero(
            is_bangla & (senses.confidence >= LIKELY) & (graph.synset_language[senses.synset] == ENGLISH)
        )
        if not len(rows):
            raise ShobdojalError("this graph has no Bangla senses on WordNet's synsets, so it has no wordnet to export")
        self._rows: dict[int, dict[int, int]] = defaultdict(dict)  # Of each word's senses, by synset, commonest first.
        for row in rows[np.argsort(senses.order[rows], kind="stable")].tolist():
            self._rows[int(senses.word[row])][int(senses.synset[row])] = row
        self._synsets = dict.fromkeys(np.unique(senses.synset[rows]).tolist())
        self._nearest_above = cache(self._find_nearest_above)
        self.sources = [graph.manifest["sources"][source] for source in np.unique(senses.source[rows]).tolist()]
        self.counts = {"words": len(self._rows), "senses": len(rows), "synsets": len(self._synsets)}

    def write(self, file: BinaryIO) -> None:
        require("wn", "writing WN-LMF")
        import wn.lmf

        resource: Any = {"lmf_version": "1.4", "lexicons": [self._lexicon()]}
        with tempfile.TemporaryDirectory() as folder:  # wn writes only to a path.
            wn.lmf.dump(resource, draft := Path(folder, "lexicon.xml"))
            with draft.open("rb") as written:
                shutil.copyfileobj(written, file)

    def _lexicon(self) -> Element:
        added = [source["licence"] for source in self.sources if not source["starter"]]
        wordnets = [source for source in self._graph.manifest["sources"] if source["kind"] == "wordnet"]
        rights = (f"{each['name']}: {each['credit']} ({each['licence']})" for each in (*self.sources, *wordnets))
        return {
            "id": OUR_LEXICON,
            "label": "Shobdojal Bangla wordnet",
            "language": "bn",
            "email": "",
            "license": _clean("; ".join(dict.fromkeys([STARTER_LICENCE, *added]))),
            "version": f"{__version__}+{self._graph.hash[:8]}",
            "meta": {"rights": _clean("; ".join(rights))},
            "entries": list(self._entries()),
            "synsets": list(self._synset_elements()),
        }

    def _entries(self) -> Iterator[Element]:
        graph, senses, antonyms = self._graph, self._graph.senses, self._antonyms()
        for word in sorted(self._rows, key=graph.word_key):
            by_pos = defaultdict(list)
            for place, (synset, row) in enumerate(self._rows[word].items(), 1):
                meta = {
                    "source": _clean(graph.source_name(senses.source[row])),
                    "type": OFFENSIVE if senses.offensive[row] else "",
                    "confidenceScore": f"{senses.confidence[row]:.2f}",
                }
                sense = {"id": _sense_id(row), "synset": self._synset_id(synset), "n": place, "meta": meta}
                by_pos[PARTS_OF_SPEECH[graph.synset_pos[synset]]].append(sense | {"relations": antonyms[row]})
            for pos, elements in by_pos.items():
                yield {
                    "id": f"{OUR_LEXICON}-w{word}-{pos}",
                    "index": _clean(graph.word_names[word]),
                    "lemma": {"writtenForm": _clean(graph.word_names[word]), "partOfSpeech": pos},
                    "senses": elements,
                    "meta": {"type": OFFENSIVE} if graph.word_offensive[word] else None,
                }

    def _antonyms(self) -> dict[int, list[Element]]:
        """The format opposes senses, not words."""
        table, wordnet = self._graph.antonyms, Wordnet(Lexicon(self._graph))
        relations = defaultdict(list)
        for word, other, confidence in zip(table.word.tolist(), table.other.tolist(), table.confidence, strict=True):
            if word < other and word in self._rows and other in self._rows:
                pair = wordnet.opposed_senses(list(self._rows[word]), other)
                if pair and pair[1] in self._rows[other]:
                    rows = self._rows[word][pair[0]], self._rows[other][pair[1]]
                    for start, end in (rows, rows[::-1]):
                        meta = {"confidenceScore": f"{confidence:.2f}"}
                        relations[start].append({"relType": "antonym", "target": _sense_id(end), "meta": meta})
        return relations

    def _synset_elements(self) -> Iterator[Element]:
        graph, relations, glosses = self._graph, self._relations(), {""}
        for synset in self._synsets:
            gloss = _clean(graph.glosses[synset]).strip()
            yield {
                "id": self._synset_id(synset),
                "ili": graph.ili(synset) or "",
                "partOfSpeech": PARTS_OF_SPEECH[graph.synset_pos[synset]],
                "members": [_sense_id(row) for row in graph.bangla_sense_rows(synset) if self._is_written(row)],
                # WordNet repeats a few glosses, which the format's validator refuses.
                "definitions": [] if gloss in glosses else [{"text": gloss, "meta": None}],
                "relations": [
                    {"relType": name, "target": self._synset_id(end), "meta": self._skipped(synset, name, end)}
                    for name, end in relations[synset]
                ],
                "meta": None,
            }
            glosses.add(gloss)

    def _skipped(self, start: int, name: str, end: int) -> Element | None:
        """Where a Bangla concept's hypernym has no Bangla word, the relation notes which synset that is."""
        ids, parents = self._graph.synset_ids, self._graph.parents(start)
        if name != "hypernym" or end in parents or not ids[start].startswith("bn"):
            return None
        return {TRUE_TARGETS: " ".join(ids[parent] for parent in parents if parent not in self._synsets)}

    def _is_written(self, row: int) -> bool:
        return row in self._rows.get(int(self._graph.senses.word[row]), {}).values()

    def _relations(self) -> dict[int, dict[tuple[str, int], None]]:
        """Each relation in both directions. A hypernym is the nearest synset above that has a Bangla word."""
        relations: dict[int, dict[tuple[str, int], None]] = defaultdict(dict)
        for start in self._synsets:
            edges = [
                (RELATION_TYPES[code], end) for code, end in self._graph.related(start, range(len(RELATION_TYPES)))
            ]
            kept = [(kind, end) for kind, end in edges if kind in SHARED_RELATIONS and end in self._synsets]
            kept += [("HYPERNYM", end) for end in self._nearest_above(start) if ("INSTANCE_OF", end) not in kept]
            for kind, end in kept:
                if start != end:
                    along, against = RELATION_NAMES[kind]
                    relations[start][along, end] = relations[end][against, start] = None
        return relations

    def _find_nearest_above(self, synset: int) -> dict[int, None]:
        return dict.fromkeys(
            above
            for parent in self._graph.parents(synset)
            for above in ((parent,) if parent in self._synsets else self._nearest_above(parent))
        )

    def _synset_id(self, synset: int) -> str:
        return f"{OUR_LEXICON}-" + re.sub(r"[^\w.\u0980-\u09ff-]", "_", self._graph.synset_ids[synset])


def _sense_id(row: int) -> str:
    return f"{OUR_LEXICON}-s{row}"


def _clean(text: str) -> str:
    return _NOT_XML.sub(" ", text)
