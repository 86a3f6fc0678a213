"""The commands about one word or one pair."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from shobdojal.cli.messages import tell
from shobdojal.cli.options import (
    TEXT,
    format_option,
    html_option,
    lang_option,
    method_options,
    network_options,
    offensive_option,
    romanised_option,
)
from shobdojal.cli.output import print_lines, print_record, print_records
from shobdojal.files.printing import table_lines
from shobdojal.network import Network
from shobdojal.queries.words.results import Explanation, Neighbour, Node, Result, Step

RELATED_SHOWN = 6
BANGLA_WORDS_SHOWN = 8


@click.command()
@click.argument("word1", type=TEXT)
@click.argument("word2", type=TEXT)
@method_options
@network_options
@format_option
def similarity(net: Network, word1: str, word2: str, format: str, **options: Any) -> None:
    """Score two words, Bangla or English.

    \b
    Example:
      shobdojal similarity পানি জল
      shobdojal similarity dog cat --method wordnet --measure wup --format json
    """
    result = net.similarity(word1, word2, **options)
    print_record(_essentials(result) if format == "table" else result.to_dict(), format)
    if any(word.count(" ") > 1 for word in result.unknown):
        tell("This command scores words. `shobdojal compare` compares texts.")


@click.command()
@click.argument("word1", type=TEXT)
@click.argument("word2", type=TEXT)
@method_options
@html_option
@network_options
@format_option
def explain(net: Network, word1: str, word2: str, html: Path | None, format: str, **options: Any) -> None:
    """Show the senses, translations and path behind a score.

    \b
    Example:
      shobdojal explain কুকুর বিড়াল
    """
    explanation = net.explain(word1, word2, **options)
    if html:
        from shobdojal.files.atomic import refuse_overwriting
        from shobdojal.views.path import write_path

        refuse_overwriting([net.graph.folder], [html])
        write_path(explanation, html)
    if format == "table":
        print_record(_essentials(explanation), format)
        print_lines(_evidence_lines(explanation))
    else:
        print_record(explanation.to_dict(), format)


@click.command()
@click.argument("word", type=TEXT)
@offensive_option
@romanised_option
@network_options
@format_option
def lookup(net: Network, word: str, format: str, **options: bool) -> None:
    """Show a word's senses, glosses, relations and translations, each with its source.

    \b
    Example:
      shobdojal lookup বইগুলো
    """
    entry = net.lookup(word, **options)
    if format == "table":
        lists = ("senses", "antonyms", "translations")
        print_record({name: value for name, value in entry.items() if value and name not in lists}, format)
        print_lines(_entry_lines(entry))
    else:
        print_record(entry, format)


@click.command()
@click.argument("word", type=TEXT)
@click.option("-k", "--top", type=click.IntRange(1), default=10, show_default=True, help="How many words.")
@lang_option
@offensive_option
@method_options
@network_options
@format_option
def neighbours(
    net: Network, word: str, top: int, lang: str | None, offensive: bool, format: str, **options: Any
) -> None:
    """List the words that are most like a word, grouped by its senses.

    \b
    Example:
      shobdojal neighbours নদী -k 5 --lang en
    """
    found = net.neighbours(word, top, lang=lang, offensive=offensive, **options)
    if not found and (alone := net.similarity(word, word, **options)).unknown:
        hint = f" Did you mean {', '.join(alone.suggestions)}?" if alone.suggestions else ""
        tell(f"{alone.status}: {alone.method} does not know {word}.{hint}")
    elif not found:
        tell(f"No word is close enough to {word} to list.")
    if not found and format == "table":
        return
    fields = ("word", "score", "sense") if format == "table" else tuple(Neighbour.__dataclass_fields__)
    print_records(({name: getattr(each, name) for name in fields} for each in found), format, fields)


def _essentials(result: Result) -> dict[str, Any]:
    """A result's fields, less those that are empty or only repeat the words."""
    fields = {name: getattr(result, name) for name in Result.__dataclass_fields__}
    repeats = {"form1": result.word1, "form2": result.word2}
    return {name: value for name, value in fields.items() if value not in (None, [], repeats.get(name))}


def _evidence_lines(explanation: Explanation) -> Iterator[str]:
    yield ""
    for word, reading in ((explanation.word1, explanation.reading1), (explanation.word2, explanation.reading2)):
        for kind, names in (("translations", reading.translations), ("senses", reading.senses)):
            if names:
                yield f"{word}, {kind} ({len(names)}): {', '.join(names)}"
    if explanation.sense1 or explanation.sense2:
        yield ""
        yield "The score compares:"
        for word, sense in ((explanation.word1, explanation.sense1), (explanation.word2, explanation.sense2)):
            yield f"  {word} as {_node_text(sense) if sense else 'a vector, since it has no sense'}"
    if explanation.parts:
        yield ""
        rows = [list(asdict(part).values()) for part in explanation.parts]
        yield from table_lines([["part", "value", "weight", "adds", "meaning"], *rows], ruled=True)
    if explanation.path:
        yield ""
        if explanation.ancestor:
            yield f"The senses meet at {explanation.ancestor}, at a distance of {explanation.distance}:"
        yield "  " + _node_text(explanation.path[0])
        for step, node in zip(explanation.steps, explanation.path[1:], strict=True):
            yield f"  {_step_text(step)} {_node_text(node)}"


def _node_text(node: Node) -> str:
    return (
        node.name
        + (f" {{{', '.join(node.lemmas)}}}" if node.lemmas else "")
        + (f": {node.gloss}" if node.gloss else "")
    )


def _step_text(step: Step) -> str:
    label = step.type if step.confidence in (None, 1) else f"{step.type} {step.confidence:.2f}"
    return f"-[{label}]->" if step.forward else f"<-[{label}]-"


def _entry_lines(entry: dict[str, Any]) -> Iterator[str]:
    for sense in entry["senses"]:
        yield ""
        doubt = f", confidence {sense['confidence']:.2f}" if sense["confidence"] < 1 else ""
        yield f"{sense['name']} ({sense['id']}, from {sense['source']}{doubt}): {', '.join(sense['lemmas'])}"
        if sense["gloss"]:
            yield f"  {sense['gloss']}"
        if sense["bangla"]:
            yield f"  in Bangla: {', '.join(sense['bangla'][:BANGLA_WORDS_SHOWN])}"
        ordered = sorted(sense["relations"], key=_relation_label)
        for label, relations in groupby(ordered, _relation_label):
            names = [relation["name"] for relation in relations]
            more = f" and {len(names) - RELATED_SHOWN} more" if len(names) > RELATED_SHOWN else ""
            yield f"  {label}: {', '.join(names[:RELATED_SHOWN])}{more}"
    if entry["antonyms"]:
        yield ""
        yield f"antonyms: {', '.join(antonym['word'] for antonym in entry['antonyms'])}"
    if entry["translations"]:
        yield ""
        rows = [list(translation.values()) for translation in entry["translations"]]
        yield from table_lines([["translation", "of", "confidence", "sources"], *rows], ruled=True)


def _relation_label(relation: dict[str, str]) -> str:
    arrow = _step_text(Step(relation["type"], relation["direction"] == "out"))
    return f"{arrow} ({relation['source']})"
