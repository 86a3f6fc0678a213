"""Remakes the quality figures of the manual's pages, as Markdown. It changes no shipped file.

python -m tools.quality DATA [PAGE]...

The neural peers of texts.md and search.md are slow, so those pages give commands of their own for them.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from shobdojal.graph.folder import build_graph
from tools.full_graph import full_sources

# Each page, and the tools that print its figures.
PAGES = {
    "methods": ("fit_hybrid DATA STARTER FULL",),
    "evaluation": ("measure_paper_methods DATA STARTER FULL",),
    "texts": ("texts.measure DATA --pairs tools/texts/fresh-contrasts.tsv",),
    "search": ("measure_search DATA", "measure_mining DATA"),
    "wordnet": ("measure_antonyms DATA STARTER", "fit_tagger DATA STARTER"),
    "bangla": ("measure_lemmas DATA STARTER FULL",),
    "romanised": ("measure_roman DATA STARTER",),
    "starter": ("measure_senses DATA STARTER", "measure_lexicon DATA STARTER"),
}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("pages", nargs=-1, type=click.Choice(list(PAGES)))
@click.option(
    "--graphs", type=click.Path(resolve_path=True, path_type=Path), help="Keep the built graphs here between runs."
)
def main(data: Path, pages: tuple[str, ...], graphs: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {"DATA": data} | {name: Path(graphs or scratch, name.lower()) for name in ("STARTER", "FULL")}
        for name in ("STARTER", "FULL"):
            if not folders[name].exists():
                build_graph(full_sources(data) if name == "FULL" else [], folders[name])
        env = os.environ | {"SHOBDOJAL_GRAPH": str(folders["STARTER"])}
        for page in pages or PAGES:
            print(f"\n## docs/{page}.md\n", flush=True)
            for tool, *arguments in map(str.split, PAGES[page]):
                paths = (folders.get(argument, argument) for argument in arguments)
                subprocess.run([sys.executable, "-m", f"tools.{tool}", *paths], env=env, check=True)


if __name__ == "__main__":
    main()
