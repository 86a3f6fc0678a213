"""The library's calls, each giving what its command prints as JSON. A docstring here is its route's description."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from starlette.exceptions import HTTPException

from shobdojal.files.inputs import as_pairs
from shobdojal.network import Network
from shobdojal.queries.search.index import Index
from shobdojal.queries.words.pairs import STATUSES
from shobdojal.service import requests

Json = dict[str, Any]


class LibraryCalls:
    def __init__(self, net: Network, indexes: Mapping[str, Index]) -> None:
        self.net = net
        self.indexes = indexes

    def index(self, name: str | None) -> Index:
        if name is None and len(self.indexes) == 1:
            (name,) = self.indexes
        if name is None or name not in self.indexes:
            which = "name an index" if name is None else f"there is no index {name!r:.80}"
            raise HTTPException(404, f"{which}: this service has {', '.join(self.indexes) or 'none'}")
        return self.indexes[name]

    def similarity(self, asked: requests.TwoWords) -> Json:
        """Score two words. An unknown word gives a status and no score, and is no error."""
        return vars(self.net.similarity(**asked.options()))

    def explain(self, asked: requests.TwoWords) -> Json:
        """Score two words, with the senses, path and parts behind the score."""
        return self.net.explain(**asked.options()).to_dict()

    def neighbours(self, asked: requests.NeighboursOf) -> list[Json]:
        """List the words that are most like a word."""
        return list(map(asdict, self.net.neighbours(**asked.options())))

    def lookup(self, asked: requests.WordEntry) -> Json:
        """Give a word's senses, relations and translations, each with its source."""
        return self.net.lookup(**asked.options())

    def analyse(self, asked: requests.OneWord) -> Json:
        """Give a word's lemma and part of speech, and whether it is negated."""
        return self.net.analyse(asked.word)._asdict()

    def lemmatize(self, asked: requests.OneWord) -> Json:
        """Give a word's dictionary form."""
        return {"word": asked.word, "lemma": self.net.lemmatize(asked.word)}

    def synsets(self, asked: requests.SynsetsOf) -> list[Json]:
        """List a word's senses, commonest first."""
        return [synset.to_dict() for synset in self.net.synsets(**asked.options())]

    def synset(self, asked: requests.OneSynset) -> Json:
        """Give the synset with this id or name."""
        return self.net.synset(asked.name).to_dict()

    def related(self, asked: requests.RelatedTo) -> list[Json]:
        """List a word's synonyms, antonyms, hypernyms, hyponyms, parts or wholes."""
        return list(map(asdict, self.net.related(**asked.options())))

    def tag(self, asked: requests.OneText) -> list[Json]:
        """Give each token's language, lemma, part of speech and sense."""
        return [token._asdict() for token in self.net.tag(asked.text)]

    def transliterate(self, asked: requests.Romanised) -> Json:
        """Write romanised Bangla, or Bijoy, in Bangla script."""
        return {"text": asked.text, "bangla": self.net.transliterate(**asked.options())}

    def compare(self, asked: requests.TwoTexts) -> Json:
        """Say whether two texts say the same, and where they conflict."""
        return self.net.compare(**asked.options()).to_dict()

    def search(self, asked: requests.OneSearch) -> list[Json]:
        """Find the texts of an index that are nearest in meaning, each with its verdict."""
        return [hit.to_dict() for hit in self.index(asked.index).search(asked.text, asked.k)]

    def score(self, asked: requests.WordPairs) -> list[Json]:
        """Score many pairs of words."""
        values, reasons = self.net.score_batch(as_pairs(asked.pairs), **asked.options("pairs"))
        return [
            {"word1": word1, "word2": word2, "similarity": value, "status": STATUSES[reason]}
            for (word1, word2), value, reason in zip(asked.pairs, values.tolist(), reasons.tolist(), strict=True)
        ]

    def matrix(self, asked: requests.WordGrid) -> list[list[float]]:
        """Score each of `words1`, in rows, with each of `words2`."""
        return list(self.net.matrix(**asked.options()).tolist())

    def score_texts(self, asked: requests.TextPairs) -> list[Json]:
        """Compare many pairs of texts."""
        scores = self.net.score_texts(asked.pairs, asked.method)
        return [
            {
                "text1": text1,
                "text2": text2,
                "similarity": scores.score[row],
                "paraphrase": scores.paraphrase[row],
                "entailment": scores.entailment[row] or None,
                "relatedness": scores.relatedness[row],
                "conflicts": list(map(asdict, scores.conflicts[row])),
                "status": scores.status[row],
            }
            for row, (text1, text2) in enumerate(asked.pairs)
        ]

    def mine(self, asked: requests.ManyTexts) -> list[Json]:
        """Find the paraphrase pairs among some texts, by their places from 0."""
        return [pair._asdict() for pair in self.net.mine(**asked.options())]

    def search_many(self, asked: requests.ManySearches) -> list[list[Json]]:
        """Search an index for each of several texts."""
        return [[hit.to_dict() for hit in hits] for hits in self.index(asked.index).search_many(asked.texts, asked.k)]
