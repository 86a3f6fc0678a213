"""The options that commands share."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import shobdojal
from shobdojal.files.printing import FORMATS
from shobdojal.graph.schema import LANGUAGES, PARTS_OF_SPEECH
from shobdojal.network import BACKENDS, BackendName
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.request import METHODS

Command = Callable[..., Any]


class Utf8Text(click.ParamType):
    """A word or text from the command line, read as UTF-8 whatever the locale."""

    name = "text"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return os.fsencode(value).decode()
        except UnicodeError:
            self.fail("it is not UTF-8 text", param, ctx)


TEXT = Utf8Text()

graph_option = click.option(
    "--graph",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The built graph. [default: SHOBDOJAL_GRAPH, or the user's data folder]",
)
romanised_option = click.option(
    "--romanised", is_flag=True, help="Read Latin words as romanised Bangla, even those that are English words too."
)
offensive_option = click.option("--offensive", is_flag=True, help="List slurs and obscenities too.")
lang_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), help="The language of the answers. [default: the word's]"
)
pos_option = click.option(
    "--pos", type=click.Choice(PARTS_OF_SPEECH, case_sensitive=False), help="Use only senses in this part of speech."
)
root_option = click.option("--simulate-root", is_flag=True, help="Join all hierarchies under one root, as NLTK does.")
html_option = click.option(
    "--html", type=click.Path(dir_okay=False, path_type=Path), help="Also draw the answer, in one offline file."
)
format_option = click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="table",
    show_default=True,
    help="How to print.",
)


def stacked(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    return lambda command: functools.reduce(lambda inner, decorate: decorate(inner), reversed(decorators), command)


def network_options(command: Command) -> Command:
    """Adds --graph and --backend, and hands the command the opened network as `net`."""

    @graph_option
    @click.option(
        "--backend",
        type=click.Choice(BACKENDS, case_sensitive=False),
        default="auto",
        show_default=True,
        help="auto uses Neo4j if one is configured and holds this graph; neo4j never falls back.",
    )
    @functools.wraps(command)
    def with_network(graph: Path | None, backend: BackendName, **arguments: Any) -> None:
        with shobdojal.open(graph, backend) as net:
            command(net=net, **arguments)

    return with_network


# These reach a command under the names that the network's methods take.
tuning_options = stacked(
    click.option(
        "--measure", type=click.Choice(MEASURES, case_sensitive=False), help="For the wordnet methods. [default: path]"
    ),
    pos_option,
    root_option,
    click.option("--space", metavar="NAME", help="For the vector methods. [default: the last added for the language]"),
    romanised_option,
)
method_options = stacked(
    click.option(
        "--method",
        type=click.Choice(list(METHODS), case_sensitive=False),
        help="How to score. [default: hybrid; wordnet with --measure or --simulate-root; vector with --space]",
    ),
    tuning_options,
)
