"""A graph small enough to check by eye."""

from shobdojal.loaders.records import Relation, Sense, Source, SynsetRecord, Translation


def wordnet(kind, synsets, relations=(), pos="n"):
    """`synsets` gives each id's lemmas; a relation is `(start, end)` for a hypernym, or `(type, start, end)`."""
    return Source(
        kind,
        kind,
        synsets=[
            SynsetRecord(id, id[-1] if id.startswith("en") else pos, lemmas.split()) for id, lemmas in synsets.items()
        ],
        senses=[Sense(lemma, id) for id, lemmas in synsets.items() for lemma in lemmas.split()],
        relations=[Relation(*(edge if len(edge) == 3 else ("HYPERNYM", *edge))) for edge in relations],
    )


def dictionary(entries, name="dictionary", kind="dictionary", confidence=1.0):
    translations = [
        Translation(word, english, confidence) for word, cell in entries.items() for english in cell.split()
    ]
    return Source(name, kind, translations=translations)


def dropped(graph, name):
    (source,) = (source for source in graph.manifest["sources"] if source["name"] == name)
    return {entry["reason"]: entry["count"] for entry in source["dropped"]}
