"""The commands about senses: a word's relatives, and the senses in a text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, fields

import click

from shobdojal.cli.options import TEXT, format_option, network_options
from shobdojal.cli.output import print_records
from shobdojal.files.cells import printable
from shobdojal.graph.schema import LANGUAGES
from shobdojal.network import Network
from shobdojal.queries.lexicon.related import WORD_RELATIONS, Related

WORDS_SHOWN = 12  # Of each sense, where all relations are printed together.


@click.command()
@click.argument("word", type=TEXT)
@click.option("--relation", type=click.Choice(WORD_RELATIONS, case_sensitive=False), help="[default: all of them]")
@click.option("--lang", type=click.Choice(LANGUAGES), help="The language of the answers. [default: the word's]")
@click.option("--offensive", is_flag=True, help="Also list slurs and obscenities.")
@network_options
@format_option
def related(net: Network, word: str, relation: str | None, lang: str | None, offensive: bool, format: str) -> None:
    """List a word's synonyms, antonyms, broader and narrower words, parts and wholes, sense by sense.

    \b
    Example:
      shobdojal related হার
      shobdojal related ভালো --relation antonym --format csv
    """
    found = net.related(word, relation, lang=lang, offensive=offensive)
    if not found:
        click.echo(printable(_why_none(net, word, relation)), err=True)
    if format == "table":
        for line in _sense_lines(net, word, found, None if relation else WORDS_SHOWN):
            print(printable(line))
    else:
        print_records(map(asdict, found), format, [field.name for field in fields(Related)])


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
