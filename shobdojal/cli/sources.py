"""Commands that put sources into a graph, and say what is in it: build, fetch, train and info."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from shobdojal import building
from shobdojal.cli.graph_summary import print_summary
from shobdojal.cli.messages import tell
from shobdojal.cli.options import format_option, graph_option
from shobdojal.cli.table_options import table_options
from shobdojal.files.atomic import refuse_overwriting
from shobdojal.files.cells import printable
from shobdojal.files.layout import Layout
from shobdojal.graph.folder import graph_folder, open_graph
from shobdojal.loaders.catalogue import CATALOGUE, RECOMMENDED
from shobdojal.loaders.records import Progress
from shobdojal.loaders.training import MODELS
from shobdojal.loaders.vectors import DEFAULT_MAX_WORDS, MAX_DIMENSIONS

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)


def _spaces(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, Path]:
    spaces: dict[str, Path] = {}
    for value in values:
        name, _, path = value.partition("=")
        if not path:
            raise click.BadParameter(f"give the space a name, as in mine={value}")
        if name in spaces:
            raise click.BadParameter(f"two spaces are named {name}")
        spaces[name] = Path(path).expanduser()  # A shell leaves ~ alone after =.
        FILE.convert(spaces[name], parameter, context)
    return spaces


@click.command()
@click.option("--add/--replace", default=True, help="Keep the sources added earlier (the default), or take out all.")
@click.option("--without", metavar="NAME", multiple=True, help="Take out this earlier source. Repeatable.")
@click.option("--bare/--no-bare", default=None, help="Leave the starter out. [default: as the graph is]")
@click.option("--wordnet", type=FILE_OR_FOLDER, help="WordNet 3.0: its folder or zip, or an nltk_data folder.")
@click.option("--indowordnet", type=FILE_OR_FOLDER, help="pyiwn's folder or tarball, or the linked table.")
@click.option("--omw", type=FILE, multiple=True, help="An Open Multilingual Wordnet tab file. Repeatable.")
@click.option("--lmf", type=FILE, multiple=True, help="A Bangla lexicon in WN-LMF XML. Repeatable.")
@click.option("--links", type=FILE, multiple=True, help="Links from Bangla to English synsets. Repeatable.")
@click.option("--dictionary", "dictionaries", type=FILE, multiple=True, help="A Bangla-English table. Repeatable.")
@click.option("--corrections", type=FILE, multiple=True, help="A table that overrules every source. Repeatable.")
@click.option("--information-content", type=FILE, help="An NLTK ic-*.dat file, for English res, lin and jcn.")
@click.option(
    "--vectors", metavar="NAME=FILE", multiple=True, callback=_spaces, help="word2vec, GloVe or fastText. Repeatable."
)
@click.option(
    "--max-vectors",
    type=click.IntRange(1),
    default=DEFAULT_MAX_WORDS,
    show_default=True,
    help="How many words to read from the top of each vectors file.",
)
@table_options
@graph_option
@format_option
def build(format: str, layout: Layout, **options: Any) -> None:
    """Build the graph from the starter, the sources that it has, and your files.

    The present graph stays until the new one is whole. The options from --columns to --encoding say how to read
    the dictionaries, where that cannot be told from the files.

    \b
    Example:
      shobdojal build --dictionary words.csv --vectors news=news.vec
    """
    with _steps() as progress:
        built = building.build(**options, **vars(layout), progress=progress)
    print_summary(open_graph(built.folder), format)


@click.command(
    epilog="\b\nSources (* is in `recommended`):\n"
    + "\n".join(
        f"  {name + '*' * (name in RECOMMENDED):<18} {source.summary} ({source.licence})"
        for name, source in CATALOGUE.items()
    )
)
@click.argument("names", metavar="SOURCE...", nargs=-1, required=True, type=click.Choice(["recommended", *CATALOGUE]))
@click.option(
    "--mirror",
    metavar="URL",
    envvar="SHOBDOJAL_MIRROR",
    show_envvar=True,
    help="A web folder that holds the files, instead of their makers' addresses.",
)
@graph_option
@format_option
def fetch(names: tuple[str, ...], mirror: str | None, graph: Path | None, format: str) -> None:
    """Download published sources and add them to the graph.

    Each source has its own licence, and several forbid commercial use. If one cannot be had, the others are still
    added, and the exit code is 1.

    \b
    Example:
      shobdojal fetch recommended
    """
    try:
        with _steps() as progress:
            built = building.fetch(names, graph=graph, mirror=mirror, progress=progress)
    except building.FetchError as error:
        if error.built:
            print_summary(open_graph(error.built.folder), format)
        raise
    print_summary(open_graph(built.folder), format)


@click.command(context_settings={"show_default": True})
@click.argument("corpora", metavar="CORPUS...", nargs=-1, required=True, type=FILE_OR_FOLDER)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="In word2vec's text format, or its binary one if the name has .bin.",
)
@click.option("--model", type=click.Choice(MODELS), default="cbow")
@click.option("--dimensions", type=click.IntRange(2, MAX_DIMENSIONS), default=100)
@click.option("--window", type=click.IntRange(1, 1000), default=5, help="The words of context on each side.")
@click.option("--min-count", type=click.IntRange(1), default=5, help="Leave out rarer words.")
@click.option("--epochs", type=click.IntRange(1), default=5)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), help="Train repeatably, on one core instead of all.")
@click.option("--encoding", default="utf-8", help="The encoding of files that have no byte order mark.")
def train(corpora: tuple[Path, ...], output: Path, **settings: Any) -> None:
    """Train word vectors on text files, or on folders of them.

    Files may end in .gz, .bz2 or .xz. XML and HTML tags are removed. `build --vectors NAME=FILE` then puts the
    vectors into the graph.

    \b
    Example:
      shobdojal train corpus/ -o news.vec --seed 1
    """
    refuse_overwriting([graph_folder(None)], [output])
    with _steps() as progress:
        trained = building.train(corpora, output, **settings, progress=progress)
    tell(f"Wrote {output}: {trained.words:,} words in {trained.dimensions} dimensions, from {trained.tokens:,} tokens.")


@click.command()
@graph_option
@format_option
def info(graph: Path | None, format: str) -> None:
    """Show the graph's counts, sources and licences, and what was dropped.

    \b
    Example:
      shobdojal info --format json
    """
    print_summary(open_graph(graph), format)


@contextmanager
def _steps() -> Iterator[Progress]:
    """Shows the present step on one line of a terminal, and nothing elsewhere."""
    from tqdm import tqdm

    with tqdm(bar_format="[{elapsed}] {desc}", leave=False, disable=not sys.stderr.isatty()) as line:
        yield lambda step: line.set_description_str(printable(step))
