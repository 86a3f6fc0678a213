"""Fit the model that reads romanised Bangla, on the training files of DATA and the words of a starter graph.

python -m tools.fit_roman DATA STARTER_GRAPH
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import marisa_trie
import numpy as np

import shobdojal
from shobdojal.graph.schema import BANGLA, INSTANCE_OF
from shobdojal.graph.store.arrays import open_trie
from shobdojal.graph.store.graph import Graph
from shobdojal.text.bangla.lemmas import Lemmatiser
from shobdojal.text.bangla.roman.model import MODEL_FILE, SpellingModel, trigram_numbers
from shobdojal.text.bangla.roman.reader import LEAST_SIGNS
from shobdojal.text.bangla.roman.syllables import paired_cuts
from shobdojal.text.bangla.roman.words import COMMON_ENGLISH, MOSTLY_BANGLA_FILE, LatinWords, is_latin_word
from shobdojal.text.bangla.spelling import COMMON_FORM
from shobdojal.text.bangla.standard_forms import FORMS_FILE, filed_as
from shobdojal.text.bangla.verb_forms import verb_readings
from shobdojal.text.keys import language_of, word_key
from tools.roman.examples import is_for_tuning, is_pair, rows, word_pairs
from tools.roman.typing_habits import Pairs, count_syllables, fit_weights
from tools.roman.word_list import Pronunciations, WordList, in_steps

LEAST_ZIPF = 1.3
LISTED_ZIPF = 2.0  # The least that is granted to a name, or to a word of the graph.
CHAT_WEIGHT = 3  # People type far more loosely in chat than for Dakshina's lexicon.
VERB_BONUS, SPOKEN_BONUS = 0.2, 0.7
COMMON_WORD = 4.5
LOAN_MARGIN = 1.5  # How much commoner than its English word a loan may be.
COUNTED_WORD = 2.5  # Rarer words are not worth lemmatising.
NATIVE_ZIPF, UNKNOWN_ZIPF = 1.5, 3.5  # The most that a word counts for as the spelling of an English one.


def fit(data: Path, graph: Graph, path: Path, is_kept: Callable[[str], bool]) -> None:
    counted = {key: graph.zipf(key) for key in open_trie(graph.arrays["frequency.keys"])}
    names = _names(data)
    zipfs = {key: zipf for key, zipf in counted.items() if zipf >= LEAST_ZIPF and language_of(key) == "bn"}
    for key in (*names, *(key for key in graph.all_word_keys() if language_of(key) == "bn")):
        zipfs[key] = max(zipfs.get(key, 0), LISTED_ZIPF)
    pronunciations = Pronunciations(rows(data / "open/google-pronunciations.tsv"))
    word_list = WordList(zipfs, pronunciations)

    alike = _sound_alikes(data, graph, zipfs)
    borrowed = {(bangla, english) for bangla, english in alike if graph.zipf(english) > zipfs[bangla] - LOAN_MARGIN}
    loans = {bangla for bangla, _ in borrowed}
    typed: Pairs = Counter()
    spelt = Counter(dict.fromkeys(borrowed, 1))
    for (bangla, latin), weight in _examples(data, is_kept).items():
        is_english = (bangla, latin) in borrowed or graph.zipf(latin) > max(graph.zipf(bangla), COMMON_ENGLISH)
        (spelt if is_english and len(latin) > 2 else typed)[bangla, latin] += weight
    habits = (count_syllables(typed, pronunciations), count_syllables(spelt, pronunciations))
    weights, tables = fit_weights(word_list.syllables, *habits)
    arrays = weights | word_list.arrays(_in_chat(zipfs), _as_loans(zipfs, loans, graph), loans)
    arrays["trigrams"] = _trigrams(list(filter(is_latin_word, counted)))
    tables |= word_list.tables() | {"loans": {}, "names": []}

    def save() -> None:
        text = json.dumps(tables, ensure_ascii=False, separators=(",", ":"))
        np.savez_compressed(path, tables=np.frombuffer(text.encode(), np.uint8), **arrays)

    save()
    tables["loans"] = _loans(borrowed, SpellingModel(path))
    tables["names"] = sorted(set(_only_names(names, graph, alike)))
    save()


def _examples(data: Path, is_kept: Callable[[str], bool]) -> Pairs:
    pairs: Pairs = Counter()
    for bangla, latin, count in rows(data / "roman/dakshina-lexicon-train.tsv"):
        if is_kept(bangla) and is_pair(word_key(bangla), latin):
            pairs[word_key(bangla), latin] += int(count) / 2
    for name, weight in (("backtranslit-5k", CHAT_WEIGHT), ("bhasha-sentences", 1)):
        for bangla, latin in rows(data / f"roman/{name}.tsv"):
            for pair in word_pairs(bangla, latin) if is_kept(bangla) else ():
                pairs[pair] += weight
    return pairs


def _names(data: Path) -> set[str]:
    listed = (row[0] for name in ("bn-names", "bd-places") for row in rows(data / f"open/{name}.tsv"))
    return {key for key in map(word_key, listed) if language_of(key) == "bn" and " " not in key}


def _translations(graph: Graph, word: int) -> list[str]:
    table = graph.translations
    return list(map(graph.word_key, table.english[table.starts[word] : table.starts[word + 1]].tolist()))


def _sound_alikes(data: Path, graph: Graph, zipfs: dict[str, float]) -> set[tuple[str, str]]:
    """Bangla words with the translations, or the words of English titles, that share their skeleton."""
    table = graph.translations
    pairs = set(zip(map(graph.word_key, table.word.tolist()), map(graph.word_key, table.english.tolist()), strict=True))
    pairs.update(pair for titles in rows(data / "open/wikidata-titles-bn-en.tsv") for pair in word_pairs(*titles))
    return {pair for pair in pairs if is_pair(*pair) and pair[0] in zipfs and paired_cuts(*pair)}


def _in_chat(zipfs: dict[str, float]) -> dict[str, float]:
    """People who chat use more verbs than those who write articles, and above all the spoken forms."""
    shares = {key: max(each.share for each in found) for key in zipfs if len(key) > 3 and (found := verb_readings(key))}
    return zipfs | {key: zipfs[key] + (SPOKEN_BONUS if share < -1 else VERB_BONUS) for key, share in shares.items()}


def _as_loans(zipfs: dict[str, float], loans: set[str], graph: Graph) -> dict[str, float]:
    """How common each word is as the spelling of an English one: "use" is not আসে, however common that is."""
    analyse = Lemmatiser(graph).analyse
    return {
        key: zipf
        if key in loans
        else min(zipf, NATIVE_ZIPF if zipf > COUNTED_WORD and analyse(key).known else UNKNOWN_ZIPF)
        for key, zipf in zipfs.items()
    }


def _loans(borrowed: set[tuple[str, str]], model: SpellingModel) -> dict[str, str]:
    """A skeleton may be shared by chance, so a loan must also be among the best readings of the English letters."""
    loans = {}
    for english in sorted({english for _, english in borrowed}):
        scores = model.readings(english, english=True)
        least = max(scores.values(), default=0) - LOAN_MARGIN
        if found := [(score, key) for key, score in scores.items() if score > least and (key, english) in borrowed]:
            loans[english] = max(found)[1]
    return loans


def _only_names(listed: set[str], graph: Graph, alike: set[tuple[str, str]]) -> Iterator[str]:
    """The names that are hardly ever ordinary words: আকাশ is "sky" first, but ঢাকা is "Dhaka"."""
    yield from (key for key in listed if graph.word_index(key) is None and graph.zipf(key) < COMMON_WORD)
    senses = graph.senses
    leading = (senses.order == 1) & (graph.word_language[senses.word] == BANGLA)
    for word, synset in zip(senses.word[leading].tolist(), senses.synset[leading].tolist(), strict=True):
        key = graph.word_key(word)
        if graph.related(synset, (INSTANCE_OF,)) and any((key, each) in alike for each in _translations(graph, word)):
            yield key
    for word in np.flatnonzero(graph.word_language == BANGLA).tolist():
        key = graph.word_key(word)
        is_listed = key in listed and all((key, each) in alike for each in _translations(graph, word)[:1])
        if graph.leading_tag(word) == "name" or (is_listed and graph.zipf(key) < COMMON_WORD):
            yield key


def _trigrams(words: list[str]) -> np.ndarray:
    counts = np.bincount([number for word in words for number in trigram_numbers(word)], minlength=27**3)
    counts = counts.reshape(-1, 27) + 0.1
    return in_steps(counts / counts.sum(1, keepdims=True)).ravel()


def common_forms(graph: Graph) -> marisa_trie.Trie:
    """The forms that a misspelt or regional word of a text may be read as."""
    counted = (key for key in open_trie(graph.arrays["frequency.keys"]) if language_of(key) == "bn")
    forms = (key for key in counted if graph.zipf(key) >= COMMON_FORM or graph.flags(key))
    return marisa_trie.Trie([filed_as(form) + form for form in forms if " " not in form])


def mostly_bangla(graph: Graph, model: SpellingModel) -> list[str]:
    words = LatinWords(graph, model)
    english = (key for key in open_trie(graph.arrays["frequency.keys"]) if is_latin_word(key))
    return sorted(key for key in english if graph.zipf(key) >= COMMON_ENGLISH and words.read(key).odds > LEAST_SIGNS)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("starter", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--trial", type=click.Path(path_type=Path), help="Leave a fifth of the data out, and write the model here."
)
def main(data: Path, starter: Path, trial: Path | None) -> None:
    graph = shobdojal.open(starter).lexicon.graph
    path = trial or MODEL_FILE
    fit(data, graph, path, lambda bangla: not (trial and is_for_tuning(bangla)))
    if not trial:
        common_forms(graph).save(str(FORMS_FILE))
        MOSTLY_BANGLA_FILE.write_text("\n".join(mostly_bangla(graph, SpellingModel(path))) + "\n", encoding="ascii")
    click.echo(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
