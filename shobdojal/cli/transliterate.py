"""The command that puts romanised or Bijoy text in Bangla script."""

from __future__ import annotations

import click

from shobdojal.cli.table_options import text_or_file_options
from shobdojal.files.layout import Layout
from shobdojal.network import Network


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
    from shobdojal.files.tables import distinct_names, read_table
    from shobdojal.files.writers import write_records

    if file is not None:
        table = read_table(file, layout, "texts")
        names = distinct_names([*table.columns, "bangla"])
        rows = ([*cells, net.transliterate(cells[table.picked[0]], bijoy=bijoy)] for cells in table.rows())
        write_records((dict(zip(names, row, strict=True)) for row in rows), output, format, names)
    elif text is not None:
        bangla = net.transliterate(text, bijoy=bijoy)
        if output or format:
            write_records([{"text": text, "bangla": bangla}], output, format)
        else:
            print(*map(printable, bangla.splitlines()), sep="\n")
