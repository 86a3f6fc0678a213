"""The source `senses-written`: what the model-labelled tables say, as records."""

import re
from collections.abc import Collection, Iterator

from shobdojal.graph.schema import USE_TAGS
from shobdojal.loaders.records import Antonym, Relation, Sense, Source, SynsetRecord, Tag
from shobdojal.text.keys import language_of, standard_spelling
from tools.lexicon.labels import Use, chosen, labelled_antonyms, labelled_uses, synset_words
from tools.lexicon.offensive import inflected, offences
from tools.lexicon.synsets import Synsets

# These are estimates: the labels have no judge of their own.
FIRST_LABEL, LATER_LABEL = 0.95, 0.9
FIRST_CONFIRMED, LATER_CONFIRMED = 0.9, 0.8  # A guess that was left standing is less sure than a chosen label.
SYNSET_WORD = 0.8
BROADER_LABEL = 0.6  # An adjective or adverb that is narrower than its synset. They have no hierarchy to join.
FIRST_ANTONYM, LATER_ANTONYM = 0.9, 0.8


def add_labels(source: Source, synsets: Synsets) -> None:
    concepts: dict[str, tuple[Use, list[str]]] = {}
    labelled, confirmed = labelled_uses(), chosen("confirmed")
    for key, uses in labelled.items():
        word = standard_spelling(key)
        sure, less_sure = (FIRST_CONFIRMED, LATER_CONFIRMED) if key in confirmed else (FIRST_LABEL, LATER_LABEL)
        source.tags += [Tag(word, use.tag, use is uses[0]) for use in uses if use.tag in USE_TAGS]
        for rank, use in enumerate((use for use in uses if use.synset), 1):
            synset = synsets.named(use.synset)
            synset_id, confidence = synset.id, sure if rank == 1 else less_sure
            if use.gloss and synset.pos in "ar":
                confidence = BROADER_LABEL
            elif use.gloss:
                synset_id = concept_id(use.gloss, synset.pos)
                first, lemmas = concepts.setdefault(synset_id, (use, []))
                if first != use:
                    raise ValueError(f"senses.tsv: {first} and {use} would both be {synset_id}")
                lemmas.append(word)
            source.senses.append(Sense(word, synset_id, rank, 0, confidence))
    for synset_id, (use, lemmas) in concepts.items():
        broader = synsets.named(use.synset)
        source.synsets.append(SynsetRecord(synset_id, broader.pos, lemmas, use.gloss))
        source.relations.append(Relation("HYPERNYM", synset_id, broader.id))
    for key, name in synset_words():
        named = [use.synset for use in labelled.get(key, ()) if use.synset]
        if name not in named:
            # Without labels, the word's first linked sense goes before it.
            rank = max(len(named), 1) + 1
            source.senses.append(Sense(standard_spelling(key), synsets.named(name).id, rank, 0, SYNSET_WORD))


def concept_id(gloss: str, pos: str) -> str:
    """A concept is known by its gloss, so its id holds as long as nobody rewords that.

    >>> concept_id("mother's brother", "n")
    'bn-mothers-brother-n'
    """
    return "-".join(("bn", *re.findall("[a-z0-9]+", gloss.lower().replace("'", "")), pos))


def antonyms() -> Iterator[Antonym]:
    for word, others in labelled_antonyms().items():
        for place, other in enumerate(other for other in others if other != word):
            yield Antonym(standard_spelling(word), standard_spelling(other), LATER_ANTONYM if place else FIRST_ANTONYM)


def offensive_senses(synsets: Synsets) -> Iterator[Sense]:
    """An ordinary word's offensive sense has no rank, so it comes last."""
    for word, whole, names in offences():
        for rank, name in enumerate(names, 1):
            if language_of(word) == "en" and all(
                sense.synset != synsets.by_name[name] for sense in synsets.senses.get(word, ())
            ):
                raise ValueError(f"offensive.tsv: {word} is not a word of {name}")
            yield Sense(standard_spelling(word), synsets.named(name).id, rank if whole else 0, 0, LATER_LABEL, True)


def offensive_tags(slurs: set[str], forms: Collection[str], words: Collection[str]) -> list[Tag]:
    """For the slurs, and for those of `forms` that are their inflections and none of the ordinary `words`'."""
    return [Tag(standard_spelling(word), "offensive") for word in sorted(slurs.union(inflected(slurs, forms, words)))]
