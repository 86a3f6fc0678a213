"""The commands about texts."""

from __future__ import annotations

from dataclasses import astuple
from pathlib import Path
from typing import Any

import click

from shobdojal.cli.options import TEXT, format_option, network_options
from shobdojal.cli.output import print_record
from shobdojal.cli.table_options import table_options
from shobdojal.files.layout import Layout
from shobdojal.files.printing import FORMATS, table_lines
from shobdojal.network import Network
from shobdojal.queries.texts.thresholds import METHODS, Thresholds

MINED_COLUMNS = ("group", "row1", "row2", "text1", "text2", "similarity", "entailment")

thresholds_option = click.option(
    "--thresholds",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=lambda context, parameter, path: path and Thresholds.load(path),
    metavar="FILE",
    help="Text thresholds that `evaluate` tuned on your own labels.",
)
_method_option = click.option(
    "--method", type=click.Choice(METHODS, case_sensitive=False), default="aligned", show_default=True
)


@click.command()
@click.argument("text1", type=TEXT)
@click.argument("text2", type=TEXT)
@_method_option
@thresholds_option
@network_options
@format_option
def compare(net: Network, text1: str, text2: str, format: str, **options: Any) -> None:
    """Say whether two short texts mean the same, which words align, and what each adds.

    \b
    Example:
      shobdojal compare "আগামীকাল স্কুল খুলবে" "আগামীকাল স্কুল খুলবে না"
    """
    comparison = net.compare(text1, text2, **options)
    record = comparison.to_dict()
    if format != "table":
        print_record(record, format)
        return
    record["conflicts"] = [f"{found.kind} ({found.words1} / {found.words2})" for found in comparison.conflicts]
    print_record(
        {name: value for name, value in record.items() if name != "alignment" and value not in (None, [])}, format
    )
    if comparison.alignment:
        rows = [("word1", "word2", "similarity"), *map(astuple, comparison.alignment)]
        print("", *table_lines(rows, ruled=True), sep="\n")


@click.command()
@click.argument("texts", type=click.Path(dir_okay=False, allow_dash=True))
@_method_option
@thresholds_option
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@table_options
@network_options
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="[default: table, or by the output file's ending]",
)
def mine(net: Network, texts: str, layout: Layout, output: Path | None, format: str | None, **options: Any) -> None:
    """Find the paraphrase pairs, and their groups, in a file with a text in each row.

    \b
    Example:
      shobdojal mine headlines.txt -o pairs.csv
    """
    from shobdojal.files.tables import read_table
    from shobdojal.files.writers import write_records

    table = read_table(texts, layout, "texts")
    column = [row[table.picked[0]] for row in table.rows()]
    found = net.mine(column, **options)
    rows = (
        (group, first + 1, second + 1, column[first], column[second], score, entailment)
        for first, second, score, entailment, group in found
    )
    write_records((dict(zip(MINED_COLUMNS, row, strict=True)) for row in rows), output, format, MINED_COLUMNS)
    click.echo(
        f"{len(found):,} pair(s) in {found[-1].group if found else 0:,} group(s), from {len(column):,} text(s)",
        err=True,
    )
