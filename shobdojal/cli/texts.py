"""The command that compares two texts."""

from dataclasses import astuple
from pathlib import Path

import click

from shobdojal.cli.options import TEXT, format_option, html_option, network_options
from shobdojal.cli.output import print_record
from shobdojal.cli.table_options import thresholds_option
from shobdojal.files.atomic import refuse_overwriting
from shobdojal.files.printing import table_lines
from shobdojal.network import Network
from shobdojal.queries.texts.results import TextMethod
from shobdojal.queries.texts.thresholds import METHODS

SHOWN = "text1 text2 method status relatedness score paraphrase entailment coverage1 coverage2 conflicts adds1 adds2"

method_option = click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="aligned",
    help="[default: aligned]",
)


@click.command()
@click.argument("text1", type=TEXT)
@click.argument("text2", type=TEXT)
@method_option
@thresholds_option
@html_option
@network_options
@format_option
def compare(
    net: Network, text1: str, text2: str, method: TextMethod, thresholds: Path | None, html: Path | None, format: str
) -> None:
    """Say whether two short texts say the same, where they disagree, and what each adds.

    \b
    Example:
      shobdojal compare "আগামীকাল স্কুল খুলবে" "আগামীকাল স্কুল খুলবে না"
    """
    refuse_overwriting([thresholds, net.graph.folder], [html])
    comparison = net.compare(text1, text2, method, thresholds)
    if html:
        from shobdojal.views.comparison import write_comparison

        write_comparison(comparison, html)
    record = comparison.to_dict()
    if format != "table":
        print_record(record, format)
        return
    record["conflicts"] = list(map(str, comparison.conflicts))
    print_record({name: record[name] for name in SHOWN.split() if record[name] not in (None, [])}, format)
    if comparison.alignment:
        rows = [("word1", "word2", "similarity"), *map(astuple, comparison.alignment)]
        print("", *table_lines(rows, ruled=True), sep="\n")
