"""From a token to its term. Each distinct token is read once, whatever stands around it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.text import grammar, thesaurus
from shobdojal.text.bangla import statements as bangla
from shobdojal.text.bangla.standard_forms import standard_form
from shobdojal.text.bangla.verb_forms import verb_readings
from shobdojal.text.bangla.word_building import opposites_by_affix
from shobdojal.text.english import statements as english
from shobdojal.text.english.number_words import MONTHS_ONLY_IF_CAPITALISED
from shobdojal.text.keys import language_of, word_key
from shobdojal.text.names import aliases
from shobdojal.text.numbers import CLASSIFIERS, may_start_number
from shobdojal.text.quantities import NAMED_TIMES, QUANTITY_WORDS, Quantity, may_start_quantity
from shobdojal.text.sorts import ACTORS, SORT_OF_SYNSET
from shobdojal.text.stopwords import BANGLA_NEGATIONS, ENGLISH_NEGATIONS, STOP_WORDS, keys_of
from shobdojal.text.tokens import Token
from shobdojal.text.vocabulary import HAS_SENSE

# The roles of tokens. An ornament (emoji, mention or link) is a term only in a text that has nothing else.
WORD, NUMBER, NEGATION, STOP_WORD, ORNAMENT, PAUSE = range(6)

NOT = "not"  # The lemma of every negation, in both languages.

# A word weighs what its Zipf frequency lacks of the commonest word's, within these bounds.
COMMONEST_ZIPF, LEAST_WEIGHT, MOST_WEIGHT = 7.5, 1.0, 5.0
COMMON_WEIGHT = 3.0
SHORTEST_STEM = 3
NUMBER_WEIGHT, LIGHT_WEIGHT, STOP_WORD_WEIGHT = 3.0, 0.5, 0.2

# The phrases of these tables become single terms.
LISTED = (grammar.CUES, grammar.CONCEPTS, grammar.ADPOSITIONS, grammar.MARKERS, NAMED_TIMES)

_EMPHATICS = ("ই", "ও")
_PERCENT = keys_of("% percent শতাংশ")
_STRETCH = re.compile(r"(.)\1\1")
_UNREAD_SCRIPT = re.compile("[^\0-\u036f\u0980-\u09ff\u1e00-\u1eff\u2000-\u206f]")
_LIGHT_CUES = frozenset({"light", "source", "hedge", "joiner", "clause", "future"})
_UNINFLECTED_CUES = frozenset({"negation", "clause"})  # ছেড়েছে is no "without", and কারণে starts no clause.
_FUNCTION_TAGS = frozenset({"pron", "det", "postp", "conj", "part", "interj"})
_ENDINGS = tuple(map(word_key, bangla.NAME_ENDINGS.split()))
_STATING_CUES = grammar.MODALS | {"denial", "hearsay"}
_ENGLISH_TENSES = grammar.named(english.TENSES)
_NOTHING: frozenset[str] = frozenset()

Phrases = dict[str, list[tuple[str, list[str]]]]  # By their second word: the key, and the later words.


@dataclass(slots=True, eq=False)
class Term:
    """A word, number or listed phrase. The methods of the paper read only the fields up to `script`."""

    text: str  # As typed.
    key: str
    lemma: str
    role: int
    weight: float = LEAST_WEIGHT  # How informative it is.
    pos: str | None = None
    negated: bool = False  # By its own ending, as পাননি is.
    starts_number: bool = False
    script: str = ""  # Of a word: bn, en, or "other" for one that we do not read.

    identity: str = ""  # The same for terms that are one thing: the lemma, a name's main form, or an amount.
    verb: str = ""  # Of a Bangla noun that may as well be a verb: ডাকে is "by post" and "calls".
    is_romanised: bool = False  # Or it is English in such a text, and may stand for its spelling in Bangla: ফেইক.
    is_content: bool = False
    is_name: bool = False
    is_actor: bool = False  # A person, animal, group, vehicle or place.
    sorts: int = 0  # The bits of `text.sorts` for its likeliest sense.
    classes: int = 0  # The flags of the parts of speech that it can have.
    denies: Term | None = None  # What is left if a negative affix comes off.
    vector_row: int = -1
    cue: grammar.Cue = ""
    marks: str = ""  # The role that this adposition gives to a noun.
    case: str = ""  # The role that its own ending gives it.
    tense: str = ""
    concepts: frozenset[str] = _NOTHING
    meanings: tuple[int, ...] = ()  # In the thesaurus.
    quantity: Quantity | None = None
    starts_listed: bool = False  # A listed phrase may start with it.
    in_quantity: bool = False  # It can be a part of one.
    phrases: Phrases = field(default_factory=dict)  # Those that start with it.
    parts: tuple[Term, ...] = ()  # The terms that were joined to make it.

    def __post_init__(self) -> None:
        self.identity = self.identity or self.lemma

    @property
    def forms(self) -> tuple[str, ...]:
        """Those under which a phrase may list it."""
        return self.key, self.lemma, self.identity, self.verb


class TermReader:
    """Reads lemmas, stop words and negations."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._graph = lexicon.graph

    def read(self, token: Token) -> Term:
        text, key, kind = token
        if kind in ("pause", "emoji", "link", "mention"):
            return Term(text, key, key, PAUSE if kind == "pause" else ORNAMENT)
        key = self._unstretched(key).removesuffix(english.POSSESSIVE) if kind == "word" else key
        if key == "no" != token.key:  # "Nooo" is a cry.
            return Term(text, token.key, key, STOP_WORD, STOP_WORD_WEIGHT)
        if key[-1:] in _EMPHATICS and key[:-1] in grammar.PRONOUNS and key not in STOP_WORDS and len(key) > 3:
            key = key[:-1]
        script = "" if kind != "word" else "other" if _UNREAD_SCRIPT.match(key) else language_of(key)
        if key in BANGLA_NEGATIONS or key in ENGLISH_NEGATIONS:
            return Term(text, key, NOT, NEGATION, starts_number=may_start_number(key), script=script)
        if key in STOP_WORDS or key in CLASSIFIERS:
            return Term(text, key, key, STOP_WORD, STOP_WORD_WEIGHT, script=script)
        if key in _PERCENT:
            return Term(text, key, "percent", WORD)
        lemma, negated, pos, _ = self.lexicon.analyse(key)
        # WordNet has "fallen" as an adjective, but in a text it is mostly the verb.
        if pos == "a" and (verbs := self._graph.irregular_lemmas(key).get("v")):
            lemma = verbs[0]
        lemma = lemma or key
        zipf = max(self._graph.zipf(key), self._graph.zipf(lemma))
        weight = min(max(COMMONEST_ZIPF - zipf, LEAST_WEIGHT), MOST_WEIGHT)
        return Term(text, key, lemma, WORD, weight, pos, negated, may_start_number(key), script)

    def _unstretched(self, key: str) -> str:
        """The commonest word that a stretched one may stand for: "sooo" is "so", and "coool" is "cool"."""
        if not _STRETCH.search(key):
            return key
        return max((_STRETCH.sub(r"\1" * times, key) for times in (2, 1, 3)), key=self._graph.zipf)


class GrammarReader(TermReader):
    """Also reads what the graph and the tables of `text.grammar` say of a term."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.meanings = Meanings(lexicon.graph)
        self._aliases = aliases()
        self._sorts = {self._graph.synset_index(synset): sort for synset, sort in SORT_OF_SYNSET.items()}
        self._in_tables = _by_first_word(self._aliases, *LISTED)

    def read(self, token: Token) -> Term:
        if token.kind == "word" and not token.key.isascii() and token.key not in self._aliases:
            token = token._replace(key=standard_form(token.key, self._graph, self._is_known))
        term = super().read(token)
        term.in_quantity = term.starts_number or term.key in QUANTITY_WORDS or term.lemma in QUANTITY_WORDS
        term.starts_number = may_start_quantity(term.key)
        if term.role == NEGATION:
            term.cue, term.tense = "negation", _ENGLISH_TENSES.get(term.key, "")
        elif term.role <= STOP_WORD:
            if term.role == STOP_WORD and term.script == "bn" and (found := self.lexicon.analyse(term.key)).pos == "v":
                term.identity, term.pos = found.lemma, "v"
            elif term.pos == "n" and term.key == f"{term.lemma}ে":
                term.verb = next((verb.lemma for verb, _ in verb_readings(term.key)), "")
            self.describe(term)
            term.case = term.case or _case(term, token.key)
            term.tense = _tense(term)
            if term.is_content and (stems := list(filter(self._has_senses, _without_negative_affix(term)))):
                stem = max(stems, key=self._graph.zipf)
                term.denies = self.describe(super().read(Token(stem, stem, "word")))
        term.phrases = self.phrases_from(term)
        term.starts_listed = term.key in self._in_tables or term.lemma in self._in_tables
        return term

    def describe(self, term: Term) -> Term:
        """Fill in what is listed for a word or a phrase, as typed or by its lemma."""
        key, lemma = term.key, term.lemma
        term.cue = grammar.CUES.get(key) or grammar.CUES.get(lemma, "")
        if key not in grammar.CUES and term.cue in _UNINFLECTED_CUES and not key.endswith(_EMPHATICS):
            term.cue = ""
        term.marks = grammar.ADPOSITIONS.get(key) or grammar.ADPOSITIONS.get(key.removesuffix(_EMPHATICS[0]), "")
        term.concepts = grammar.CONCEPTS.get(key, _NOTHING) | grammar.CONCEPTS.get(lemma, _NOTHING)
        forms = (key, lemma, *_without_ending(key)) if term.pos != "v" else (key,)
        name = next(filter(None, map(self._aliases.get, forms)), None)
        time = NAMED_TIMES.get(key) or NAMED_TIMES.get(lemma)
        if time and (lemma not in MONTHS_ONLY_IF_CAPITALISED.split() or term.text[0].isupper()):
            term.role, term.cue, term.quantity, term.identity = NUMBER, "", time, identity_of(time)
            (term.vector_row,) = self.meanings.grounded_row(lemma) or (-1,)
        elif name and (term.role == WORD or term.text.isupper()):
            term.role, term.identity, term.is_name = WORD, name, name[0].isupper()
            term.weight = max(term.weight, NUMBER_WEIGHT)
        elif key in grammar.PRONOUNS:
            (term.identity, term.case), term.is_actor = grammar.PRONOUNS[key], True
        elif term.cue == "negation":
            term.role, term.identity = NEGATION, NOT
        elif term.cue in _STATING_CUES:
            term.role, term.concepts = WORD, term.concepts | {term.cue}
        elif term.cue == "condition":
            term.concepts |= {term.cue}
        if term.role == WORD and not term.is_name:
            others = self._graph.dictionary_forms(key) if term.script == "en" else (term.verb,)  # Bit, and bite.
            forms = (key, lemma, *others)
            term.meanings = tuple(dict.fromkeys(chain.from_iterable(map(thesaurus.meanings_of, dict.fromkeys(forms)))))
        tag = self._find_in_graph(term) if term.role == WORD else None
        is_light = term.cue in _LIGHT_CUES or term.marks not in ("", "beyond")
        is_light |= tag in _FUNCTION_TAGS and not (term.cue or term.concepts)
        term.is_content = term.role in (WORD, NUMBER) and not is_light
        if is_light:
            term.weight = min(term.weight, LIGHT_WEIGHT)
        if term.cue == "light" and term.pos == "n" and lemma not in grammar.CUES:  # রঙের stands for no colour.
            term.vector_row = -1
        return term

    def _find_in_graph(self, term: Term) -> str | None:
        """An idiom that the graph lacks stands for its plainest word.

        Returns the word's tag, if it is mostly used for something that no synset stands for.
        """
        graph, meanings, lemma = self._graph, self.meanings, term.identity.lower()
        rows = meanings.grounded_row(lemma) or meanings.grounded_row(term.key)
        rows = rows or next(filter(None, map(meanings.grounded_row, map(thesaurus.plainest_word, term.meanings))), ())
        (term.vector_row,) = rows or meanings.vector_row(lemma) or (-1,)
        word = graph.word_index(term.lemma)
        tag, term.classes = (None, 0) if word is None else (graph.leading_tag(word), int(graph.word_flags[word]))
        senses, ancestors = meanings.senses, graph.ancestors
        start, stop = senses.starts[rows[0] : rows[0] + 2].tolist() if rows else (0, 0)
        if start < stop:
            synset = int(senses.item[start + senses.weight[start:stop].argmax()])
            above = ancestors.synset[ancestors.starts[synset] : ancestors.starts[synset + 1]].tolist()
            term.sorts = sum({self._sorts[each] for each in self._sorts.keys() & above})
            term.is_actor = bool(term.sorts & ACTORS)
            is_title = term.identity != term.lemma and term.identity.islower()  # WordNet has "Prime Minister".
            is_proper = graph.lemmas(synset)[0][0].isupper() and not is_title
        else:  # A rare word without a meaning is mostly a name.
            is_proper = (
                term.pos in ("n", None)
                and term.weight > COMMON_WEIGHT
                and not (term.cue or term.concepts or term.meanings)
            )
        term.is_name |= (is_proper or tag == "name") and not (term.script == "en" and term.text[0].islower())
        term.is_actor |= term.is_name
        return tag

    def _is_known(self, key: str) -> bool:
        return self.lexicon.analyse(key).known

    def _has_senses(self, key: str) -> bool:
        return len(key) >= SHORTEST_STEM and bool(self._graph.flags(key) & HAS_SENSE)

    def phrases_from(self, term: Term) -> Phrases:
        found: Phrases = {}
        for form in dict.fromkeys((term.key, term.lemma)):
            keys = [*self._in_tables.get(form, ()), *thesaurus.phrases_from(form)]
            if term.role == WORD and term.vector_row >= 0:
                keys += self._graph.keys_from(form + " ")
            for key in keys:
                second, *rest = key[len(form) :].split()
                found.setdefault(second, []).append((key, rest))
        return found


def spaced(terms: Sequence[Term]) -> str:
    return " ".join(term.text for term in terms)


def as_typed(terms: Sequence[Term], places: Iterable[int]) -> str:
    """Some of a text's terms. An ending that became a term of its own is in its word already."""
    places = sorted(set(places))
    if len(places) == 1:
        return terms[places[0]].text
    words = [
        terms[at].text for at in places if terms[at].text[0] != "-" or terms[at].role == NUMBER or at - 1 not in places
    ]
    return " ".join(dict.fromkeys(words))


def identity_of(quantity: Quantity) -> str:
    return " ".join(filter(None, (*(f"{value:.15g}" for value in quantity.values), quantity.dimension)))


def _by_first_word(*tables: dict) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in (key for table in tables for key in table if " " in key):
        found.setdefault(key.partition(" ")[0], []).append(key)
    return found


def _without_ending(key: str) -> list[str]:
    """A name that the vocabulary lacks may have kept its ending: বিলেতে."""
    return [key.removesuffix(ending) for ending in filter(key.endswith, _ENDINGS) if len(key) > len(ending) + 2]


def _without_negative_affix(term: Term) -> Iterable[str]:
    if term.script == "bn":
        return opposites_by_affix(term.lemma)
    stems = (term.lemma.removesuffix(english.NEGATIVE_SUFFIX), *map(term.lemma.removeprefix, english.NEGATIVE_PREFIXES))
    return (stem for stem in stems if stem != term.lemma)


def _case(term: Term, typed_key: str) -> str:
    if term.script != "bn":
        return "owner" if typed_key.endswith(english.POSSESSIVE) else ""
    if term.pos == "v":
        return ""
    ending = term.key[len(term.lemma) :].removesuffix("ই").removesuffix("ও")
    return ending and next((role for role, endings in bangla.CASES.items() if ending.endswith(endings)), "")


def _tense(term: Term) -> str:
    key = term.key
    if term.script != "bn":
        is_past = term.pos == "v" and key != term.lemma and not key.endswith(("s", "ing"))
        if key == english.INFINITIVE:
            return "infinitive"
        return "future" if term.cue == "future" else _ENGLISH_TENSES.get(key, "past" if is_past else "")
    if term.pos != "v" or key == term.identity:
        return ""
    root = term.identity[:-1]  # The ব of ডুবে, the ল of চলে and the স of আসে are the root's own.
    ending = key[len(root) :] if key[: len(root)].endswith(root[-1:]) else key
    spoken = "past" if ending.endswith(bangla.SPOKEN_PERFECT) else ""
    return next((tense for tense, endings in bangla.TENSES.items() if ending.endswith(endings)), spoken)
