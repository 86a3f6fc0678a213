"""Remake the starter's Bangla wordnet from the tables in tools/lexicon, the starter's other packs and open data.

python -m tools.make_senses DATA
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from shobdojal.graph.build import usage_notes
from shobdojal.loaders.packed import write_packed
from shobdojal.loaders.records import Removal, Source, Tag
from shobdojal.loaders.starter import STARTER_FOLDER, starter_frequencies
from shobdojal.loaders.wordnet import load_wordnet
from shobdojal.text.keys import standard_spelling, word_key
from tools.lexicon import written_senses
from tools.lexicon.clues import gather_clues, names_in_titles, personal_names, wiktionary_rows
from tools.lexicon.labels import chosen, labelled_uses, rows
from tools.lexicon.linked_senses import function_word_tags, linked_senses, misspelling_tags
from tools.lexicon.linking import Chances, Known, Linker
from tools.lexicon.offensive import offences, slurs
from tools.lexicon.packs import LICENCE, pack
from tools.lexicon.places import place_source
from tools.lexicon.synsets import Synsets

CONFIDENCE_EDGES = (0.2, 0.4, 0.6, 0.8)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), default=STARTER_FOLDER)
def main(data: Path, output: Path) -> None:
    space = pack("labse").vectors
    assert space is not None
    synsets = Synsets(load_wordnet(data / "nltk_data"), space)  # The starter's WordNet has no glosses.
    chances = link_chances(synsets, data / "open")
    report_calibration(chances, synsets)
    for source in make_sources(synsets, chances, data / "open"):
        path = output / f"{source.name}.zip"
        write_packed(source, path, compact=True)
        click.echo(f"{path}: {len(source.senses):,} senses, {path.stat().st_size:,} bytes")


def link_chances(synsets: Synsets, open_data: Path) -> Chances:
    omw = defaultdict(set)
    for sense in pack("wn-wikt-ben").senses + pack("wn-cldr-ben").senses:
        if sense.synset in synsets.by_id:
            omw[word_key(sense.word)].add(synsets.by_id[sense.synset])
    labelled = {word: set(labels) for word, labels in _labels(synsets).items()}
    known = Known(labelled, omw, personal_names(open_data), names_in_titles(open_data), starter_frequencies())
    return Linker(synsets, gather_clues(pack("lexicon-written"), pack("lexicon"), open_data), known).chances()


def report_calibration(chances: Chances, synsets: Synsets) -> None:
    labels = _labels(synsets)
    words = chosen("at random")
    sample = [[(chance, synset in labels[word]) for chance, synset in chances.get(word, ())] for word in words]
    click.echo(f"The first guess is a label for {np.mean([bool(found) and found[0][1] for found in sample]):.0%}")
    chance, right = np.array([guess for found in sample for guess in found]).T
    bands = np.digitize(chance, CONFIDENCE_EDGES)
    for band in range(len(CONFIDENCE_EDGES), 0, -1):
        within = bands == band
        click.echo(f"| {chance[within].mean():.2f} | {right[within].mean():.0%} of {within.sum()} |")


def make_sources(synsets: Synsets, chances: Chances, open_data: Path) -> list[Source]:
    labels, zipfs, offensive = _labels(synsets), starter_frequencies(), slurs(pack("wordnet"))
    translations = pack("lexicon-written").translations + pack("lexicon").translations
    unlabelled = {word_key(entry.bangla) for entry in translations} - labels.keys()

    written = Source("senses-written", "senses", LICENCE, "model-labelled: written by a language model")
    written_senses.add_labels(written, synsets)
    for concept in written.synsets:  # A synset is named after its first word.
        concept.lemmas.sort(key=lambda lemma: -zipfs.get(word_key(lemma), 0))
    written.senses += written_senses.offensive_senses(synsets)
    written.antonyms = list(written_senses.antonyms())
    ordinary = {word_key(entry.bangla) for entry in pack("lexicon-written").translations}.union(labels, synsets.senses)
    written.tags += written_senses.offensive_tags(offensive, zipfs.keys() | synsets.rows.keys(), ordinary)

    credit = "model-labelled: linked through the starter's lexicons, Wiktionary and Wikidata"
    linked = Source("senses-linked", "senses", LICENCE, credit)
    # The candidates of a word for a concept of our own are all broader than it.
    narrow = {word for word, uses in labelled_uses().items() if uses[0].gloss}
    chances = {word: found for word, found in chances.items() if word not in narrow}
    linked.senses = list(linked_senses(_harmless(chances, offensive, synsets), labels, synsets))
    well_spelt = {word_key(row["bn"]) for row in wiktionary_rows(open_data)} | {
        word_key(tag.word) for tag in written.tags
    }
    linked.tags = [
        *function_word_tags(open_data, unlabelled),
        *(Tag(standard_spelling(name), "name") for name in sorted(personal_names(open_data) & unlabelled)),
        *misspelling_tags(translations, zipfs, well_spelt),
    ]
    written.removals = list(_wrong_links(synsets, written, linked))
    wrong = {(word_key(word), synset_id) for _, word, synset_id in written.removals}
    linked.senses = [sense for sense in linked.senses if (word_key(sense.word), sense.synset) not in wrong]
    return [written, linked, place_source(open_data, synsets)]


def _labels(synsets: Synsets) -> dict[str, list[int]]:
    """A concept of our own counts as the synset above it."""
    return {word: [synsets.by_name[use.synset] for use in uses if use.synset] for word, uses in labelled_uses().items()}


def _harmless(chances: Chances, offensive: set[str], synsets: Synsets) -> Chances:
    """No guess gives a slur a sense, nor a word the sense of a synset that is named after a slur."""
    noted = usage_notes.offensive_senses(pack("wordnet"))
    noted |= {(word, synsets.named(name).id) for word, _, names in offences() for name in names}
    heads = [(word_key(synset.lemmas[0]), synset.id) for synset in synsets.records]
    unfit = {number for number, head in enumerate(heads) if head in noted or head[0] in offensive}
    return {
        word: [(chance, synset) for chance, synset in found if synset not in unfit]
        for word, found in chances.items()
        if word not in offensive
    }


def _wrong_links(synsets: Synsets, written: Source, linked: Source) -> Iterator[Removal]:
    """Those listed; those broader than a concept of ours; and the CLDR's names that were cut to their first word."""
    for row in rows("wrong_links.tsv"):
        yield Removal("sense", row["word"], synsets.named(row["synset"]).id)
    ours = defaultdict(set)
    for sense in written.senses + linked.senses:
        ours[word_key(sense.word)].add(sense.synset)
    broader = {relation.start: relation.end for relation in written.relations}
    for word, synset_id, *_ in pack("wn-wikt-ben").senses:
        own = ours.get(word_key(word), ())
        if synset_id not in own and synset_id in map(broader.get, own):
            yield Removal("sense", word, synset_id)
    for word, synset_id, *_ in pack("wn-cldr-ben").senses:
        if synset_id not in ours.get(word_key(word), [synset_id]):
            yield Removal("sense", word, synset_id)


if __name__ == "__main__":
    main()
