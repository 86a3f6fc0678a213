"""Which words the starter knows: counted forms, gathered under their dictionary forms."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import islice

from shobdojal.loaders.records import Source
from shobdojal.text.bangla.lemmas import Lemmatiser
from shobdojal.text.bangla.spelling import variants
from shobdojal.text.english.lemmas import dictionary_forms
from shobdojal.text.keys import Language, word_key
from shobdojal.text.vocabulary import POS_FLAGS

Zipfs = dict[str, float]  # Commonest first.
Families = dict[str, list[str]]  # The forms of each dictionary form, which itself comes first.

BANGLA_FORMS = 100_000  # Further down, most forms are names and slips of the pen.
ENGLISH_FORMS = 20_000  # Rarer forms are mostly false look-alikes, unless WordNet has them.
ENGLISH_LEMMAS = 110_000  # How far down the list WordNet's lemmas are taken.

_SPELLING = {"bn": re.compile("[\u0985-\u09b9][\u0980-\u09e3]*"), "en": re.compile("[a-z]+")}


@dataclass
class WordList:
    """The vocabulary that the text tools have before there is a graph."""

    zipfs: Zipfs = field(default_factory=dict)
    known: dict[str, int] = field(default_factory=dict)

    def flags(self, key: str) -> int:
        return self.known.get(key, 0)

    def zipf(self, key: str) -> float:
        return self.zipfs.get(key, 0.0)

    def keys_from(self, prefix: str) -> list[str]:
        return [key for key in self.known if key.startswith(prefix)]


class EnglishLemmas:
    def __init__(self, wordnet: Source) -> None:
        parts = {synset.id: POS_FLAGS[synset.pos] for synset in wordnet.synsets}
        self._words = WordList()
        for sense in wordnet.senses:
            key = word_key(sense.word)
            self._words.known[key] = self._words.flags(key) | parts[sense.synset]
        self._irregular: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for form, pos, lemmas in wordnet.inflections:
            self._irregular[word_key(form)][pos] = [word_key(lemma) for lemma in lemmas]

    def __contains__(self, key: object) -> bool:
        return key in self._words.known

    def of(self, form: str) -> list[str]:
        """The WordNet words that this may be a form of."""
        return list(dictionary_forms(form, self._irregular.get(form, {}), self._words))


def counted_forms(language: Language) -> Zipfs:
    """wordfreq's large list, by key, without numbers and words in another script."""
    import wordfreq

    shares: Counter[str] = Counter()
    for form, share in wordfreq.get_frequency_dict(language, "large").items():
        if _SPELLING[language].fullmatch(key := word_key(form)):
            shares[key] += share
    return {key: math.log10(share) + 9 for key, share in shares.most_common()}


def bangla_families(zipfs: Zipfs, written: Collection[str]) -> Families:
    """A form joins the word that a look-up would reach from it, so that it need not be a headword itself."""
    analyse = Lemmatiser(WordList(zipfs)).analyse

    def lemma_of(form: str) -> str:
        lemma = form if form in written else analyse(form).lemma
        if lemma in written:
            return lemma
        respelt = [spelling for spelling in variants(lemma) if spelling in written]
        # A last ো often makes another word (আল, আলো), so only a spelling of the same length counts.
        if len(respelt) == 1 and len(respelt[0]) == len(lemma) > 4:
            return max(respelt[0], lemma, key=lambda spelling: zipfs.get(spelling, 0.0))
        return lemma if lemma in zipfs else form

    # Twice, since a slip such as করেনের leads to করেন, which must not become a headword.
    return _families(islice(zipfs, BANGLA_FORMS), lambda form: lemma_of(lemma_of(form)))


def english_families(zipfs: Zipfs, lemmas: EnglishLemmas) -> Families:
    def lemma_of(form: str) -> str:
        # WordNet lists many plurals (years, things) for one special sense.
        is_plural = form.endswith("s") and not form.endswith("ss") and len(form) > 3
        if form in lemmas and not is_plural:
            return form
        return max(lemmas.of(form), key=lambda word: zipfs.get(word, 0.0), default=form)

    common = islice(zipfs, ENGLISH_LEMMAS)
    return _families((form for rank, form in enumerate(common) if rank < ENGLISH_FORMS or form in lemmas), lemma_of)


def family_zipfs(families: Families, zipfs: Zipfs) -> Zipfs:
    """How common each word is, in all its forms together."""
    totals = {word: math.log10(sum(10 ** zipfs.get(form, 0.0) for form in forms)) for word, forms in families.items()}
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def _families(forms: Iterable[str], lemma_of: Callable[[str], str]) -> Families:
    families: Families = {}
    for form in forms:
        lemma = lemma_of(form)
        family = families.setdefault(lemma, [lemma])
        if form != lemma:
            family.append(form)
    return families
