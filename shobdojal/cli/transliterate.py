"""The command that puts romanised or Bijoy text in Bangla script."""

from __future__ import annotations

import click

from shobdojal.cli.table_options import rows_format, text_or_file_options
from shobdojal.files.layout import Layout
from shobdojal.network import Network

TEXTS_WORTH_A_PROCESS = 500


@click.command()
@click.option("--bijoy", is_flag=True, help="The text is in the legacy Bijoy (ANSI) encoding, and not romanised.")
@text_or_file_options
def transliterate(
    net: Network,
    text: str | None,
    file: str | None,
    bijoy: bool,
    layout: Layout,
    output: str | None,
    format: str | None,
) -> None:
    """Write romanised Bangla, or legacy Bijoy, in Bangla script.

    The rows of a file come back whole, with the result in a new column named bangla.

    \b
    Example:
      shobdojal transliterate "agamikal school khulbe na"
      shobdojal transliterate --file comments.csv --columns comment -o bangla.csv
    """
    from shobdojal.files.cells import printable
    from shobdojal.files.writers import write_records

    if file is not None:
        from shobdojal.files.arrays import strings
        from shobdojal.files.batch_writers import write_batches
        from shobdojal.files.inputs import as_strings
        from shobdojal.files.tables import distinct_names, read_table
        from shobdojal.graph.kernels import cores
        from shobdojal.queries.texts.processes import MOST_PROCESSES, map_forked

        def converted(column: object) -> list[str]:
            texts = as_strings(column)
            size = max(len(texts) // min(cores(), MOST_PROCESSES) + 1, TEXTS_WORTH_A_PROCESS)
            parts = [texts[start : start + size] for start in range(0, len(texts), size)]
            done = map_forked(lambda part: [net.transliterate(each, bijoy=bijoy) for each in part], parts)
            return [each for part in done for each in part]

        format, table = rows_format(output, format), read_table(file, layout, "texts")
        names = distinct_names([*table.columns, "bangla"])
        batches = (rows.append_column(names[-1], strings(converted(rows[table.picked[0]]))) for rows in table.batches())
        write_batches(names, batches, output, format)
    elif text is not None:
        bangla = net.transliterate(text, bijoy=bijoy)
        if output or format:
            write_records([{"text": text, "bangla": bangla}], output, format)
        else:
            print(*map(printable, bangla.splitlines()), sep="\n")
