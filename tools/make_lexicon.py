"""Remake the starter's lexicons, frequencies and vectors from wordfreq, LaBSE and lexicon/written.tsv.

pip install -e '.[lexicon]'
python -m tools.make_lexicon CACHE
"""

from pathlib import Path
from typing import Any

import click
import numpy as np

from shobdojal.loaders.packed import write_packed
from shobdojal.loaders.records import Figure, Kind, Source, Translation, Vectors
from shobdojal.loaders.starter import STARTER_FOLDER
from shobdojal.text.keys import standard_spelling
from tools.lexicon.confidence import fit_weights, likely, read_weights, translations, write_weights
from tools.lexicon.encoder import MODEL, Encoder
from tools.lexicon.judge import accepted_translations
from tools.lexicon.matching import Candidates, Side, embed_side, matched_candidates, sound_alikes, written_candidates
from tools.lexicon.offensive import slurs
from tools.lexicon.packs import LICENCE, pack
from tools.lexicon.space import compact
from tools.lexicon.words import EnglishLemmas, Zipfs, bangla_families, counted_forms, english_families
from tools.lexicon.written import written_entries

WORDFREQ = "wordfreq, by Robyn Speer"

COUNTED_ENGLISH_FORMS = 60_000
ENGLISH_VECTORS = 20_000
LEAST_ZIPF_OF_A_BANGLA_VECTOR = 2.2  # LaBSE knows few rarer words.
FAIRLY_SURE = 0.4


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--fit", "data", type=click.Path(exists=True, path_type=Path), help="Refit weights.json on this data folder."
)
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), default=STARTER_FOLDER)
def main(cache: Path, data: Path | None, output: Path) -> None:
    wordnet = pack("wordnet")
    lemmas, offensive = EnglishLemmas(wordnet), slurs(wordnet)
    bangla_zipfs, english_zipfs = counted_forms("bn"), counted_forms("en")
    bangla, english, candidates = find_candidates(bangla_zipfs, english_zipfs, lemmas, Encoder(cache))
    if data:
        accepted = accepted_translations(data, lemmas)
        write_weights({name: fit_weights(pairs, accepted) for name, pairs in candidates.items()})
    weights = read_weights()
    guesses = translations(candidates["lexicon"], weights["lexicon"])
    matched = likely([entry for entry in guesses if entry.english not in offensive])
    senses = translations(candidates["lexicon-written"], weights["lexicon-written"])

    def save(name: str, kind: Kind, credit: str, **content: Any) -> None:
        path = output / f"{name}.zip"
        write_packed(Source(name, kind, LICENCE, credit, **content), path, compact=True)
        click.echo(f"{path}: {path.stat().st_size:,} bytes")

    save(
        "lexicon", "lexicon", f"model-labelled: matched by {MODEL}; words from {WORDFREQ}", translations=_spelt(matched)
    )
    save("lexicon-written", "lexicon", "model-labelled: written by a language model", translations=_spelt(senses))
    save("frequencies", "frequencies", WORDFREQ, figures=frequencies(bangla_zipfs, english_zipfs, lemmas))
    save(
        "labse",
        "vectors",
        f"{MODEL} (Google, Apache-2.0); words from {WORDFREQ}",
        vectors=space(bangla, english, senses + matched, lemmas),
    )


def find_candidates(
    bangla_zipfs: Zipfs, english_zipfs: Zipfs, lemmas: EnglishLemmas, encoder: Encoder
) -> tuple[Side, Side, dict[str, Candidates]]:
    """Both languages' words, and the candidates of each lexicon. A written headword is not matched."""
    written = written_entries()
    # Written words that are too rare for the list, and compound verbs, need vectors too.
    headwords = {word: [word] for word in written} | bangla_families(bangla_zipfs, written)
    common = english_families(english_zipfs, lemmas)
    inflected = {form for forms in common.values() for form in forms[1:]}
    alikes = sound_alikes(
        [word for word in headwords if word not in written],
        {word: zipf for word, zipf in english_zipfs.items() if word not in inflected},
    )
    bangla = embed_side(headwords, bangla_zipfs, encoder)
    english = embed_side({word: [word] for some in alikes.values() for word in some} | common, english_zipfs, encoder)
    matched = matched_candidates(bangla, english, common, alikes, lemmas)
    return bangla, english, {"lexicon": matched, "lexicon-written": written_candidates(written, bangla, english)}


def frequencies(bangla: Zipfs, english: Zipfs, lemmas: EnglishLemmas) -> list[Figure]:
    """Every Bangla form, since the lemmatiser weighs rare ones too. In alphabetical order, which compresses best."""
    kept = {
        form: zipf
        for rank, (form, zipf) in enumerate(english.items())
        if rank < COUNTED_ENGLISH_FORMS or form in lemmas
    }
    return [Figure(form, round(zipf * 20) / 20) for form, zipf in sorted((bangla | kept).items())]


def space(bangla: Side, english: Side, entries: list[Translation], lemmas: EnglishLemmas) -> Vectors:
    """Bangla's commoner words and phrases; English's commonest words, the lemmas, and the fairly sure translations."""
    wanted = {entry.english for entry in entries if entry.confidence >= FAIRLY_SURE}
    wanted.update(english.words[:ENGLISH_VECTORS], (word for word in english.words if word in lemmas))
    counts = zip(bangla.words, bangla.zipfs, strict=True)
    common = {word for word, zipf in counts if zipf >= LEAST_ZIPF_OF_A_BANGLA_VECTOR or " " in word}
    sides = [bangla.only(common), english.only(wanted)]
    words = [standard_spelling(word) for side in sides for word in side.words]
    return Vectors(words, compact(np.concatenate([side.own for side in sides])))


def _spelt(entries: list[Translation]) -> list[Translation]:
    return [entry._replace(bangla=standard_spelling(entry.bangla)) for entry in entries]


if __name__ == "__main__":
    main()
