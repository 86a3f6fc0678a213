"""`shobdojal mine`: a table of texts in, its paraphrase pairs or its groups out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click
import numpy as np

from shobdojal.cli.messages import tell
from shobdojal.cli.options import network_options
from shobdojal.cli.search import warn_if_unknown
from shobdojal.cli.table_options import TABLE, output_options, rows_format, table_options, thresholds_option
from shobdojal.cli.texts import method_option
from shobdojal.errors import counted
from shobdojal.files.atomic import refuse_overwriting
from shobdojal.files.inputs import as_strings
from shobdojal.files.layout import Layout
from shobdojal.files.tables import Table, distinct_names, read_table
from shobdojal.files.writers import output_format
from shobdojal.network import Network

if TYPE_CHECKING:
    import pyarrow as pa

PAIR_COLUMNS = ["group", "line1", "line2", "text1", "text2", "similarity", "entailment"]
WRITTEN_ROWS = 20_000

Output = tuple[list[str], Iterator["pa.RecordBatch"], str]  # The columns, the rows, and a line that sums them up.


@click.command()
@click.argument("texts", type=TABLE)
@click.option("--groups", is_flag=True, help="Give the input's rows, each with its group, in place of the pairs.")
@method_option
@thresholds_option
@output_options
@table_options
@network_options
def mine(
    net: Network, texts: str, groups: bool, output: str | None, format: str | None, layout: Layout, **options: Any
) -> None:
    """Find the paraphrases in a file with a text in each row. No two texts in a group conflict.

    \b
    Example:
      shobdojal mine headlines.txt -o pairs.csv
      shobdojal mine headlines.csv --groups -o grouped.csv
    """
    from shobdojal.files.batch_writers import write_batches

    refuse_overwriting([texts, net.graph.folder, options["thresholds"]], [output])
    format = (rows_format if groups else output_format)(output, format)
    names, batches, summary = (_groups if groups else _pairs)(net, read_table(texts, layout, "texts"), options)
    write_batches(names, batches, output, format)
    tell(summary)


def _groups(net: Network, table: Table, options: dict[str, Any]) -> Output:
    from shobdojal.files.arrays import from_numpy

    batches = list(table.batches())
    texts = as_strings([text for batch in batches for text in batch.column(table.picked[0]).to_pylist()])
    warn_if_unknown(net, texts)
    group, names = np.array(net.group(texts, **options), np.int64), distinct_names([*table.columns, "group"])
    parts = np.split(group, np.cumsum([batch.num_rows for batch in batches], dtype=int))
    grouped = (batch.append_column(names[-1], from_numpy(part)) for batch, part in zip(batches, parts, strict=False))
    return names, grouped, f"{counted(int(group.max(initial=0)), 'group')}, from {counted(len(texts), 'text')}"


def _pairs(net: Network, table: Table, options: dict[str, Any]) -> Output:
    """The input's other columns follow ours, once for each text of a pair."""
    import pyarrow as pa

    from shobdojal.files.arrays import from_numpy, labels, strings

    rows = list(table.numbered_rows())
    columns = {name: [row.cells[at] for row in rows] for at, name in enumerate(table.columns)}
    texts, lines = columns.pop(table.columns[table.picked[0]]), np.array([row.line for row in rows], np.int64)
    warn_if_unknown(net, texts)
    found = net.mine(texts, **options)
    stems = (name + "_" * name[-1].isdigit() for name in columns)
    names = distinct_names([*PAIR_COLUMNS, *(f"{stem}{side}" for stem in stems for side in (1, 2))])

    def batches() -> Iterator[pa.RecordBatch]:
        sources = [from_numpy(lines), *map(strings, [texts, *columns.values()])]
        for start in range(0, len(found), WRITTEN_ROWS):
            *sides, score, entailment, group = map(np.array, zip(*found[start : start + WRITTEN_ROWS], strict=True))
            taken = [source.take(from_numpy(side)) for source in sources for side in sides]
            ours = [from_numpy(group), *taken[:4], from_numpy(score), labels(entailment)]
            yield pa.RecordBatch.from_arrays(ours + taken[4:], names)

    return names, batches(), f"{counted(len(found), 'pair')}, from {counted(len(texts), 'text')}"
