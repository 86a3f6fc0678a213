"""Drawing the way between two words: from each word to a sense, and up to where the senses meet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import BANGLA, ENGLISH, EQUIVALENT, LANGUAGES, NARROWER_THAN, RELATION_TYPES
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.words.results import Node, Step
from shobdojal.queries.words.taxonomy import SenseGroups, Taxonomy
from shobdojal.text.keys import language_of, word_key

ROOT = Node("Root", "*ROOT*", "*ROOT*", "en")


class Trail(NamedTuple):
    nodes: list[Node]
    steps: list[Step]

    def then(self, step: Step, node: Node) -> Trail:
        return Trail([*self.nodes, node], [*self.steps, step])

    def meeting(self, other: Trail) -> Trail:
        """This trail, and then backwards along another that ends at the same node."""
        back = [Step(step.type, not step.forward, step.sources, step.confidence) for step in reversed(other.steps)]
        return Trail(self.nodes + other.nodes[-2::-1], self.steps + back)


class SensePath(NamedTuple):
    """One sense of a word, and the trail from the word to it."""

    trail: Trail
    synset: int
    lift: float = 0.0
    rank: int = 1
    uses: int = 0
    offensive: bool = False


class Meeting(NamedTuple):
    trail: Trail
    ancestor: str | None  # None where other relations join the senses.
    distance: int | None  # None where only a cosine does.
    lift: float  # What the two senses cost.


def word_node(lexicon: Lexicon, key: str) -> Node:
    return Node("Word", key, lexicon.name(key), language_of(key))


def synset_node(graph: Graph, synset: int) -> Node:
    synset_id = graph.synset_ids[synset]
    return Node(
        "Synset", synset_id, graph.synset_names[synset], synset_id[:2], graph.lemmas(synset), graph.glosses[synset]
    )


def through_sense(lexicon: Lexicon, row: int, before: Trail | None = None) -> SensePath:
    """From the word that has this sense, or along a trail that ends at a form of that word."""
    graph, senses = lexicon.graph, lexicon.graph.senses
    word, synset = senses.word.item(row), senses.synset.item(row)
    if before is None:
        language = LANGUAGES[graph.word_language.item(word)]
        before = Trail([Node("Word", graph.word_key(word), graph.word_names[word], language)], [])
    trail = before.then(Step("SENSE", True, [graph.source_name(senses.source.item(row))]), synset_node(graph, synset))
    return SensePath(trail, synset, 0.0, senses.rank.item(row), senses.uses.item(row), senses.offensive.item(row))


def through_links(graph: Graph, sense_path: SensePath) -> list[SensePath]:
    """On from a Bangla sense to each English synset that it is linked to. A broader one is an edge away."""
    return [
        sense_path._replace(
            trail=sense_path.trail.then(Step(RELATION_TYPES[code], True), synset_node(graph, end)),
            synset=end,
            lift=float(code == NARROWER_THAN),
        )
        for code, end in graph.related(sense_path.synset, (EQUIVALENT, NARROWER_THAN))
    ]


def to_translation(lexicon: Lexicon, key: str, english: int) -> Trail:
    """From a Bangla word to a translation: by their edge, or by way of the linked synset that it is a lemma of."""
    graph, table = lexicon.graph, lexicon.graph.translations
    english_key = graph.word_key(english)
    end = word_node(lexicon, english_key)
    for row in lexicon.translation_rows(key):
        if table.english[row] == english:
            step = Step("TRANSLATES_TO", True, graph.translation_sources(row), float(table.confidence[row]))
            return Trail([word_node(lexicon, key), end], [step])
    via = next(way for way in _linked(lexicon, key) if english_key in map(word_key, graph.lemmas(way.synset)))
    return via.trail.then(Step("SENSE", False), end)


def _linked(lexicon: Lexicon, key: str) -> list[SensePath]:
    """To each English synset that is the word's sense, or is linked to one."""
    sense_paths = [through_sense(lexicon, row) for row in lexicon.sense_rows(key, ENGLISH)]
    for row in lexicon.sense_rows(key, BANGLA):
        sense_paths += through_links(lexicon.graph, through_sense(lexicon, row))
    return sense_paths


def through_translations(lexicon: Lexicon, key: str, translations: Iterable[int]) -> Iterator[tuple[int, SensePath]]:
    """Each sense of each translation: its row, and the way to it."""
    for english in translations:
        trail = to_translation(lexicon, key, english)
        yield from ((row, through_sense(lexicon, row, trail)) for row in lexicon.senses_as_translation(english))


def best_meeting(taxonomy: Taxonomy, left: Sequence[SensePath], right: Sequence[SensePath]) -> Meeting | None:
    """The best way between two words. Ties go to the commoner senses, the deeper ancestor, and then the lower id."""
    if not (left and right):
        return None
    senses = taxonomy.ancestors_of(_apart([*left, *right]))
    first, second = np.divmod(np.arange(len(left) * len(right), dtype=np.int32), len(right))
    values = taxonomy.pairs(senses, senses, first, second + len(left))
    if (best := values.max()) == -np.inf:
        return None

    def rarity(i: int, j: int) -> tuple[int, int]:
        return left[i].rank + right[j].rank, -left[i].uses - right[j].uses

    def demerit(choice: tuple[int, int, int]) -> tuple[int, int, list[int]]:
        i, j, ancestor = choice
        depth = -1 if taxonomy.is_root(ancestor) else int(taxonomy.graph.depth[ancestor])
        return -depth, ancestor, sorted((left[i].synset, right[j].synset))

    tied = [divmod(pair, len(right)) for pair in (values == best).nonzero()[0].tolist()]
    least = min(rarity(i, j) for i, j in tied)
    choices = ((i, j, taxonomy.best_ancestor(senses, i, len(left) + j)) for i, j in tied if rarity(i, j) == least)
    i, j, ancestor = min(choices, key=demerit)
    one, other = _climb(taxonomy, left[i], ancestor), _climb(taxonomy, right[j], ancestor)
    trail = one.meeting(other)
    narrower = sum(sense_path.trail.steps[-1].type == "NARROWER_THAN" for sense_path in (left[i], right[j]))
    distance = narrower + sum(step.type == "HYPERNYM" for step in trail.steps)
    return Meeting(trail, one.nodes[-1].name, distance, left[i].lift + right[j].lift)


def _apart(sense_paths: Sequence[SensePath]) -> SenseGroups:
    """Each sense as a group of its own."""
    synsets = np.array([sense_path.synset for sense_path in sense_paths], np.int32)
    return SenseGroups(np.arange(len(synsets) + 1), synsets, np.array([sense_path.lift for sense_path in sense_paths]))


def _climb(taxonomy: Taxonomy, sense_path: SensePath, ancestor: int) -> Trail:
    trail = sense_path.trail
    for node in taxonomy.chain(sense_path.synset, ancestor)[1:]:
        trail = trail.then(
            Step("HYPERNYM", True), ROOT if taxonomy.is_root(node) else synset_node(taxonomy.graph, node)
        )
    return trail
