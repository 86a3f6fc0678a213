"""Bangla lemmas: the tables in `grammar` propose readings of a word, and the one with the best evidence wins."""

from functools import lru_cache

from shobdojal.text.bangla.frequency_model import LEEWAY, LETTER_BONUS, LISTED_BONUS, SCATTER, UNSEEN, FrequencyModel
from shobdojal.text.bangla.grammar import closed_words, nouns, verbs
from shobdojal.text.bangla.noun_forms import CASES, CLASSIFIERS, EMPHATICS
from shobdojal.text.bangla.verb_forms import verb_readings, verbal_nouns
from shobdojal.text.vocabulary import CACHED_WORDS, HAS_SENSE, POS_FLAGS, Analysis, Vocabulary

# The frequency that it predicts for the form, the lemma, the part of speech ("" if open), and whether it is negated.
# A plain tuple, since several are made for every word.
_Reading = tuple[float, str, str, bool]

_CLOSED: dict[str, _Reading] = {
    word: (0.0, word, pos, False) for words, pos in closed_words.UNINFLECTED for word in words.split()
} | {
    form: (0.0, lemma, pos, False)
    for paradigms, pos in closed_words.PARADIGMS
    for lemma, forms in paradigms.items()
    for form in forms.split()
}
_LOOKALIKES: dict[str, _Reading] = {word: (0.0, word, "", False) for word in closed_words.LOOKALIKES.split()}
_LISTED = _CLOSED | _LOOKALIKES
_KEEPING_CLASSIFIERS = _CLOSED.keys() | nouns.COUNTING_WORDS.split()
_ONLY_POS = {flag: pos for pos, flag in POS_FLAGS.items()}


class Lemmatiser:
    """Finds lemmas with the help of one vocabulary. `analyse(key)` takes the key of a word or of a phrase."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._flags = vocabulary.flags
        self._zipf = vocabulary.zipf
        self._evidence = FrequencyModel(vocabulary)
        self.analyse = lru_cache(CACHED_WORDS)(self._analyse)

    def _analyse(self, key: str) -> Analysis:
        if key.isascii():
            lemma, pos, negated = key, "", False
        elif " " in key:
            lemma, pos, negated = self._phrase(key)
        else:
            _, lemma, pos, negated = _LISTED.get(key) or self._word(key)
        if pos == "n" and lemma in verbal_nouns():  # A verbal noun takes case endings too: করার.
            pos = ""
        flags = self._flags(lemma)
        return Analysis(lemma, negated, pos or _ONLY_POS.get(flags & HAS_SENSE), bool(flags))

    def _phrase(self, key: str) -> tuple[str, str, bool]:
        """Only the last word of a phrase inflects."""
        *head, last = key.split(" ")
        denied = last in verbs.NEGATIONS
        if denied:
            last = head.pop()
        elif self._flags(key) & HAS_SENSE:
            return key, "", False
        ending = self.analyse(last)
        phrase = " ".join([*head, ending.lemma])
        if head and not self._flags(phrase):
            # A known compound settles a doubtful last word: দিন is a noun alone, and a verb in যোগ দিন.
            for verb, _ in verb_readings(last):
                if self._flags(compound := " ".join([*head, verb.lemma])):
                    return compound, "v", denied
        return phrase, ending.pos or "", denied or ending.negated

    def _word(self, word: str) -> _Reading:
        plain = self._without_emphatic(word)
        for host, ending in EMPHATICS.splits(word):
            inner = _LISTED.get(host) or self._without_emphatic(host)
            zipf = self._evidence.inflected(word, host, max(self._zipf(host), inner[0], UNSEEN), ending)
            if plain[1] != word:
                # The letter is as likely a part of the verb (জানাই), unless the host is far commoner (করাই).
                rival = plain[0] + LISTED_BONUS
            elif inner[1] != host or host in _CLOSED:
                # Few words are by chance an inflected form and one more letter.
                zipf = max(zipf, self._zipf(word) - SCATTER, UNSEEN + LETTER_BONUS)
                rival = self._evidence.uninflected(word)
            else:
                rival = self._evidence.uninflected(word)
            if zipf > rival:
                return inner
        return plain

    def _without_emphatic(self, word: str) -> _Reading:
        readings = self._as_verb(word) + self._with_case(word)
        if readings:
            best = max(readings)
            if best[0] > self._evidence.uninflected(word) and not self._is_derived(word):
                return best
        return self._with_classifier(word) or (0.0, word, "", False)

    def _as_verb(self, word: str) -> list[_Reading]:
        found = [(verb, share, False) for verb, share in verb_readings(word)]
        if word.endswith(verbs.NEGATIONS):
            host = word[: word.rindex("ন")]
            found += [
                (verb, share + verbs.NEGATION_SHARE, True)
                for verb, share in verb_readings(host)
                if share > verbs.RARE_SHARE or len(host) > len(verb.lemma)
            ]
        if not found:
            return []
        least = 0.0 if word.endswith(verbs.TELLING_ENDINGS) else self._zipf(word) - LEEWAY[nouns.DOUBTFUL]
        readings = []
        for verb, share, negated in found:
            zipf = self._evidence.verb(verb) + share + LETTER_BONUS * max(0, len(word) - len(verb.lemma))
            if zipf > least:
                readings.append((zipf, verb.lemma, "v", negated))
        return readings

    def _with_case(self, word: str) -> list[_Reading]:
        readings = []
        for stem, ending in CASES.splits(word):
            if stem in _CLOSED and _CLOSED[stem][1] == stem:
                # Common words that seldom take a case: আগে-র, এটা-কে.
                stem_zipf, lemma = self._zipf(stem) - SCATTER, stem
            elif stem in _LOOKALIKES:
                stem_zipf, lemma = self._zipf(stem) + LISTED_BONUS, stem
            elif classified := self._with_classifier(stem):
                stem_zipf, lemma = max(classified[0], self._zipf(stem)), classified[1]
            else:
                stem_zipf, lemma = self._evidence.noun(stem), stem
            if zipf := self._evidence.inflected(word, stem, stem_zipf, ending):
                readings.append((zipf, lemma, "n", False))
        return readings

    def _with_classifier(self, word: str) -> _Reading | None:
        for stem, ending in CLASSIFIERS.splits(word):
            if stem in _KEEPING_CLASSIFIERS or word in _LISTED or word in verbal_nouns():
                continue
            zipf = self._evidence.inflected(word, stem, self._evidence.noun(stem), ending)
            # Not `uninflected`: a noun with a classifier is declined just as a word of its own is.
            if zipf > self._evidence.listed(word):
                return zipf, stem, "n", False
        return None

    def _is_derived(self, word: str) -> bool:
        """Whether a last ে makes an adverb (দ্রুতভাবে) or an adjective (ঝকঝকে), and so is no locative."""
        if word.endswith(closed_words.ADVERB_ENDINGS):
            # অভাবে is a noun after all, as অভাবের shows.
            return self._zipf(word + "র") <= max(self._zipf(word) - SCATTER, 0.0)
        return word[-1] == "ে" and word[:-1] == 2 * word[: len(word) // 2]
