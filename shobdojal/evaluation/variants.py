"""Which word methods, measures and spaces to evaluate, and what to call each."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.files.inputs import Pairs
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.pairs import Scores
from shobdojal.queries.words.queries import WordQueries
from shobdojal.queries.words.request import METHODS, Request


class MethodVariant(NamedTuple):
    options: dict[str, Any]  # The fields of its `Request`.
    scores: Scores


def score_variants(
    words: WordQueries, pairs: Pairs, methods: list[str], measures: list[str], spaces: list[str], shared: dict[str, Any]
) -> dict[str, MethodVariant]:
    """A method keeps its plain name for its default, or for the only variant asked for; another is `wordnet:wup`.

    `shared` options go to the methods that take them.
    """
    choices: dict[str, list[Any]] = {"measure": list(MEASURES) if "all" in measures else measures, "space": spaces}
    asked = [option for option, values in choices.items() if values]
    is_everything = not (methods or asked)
    if is_everything:
        choices = {"measure": list(MEASURES), "space": list(words.lexicon.graph.spaces)}
    if not methods:
        methods = [name for name in METHODS if set(asked) & set(METHODS[name])] or [*words.methods()]
    for method in methods:
        Request(method).checked()
    for option in [*asked, *(option for option, value in shared.items() if value)]:
        if not any(option in METHODS[method] for method in methods):
            raise ShobdojalError(f"`{option}{'s' * (option in choices)}=` is for none of {', '.join(methods)}")
    return {
        name: variant
        for method in methods
        for name, variant in _variants_of(method, words, pairs, choices, shared, is_everything)
    }


def _variants_of(
    method: str,
    words: WordQueries,
    pairs: Pairs,
    choices: dict[str, list[str]],
    shared: dict[str, Any],
    is_everything: bool,
) -> Iterator[tuple[str, MethodVariant]]:
    def scored(**varied: Any) -> MethodVariant:
        options = {option: value for option, value in (shared | varied).items() if option in METHODS[method]}
        return MethodVariant({"method": method, **options}, words.score(pairs, Request(method, **options).checked()))

    if "space" not in METHODS[method]:
        measures = choices["measure"] if "measure" in METHODS[method] and choices["measure"] else MEASURES[:1]
        for measure in measures:
            is_plain = measure == MEASURES[0] or len(measures) == 1
            yield method if is_plain else f"{method}:{measure}", scored(measure=measure)
    elif choices["space"] and not is_everything:
        for space in choices["space"]:
            yield method if len(choices["space"]) == 1 else f"{method}:{space}", scored(space=space)
    else:
        # The default is a space for each language of pair, so only its scores tell whether it is a single one.
        default = scored()
        named = [
            scored(space=name)
            for name, space in reversed(words.lexicon.graph.spaces.items())
            if method == "vector" or "en" in space.languages
        ]
        yield method, next((each for each in named if _same_scores(each, default)), default)
        for each in named if is_everything else ():
            if not (_same_scores(each, default) or np.isnan(each.scores.values).all()):
                yield f"{method}:{each.options['space']}", each


def _same_scores(one: MethodVariant, other: MethodVariant) -> bool:
    return np.allclose(one.scores.values, other.scores.values, equal_nan=True)
