"""How many Bangla words have senses in the starter, and how far the Bangla WordNet agrees with them.

python -m tools.measure_senses DATA STARTER_GRAPH
"""

from collections import defaultdict
from pathlib import Path

import click
import numpy as np

import shobdojal
from shobdojal.graph.schema import BANGLA
from shobdojal.loaders.starter import starter_frequencies
from shobdojal.network import Network
from shobdojal.text.keys import language_of
from tools.lexicon.judge import Accepted, is_for_tuning, linked_synsets

COMMONEST, JUDGED = 5_000, 10_000
LEAST_ZIPF = 3.0  # Rarer forms hardly change which words are the commonest.


def headwords_with_senses(net: Network) -> int:
    graph = net.graph
    return int(np.sum((graph.word_language == BANGLA) & (np.diff(graph.senses.starts) > 0)))


def coverage(net: Network) -> float:
    """The share with a sense of the commonest lemmas, less those tagged as mainly names or function words."""
    uses: dict[str, float] = defaultdict(float)
    for form, zipf in starter_frequencies().items():
        if zipf >= LEAST_ZIPF and language_of(form) == "bn":
            uses[net.lexicon.analyse(form).lemma] += 10**zipf
    words = ((lemma, net.graph.word_index(lemma)) for lemma in sorted(uses, key=lambda lemma: -uses[lemma]))
    content = [lemma for lemma, word in words if word is None or not net.graph.leading_tag(word)][:COMMONEST]
    return float(np.mean([bool(net.synsets(lemma)) for lemma in content]))


def judged_words(net: Network, linked: Accepted) -> list[str]:
    """The reporting half of the commonest words that the Bangla WordNet links directly."""
    commonest = sorted(linked, key=lambda word: (-net.graph.zipf(word), word))[:JUDGED]
    return [word for word in commonest if not is_for_tuning(word)]


def own_senses(net: Network, word: str) -> list[str]:
    """The judge knows only WordNet's synsets, so a concept of our own stands for the one above it."""
    return [(each if each.id.startswith("en") else next(iter(each.hypernyms()), each)).id for each in net.synsets(word)]


def translations_senses(net: Network, word: str) -> list[str]:
    """The baseline: the senses of the word's translations, by the translation's place times the sense's."""
    graph, lexicon = net.graph, net.lexicon
    ranked = sorted(
        (place * graph.senses.order[row], place, graph.synset_ids[graph.senses.synset[row]])
        for place, english in enumerate(lexicon.translations(word).items, 1)
        for row in lexicon.senses_as_translation(english)
    )
    return list(dict.fromkeys(synset for _, _, synset in ranked))


_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("data", type=_FOLDER)
@click.argument("starter", type=_FOLDER)
def main(data: Path, starter: Path) -> None:
    net = shobdojal.open(starter, "memory")
    print(
        f"{headwords_with_senses(net):,} headwords have senses, and {coverage(net):.1%} of the commonest content words"
    )
    linked = linked_synsets(data)
    for senses in (own_senses, translations_senses):
        hits = [[synset in linked[word] for synset in senses(net, word)] for word in judged_words(net, linked)]
        first, three = (np.mean([any(found[:count]) for found in hits]) for count in (1, 3))
        print(
            f"| {senses.__name__} | {np.mean(list(map(bool, hits))):.1%} of {len(hits):,} | {first:.1%} | {three:.1%} |"
        )


if __name__ == "__main__":
    main()
