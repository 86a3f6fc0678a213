"""Remake the starter's Bangla wordnet from the tables in tools/lexicon, the starter's other packs and open data.

python -m tools.make_senses DATA
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import click

from shobdojal.graph.build.usage_notes import offensive_senses
from shobdojal.loaders.packed import read_packed, write_packed
from shobdojal.loaders.records import Antonym, Relation, Removal, Sense, Source, Synset, Tag
from shobdojal.loaders.starter import STARTER_FOLDER
from shobdojal.loaders.wordnet import load_wordnet
from shobdojal.text.keys import language_of, standard_spelling, word_key
from tools.lexicon.clues import gather_clues, open_rows
from tools.lexicon.labels import Use, labelled_antonyms, labelled_uses, rows
from tools.lexicon.linking import Known, Linker
from tools.lexicon.offensive import inflected, offences
from tools.lexicon.places import place_source
from tools.lexicon.synsets import Synsets

LICENCE = "CC BY-SA 4.0"

FIRST_LABEL, LATER_LABEL = 0.95, 0.9
BROADER_LABEL = 0.6  # An adjective or adverb that is narrower than its synset. They have no hierarchy to join.
FIRST_ANTONYM, LATER_ANTONYM = 0.9, 0.8
LEAST_FIRST_CHANCE, LEAST_LATER_CHANCE = 0.1, 0.15
MOST_LINKED_SENSES = 4
WIKTIONARY_TAGS = {"pron": "pron", "det": "det", "postp": "postp", "conj": "conj", "particle": "part", "intj": "interj"}

Chances = dict[str, list[tuple[float, int]]]  # Each word's candidate synsets, the likeliest first.


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), default=STARTER_FOLDER)
def main(data: Path, output: Path) -> None:
    space = _packed("labse").vectors
    assert space is not None
    synsets = Synsets(load_wordnet(data / "nltk_data"), space)  # The starter's WordNet has no glosses.
    for source in make_sources(synsets, link_chances(synsets, data), data / "open"):
        path = output / f"{source.name}.zip"
        write_packed(source, path, compact=True)
        click.echo(f"{path}: {len(source.senses):,} senses, {path.stat().st_size:,} bytes")


def link_chances(synsets: Synsets, data: Path) -> Chances:
    labelled = {
        word: {synsets.by_name[use.synset] for use in uses if use.synset} for word, uses in labelled_uses().items()
    }
    omw = defaultdict(set)
    for sense in _packed("wn-wikt-ben").senses + _packed("wn-cldr-ben").senses:
        if sense.synset in synsets.by_id:
            omw[word_key(sense.word)].add(synsets.by_id[sense.synset])
    clues = gather_clues(_packed("lexicon-written"), _packed("lexicon"), data / "open")
    linker = Linker(synsets, clues, Known(labelled, omw, _personal_names(data / "open")))
    chances = defaultdict(list)
    for (word, synset), chance in zip(linker.pairs, linker.chances().tolist(), strict=True):
        chances[word].append((chance, synset))
    return {word: sorted(found, reverse=True) for word, found in chances.items()}


def make_sources(synsets: Synsets, chances: Chances, open_data: Path) -> list[Source]:
    written = Source("senses-written", "senses", LICENCE, "model-labelled: written by a language model")
    _add_labels(written, synsets)
    _add_offences(written, synsets)
    written.antonyms = [
        Antonym(standard_spelling(word), standard_spelling(other), LATER_ANTONYM if place else FIRST_ANTONYM)
        for word, others in labelled_antonyms().items()
        for place, other in enumerate(others)
        if other != word
    ]
    credit = "model-labelled: linked through the starter's lexicons, Wiktionary and Wikidata"
    linked = Source("senses-linked", "senses", LICENCE, credit)
    places = place_source(open_data, synsets)
    linked.senses = list(_linked_senses(written, places, synsets, chances))
    linked.tags = list(_open_tags(open_data))
    written.removals = list(_wrong_links(synsets, written.senses + linked.senses))
    return [written, linked, places]


def _add_labels(source: Source, synsets: Synsets) -> None:
    concepts: dict[str, tuple[Use, list[str]]] = {}
    for key, uses in labelled_uses().items():
        word = standard_spelling(key)
        source.tags += [Tag(word, use.tag, use is uses[0]) for use in uses if use.tag]
        for rank, use in enumerate((use for use in uses if use.synset), 1):
            synset = synsets.records[synsets.by_name[use.synset]]
            synset_id, confidence = synset.id, FIRST_LABEL if rank == 1 else LATER_LABEL
            if use.gloss and synset.pos in "ar":
                confidence = BROADER_LABEL
            elif use.gloss:
                synset_id = concept_id(use.gloss, synset.pos)
                first, lemmas = concepts.setdefault(synset_id, (use, []))
                if first != use:
                    raise click.ClickException(f"{first} and {use} would both be {synset_id}")
                lemmas.append(word)
            source.senses.append(Sense(word, synset_id, rank, 0, confidence))
    for synset_id, (use, lemmas) in concepts.items():
        broader = synsets.records[synsets.by_name[use.synset]]
        source.synsets.append(Synset(synset_id, broader.pos, lemmas, use.gloss))
        source.relations.append(Relation("HYPERNYM", synset_id, broader.id))


def concept_id(gloss: str, pos: str) -> str:
    """A concept is known by its gloss, so its id holds as long as nobody rewords that.

    >>> concept_id("mother's brother", "n")
    'bn-mothers-brother-n'
    """
    return "-".join(("bn", *re.findall("[a-z0-9]+", gloss.lower().replace("'", "")), pos))


def _add_offences(source: Source, synsets: Synsets) -> None:
    for word, whole, names in offences():
        for rank, name in enumerate(names, 1):
            number = synsets.by_name[name]
            if language_of(word) == "bn":
                sense = Sense(standard_spelling(word), synsets.records[number].id, rank if whole else 0, 0, LATER_LABEL)
            elif any(sense.synset == number for sense in synsets.senses.get(word, ())):
                sense = Sense(word, synsets.records[number].id, confidence=LATER_LABEL)
            else:
                raise click.ClickException(f"offensive.tsv: {word} is not a word of {name}")
            source.senses.append(sense._replace(offensive=True))
    words = {offence.word for offence in offences() if offence.whole}
    headwords = {word_key(entry.bangla) for entry in _packed("lexicon-written").translations} | set(labelled_uses())
    counted = {word_key(form) for form, _ in _packed("frequencies").figures} | synsets.rows.keys()
    headwords |= {word for word, senses in synsets.senses.items() if senses}
    marked = words.union(inflected(words | _wordnet_slurs(synsets), counted, headwords))
    source.tags += [Tag(standard_spelling(word), "offensive") for word in sorted(marked)]


def _wordnet_slurs(synsets: Synsets) -> set[str]:
    marked = offensive_senses(_packed("wordnet"))
    return {
        word
        for word, _ in marked
        if all((word, synsets.records[sense.synset].id) in marked for sense in synsets.senses[word])
    }


def _linked_senses(written: Source, places: Source, synsets: Synsets, chances: Chances) -> Iterator[Sense]:
    """A labelled word's linked senses come after its labels. No guess makes a slur of a word, or gives one a sense."""
    labelled, had = labelled_uses(), defaultdict(set)
    for sense in written.senses:
        had[word_key(sense.word)].add(sense.synset)
    slurs = {offence.word for offence in offences() if offence.whole}
    unfit = {synset for _, synset in offensive_senses(_packed("wordnet"))}
    unfit |= {synsets.records[synsets.by_name[name]].id for name in ("cunt.n.01", "cunt.n.02", "adulteress.n.01")}
    named = {word_key(sense.word) for sense in places.senses}
    for word, found in chances.items():
        uses = [use for use in labelled.get(word, ()) if use.synset]
        if word in slurs or (word in labelled and not uses):
            continue
        taken = had[word] | {synsets.records[synsets.by_name[use.synset]].id for use in uses} | unfit
        fresh = [
            (chance, synset_id) for chance, number in found if (synset_id := synsets.records[number].id) not in taken
        ]
        for rank, (chance, synset_id) in enumerate(fresh[:MOST_LINKED_SENSES], len(uses) + 1):
            if chance >= (LEAST_FIRST_CHANCE if rank == 1 and word not in named else LEAST_LATER_CHANCE):
                yield Sense(standard_spelling(word), synset_id, rank, 0, min(round(chance, 2), FIRST_LABEL))


def _open_tags(open_data: Path) -> Iterator[Tag]:
    """For the starter's headwords that have no label: Wiktionary's function words, and personal names."""
    headwords = {
        word_key(entry.bangla) for name in ("lexicon-written", "lexicon") for entry in _packed(name).translations
    }
    headwords -= labelled_uses().keys()
    entries = sorted(open_rows(open_data / "wiktionary-bn-senses.tsv", "bn"), key=lambda row: word_key(row["bn"]))
    for word, own in groupby(entries, key=lambda row: word_key(row["bn"])):
        parts = list(dict.fromkeys(row["pos"] for row in own))
        if word in headwords:
            yield from (
                Tag(standard_spelling(word), WIKTIONARY_TAGS[pos], len(parts) == 1)
                for pos in parts
                if pos in WIKTIONARY_TAGS
            )
    yield from (Tag(standard_spelling(name), "name") for name in sorted(_personal_names(open_data) & headwords))


def _wrong_links(synsets: Synsets, senses: list[Sense]) -> Iterator[Removal]:
    """Those listed, and the CLDR's names that were cut to their first word: উত্তর (north) for North Korea."""
    for row in rows("wrong_links.tsv"):
        yield Removal("sense", row["word"], synsets.records[synsets.by_name[row["synset"]]].id)
    ours = defaultdict(set)
    for sense in senses:
        ours[word_key(sense.word)].add(sense.synset)
    for word, synset_id, *_ in _packed("wn-cldr-ben").senses:
        if synset_id not in ours.get(word_key(word), [synset_id]):
            yield Removal("sense", word, synset_id)


def _personal_names(open_data: Path) -> set[str]:
    return {word_key(row["name"]) for row in open_rows(open_data / "bn-names.tsv", "name")}


@cache
def _packed(name: str) -> Source:
    return read_packed(STARTER_FOLDER / f"{name}.zip")


if __name__ == "__main__":
    main()
