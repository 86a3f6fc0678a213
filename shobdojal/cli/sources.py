"""Commands that put sources into a graph, and say what is in it: build, fetch, train and info."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from shobdojal.cli.graph_summary import print_summary
from shobdojal.cli.options import format_option, graph_option
from shobdojal.cli.table_options import table_options
from shobdojal.errors import GraphError, ShobdojalError
from shobdojal.files.cells import printable
from shobdojal.graph.folder import MANIFEST, added_sources, build_graph, graph_folder, home, open_graph
from shobdojal.loaders.catalogue import CATALOGUE, RECOMMENDED
from shobdojal.loaders.fetching import fetch_sources
from shobdojal.loaders.records import Progress
from shobdojal.loaders.sources import combined, load_sources, rival
from shobdojal.loaders.training import MODELS, train_vectors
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
@click.option("--add", is_flag=True, help="Keep the sources that were added to the present graph.")
@click.option("--bare", is_flag=True, help="Leave the starter out.")
@click.option("--wordnet", type=FILE_OR_FOLDER, help="WordNet 3.0: its folder or zip, or an nltk_data folder.")
@click.option("--indowordnet", type=FILE_OR_FOLDER, help="pyiwn's folder or tarball, or the linked table.")
@click.option("--omw", type=FILE, multiple=True, help="An Open Multilingual Wordnet tab file. Repeatable.")
@click.option("--links", type=FILE, multiple=True, help="Links from Bangla to English synsets. Repeatable.")
@click.option("--dictionary", "dictionaries", type=FILE, multiple=True, help="A Bangla-English table. Repeatable.")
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
def build(graph: Path | None, format: str, add: bool, bare: bool, **files: Any) -> None:
    """Build a graph from the starter and your files.

    The present graph stays until the new one is whole. The options from --columns to --encoding say how to read
    the dictionaries, where that cannot be told from the files.

    \b
    Example:
      shobdojal build --add --dictionary words.csv --vectors news=news.vec
    """
    present = _present_manifest(graph)
    earlier = added_sources(graph) if add else []
    with _steps() as progress:
        given = load_sources(**files, progress=progress)
        bare = bare or (add and present.get("bare", False))
        built = build_graph(combined(earlier, given), graph, bare=bare, progress=progress)
    print_summary(built, format)

    if replaced := [old.name for new in given if (old := rival(new, earlier)) and old.sha256 != new.sha256]:
        _tell(f"Replaced the earlier {', '.join(replaced)}.")
    if not add and (left_out := _left_out(present.get("sources", []), built.manifest["sources"])):
        _tell(f"The new graph leaves out what the old one had from {', '.join(left_out)}. --add keeps earlier sources.")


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
    bare = _present_manifest(graph).get("bare", False)
    fetched = fetch_sources(names, home() / "downloads", added_sources(graph), mirror=mirror, tell=_tell)
    if fetched.added:
        with _steps() as progress:
            built = build_graph(fetched.sources, graph, bare=bare, progress=progress)
        print_summary(built, format)
    if fetched.failed:
        outcome = "the graph has the rest" if fetched.added else "the graph is unchanged"
        raise ShobdojalError(f"could not fetch {', '.join(fetched.failed)}; {outcome}")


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
@click.option("--encoding", default="utf-8", help="Of files without a byte order mark.")
def train(corpora: tuple[Path, ...], output: Path, **settings: Any) -> None:
    """Train word vectors on text files, or on folders of them.

    Files may end in .gz, .bz2 or .xz. XML and HTML tags are removed. `build --add --vectors NAME=FILE` then puts the
    vectors into the graph.

    \b
    Example:
      shobdojal train corpus/ -o news.vec --seed 1
    """
    with _steps() as progress:
        trained = train_vectors(corpora, output, **settings, progress=progress)
    _tell(
        f"Wrote {output}: {trained.words:,} words in {trained.dimensions} dimensions, from {trained.tokens:,} tokens."
    )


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


def _present_manifest(graph: Path | None) -> dict[str, Any]:
    """Empty where there is no graph, or a damaged one, which `build` is there to replace."""
    try:
        return open_graph(graph).manifest if (graph_folder(graph) / MANIFEST).exists() else {}
    except (GraphError, OSError):
        return {}


def _left_out(before: list[dict[str, Any]], after: list[dict[str, Any]]) -> list[str]:
    added = [source for source in after if not source["starter"]]
    kept = {(source["kind"], source[field]) for source in added for field in ("name", "sha256")}
    return [
        source["name"]
        for source in before
        if not source["starter"] and kept.isdisjoint((source["kind"], source[field]) for field in ("name", "sha256"))
    ]


def _tell(message: str) -> None:
    click.echo(printable(message), err=True)


@contextmanager
def _steps() -> Iterator[Progress]:
    """Shows the present step on one line of a terminal, and nothing elsewhere."""
    from tqdm import tqdm

    with tqdm(bar_format="[{elapsed}] {desc}", leave=False, disable=not sys.stderr.isatty()) as line:
        yield lambda step: line.set_description_str(printable(step))
