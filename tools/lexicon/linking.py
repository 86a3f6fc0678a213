"""Links Bangla words to the synsets of their translations, by a model that learns from the labelled words."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, get_args

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from shobdojal.graph.schema import PARTS_OF_SPEECH
from shobdojal.text.bangla.roman.sounds import likeness
from shobdojal.text.english.lemmas import FUNCTION_WORDS
from tools.lexicon.clues import Clue, Origin
from tools.lexicon.matching import unit
from tools.lexicon.synsets import EnglishSense, Synsets

VERB_ENDINGS = ("া", "নো")
LIGHT_VERBS = ("করা", "হওয়া", "দেওয়া", "নেওয়া", "যাওয়া", "পাওয়া", "আসা", "রাখা", "থাকা", "ফেলা", "পড়া", "ওঠা", "তোলা", "করানো")
ENDING_LETTERS = (2, 3, 5)
FOLDS = 4
BLOCK_ROWS = 50_000

Chances = dict[str, list[tuple[float, int]]]  # Each word's candidate synsets, the likeliest first.


class Route(NamedTuple):
    """One way from a Bangla word to a synset."""

    clue: Clue
    lemma: str
    sense: EnglishSense
    share: float  # Of the English word's uses.


class Known(NamedTuple):
    """What is known of Bangla words besides their clues."""

    labelled: Mapping[str, set[int]]  # An empty set for a name or a function word.
    omw: Mapping[str, set[int]]
    names: Collection[str]
    in_titles: Mapping[
        tuple[str, str], int
    ]  # How many Wikipedia titles have this Bangla word and this capitalised one.
    zipfs: Mapping[str, float]


class Linker:
    def __init__(self, synsets: Synsets, clues: Mapping[str, list[Clue]], known: Known) -> None:
        self._synsets, self._clues, self._known = synsets, clues, known
        self._routes = {word: routes for word in sorted(clues) if (routes := self._routes_of(word))}
        self.pairs = [(word, synset) for word, routes in self._routes.items() for synset in routes]
        self._pos_shares = {word: self._pos_share(routes) for word, routes in self._routes.items()}
        self._endings: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(PARTS_OF_SPEECH)))
        for word, shares in self._pos_shares.items():
            for letters in ENDING_LETTERS:
                self._endings[f"{letters}{word[-letters:]}"] += shares
        self._offered: Counter[tuple[str, int]] = Counter()
        self._chosen: Counter[tuple[str, int]] = Counter()
        self._members: dict[int, list[str]] = defaultdict(list)
        for word, labels in known.labelled.items():
            for synset in labels:
                self._members[synset].append(word)
            for synset, routes in self._routes.get(word, {}).items():
                for lemma in {route.lemma for route in routes}:
                    self._offered[lemma, synset] += 1
                    self._chosen[lemma, synset] += synset in labels

    def chances(self) -> Chances:
        """For each candidate, the chance that a label would name it. A labelled word's are from a fit without it."""
        evidence, labelled = self.evidence(), self._known.labelled
        folds = {word: number % FOLDS for number, word in enumerate(labelled)}
        fold = np.array([folds.get(word, -1) for word, _ in self.pairs])
        right = np.array([synset in labelled.get(word, ()) for word, synset in self.pairs])
        chances = np.zeros(len(self.pairs))
        for held in range(-1, FOLDS):
            model = HistGradientBoostingClassifier(
                learning_rate=0.06, max_iter=200, min_samples_leaf=40, l2_regularization=5, early_stopping=False
            )
            fitted = (fold >= 0) & (fold != held)
            model.fit(evidence[fitted], right[fitted])
            chances[fold == held] = model.predict_proba(evidence[fold == held])[:, 1]
        ranked: Chances = defaultdict(list)
        for (word, synset), chance in zip(self.pairs, chances.tolist(), strict=True):
            ranked[word].append((chance, synset))
        return {word: sorted(found, reverse=True) for word, found in ranked.items()}

    def evidence(self) -> np.ndarray:
        """A row for each pair. The strongest kinds are also given against the word's best candidate."""
        counted = np.array([row for word in self._routes for row in self._counted(word)], np.float32)
        compared = np.column_stack((counted[:, :4], self._cosines()))
        sizes = [len(routes) for routes in self._routes.values()]
        best = np.repeat(np.maximum.reduceat(compared, np.cumsum([0, *sizes[:-1]])), sizes, axis=0)
        return np.column_stack((counted[:, 4:], compared, compared - best))

    def _routes_of(self, word: str) -> dict[int, list[Route]]:
        synsets, routes = self._synsets, defaultdict(list)
        for clue in self._clues[word]:
            if clue.english in FUNCTION_WORDS and word not in self._known.labelled:
                continue
            senses = [(lemma, sense) for lemma in self._lemmas(clue.english) for sense in synsets.senses[lemma]]
            total = sum(map(_weight, (sense for _, sense in senses)))
            for lemma, sense in senses:
                pos = synsets.pos[sense.synset]
                if pos in clue.parts_of_speech and pos in _parts_of_speech(word, clue):
                    routes[sense.synset].append(Route(clue, lemma, sense, _weight(sense) / total))
        return dict(routes)

    def _lemmas(self, english: str) -> list[str]:
        spellings = (english, english.replace(" ", "-"), english.replace("-", " "), english.replace(" ", ""))
        return next(filter(None, map(self._synsets.lemmas.of, (*spellings, english.removeprefix("be ")))), [])

    def _pos_share(self, routes: dict[int, list[Route]]) -> np.ndarray:
        shares = np.zeros(len(PARTS_OF_SPEECH))
        for synset, ways in routes.items():
            shares[PARTS_OF_SPEECH.index(self._synsets.pos[synset])] += sum(way.share for way in ways)
        return shares / shares.sum()

    def _counted(self, word: str) -> Iterator[list[float]]:
        synsets, routes, labels = self._synsets, self._routes[word], self._known.labelled.get(word)
        english = {clue.english for clue in self._clues[word]}
        own = self._pos_shares[word]
        others = (self._endings[f"{letters}{word[-letters:]}"] - own + 0.25 for letters in ENDING_LETTERS)
        pos_shares = np.array([own, *(counts / counts.sum() for counts in others)]).T.tolist()
        stems = (word[:end].strip() for end in range(len(word) - 1, 2, -1))
        of_stem = next(filter(None, map(self._known.labelled.get, stems)), set())
        sounds = {each: likeness(word, each) for each in english}
        for synset, ways in routes.items():
            best = max(ways, key=lambda way: way.share / (1 + way.clue.place))
            through = {way.clue.english for way in ways}
            close = synsets.close.get(synset, set())
            beside = {way.clue.english for other in routes.keys() & close for way in routes[other]} - through
            # A labelled word's own label must not count as evidence for it.
            mine = labels is not None and synset in labels
            offered = sum(self._offered[way.lemma, synset] - (labels is not None) for way in ways)
            chosen = sum(self._chosen[way.lemma, synset] - mine for way in ways)
            pos = PARTS_OF_SPEECH.index(synsets.pos[synset])
            yield [
                sum(way.share / (1 + way.clue.place) for way in ways),
                len(through),
                (chosen + best.share) / (offered + 1),
                len(self._members.get(synset, ())) - mine,
                offered,
                *(
                    min((way.clue.place for way in ways if way.clue.origin == origin), default=20)
                    for origin in _ORIGINS
                ),
                max(way.clue.confidence for way in ways),
                best.share,
                best.sense.rank,
                best.sense.uses,
                best.sense.capitalised,
                best.lemma == best.clue.english,
                len(synsets.senses[best.lemma]),
                sounds[best.clue.english],
                len(through) / len(english),
                len(beside),
                len(english),
                len(routes),
                pos,
                *pos_shares[pos],
                synsets.uses[synset],
                len(close),
                len(synsets.records[synset].lemmas),
                synsets.records[synset].lemmas[0].lower().replace("_", " ") in english,
                synset in synsets.instances,
                2 * (synset in of_stem) + (not of_stem.isdisjoint(close)),
                synset in self._known.omw.get(word, ()),
                word in self._known.names,
                self._known.in_titles.get((word, best.clue.english), 0),
                self._known.zipfs.get(best.clue.english, 0),
                max(way.sense.uses for ways in routes.values() for way in ways),
            ]

    def _cosines(self) -> np.ndarray:
        """Of the word and of its translations, with the synset's other lemmas, its gloss and its relatives."""
        synsets, blocks = self._synsets, []
        for start in range(0, len(self.pairs), BLOCK_ROWS):
            pairs = self.pairs[start : start + BLOCK_ROWS]
            numbers = [synset for _, synset in pairs]
            through = synsets.sums({way.lemma for way in self._routes[word][synset]} for word, synset in pairs)
            translations = synsets.sums({clue.english for clue in self._clues[word]} for word, _ in pairs)
            own = synsets.sums([word] for word, _ in pairs)
            members = synsets.sums(set(self._members.get(synset, ())) - {word} for word, synset in pairs)
            sides = (
                unit(synsets.lemma_sums[numbers]),
                unit(synsets.lemma_sums[numbers] - through),
                synsets.gloss_vectors[numbers],
                synsets.close_vectors[numbers],
                unit(members),
            )
            contexts = (own, unit(own + unit(translations)), unit(translations - through))
            blocks.append(np.column_stack([np.einsum("ij,ij->i", one, other) for one in contexts for other in sides]))
        return np.concatenate(blocks)


_ORIGINS = get_args(Origin)


def _parts_of_speech(word: str, clue: Clue) -> str:
    """A verb's headword is its verbal noun. The written lexicon has them all, so a matched word is no verb."""
    if " " in word and word.rpartition(" ")[2] in LIGHT_VERBS:
        return "v"
    return "nvar" if word.endswith(VERB_ENDINGS) and clue.origin != "matched" else "nar"


def _weight(sense: EnglishSense) -> float:
    return math.pow(sense.uses + 1 / sense.rank, 0.7)
