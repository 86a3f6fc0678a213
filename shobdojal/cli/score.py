"""`shobdojal score`: a table of pairs in, the same table with scores out."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shobdojal.cli.options import network_options, tuning_options
from shobdojal.cli.table_options import table_options
from shobdojal.cli.texts import thresholds_option
from shobdojal.files.cells import printable
from shobdojal.files.layout import Layout
from shobdojal.files.printing import FORMATS
from shobdojal.files.tables import distinct_names, read_table
from shobdojal.files.writers import output_format
from shobdojal.network import Network
from shobdojal.queries.texts.thresholds import METHODS as TEXT_METHODS
from shobdojal.queries.texts.thresholds import Thresholds
from shobdojal.queries.words.request import METHODS

if TYPE_CHECKING:
    import pyarrow as pa

    from shobdojal.cli.scorers import BatchScorer

LONG_ON_NEO4J = 20_000  # Rows.


@click.command()
@click.argument("pairs", type=click.Path(allow_dash=True, readable=False))
@click.option("-o", "--output", type=click.Path(allow_dash=True, readable=False), help="Write to this file.")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="[default: as the output's name ends, .xlsx too; a table on a terminal; otherwise like the input]",
)
@click.option("--texts", is_flag=True, help="The pairs are short texts.")
@click.option(
    "--method",
    type=click.Choice([*METHODS, *TEXT_METHODS], case_sensitive=False),
    help="The last three are for texts. [default: as in similarity; aligned with --texts]",
)
@tuning_options
@thresholds_option
@table_options
@network_options
def score(
    net: Network,
    pairs: str,
    output: str | None,
    format: str | None,
    texts: bool,
    thresholds: Thresholds | None,
    layout: Layout,
    **options: Any,
) -> None:
    """Score each pair in a table: CSV, TSV, xlsx, JSON Lines and more, or - for standard input.

    Every row and column comes back in order. Words gain similarity and status; texts gain similarity, paraphrase
    and entailment. An unknown word leaves its score empty, and is no error.

    \b
    Example:
      shobdojal score pairs.csv -o scored.csv
      shobdojal score --texts headlines.tsv --format jsonl
    """
    from shobdojal.cli.scorers import TextScorer, WordScorer
    from shobdojal.files.batch_writers import write_batches

    _check_options(texts, thresholds, options)
    scorer: BatchScorer
    if texts:
        scorer = TextScorer(net, options["method"] or "aligned", thresholds)
    else:
        # Rows from a pipe are answered as they come.
        scorer = WordScorer(net, options, gathers=Path(pairs).is_file())
    table = read_table(pairs, layout, "text-pairs" if texts else "word-pairs")
    names = distinct_names([*table.columns, *scorer.columns])
    added = names[len(table.columns) :]
    if added != scorer.columns:
        _tell(f"{table.name} already has a column of the same name, so the new ones are {', '.join(added)}")

    on_terminal = output in (None, "-") and sys.stdout.isatty()
    format = output_format(output, format, "table" if on_terminal else table.format.replace("xlsx", "csv"))
    batches = scorer.scored(_mentioning_memory(table.batches(), net), table.picked, added)
    write_batches(names, _counted(batches) if sys.stderr.isatty() and not on_terminal else batches, output, format)
    for note in scorer.notes():
        _tell(note)


def _check_options(texts: bool, thresholds: Thresholds | None, options: dict[str, Any]) -> None:
    method = options["method"]
    given = [f"--{name.replace('_', '-')}" for name, value in options.items() if value and name != "method"]
    if texts and (given or method in METHODS):
        raise click.UsageError(f"{given[0] if given else f'--method {method}'} is for words, not for --texts")
    if not texts and (thresholds or method in TEXT_METHODS):
        raise click.UsageError(f"{'--thresholds' if thresholds else f'--method {method}'} needs --texts")


def _mentioning_memory(batches: Iterable[pa.RecordBatch], net: Network) -> Iterator[pa.RecordBatch]:
    rows = 0
    for batch in batches:
        if rows < LONG_ON_NEO4J <= rows + batch.num_rows and net.backend.name == "neo4j":
            _tell("scoring on Neo4j; --backend memory gives the same scores faster")
        rows += batch.num_rows
        yield batch


def _counted(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    from tqdm import tqdm

    with tqdm(unit=" rows", unit_scale=True, leave=False, delay=1) as bar:
        for batch in batches:
            yield batch
            bar.update(batch.num_rows)


def _tell(message: str) -> None:
    click.echo(printable(message), err=True)
