"""`shobdojal export`: the graph in other programs' formats."""

from pathlib import Path

import click

from shobdojal.cli.messages import tell
from shobdojal.cli.options import graph_option
from shobdojal.errors import ShobdojalError
from shobdojal.files.atomic import refuse_overwriting
from shobdojal.files.writers import opened_output
from shobdojal.graph.folder import open_graph
from shobdojal.graph.store.graph import Graph
from shobdojal.views.graphml import write_graphml


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@graph_option
def export(file: Path, graph: Path | None) -> None:
    """Write the whole graph as GraphML (FILE.graphml), or its Bangla wordnet as WN-LMF (FILE.xml).

    \b
    Example:
      shobdojal export shobdojal.graphml
      shobdojal export bangla-wordnet.xml
    """
    ending = file.suffix.lower()
    if ending not in ("", ".graphml", ".xml"):
        raise ShobdojalError(f"cannot tell a format from {file}: end its name in .graphml, or in .xml for WN-LMF")
    opened = open_graph(graph)
    refuse_overwriting([opened.folder], [file])
    if ending == ".xml":
        _export_wordnet(opened, file)
    else:
        with opened_output(file, "graphml") as output:
            write_graphml(opened, output)


def _export_wordnet(graph: Graph, file: Path) -> None:
    from shobdojal.views.lmf import BanglaLexicon

    lexicon = BanglaLexicon(graph)
    with opened_output(file, "xml") as output:
        lexicon.write(output)
    counts = ", ".join(f"{count:,} {what}" for what, count in lexicon.counts.items())
    notes = [f"Wrote the Bangla wordnet as WN-LMF: {counts}. Its senses come under these licences:"]
    notes += [f"  {source['name']}: {source['licence']}" for source in lexicon.sources]
    if graph.manifest["counts"]["bn_synsets"]:
        notes.append("IndoWordNet is left out, since its licence does not let you pass it on.")
    tell("\n".join(notes))
