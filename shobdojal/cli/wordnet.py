"""The commands about senses: a word's relatives, and the senses in a text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, fields
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from shobdojal.cli.messages import tell
from shobdojal.cli.options import TEXT, format_option, lang_option, network_options, offensive_option, romanised_option
from shobdojal.cli.output import print_lines, print_records
from shobdojal.cli.table_options import rows_format, text_or_file_options
from shobdojal.files.layout import Layout
from shobdojal.network import Network
from shobdojal.queries.lexicon.related import WORD_RELATIONS, Related

if TYPE_CHECKING:
    import pyarrow as pa

WRITTEN_ROWS = 20_000
WORDS_SHOWN = 12  # Of each sense, where all relations are printed together.


@click.command()
@click.argument("word", type=TEXT)
@click.option("--relation", type=click.Choice(WORD_RELATIONS, case_sensitive=False), help="[default: all of them]")
@lang_option
@offensive_option
@romanised_option
@network_options
@format_option
def related(net: Network, word: str, relation: str | None, romanised: bool, format: str, **options: Any) -> None:
    """List a word's synonyms, antonyms, broader and narrower words, parts and wholes, sense by sense.

    \b
    Example:
      shobdojal related হার
      shobdojal related ভালো --relation antonym --format csv
    """
    word = net.lexicon.as_read(word, romanised)
    found = net.related(word, relation, **options)
    if not found:
        tell(_why_none(net, word, relation))
    if format == "table":
        print_lines(_sense_lines(net, word, found, None if relation else WORDS_SHOWN))
    else:
        print_records(map(asdict, found), format, [field.name for field in fields(Related)])


@click.command()
@text_or_file_options
def tag(
    net: Network, text: str | None, file: str | None, layout: Layout, output: str | None, format: str | None
) -> None:
    """Give each token of a text its lemma, its part of speech and its sense in that sentence.

    \b
    Example:
      shobdojal tag "গাছে ফল ধরেছে"
      shobdojal tag --file news.txt -o tokens.csv
    """
    from shobdojal.files.writers import write_records
    from shobdojal.queries.lexicon.tagging.tagger import TaggedToken

    if text is not None:
        write_records((token._asdict() for token in net.tag(text)), output, format, TaggedToken._fields)
    elif file is not None:
        from shobdojal.files.batch_writers import write_batches
        from shobdojal.files.tables import read_table

        format = rows_format(output, format)
        table = read_table(file, layout, "texts")
        rows = ((line, *token) for line, cells in table.numbered_rows() for token in net.tag(cells[table.picked[0]]))
        names = ["line", *TaggedToken._fields]
        write_batches(names, _batches(rows, names), output, format)


def _batches(rows: Iterator[tuple[Any, ...]], names: list[str]) -> Iterator[pa.RecordBatch]:
    import pyarrow as pa

    from shobdojal.files.arrays import of_values

    while batch := list(islice(rows, WRITTEN_ROWS)):
        yield pa.RecordBatch.from_arrays(list(map(of_values, zip(*batch, strict=True))), names)


def _why_none(net: Network, word: str, relation: str | None) -> str:
    if net.lexicon.knows(word):
        return f"The graph has no {relation or 'related word'} for {word}."
    suggestions = net.lexicon.suggestions(word)
    hint = f" Did you mean {', '.join(suggestions)}?" if suggestions else ""
    return f"unknown-word: the graph does not have {word}.{hint}"


def _sense_lines(net: Network, word: str, found: list[Related], most: int | None) -> Iterator[str]:
    groups: dict[str | None, dict[str, list[str]]] = {synset.id: defaultdict(list) for synset in net.synsets(word)}
    for each in found:
        groups.setdefault(each.sense, defaultdict(list))[each.relation].append(each.word)
    for sense, relations in groups.items():
        if relations:
            yield f"{word}, in no particular sense" if sense is None else _heading(net, sense)
        for relation, words in relations.items():
            more = f" and {len(words) - most} more" if most and len(words) > most else ""
            yield f"  {relation + ':':<10}{', '.join(words[:most])}{more}"


def _heading(net: Network, sense: str) -> str:
    synset = net.synset(sense)
    return f"{synset.name}: {synset.gloss or ', '.join(synset.lemmas())}".removesuffix(": ")
