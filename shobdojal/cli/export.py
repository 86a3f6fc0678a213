"""`shobdojal export`: the graph in other programs' formats."""

from pathlib import Path

import click

from shobdojal.cli.options import graph_option
from shobdojal.errors import ShobdojalError
from shobdojal.files.writers import opened_output
from shobdojal.graph.folder import open_graph
from shobdojal.views.graphml import write_graphml


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@graph_option
def export(file: Path, graph: Path | None) -> None:
    """Write the graph as GraphML, for Gephi.

    \b
    Example:
      shobdojal export shobdojal.graphml
    """
    if file.suffix.lower() not in ("", ".graphml", ".xml"):
        raise ShobdojalError(f"export writes GraphML, which {file} does not look like: end its name in .graphml")
    opened = open_graph(graph)
    with opened_output(file, "graphml") as output:
        write_graphml(opened, output)
