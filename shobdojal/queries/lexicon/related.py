"""A word's synonyms, antonyms, broader and narrower words, parts and wholes, sense by sense."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, cast, get_args

from shobdojal.errors import checked_choice
from shobdojal.graph.schema import SURE_SENSE
from shobdojal.graph.store.meanings import base_space
from shobdojal.queries.lexicon.borrowings import is_only_spelt_english
from shobdojal.queries.lexicon.synsets import LANGUAGE_CODES, Wordnet
from shobdojal.text.bangla.negations import negations_by_affix
from shobdojal.text.bangla.spelling import variants, without_english_plural
from shobdojal.text.bangla.standard_forms import as_heard
from shobdojal.text.bangla.word_building import NEGATIVE_SUFFIXES, POSITIVE_PREFIXES, opposites_by_affix

WordRelation = Literal["synonym", "antonym", "hypernym", "hyponym", "part", "whole"]
WORD_RELATIONS: tuple[WordRelation, ...] = get_args(WordRelation)

LEAST_CONFIDENCE = 0.42
LEAST_CONFIDENCE_IF_RARE = 0.9  # Of a guess. A rare word's one translation is too often taken in the wrong sense.
RARE_ZIPF = 3.0
# A Bangla word stands for a broader or narrower synset only if it is among the most typical of that synset,
WORDS_OF_ANOTHER_SYNSET = 3
SENSES_OF_A_LISTED_WORD = 2  # and that sense is among its first.
ZIPF_ABOVE_A_VARIANT = 0.7
LEVELS_SKIPPED = {"hypernym": 3, "hyponym": 1}  # Of synsets that have no word in the language asked for.
A_LEVEL_ON = 0.9
SENSE_DECAY = 0.1
COMMON_ZIPF = 4.5
RARITY_COST = 0.3  # What a word that was never counted loses against a common one.

# How far each way to an antonym can be trusted, where all the senses on it are right.
BY_SYNSET = 0.75  # WordNet opposes two words, and these are others of their synsets.
BY_SIMILAR = 0.55  # The same, from an adjective that is only similar to one of them.
BY_AFFIX = 0.7
BY_DOUBTFUL_AFFIX = 0.3  # Too little to list a word that no other way leads to.
BY_SYNONYM = 0.6  # The antonym of a synonym.
# A short word often only looks negated (বেগুন is not বে + গুন), and must have a vector like the other's.
LEAST_COSINE_IF_SHORT, LEAST_COSINE_IF_LONG = 0.5, 0.3
LETTERS_OF_A_LONG_STEM = 4
LEAST_COSINE_OF_A_SHADE = 0.5  # Two synsets that are so near have the same opposites.
PHYSICAL_ENTITY = "en-00001930-n"
# WordNet files words for disabilities and identities under these adjectives: ill, unfit, homosexual. Their opposites
# are none of those words': an autistic child is not unwell.
UNOPPOSED_HEADS = ("ill.a.01", "unfit.a.02", "homosexual.a.01")
# WordNet files these as kinds of woman, girl or child. Their words are no slurs, but would insult in such a list.
DEMEANING_KINDS = {
    "prostitute.n.01", "mistress.n.01", "b-girl.n.01", "dominatrix.n.01", "jezebel.n.02", "gold_digger.n.02",
    "cat.n.03", "eyeful.n.01", "nymphet.n.01", "sex_kitten.n.01", "sweater_girl.n.01", "chachka.n.01", "imp.n.02",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Related:
    """A word that stands in a relation to one sense of another."""

    word: str
    relation: WordRelation
    sense: str | None  # The id of the sense of the word that was asked about.
    synset: str | None  # The id of this word's sense. An antonym may be known without either.
    confidence: float


class _Lead(NamedTuple):
    """One way to a word."""

    word: int
    confidence: float
    sense: int | None = None
    synset: int | None = None
    name: str = ""  # As its synset spells it, where that is known.
    order: int = 1  # Of its sense among its own.


def related_words(
    wordnet: Wordnet, word: str, relation: str | None = None, lang: str | None = None, offensive: bool = False
) -> list[Related]:
    """Best first, and each word once for a relation. Without a relation, all six follow one another."""
    relations = WORD_RELATIONS if relation is None else (checked_choice("relation", relation, WORD_RELATIONS),)
    code = LANGUAGE_CODES[checked_choice("language", lang or wordnet.lexicon.language(word), LANGUAGE_CODES)]
    search = _Relatives(wordnet, word, code, offensive)
    return [found for each in relations for found in search.ranked(cast(WordRelation, each))]


class _Relatives:
    def __init__(self, wordnet: Wordnet, word: str, lang: str, offensive: bool) -> None:
        self._wordnet, self._lang, self._offensive = wordnet, lang, offensive
        self._graph = graph = wordnet.graph
        lexicon, senses = wordnet.lexicon, graph.senses
        self._is_synset = lexicon.synset_of(word) is not None
        rows = wordnet.sense_rows(word)
        lemma = graph.word_index(lexicon.analyse(word).lemma)
        if not self._is_synset and lexicon.is_word_of_its_own(key := lexicon.key(word)):
            lemma = graph.word_index(key)  # Whoever wants words for a jail asks for জেল, not জেলে.
            rows = [row for row in rows if senses.word[row] == lemma]
        rows = [row for row in rows if senses.confidence[row] >= SURE_SENSE] or rows
        self._own = {*senses.word[rows].tolist(), *([] if lemma is None else [lemma])}
        # What is known of a word's opposites is taken to hold for its first sense, and for no other alone.
        self._opposed = self._own if not self._is_synset or 1 in senses.order[rows] else set()
        self._senses: dict[int, float] = {}
        for row in rows:
            if offensive or not senses.offensive[row]:
                trust = 1.0 if self._is_synset else self._trust(row)
                self._senses.setdefault(int(senses.synset[row]), trust)

    def ranked(self, relation: WordRelation) -> list[Related]:
        graph, ids = self._graph, self._graph.synset_ids
        leads = _surest(self._by_relation(relation))
        return [
            Related(
                lead.name or graph.word_names[lead.word],
                relation,
                None if lead.sense is None else ids[lead.sense],
                None if lead.synset is None else ids[lead.synset],
                round(lead.confidence, 2),
            )
            for lead in sorted(leads, key=lambda lead: -round(lead.confidence, 2))
            if self._is_shown(lead)
        ]

    def _is_shown(self, lead: _Lead) -> bool:
        return (
            lead.confidence >= LEAST_CONFIDENCE
            and (self._is_synset or lead.word not in self._own)
            and self._wordnet.is_listed(lead.word, self._offensive)
            and self._graph.leading_tag(lead.word) != "form"
        )

    def _trust(self, row: int) -> float:
        """People seldom think of a word in its rarer senses."""
        senses = self._graph.senses
        return float(senses.confidence[row] * senses.order[row] ** -SENSE_DECAY)

    def _familiarity(self, word: int) -> float:
        return 1 - RARITY_COST * max(1 - float(self._graph.word_zipf[word]) / COMMON_ZIPF, 0)

    def _words(self, synset: int, sense: int | None, trust: float) -> list[_Lead]:
        senses = self._graph.senses
        members = self._wordnet.members(synset, self._lang, self._offensive)
        words = set(senses.word[list(members.values())].tolist())
        return [
            _Lead(
                int(senses.word[row]),
                trust * self._trust(row) * self._familiarity(int(senses.word[row])),
                sense,
                synset,
                name,
                int(senses.order[row]),
            )
            for name, row in members.items()
            if self._is_sure(row)
            and not self._is_variant(int(senses.word[row]), words | self._own)
            and not is_only_spelt_english(self._graph, self._graph.word_key(senses.word[row]), synset)
        ]

    def _is_sure(self, row: int) -> bool:
        graph, senses = self._graph, self._graph.senses
        word = senses.word[row]
        is_guess = graph.source_name(senses.source[row]) == "senses-linked"
        is_rare = graph.word_zipf[word] < RARE_ZIPF and " " not in graph.word_names[word]  # No list counts phrases.
        least = LEAST_CONFIDENCE_IF_RARE if is_guess and is_rare else SURE_SENSE
        return bool(senses.confidence[row] >= least)

    def _typical_words(self, synset: int, sense: int, trust: float) -> list[_Lead]:
        leads = [lead for lead in self._words(synset, sense, trust) if self._is_shown(lead)]
        if self._lang != "bn":
            return leads
        typical = (lead for lead in leads if lead.order <= SENSES_OF_A_LISTED_WORD)
        return sorted(typical, key=lambda lead: -lead.confidence)[:WORDS_OF_ANOTHER_SYNSET]

    def _is_variant(self, word: int, synonyms: set[int]) -> bool:
        """Whether it only respells a commoner word of its synset: কারন beside কারণ."""
        if self._lang != "bn" or len(synonyms) == 1:
            return False
        graph, key = self._graph, self._graph.word_key(word)
        least, others = graph.word_zipf[word] + ZIPF_ABOVE_A_VARIANT, {*variants(key), without_english_plural(key)}
        commoner = (graph.word_key(other) for other in synonyms if graph.word_zipf[other] >= least)
        is_outdone = any(other in others or as_heard(key) == as_heard(other) for other in commoner)
        return is_outdone or self._wordnet.lexicon.is_misspelling(key)

    @cached_property
    def _synonyms(self) -> list[_Lead]:
        return [lead for sense, trust in self._senses.items() for lead in self._words(sense, sense, trust)]

    def _by_relation(self, relation: WordRelation) -> Iterable[_Lead]:
        if relation in ("synonym", "antonym"):
            return self._synonyms if relation == "synonym" else self._antonyms()
        # WordNet has one gold as a substance of another, but স্বর্ণ is a synonym of সোনা, and no part of it.
        same = {lead.word for lead in self._synonyms if self._lang == "bn"}
        return (
            lead
            for sense, trust in self._senses.items()
            for lead in self._nearest_words(sense, relation, sense, trust, LEVELS_SKIPPED.get(relation, 0))
            if lead.word not in same
        )

    def _nearest_words(self, synset: int, relation: str, sense: int, trust: float, skips: int) -> Iterator[_Lead]:
        for other in self._wordnet.linked(synset, relation):
            is_demeaning = relation == "hyponym" and self._graph.synset_names[other] in DEMEANING_KINDS
            if is_demeaning and not self._offensive:
                continue
            words = self._typical_words(other, sense, trust)
            yield from words
            if not words and skips:
                yield from self._nearest_words(other, relation, sense, trust * A_LEVEL_ON, skips - 1)

    def _antonyms(self) -> Iterator[_Lead]:
        """Ways of different kinds that lead to one word bear each other out."""
        ways = [self._wordnet_antonyms()]
        if self._lang == "bn":
            stated = (lead for word in self._opposed for lead in self._stated_antonyms(word, 1.0))
            ways += [stated, self._antonyms_by_affix(), self._through_synonyms()]
        joined: dict[int, _Lead] = {}
        for way in ways:
            for lead in _surest(way):
                known = joined.get(lead.word, lead._replace(confidence=0.0))
                joined[lead.word] = known._replace(confidence=1 - (1 - known.confidence) * (1 - lead.confidence))
        # A word of the same meaning is no opposite, however the way to it went.
        synonyms = {lead.word: lead.confidence for lead in _surest(self._synonyms)}
        removed = self._graph.removed_antonyms(self._own)
        kept = (lead for lead in joined.values() if lead.word not in removed)
        return (self._placed(lead) for lead in kept if lead.confidence > synonyms.get(lead.word, 0.0))

    def _wordnet_antonyms(self) -> Iterator[_Lead]:
        wordnet = self._wordnet
        for sense, trust in self._senses.items():
            for synset in (sense, *wordnet.linked(sense, "eq_synonym")):
                links = wordnet.links(synset, "antonym")
                for other, here, there in links:
                    for lead in self._words(other, sense, trust):
                        is_stated = there < 0 or (lead.word == there and (self._is_synset or here in self._own))
                        yield lead if is_stated else lead._replace(confidence=lead.confidence * BY_SYNSET)
                if not links and ".s." in self._graph.synset_names[synset]:
                    for head in wordnet.linked(synset, "similar"):
                        is_opposed = self._graph.synset_names[head] not in UNOPPOSED_HEADS
                        for other in wordnet.linked(head, "antonym") if is_opposed else ():
                            yield from self._words(other, sense, trust * BY_SIMILAR)

    def _stated_antonyms(self, word: int, trust: float, sense: int | None = None) -> Iterator[_Lead]:
        table = self._graph.antonyms
        for row in range(table.starts[word], table.starts[word + 1]):
            yield _Lead(int(table.other[row]), trust * float(table.confidence[row]), sense)

    def _antonyms_by_affix(self) -> Iterator[_Lead]:
        graph = self._graph
        for word in self._opposed:
            key = graph.word_key(word)
            for opposite in (*opposites_by_affix(key), *negations_by_affix(key)):
                if (other := graph.word_index(opposite)) is None or not all(map(self._can_be_denied, (key, opposite))):
                    continue
                is_long = min(len(key), len(opposite)) >= LETTERS_OF_A_LONG_STEM
                if self._cosine(word, other) >= (LEAST_COSINE_IF_LONG if is_long else LEAST_COSINE_IF_SHORT):
                    yield _Lead(other, BY_DOUBTFUL_AFFIX if self._may_be_chance(key, opposite) else BY_AFFIX)

    def _may_be_chance(self, *pair: str) -> bool:
        """নি- as often strengthens as denies (নিমগ্ন), and সর্দি and কুর্দি are not two prefixes on a word র্দি."""
        shorter, longer = sorted(pair, key=len)
        if longer.endswith(NEGATIVE_SUFFIXES) or shorter.endswith(NEGATIVE_SUFFIXES) or longer == "অ" + shorter:
            return False
        if longer == "নি" + shorter or len(shorter) < LETTERS_OF_A_LONG_STEM:
            return True
        stems = [key.removeprefix(prefix) for key in pair for prefix in POSITIVE_PREFIXES if key.startswith(prefix)]
        is_swap = stems and not longer.endswith(shorter)
        return bool(is_swap) and not any(
            len(stem) >= LETTERS_OF_A_LONG_STEM and self._graph.flags(stem) for stem in stems
        )

    def _can_be_denied(self, key: str) -> bool:
        """Whether the word has a sense that is no thing. লুঙ্গি has no opposite, whatever কুলুঙ্গি looks like."""
        paths = (synset.hypernym_paths()[0] for synset in self._wordnet.synsets(key))
        return any(all(step.id != PHYSICAL_ENTITY for step in path) for path in paths)

    def _through_synonyms(self) -> Iterator[_Lead]:
        for synonym in self._synonyms:
            if synonym.word not in self._own:
                leads = self._stated_antonyms(synonym.word, synonym.confidence * BY_SYNONYM, synonym.sense)
                yield from (lead for lead in leads if not self._opposes_another_sense(lead.word, synonym.word))

    def _opposes_another_sense(self, opposite: int, synonym: int) -> bool:
        """কালা is deaf, and also black. ধলা is opposed to it as black, and so is no antonym of বধির."""
        senses = self._graph.senses
        synsets = senses.synset[senses.starts[synonym] : senses.starts[synonym + 1]].tolist()
        pair = self._wordnet.opposed_senses([*self._senses, *synsets], opposite)
        if pair is None or pair[0] in self._senses:
            return False
        is_a_shade = any(self._wordnet.cosine(pair[0], sense) >= LEAST_COSINE_OF_A_SHADE for sense in self._senses)
        return not is_a_shade or pair[1] in self._wordnet.linked(pair[0], "antonym")

    def _placed(self, lead: _Lead) -> _Lead:
        """Opposites that are known only as words get the pair of their senses that lie nearest each other."""
        if lead.synset is not None:
            return lead
        senses = list(self._senses) if lead.sense is None else [lead.sense]
        sense, synset = self._wordnet.opposed_senses(senses, lead.word) or (lead.sense, None)
        return lead._replace(sense=sense, synset=synset)

    def _cosine(self, word: int, other: int) -> float:
        """Words without vectors pass if they are long."""
        space = base_space(self._graph)
        if space is None or (rows := space.word_rows[[word, other]]).min() < 0:
            return LEAST_COSINE_IF_LONG
        one, two = space.unit_vectors(rows)
        return float(one @ two)


def _surest(leads: Iterable[_Lead]) -> list[_Lead]:
    """The surest way to each word."""
    best: dict[int, _Lead] = {}
    for lead in leads:
        if lead.word not in best or lead.confidence > best[lead.word].confidence:
            best[lead.word] = lead
    return list(best.values())
