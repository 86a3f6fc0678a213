"""The commands for work on the graph itself: in Cypher and in Neo4j Browser."""

from __future__ import annotations

import json
import os
import re
from contextlib import closing
from pathlib import Path
from typing import Any

import click

import shobdojal
from shobdojal.cli.options import TEXT, format_option, graph_option
from shobdojal.cli.output import print_records
from shobdojal.errors import ShobdojalError
from shobdojal.files.cells import printable
from shobdojal.graph.neo4j.settings import required_settings
from shobdojal.graph.schema import LEAST_SERVED_ZIPF
from shobdojal.network import Network
from shobdojal.queries.words.request import WordMethod
from shobdojal.server.cookbook import Recipe, recipes
from shobdojal.text.keys import key_fault, word_key

MAX_QUERY_BYTES = 16_000_000
USUAL_HTTP_PORT = 7474


@click.command()
@click.argument("query", type=TEXT, required=False)
@click.option(
    "-p",
    "--param",
    "assignments",
    type=TEXT,
    multiple=True,
    metavar="NAME=TEXT",
    help="A parameter. NAME:=JSON gives a number or a list.",
)
@click.option("--list", "list_recipes", is_flag=True, help="List the recipes.")
@click.option("--show", is_flag=True, help="Print the recipe, to paste into Neo4j Browser, and do not run it.")
@click.option("--write", is_flag=True, help="Let the query change the database.")
@click.option(
    "--timeout", type=click.IntRange(1, 1_000_000), default=60, show_default=True, metavar="SECONDS", help="Time limit."
)
@format_option
def cypher(
    query: str | None, assignments: list[str], list_recipes: bool, show: bool, write: bool, timeout: int, format: str
) -> None:
    """Run Cypher on the Neo4j server. QUERY is a recipe's name, a file, - for standard input, or the query itself.

    \b
    Example:
      shobdojal cypher similarity -p word1=পানি -p word2=জল
      shobdojal cypher 'MATCH (s:Synset) RETURN s.pos, count(*)' --format csv
    """
    if list_recipes:
        listed = recipes().values()
        print_records(({"name": r.name, "parameters": list(r.examples), "title": r.title} for r in listed), format)
        return
    if query is None:
        raise click.UsageError("give a QUERY, or --list to see the recipes")
    recipe = recipes().get(query)
    parameters = dict(_parameter(assignment, recipe) for assignment in assignments)
    if show:
        if not recipe:
            raise click.UsageError("--show needs the name of a recipe: see --list")
        print(recipe.pasted(**parameters))
    elif recipe:
        _run(recipe.parameterised, recipe.parameters(parameters), write, timeout, format)
    else:
        _run(_query_text(query), parameters, write, timeout, format)


@click.command()
@click.argument("words", type=TEXT, nargs=-1, metavar="[WORD [WORD]]")
@click.option("--print", "only_print", is_flag=True, help="Print the address, and open nothing.")
@click.option(
    "--http-port",
    type=click.IntRange(1, 65535),
    help=f"Where the server has Browser. [default: the local server's, or {USUAL_HTTP_PORT}]",
)
@graph_option
def browse(words: tuple[str, ...], only_print: bool, http_port: int | None, graph: Path | None) -> None:
    """Open Neo4j Browser, with a word's neighbourhood or the path between two words ready to run.

    \b
    Example:
      shobdojal neo4j browse বাঘ সিংহ
    """
    import webbrowser

    from shobdojal.graph.neo4j.connection import Connection
    from shobdojal.graph.neo4j.settings import PASSWORD_FILE, local_server_folder
    from shobdojal.graph.neo4j.state import FORMAT_VERSION, not_served, read_state
    from shobdojal.server.browser import browser_address

    if len(words) > 2:
        raise click.UsageError("give one word or two, and put quotes round a phrase")
    for fault in filter(None, map(key_fault, map(word_key, words))):
        raise ShobdojalError(fault)
    settings = required_settings()
    with closing(Connection(settings)) as connection:
        if (state := read_state(connection)) is None:
            raise not_served(connection, "holds no Shobdojal graph")
        if state.format != FORMAT_VERSION:
            click.echo(
                "An earlier release loaded this server. Run `shobdojal neo4j load`, or captions are blank.", err=True
            )
    query = _drawing_query(shobdojal.open(graph, "memory"), words) if words else ""
    address = browser_address(settings, http_port or settings.http_port or USUAL_HTTP_PORT, query)
    if settings.http_port:
        click.echo(f"Sign in with the password in {local_server_folder() / PASSWORD_FILE}", err=True)
    if only_print or not webbrowser.open(address):
        print(address)


def _parameter(assignment: str, recipe: Recipe | None) -> tuple[str, Any]:
    """A value is text, so that 1984 and null stay words, unless := or the recipe's example says otherwise."""
    if not (found := re.fullmatch(r"(\w+)(:?)=(.*)", assignment, re.DOTALL)):
        raise click.UsageError(f"--param takes NAME=TEXT or NAME:=JSON, not {assignment!r}")
    name, is_json, text = found.groups()
    if not is_json and isinstance(recipe.examples.get(name, "") if recipe else "", str):
        return name, text
    try:
        return name, json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ShobdojalError(f"the value of {name} is not JSON: {error}") from error


def _query_text(query: str) -> str:
    """No query is a single bare word, so that is taken for a file's name."""
    if not (re.fullmatch(r"[^\s(]+", query) or os.path.isfile(query)):  # noqa: PTH113  Path's fails on a long query.
        return query
    try:
        with click.open_file(query, "rb") as file:
            content: bytes = file.read(MAX_QUERY_BYTES + 1)
        if len(content) > MAX_QUERY_BYTES:
            raise ShobdojalError(f"{query} is longer than a query may be ({MAX_QUERY_BYTES:,} bytes)")
        return content.decode("utf-8-sig")
    except FileNotFoundError as error:
        raise ShobdojalError(f"{query} is no file and no recipe: see `shobdojal cypher --list`") from error
    except UnicodeDecodeError as error:
        raise ShobdojalError(f"{query} is not UTF-8 text") from error


def _run(query: str, parameters: dict[str, Any], write: bool, seconds: int, format: str) -> None:
    from shobdojal.server.console import plain, run_query

    if not query.strip():
        raise ShobdojalError("the query is empty")
    answer = run_query(required_settings(), query, parameters, write=write, seconds=seconds)
    rows = (plain(dict(record.items()), brief=format == "table") for record in answer.records)
    print_records(rows, format, answer.columns)
    changes = [f"{name.replace('_', ' ')}: {count:,}" for name, count in answer.changes.items()]
    for line in changes + answer.plan.splitlines():
        click.echo(printable(line), err=True)


def _drawing_query(net: Network, words: tuple[str, ...]) -> str:
    """The server has only the common inflections, so the query is given dictionary words for the rest."""
    words = tuple(map(net.lexicon.as_read, words))
    for word in words:
        if not net.lexicon.knows(word) and not net.lexicon.translations(word).items:
            suggestions = ", ".join(net.lexicon.suggestions(word))
            raise ShobdojalError(
                f"the graph does not have {word}" + f"; did you mean {suggestions}?" * bool(suggestions)
            )
    if len(words) == 1:
        return recipes()["neighbourhood"].pasted(word=_as_served(net, words[0]))
    word1, word2 = words
    methods: dict[str, WordMethod] = {"path": "wordnet", "cross-path": "wordnet-cross"}
    results = {name: net.similarity(word1, word2, method) for name, method in methods.items()}
    name = min(results, key=lambda name: (results[name].status != "ok", results[name].score is None))
    if results[name].status != "ok":
        click.echo(f"No path joins these words, so Browser will show why: {results[name].status}.", err=True)
    return recipes()[name].pasted(word1=_as_served(net, word1), word2=_as_served(net, word2))


def _as_served(net: Network, word: str) -> str:
    """A common form has all its readings on the server. A rare one must go as its dictionary word."""
    key = net.lexicon.key(word)
    if net.graph.zipf(key) >= LEAST_SERVED_ZIPF:
        return word
    readings = (form.key for forms in net.lexicon.forms.tiers(key, by_head=True) for form in forms)
    return next((net.lexicon.name(key) for key in readings if net.graph.word_index(key) is not None), word)
