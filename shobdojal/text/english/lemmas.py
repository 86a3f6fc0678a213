"""English dictionary forms, found by the rules of WordNet's Morphy as NLTK applies them."""

from collections.abc import Mapping

from shobdojal.text.vocabulary import HAS_SENSE, POS_FLAGS, Vocabulary

# For each part of speech, an ending and what takes its place.
DETACHMENTS = {
    "n": "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "a": "er: est: er:e est:e",
}

# As translations these have no sense: WordNet reads "as" as arsenic, "in" as inch and "was" as Washington.
_FUNCTION_WORDS = """
    a am an and are as at been being but by could for from had has he her hers him his i if in into is it its may me
    might must my nor of on onto or our ours shall she should so than that the their theirs them these they this
    those to upon us was we were what which who whom whose will with would you your yours
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

_RULES_BY_LAST_LETTER: dict[str, list[tuple[str, str, str]]] = {}
for _pos, _rules in DETACHMENTS.items():
    for _ending, _, _replacement in (rule.partition(":") for rule in _rules.split()):
        _RULES_BY_LAST_LETTER.setdefault(_ending[-1], []).append((_pos, _ending, _replacement))


def dictionary_forms(key: str, irregular: Mapping[str, list[str]], vocabulary: Vocabulary) -> dict[str, int]:
    """The WordNet words that this may be a form of, itself first, each with the flags of its parts of speech.

    `irregular` is what the exception lists say of the word; for those parts of speech no rule applies.
    """
    flags = vocabulary.flags(key) & HAS_SENSE
    forms = {key: flags} if flags else {}
    candidates = [(pos, lemma) for pos, lemmas in irregular.items() for lemma in lemmas]
    for pos, ending, replacement in _RULES_BY_LAST_LETTER.get(key[-1:], ()):
        if key.endswith(ending) and pos not in irregular:
            candidates.append((pos, key[: -len(ending)] + replacement))
    for pos, lemma in candidates:
        if flag := vocabulary.flags(lemma) & POS_FLAGS[pos]:
            forms[lemma] = forms.get(lemma, 0) | flag
    return forms
