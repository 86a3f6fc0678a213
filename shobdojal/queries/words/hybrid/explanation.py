"""The senses behind a `hybrid` score, and the path between them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from shobdojal.graph.backend import Backend
from shobdojal.graph.schema import BANGLA, ENGLISH, RELATION_TYPES
from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.words import trails
from shobdojal.queries.words.hybrid.readings import ReadingFinder, WordReading
from shobdojal.queries.words.measures import PATH
from shobdojal.queries.words.results import Node, Step, WordSenses
from shobdojal.queries.words.taxonomy import Taxonomy
from shobdojal.queries.words.trails import Meeting, SensePath, Trail

DRAWN_RELATIONS = ("ANTONYM", "SIMILAR_TO", "ALSO_SEE", "VERB_GROUP", "DERIVED_FROM", "PERTAINS_TO", "EQUIVALENT")

# In format 1 all of a word's senses make the score, and the path is the shortest between likely ones.
EDGES_FOR_RARITY = 2.0  # Edges added for each factor of e by which a sense is rarer than the word's likeliest.
RAREST_ON_A_PATH = 0.1  # Against the likeliest.


class Explainer:
    """A sense is given as its row of the meanings. That is the word's own row if it has no synset."""

    def __init__(self, lexicon: Lexicon, backend: Backend, meanings: Meanings, readings: ReadingFinder) -> None:
        self._lexicon = lexicon
        self._graph = lexicon.graph
        self._backend = backend
        self._meanings = meanings
        self._readings = readings

    @cached_property
    def _taxonomy(self) -> Taxonomy:
        return Taxonomy(self._graph, self._backend, PATH)

    def summary(self, word: str) -> WordSenses:
        """The word's senses that are compared, likeliest first, and all its translations."""
        graph, readings = self._graph, self._readings.of(word)
        if self._meanings.by_senses:
            compared = self._readings.rows([word]).readings.sense_row - self._meanings.first_synset_row
            synsets = compared[compared >= 0].tolist()
        else:
            synsets = [synset for reading in readings for synset in self._readings.senses(reading.row, reading.pos)]
        rows = (row for reading in readings for row in self._lexicon.translation_rows(reading.form.key))
        return WordSenses(
            list(dict.fromkeys(graph.synset_names[synset] for synset in synsets)),
            list(dict.fromkeys(graph.word_names[graph.translations.english[row]] for row in rows)),
        )

    def sense(self, row: int) -> Node | None:
        synset = row - self._meanings.first_synset_row
        return trails.synset_node(self._graph, synset) if synset >= 0 else None

    def meeting(self, reading1: WordReading, row1: int, reading2: WordReading, row2: int) -> Meeting | None:
        """The shortest way by hypernyms, or by edges of likeness or antonymy; else the cosine that joins the senses."""
        left, right = self._ways(reading1, row1), self._ways(reading2, row2)
        meetings = [trails.best_meeting(self._taxonomy, self._linked(left), self._linked(right))]
        meetings += self._by_relations(left, right)
        if best := min(filter(None, meetings), key=lambda each: (each.distance or 0) + each.lift, default=None):
            return best
        if not self._meanings.by_senses:
            return None
        one, other = (
            ways[0].trail if ways else Trail([trails.word_node(self._lexicon, reading.form.key)], [])
            for ways, reading in ((left, reading1), (right, reading2))
        )
        vector1, vector2 = self._meanings.vectors.unit_vectors(np.array([row1, row2]))
        step = Step("COSINE", True, ["hybrid"], min(float(vector1 @ vector2), 1.0))
        return Meeting(one.then(step, other.nodes[-1]).meeting(other), None, None, 0)

    def _ways(self, reading: WordReading, row: int) -> list[SensePath]:
        """From the word to the sense that made the score."""
        ways = self._ways_to_senses(reading.form.key)
        if self._meanings.by_senses:
            synset = row - self._meanings.first_synset_row
            return [ways[synset]] if synset in ways else []
        senses = self._readings.senses(row, reading.pos)
        likeliest = max(senses.values(), default=1)
        return [
            ways[synset]._replace(lift=EDGES_FOR_RARITY * math.log(likeliest / share))
            for synset, share in senses.items()
            if synset in ways and share >= RAREST_ON_A_PATH * likeliest
        ]

    def _ways_to_senses(self, key: str) -> dict[int, SensePath]:
        """The most direct way from a word to each synset that it can mean."""
        lexicon = self._lexicon
        rows = lexicon.sense_rows(key, ENGLISH) + lexicon.sense_rows(key, BANGLA)
        ways = self._linked([trails.through_sense(lexicon, row) for row in rows])
        translations = self._graph.translations.english[lexicon.translation_rows(key)].tolist()
        ways += [way for _, way in trails.through_translations(lexicon, key, translations)]
        return {way.synset: way._replace(lift=0.0) for way in reversed(ways)}

    def _linked(self, ways: list[SensePath]) -> list[SensePath]:
        return ways + [linked for way in ways for linked in trails.through_links(self._graph, way)]

    def _by_relations(self, left: list[SensePath], right: list[SensePath]) -> Iterator[Meeting]:
        """The ways of one edge, or of two that meet."""
        ends = [(end, 0) for end in right] + [(end, 1) for way in right for end in self._one_edge_on(way)]
        nearest = {end.synset: (end, edges) for end, edges in reversed(ends)}
        for way in left:
            for on in self._one_edge_on(way):
                if on.synset in nearest:
                    end, edges = nearest[on.synset]
                    yield Meeting(on.trail.meeting(end.trail), None, 1 + edges, on.lift + end.lift)

    def _one_edge_on(self, way: SensePath) -> Iterator[SensePath]:
        relations = self._graph.relations
        for row in self._graph.relation_rows(way.synset):
            kind, forward = RELATION_TYPES[relations.type[row]], bool(relations.start[row] == way.synset)
            if kind in DRAWN_RELATIONS:
                end = int((relations.end if forward else relations.start)[row])
                trail = way.trail.then(Step(kind, forward), trails.synset_node(self._graph, end))
                yield way._replace(trail=trail, synset=end)
