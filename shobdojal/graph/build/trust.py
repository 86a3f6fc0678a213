"""How far each dictionary can be trusted, judged by the other sources."""

from collections import Counter, defaultdict

from shobdojal.graph.build.merge import Merged

BENEFIT_OF_THE_DOUBT = 200  # Confirmed pairs that each dictionary starts with, so a short one is trusted.


def dictionary_trust(merged: Merged) -> list[float]:
    """For each source, the share of its pairs that another gives too, of those whose Bangla word another translates.

    A dictionary that lists every loose equivalent thus counts for less with each than one that lists the usual one.
    Sources of other kinds state their own confidences, and get 1.
    """
    judged = {origin for origin, source in enumerate(merged.sources) if source.kind == "dictionary"}
    translators: dict[str, set[int]] = defaultdict(set)
    checked: Counter[int] = Counter()
    confirmed: Counter[int] = Counter()
    if judged:
        for (bangla, _), votes in merged.translations.items():
            translators[bangla].update(votes)
        for (bangla, _), votes in merged.translations.items():
            if len(translators[bangla]) > 1:
                for origin in judged.intersection(votes):
                    checked[origin] += 1
                    confirmed[origin] += len(votes) > 1
    return [
        (confirmed[origin] + BENEFIT_OF_THE_DOUBT) / (checked[origin] + BENEFIT_OF_THE_DOUBT)
        for origin in range(len(merged.sources))
    ]
