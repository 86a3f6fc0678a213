"""The senses that WordNet itself notes as slurs or obscenities."""

from shobdojal.loaders.records import Source
from shobdojal.text.keys import word_key

OFFENSIVE_USAGES = ("ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01")


def offensive_senses(wordnet: Source) -> set[tuple[str, str]]:
    """Word keys with synset ids. A note may be on one lemma alone: "blackamoor" is a slur, and "Black" is not."""
    usages = {synset.id for synset in wordnet.synsets if synset.name in OFFENSIVE_USAGES}
    notes = [relation for relation in wordnet.relations if relation.end in usages and relation.type == "IN_USAGE"]
    whole = {note.start for note in notes if not note.start_lemma}
    of_synsets = {(word_key(sense.word), sense.synset) for sense in wordnet.senses if sense.synset in whole}
    return of_synsets | {(word_key(note.start_lemma), note.start) for note in notes if note.start_lemma}
