"""How much evidence there is for each sense of each word, as sparse matrices of words by synsets."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from shobdojal.graph.build.hybrid.matrices import (
    Sparse,
    SynsetRelations,
    heaviest_first,
    largest,
    matrix,
    places,
    scaled,
    shares,
    values_at,
    where,
)
from shobdojal.graph.schema import BANGLA, PARTS_OF_SPEECH, SURE_SENSE
from shobdojal.graph.store.arrays import owners_of
from shobdojal.graph.store.graph import Graph
from shobdojal.text.english.lemmas import FUNCTION_WORDS

USE_EXPONENT = 0.7  # Tagged corpora are small, so counts are trusted less than in full.
CONFIDENCE_EXPONENT = 2  # Being sure of a sense matters more than its order.
ORDER_EXPONENT = 0.4  # A Bangla word's later senses are rarer.
UNORDERED = 0.3  # What all of a word's senses in the Bangla WordNet, which does not say which are common, count for.
COMMON_TRANSLATION_BONUS = 0.2  # The exponent of an English word's frequency, up to that of an everyday word.
EVERYDAY_ZIPF = 4.5
MOST_TRANSLATION_VOTES = 1.0
BORROWED = 0.7  # What all the senses of a word's translations count for.
EXPLAINS = 0.9  # The confidence of a sense from which it leaves its translation nothing to lend.
TRUSTED_EVIDENCE = 0.6  # With less than this in all, a Bangla word's senses are doubtful.
RARITY_EXPONENT = 0.07  # Of a sense's evidence against the word's likeliest, in its strength.
DOUBT_EXPONENT = 0.1  # Of the trust in the word's senses.

# What makes a sense an everyday one.
COMMON = 0.2  # An English word's sense against its likeliest. It must have tagged uses if any sense has.
GOOD_GUESS = 0.25  # The evidence for it, in a bare graph that has only dictionaries and wordnets to go by.
COMMON_ZIPF = 3.0  # Once in a million words.
GUESSED, WRITTEN = "senses-linked", "senses-written"

SENSES_KEPT = 12
KEPT_IN_EACH_POS = 2


class WeighedSenses(NamedTuple):
    shares: Sparse  # Each word's senses, likeliest first. They add up to 1, or less if all are doubtful.
    strength: np.ndarray  # For each entry.
    everyday: np.ndarray


class SenseEvidence:
    def __init__(self, graph: Graph, relations: SynsetRelations) -> None:
        self._graph = graph
        self._relations = relations
        senses = graph.senses
        of_bangla = graph.word_language[senses.word] == BANGLA
        in_bangla_wordnet = graph.synset_language[senses.synset] == BANGLA
        self.lemmas = shares(self._of(~of_bangla, (senses.uses + 1 / senses.rank) ** USE_EXPONENT))
        self.english = self._with_inflections(self.lemmas)
        self.stated = self._of(
            of_bangla & ~in_bangla_wordnet, senses.confidence**CONFIDENCE_EXPONENT / senses.order**ORDER_EXPONENT
        )
        self._confidence = self._of(of_bangla & ~in_bangla_wordnet, senses.confidence)
        self.unordered = shares(self._of(of_bangla & in_bangla_wordnet, senses.confidence))
        self.translations = self._translation_weights()

    def _of(self, chosen: np.ndarray, weights: np.ndarray) -> Sparse:
        graph = self._graph
        shape = len(graph.word_names), len(graph.synset_ids)
        return matrix(graph.senses.word[chosen], graph.senses.synset[chosen], weights[chosen], shape)

    def _with_inflections(self, own: Sparse) -> Sparse:
        """An inflected form has its lemmas' senses in the parts of speech that inflect so: "goods" is no adjective."""
        graph = self._graph
        forms = [
            (word, graph.word_index(lemma), flags)
            for word, lemmas in graph.inflected_words.items()
            for lemma, flags in lemmas.items()
        ]
        inflected, lemmas, flags = np.array(forms, np.int32).reshape(-1, 3).T
        senses = own[lemmas]
        senses = where(senses, flags[owners_of(senses.indptr)] >> graph.synset_pos[senses.indices] & 1 > 0)
        return own + shares(matrix(inflected, np.arange(len(forms)), 1, (own.shape[0], len(forms))) @ senses)

    def _translation_weights(self) -> Sparse:
        """Bangla words by English words. A row adds up to its translations' votes, within a limit."""
        graph = self._graph
        table, words = graph.translations, len(graph.word_names)
        commonness = 10 ** (COMMON_TRANSLATION_BONUS * np.minimum(graph.word_zipf[table.english], EVERYDAY_ZIPF))
        votes = np.minimum(np.bincount(table.word, table.votes, words), MOST_TRANSLATION_VOTES)
        return scaled(shares(matrix(table.word, table.english, table.votes * commonness, (words, words))), votes)

    def combined(self) -> WeighedSenses:
        guessed = BORROWED * self._borrowed() + UNORDERED * self._linked
        guessed = guessed - guessed * self._too_broad.sign()
        evidence = self._likeliest(self._corrected(self.english + self.stated + guessed))
        word, is_bangla = owners_of(evidence.indptr), self._graph.word_language == BANGLA
        trust = np.where(is_bangla, np.minimum(evidence.sum(axis=1) / TRUSTED_EVIDENCE, 1), 1)
        commonness = evidence.data / largest(evidence)[word]
        strength = commonness**RARITY_EXPONENT * trust[word] ** DOUBT_EXPONENT
        tagged = self._of(self._graph.senses.uses > 0, self._graph.senses.uses)
        in_use = (values_at(tagged, evidence) > 0) | (np.diff(tagged.indptr)[word] == 0)
        everyday = np.where(is_bangla[word], self._vouched_for(evidence), in_use & (commonness >= COMMON))
        return WeighedSenses(scaled(shares(evidence), trust), strength, everyday)

    def _vouched_for(self, evidence: Sparse) -> np.ndarray:
        """Which senses of Bangla words are fit for a list. Among rare words, too many guesses are wrong."""
        graph, senses, word = self._graph, self._graph.senses, owners_of(evidence.indptr)
        sources = graph.manifest["sources"]
        if not any(source["kind"] == "senses" for source in sources):
            return np.asarray(evidence.data >= GOOD_GUESS)
        is_guess = np.array([source["name"] == GUESSED or source["kind"] == "omw" for source in sources])[senses.source]
        sure = (senses.confidence >= SURE_SENSE) & (graph.synset_language[senses.synset] != BANGLA)
        given, guessed = (values_at(self._of(sure & chosen, sure), evidence) > 0 for chosen in (~is_guess, is_guess))
        common = (graph.word_zipf[word] >= COMMON_ZIPF) | (not graph.word_zipf.any())
        confirmed = (values_at(self._linked, evidence) > 0) & (graph.word_zipf[word] > 0)
        uncounted = np.unique(word[guessed & (graph.word_zipf[word] == 0)]).tolist()
        phrase = np.isin(word, [each for each in uncounted if " " in graph.word_names[each]])  # No list counts those.
        # Whoever wrote a word's senses gave its everyday ones.
        is_written = np.array([source["name"] == WRITTEN for source in sources])[senses.source]
        unwritten = ~np.isin(word, senses.word[is_written])
        return np.asarray(given | guessed & (confirmed | unwritten & (common | phrase)))

    def _borrowed(self) -> Sparse:
        """The senses of a word's translations, but not a function word's, and not a slur that one of them also is."""
        graph = self._graph
        has_sense = np.ones(self.english.shape[0])
        has_sense[[word for key in FUNCTION_WORDS if (word := graph.word_index(key)) is not None]] = 0
        offensive = graph.senses.offensive & ~graph.word_offensive[graph.senses.word]
        harmless = self.english - self.english * self._of(offensive, offensive)
        return self._verbs_kept_verbs(Sparse(self._unexplained_translations() @ scaled(harmless, has_sense)))

    def _verbs_kept_verbs(self, borrowed: Sparse) -> Sparse:
        """A word that is surely a verb, and nothing else, borrows only verbs: দোলানো is "rock", but no stone."""
        is_verb = self._graph.synset_pos == PARTS_OF_SPEECH.index("v")
        verb, other = (largest(where(self._confidence, kind[self._confidence.indices])) for kind in (is_verb, ~is_verb))
        only_verb = (verb >= SURE_SENSE) & (other == 0)
        return where(borrowed, is_verb[borrowed.indices] | ~only_verb[owners_of(borrowed.indptr)])

    def _unexplained_translations(self) -> Sparse:
        """A translation that has one of the word's stated senses lends few others: অক্ষর is "letter", but no mail."""
        table = self.translations
        stated = Sparse(self._confidence.maximum(self._too_broad))
        explained = largest(stated[owners_of(table.indptr)] * self.english.sign()[table.indices])
        unexplained = table.data * np.maximum(1 - explained / EXPLAINS, 0)
        return where(Sparse((unexplained, table.indices, table.indptr), shape=table.shape), unexplained > 0)

    @cached_property
    def _too_broad(self) -> Sparse:
        """What a word means only a kind of, for want of an English word: মামা is no uncle in general."""
        has_no_english = np.bincount(self.lemmas.indices, minlength=self.lemmas.shape[1]) == 0
        return Sparse(self._confidence @ scaled(self._relations.parents, has_no_english))

    @cached_property
    def _linked(self) -> Sparse:
        """Senses in the Bangla WordNet, each as the English synset of the same concept if it has one."""
        links = shares(self._relations.equivalent)
        return self.unordered @ links + where(self.unordered, np.diff(links.indptr)[self.unordered.indices] == 0)

    def _corrected(self, evidence: Sparse) -> Sparse:
        """A sense that a correction adds is as likely as any of its word's, and one that it removes is gone."""
        graph, removed = self._graph, self._graph.removed_senses
        corrections = [at for at, source in enumerate(graph.manifest["sources"]) if source["kind"] == "corrections"]
        added = self._of(np.isin(graph.senses.source, corrections), graph.senses.confidence)
        evidence = evidence - evidence * matrix(removed.word, removed.synset, 1, evidence.shape).sign()
        return Sparse(evidence.maximum(scaled(added, np.maximum(largest(evidence), 1))))

    def _likeliest(self, evidence: Sparse) -> Sparse:
        evidence = heaviest_first(evidence)
        kept = places(evidence) < SENSES_KEPT
        for pos in np.unique(self._graph.synset_pos):
            in_pos = self._graph.synset_pos[evidence.indices] == pos
            kept[in_pos] |= places(where(evidence, in_pos)) < KEPT_IN_EACH_POS
        return where(evidence, kept)
