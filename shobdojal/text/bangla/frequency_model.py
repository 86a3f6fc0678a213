"""How common a form should be under each reading of it, in Zipf units (log10 of its uses in a billion words).

A reading is weighed by other forms that it implies: দেশে is the locative of দেশ because দেশের is common, and ছেলে
is a word of its own because ছেলেকে is. So the weights need no part of speech, and work for names.
"""

from functools import cache

from shobdojal.text.bangla.grammar.nouns import CERTAIN, DOUBTFUL, LIKELY, SURE, Ending
from shobdojal.text.bangla.noun_forms import genitive
from shobdojal.text.bangla.verb_forms import Verb, verbal_nouns
from shobdojal.text.vocabulary import ADJECTIVE, IN_DICTIONARY, NOUN, VERB, Vocabulary

UNSEEN = 1.0  # A form that was never counted.
RARE = 2.7  # The least that is granted to a word of a wordnet, or to a listed verb.
FAIRLY_COMMON = 3.3  # The most that being listed proves: wordnets and dictionaries list inflected forms too.
LISTED_BONUS = 0.5
SCATTER = 0.9  # How far one form of a word often lies from what another predicts.
SIBLING_SCATTER = 0.5  # The same for two like endings: বইটি, বইটা.
# How much commoner a noun typically is than these forms of it.
OVER_GENITIVE, OVER_LOCATIVE, OVER_OBJECTIVE = 0.3, 0.5, 1.1
LETTER_BONUS = 0.2  # The longer an ending, the less often a word has it by chance.
# How much commoner than predicted a form may be, by the trust in its ending.
LEEWAY = {DOUBTFUL: 1.5, LIKELY: 1.3, SURE: 2.2, CERTAIN: 9.0}
CHANCE_STEM = 3  # Letters. A stem as short as this often starts another word by chance (কমি-টি).

# Not adverbs, which are often nouns in the locative; nor a model's lexicon, whose headwords are our own lemmas.
HEADWORD = NOUN | VERB | ADJECTIVE


class FrequencyModel:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._flags = vocabulary.flags
        self._zipf = vocabulary.zipf
        self.verb = cache(self._verb)

    def noun(self, stem: str) -> float:
        """The stem's frequency, as far as it behaves like a noun: করব is common, but করবের is not."""
        zipf = self._zipf(stem)
        zipf = min(zipf, max(self._declined(stem), UNSEEN) + SCATTER) if zipf else UNSEEN
        return max(zipf, RARE) + LISTED_BONUS if self._flags(stem) & HEADWORD else zipf

    def inflected(self, word: str, stem: str, stem_zipf: float, ending: Ending) -> float:
        """The prediction for a stem with an ending, or 0 if the word is too common to be that."""
        zipf = stem_zipf + ending.share
        if ending.sibling and len(stem) <= CHANCE_STEM and stem not in verbal_nouns():
            zipf = min(zipf, max(self._zipf(stem + ending.sibling) + SIBLING_SCATTER, RARE))
        if ending.trust != DOUBTFUL:
            zipf = max(zipf, UNSEEN + LETTER_BONUS * (len(word) - len(stem)))
        # A common form of a stem that hardly occurs is a word of its own: ভবঘুরে, ঝলমলে.
        trust = LIKELY if ending.trust == SURE and stem_zipf < RARE else ending.trust
        return zipf if zipf > self._zipf(word) - LEEWAY[trust] else 0.0

    def uninflected(self, word: str) -> float:
        """The prediction for a word of its own."""
        return max(self._declined(word), self.listed(word))

    def listed(self, word: str) -> float:
        """The same, from wordnets and dictionaries alone."""
        flags = self._flags(word)
        if flags & HEADWORD:
            return min(max(self._zipf(word), RARE), FAIRLY_COMMON)
        if flags & IN_DICTIONARY:
            return min(max(self._zipf(word) - SCATTER, UNSEEN), FAIRLY_COMMON)
        return UNSEEN

    def _declined(self, noun: str) -> float:
        # The genitive of দেশে would be spelt like that of দেশ, so such words are tried in other cases.
        if noun[-1] == "ে":
            return max(self._zipf(noun + "কে") + OVER_OBJECTIVE, self._zipf(noun + "তে") + OVER_LOCATIVE)
        return self._zipf(genitive(noun)) + OVER_GENITIVE

    def _verb(self, verb: Verb) -> float:
        """The frequency of the infinitive, as the middle one of three estimates."""
        _, median, _ = sorted(self._zipf(form) - share for form, share in verb.witnesses)
        return max(median, RARE) + LISTED_BONUS
