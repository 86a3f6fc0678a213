"""The commands about texts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import numpy as np

from shobdojal.cli.options import TEXT, format_option, network_options
from shobdojal.cli.output import print_record
from shobdojal.cli.table_options import table_options
from shobdojal.files.cells import printable
from shobdojal.files.layout import Layout
from shobdojal.files.printing import FORMATS, table_lines
from shobdojal.network import Network
from shobdojal.queries.texts.results import Paraphrase
from shobdojal.queries.texts.thresholds import METHODS, Thresholds

if TYPE_CHECKING:
    import pyarrow as pa

MINED_COLUMNS = ["group", "line1", "line2", "text1", "text2", "similarity", "entailment"]
WRITTEN_ROWS = 20_000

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
    from shobdojal.files.batch_writers import write_batches
    from shobdojal.files.scripts import unknown_texts_hint
    from shobdojal.files.tables import read_table
    from shobdojal.files.writers import output_format

    format = output_format(output, format, "csv" if output else "table")
    table = read_table(texts, layout, "texts")
    lines, column = [], []
    for line, cells in table.numbered_rows():
        lines.append(line)
        column.append(cells[table.picked[0]])
    if hint := unknown_texts_hint(column, lambda word: net.analyse(word).known):
        click.echo(printable(hint), err=True)
    found = net.mine(column, **options)
    write_batches(MINED_COLUMNS, _batches(found, np.array(lines), column), output, format)
    groups = found[-1].group if found else 0
    click.echo(f"{len(found):,} pair(s) in {groups:,} group(s), from {len(column):,} text(s)", err=True)


def _batches(found: list[Paraphrase], lines: np.ndarray, texts: list[str]) -> Iterator[pa.RecordBatch]:
    import pyarrow as pa

    from shobdojal.files.arrays import from_numpy, labels, strings

    column = strings(texts)
    for start in range(0, len(found), WRITTEN_ROWS):
        first, second, score, entailment, group = map(np.array, zip(*found[start : start + WRITTEN_ROWS], strict=True))
        places = map(from_numpy, (group, lines[first], lines[second]))
        pairs = (column.take(from_numpy(side)) for side in (first, second))
        yield pa.RecordBatch.from_arrays([*places, *pairs, from_numpy(score), labels(entailment)], MINED_COLUMNS)
