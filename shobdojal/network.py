"""What `shobdojal.open` returns."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias, TypedDict, Unpack, cast, get_args

import numpy as np

from shobdojal.errors import GraphError, ShobdojalError
from shobdojal.files.inputs import Pairs, as_pairs, as_string, is_missing
from shobdojal.graph import elements
from shobdojal.graph.backend import Backend
from shobdojal.graph.folder import PathLike, open_graph
from shobdojal.graph.memory import MemoryBackend
from shobdojal.graph.neo4j.deferred import DeferredBackend
from shobdojal.graph.neo4j.settings import configured_settings, required_settings
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.words.measures import Measure
from shobdojal.queries.words.request import PartOfSpeech, Request, WordMethod

if TYPE_CHECKING:
    import networkx as nx

    from shobdojal.evaluation.ratings import Names, Rated
    from shobdojal.evaluation.results import Evaluation
    from shobdojal.queries.lexicon.related import Related
    from shobdojal.queries.lexicon.synsets import Synset, Wordnet
    from shobdojal.queries.lexicon.tagging.tagger import TaggedToken, Tagger
    from shobdojal.queries.search.index import Index
    from shobdojal.queries.search.results import Paraphrase
    from shobdojal.queries.texts.comparer import TextComparer
    from shobdojal.queries.texts.results import Comparison, TextMethod, TextScores
    from shobdojal.queries.texts.thresholds import GivenThresholds
    from shobdojal.queries.words.pairs import Scores
    from shobdojal.queries.words.queries import WordQueries
    from shobdojal.queries.words.results import Explanation, Neighbour, Result
    from shobdojal.scoring import ScoredFile
    from shobdojal.text.vocabulary import Analysis

Word: TypeAlias = "str | Synset"
PairTable: TypeAlias = Any  # Rows of two values, or any library's table: see `as_pairs`.

BackendName = Literal["auto", "memory", "neo4j"]
BACKENDS = get_args(BackendName)


class WordKeywords(TypedDict, total=False):
    measure: Measure | None
    pos: PartOfSpeech | None
    simulate_root: bool
    space: str | None
    romanised: bool


class Network:
    """A graph and the backend that serves it. Threads may share one, and it pickles as its folder's name."""

    def __init__(self, graph: Graph, backend: Backend, requested_backend: BackendName = "memory") -> None:
        self.graph = graph
        self.backend = backend
        self.lexicon = Lexicon(graph)
        self._requested_backend = requested_backend

    @cached_property
    def words(self) -> WordQueries:
        from shobdojal.queries.words.queries import WordQueries

        return WordQueries(self.lexicon, self.backend)

    def methods(self) -> list[WordMethod]:
        """The word methods that this graph has the sources for."""
        return self.words.methods()

    def similarity(
        self, word1: Word, word2: Word, method: WordMethod | None = None, **options: Unpack[WordKeywords]
    ) -> Result:
        """The score of one pair, with its status and the forms that were looked up."""
        return self.words.similarity(word1, word2, Request(method, **options).checked())

    def explain(
        self, word1: Word, word2: Word, method: WordMethod | None = None, **options: Unpack[WordKeywords]
    ) -> Explanation:
        """`similarity`, with the senses, translations, path and parts behind the score."""
        return self.words.explain(word1, word2, Request(method, **options).checked())

    def score(self, pairs: PairTable, method: WordMethod | None = None, **options: Unpack[WordKeywords]) -> np.ndarray:
        """A float for each pair: 0 where there is no path, NaN for an unknown word."""
        return self.score_batch(as_pairs(pairs), method, **options).values

    def score_batch(self, pairs: Pairs, method: WordMethod | None = None, **options: Unpack[WordKeywords]) -> Scores:
        """`score` for words that are already numbered, with the reason for each missing score."""
        return self.words.score(pairs, Request(method, **options).checked())

    def matrix(
        self,
        words1: Iterable[Word],
        words2: Iterable[Word],
        method: WordMethod | None = None,
        **options: Unpack[WordKeywords],
    ) -> np.ndarray:
        """The score of each of `words1`, in rows, with each of `words2`."""
        return self.words.matrix(words1, words2, Request(method, **options).checked())

    def neighbours(
        self,
        word: Word,
        k: int = 10,
        method: WordMethod | None = None,
        lang: str | None = None,
        *,
        offensive: bool = False,
        **options: Unpack[WordKeywords],
    ) -> list[Neighbour]:
        """The `k` words that score highest with this one, in its own language unless `lang` names the other."""
        request = Request(method, **options).checked()
        return self.words.neighbours(self.words.as_read([as_string(word)], request)[0], k, lang, request, offensive)

    def lookup(self, word: Word, *, offensive: bool = False, romanised: bool = False) -> dict[str, Any]:
        """The word's senses, glosses, relations and translations, each with its source."""
        from shobdojal.queries.lexicon.lookup import look_up

        return look_up(self.lexicon, self._read(word, romanised), offensive) | {"word": as_string(word)}

    def analyse(self, word: Word) -> Analysis:
        """The word's lemma in standard spelling, and whether a negation was taken off to reach it."""
        found = self.lexicon.analyse(self._read(word))
        return found._replace(lemma=self.lexicon.name(found.lemma) if found.lemma else cast(str, word))

    def lemmatize(self, word: Word) -> str:
        """The word's dictionary form, in standard spelling."""
        return self.analyse(word).lemma

    @cached_property
    def wordnet(self) -> Wordnet:
        from shobdojal.queries.lexicon.synsets import Wordnet

        return Wordnet(self.lexicon)

    def synsets(self, word: Word, pos: PartOfSpeech | None = None, *, romanised: bool = False) -> list[Synset]:
        """The word's senses, commonest first."""
        return self.wordnet.synsets(self._read(word, romanised), pos)

    def synset(self, name: Word) -> Synset:
        """The synset with this id or name."""
        return self.wordnet.synset(as_string(name))

    def related(
        self,
        word: Word,
        relation: str | None = None,
        *,
        lang: str | None = None,
        offensive: bool = False,
        romanised: bool = False,
    ) -> list[Related]:
        """The word's synonyms, antonyms, hypernyms, hyponyms, parts or wholes, best first; by default all six."""
        from shobdojal.queries.lexicon.related import related_words

        return related_words(self.wordnet, self._read(word, romanised), relation, lang, offensive)

    @cached_property
    def _tagger(self) -> Tagger:
        from shobdojal.queries.lexicon.tagging.tagger import Tagger

        return Tagger(self.lexicon)

    def tag(self, text: str) -> list[TaggedToken]:
        """The text's tokens, each with its offsets, lemma, part of speech and sense in its sentence."""
        return self._tagger.tag(as_string(text))

    def transliterate(self, text: str, *, bijoy: bool = False) -> str:
        """The text with every Latin word in Bangla script. `bijoy` says that it is in that legacy encoding."""
        from shobdojal.queries.lexicon.transliteration import transliterate

        return text if is_missing(text) else transliterate(as_string(text), self.lexicon.roman, bijoy)

    def _read(self, word: Word, romanised: bool = False) -> str:
        return self.lexicon.as_read(as_string(word), romanised)

    @cached_property
    def texts(self) -> TextComparer:
        from shobdojal.queries.texts.comparer import TextComparer

        return TextComparer(self.lexicon)

    def compare(
        self, text1: str, text2: str, method: TextMethod = "aligned", thresholds: GivenThresholds = None
    ) -> Comparison:
        """Two short texts' score, verdict and class, with the alignment and conflicts behind them."""
        return self.texts.compare(text1, text2, method, thresholds)

    def score_texts(
        self, pairs: PairTable, method: TextMethod = "aligned", thresholds: GivenThresholds = None
    ) -> TextScores:
        """`compare` for many pairs, as columns."""
        return self.texts.score(pairs, method, thresholds)

    def mine(
        self, texts: Iterable[str], method: TextMethod = "aligned", thresholds: GivenThresholds = None
    ) -> list[Paraphrase]:
        """The paraphrase pairs in a collection, and their groups."""
        from shobdojal.queries.search.mining import Miner

        return Miner(self.texts, texts, method, thresholds).pairs()

    def group(
        self, texts: Iterable[str], method: TextMethod = "aligned", thresholds: GivenThresholds = None
    ) -> list[int]:
        """The group of each text, numbered from 1. Paraphrases share a group, and no two texts in one conflict."""
        from shobdojal.queries.search.mining import Miner

        return Miner(self.texts, texts, method, thresholds).groups()

    def index(
        self,
        texts: Iterable[str],
        ids: Iterable[str | int] | None = None,
        path: PathLike | None = None,
        fields: Any = None,
    ) -> Index:
        """A new index of texts to search by meaning: in the folder `path`, or else in memory."""
        from shobdojal.queries.search.index import Index

        return Index.create(self, texts, ids, path, fields)

    def open_index(self, path: PathLike) -> Index:
        """The index that is stored in this folder."""
        from shobdojal.queries.search.index import Index

        return Index(self, path)

    def score_file(
        self, pairs: PathLike, output: PathLike, method: str | None = None, *, texts: bool = False, **options: Any
    ) -> ScoredFile:
        """Write a table of pairs again with their scores, as `shobdojal score` does; its options are the keywords."""
        from shobdojal.scoring import score_file

        return score_file(self.words, self.texts if texts else None, pairs, output, method, **options)

    def evaluate(self, rated: Rated, methods: Names = (), *, texts: bool = False, **options: Any) -> Evaluation:
        """Compare the methods with people's ratings, as `shobdojal evaluate` does; its options are the keywords."""
        from shobdojal.evaluation.texts import evaluate_texts
        from shobdojal.evaluation.words import evaluate_words

        return (evaluate_texts if texts else evaluate_words)(self, rated, methods, **options)

    def to_networkx(self) -> nx.MultiDiGraph:
        """The whole graph. A synset's node is its id, a word's is `word:` and its key; each edge has a `type`."""
        return elements.to_networkx(self.graph)

    def close(self) -> None:
        self.backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Network of {self.graph.folder}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (str(self.graph.folder), self.graph.hash, self._requested_backend)


def open(graph: PathLike | None = None, backend: BackendName = "auto") -> Network:
    """Open a built graph; by default the user's own, which the first call builds from the starter.

    `backend` is `memory`, `neo4j`, or `auto` for Neo4j where one is configured and holds this graph.
    """
    if backend not in BACKENDS:
        raise ShobdojalError(f"unknown backend {backend!r}: choose from {', '.join(BACKENDS)}")
    opened = open_graph(graph)
    return Network(opened, _connect(opened, backend), backend)


def _connect(graph: Graph, backend: str) -> Backend:
    settings = None if backend == "memory" else configured_settings() if backend == "auto" else required_settings()
    if settings is None:
        return MemoryBackend(graph)
    server = DeferredBackend(graph, settings, fall_back=backend == "auto")
    # Whoever insists on the server is told at once if it cannot serve.
    return server.connected() if backend == "neo4j" else server


_reopened: dict[tuple[str, str, str], Network] = {}


def _reopen(folder: str, graph_hash: str, backend: BackendName) -> Network:
    """A worker process opens a network once, however many tasks bring it."""
    identity = (folder, graph_hash, backend)
    if identity not in _reopened:
        network = open(folder, backend)
        if network.graph.hash != graph_hash:
            raise GraphError(f"the graph in {folder} is not the one that this network was opened on")
        _reopened[identity] = network
    return _reopened[identity]
