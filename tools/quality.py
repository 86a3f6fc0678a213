"""Remakes every quality figure in the docs, as Markdown. It changes no shipped file.

python -m tools.quality DATA [PAGE]...
"""

import tempfile
from collections.abc import Callable
from pathlib import Path

import click

import shobdojal
from shobdojal.graph.folder import build_graph
from shobdojal.network import Network
from tools import fit_hybrid, fit_texts, measure_lemmas, measure_lexicon, measure_mining, measure_paper_methods
from tools.full_graph import full_sources


def report_texts(data: Path, starter: Network, full: Network) -> None:
    fit_texts.report(data, starter, full)
    measure_mining.report(data, starter)


# Each page of the docs, and what prints its figures from the data folder, the starter and the full graph.
PAGES: dict[str, Callable[[Path, Network, Network], None]] = {
    "evaluation": measure_paper_methods.report,
    "methods": fit_hybrid.report,
    "texts": report_texts,
    "bangla": measure_lemmas.report,
    "starter": lambda data, starter, full: measure_lexicon.report(data, starter),
}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("pages", nargs=-1, type=click.Choice(list(PAGES)))
def main(data: Path, pages: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        networks = []
        for name, sources in (("starter", []), ("full", full_sources(data))):
            graph = build_graph(sources, Path(scratch, name))
            print(f"Graph `{name}`: {graph.hash}\n")
            networks.append(shobdojal.open(graph.folder, "memory"))
        for page in pages or PAGES:
            print(f"## docs/{page}.md\n", flush=True)
            PAGES[page](data, *networks)
            print()


if __name__ == "__main__":
    main()
