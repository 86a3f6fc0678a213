"""The options of every command that reads a user's table."""

import functools
import sys
from collections.abc import Callable
from typing import Any

import click

from shobdojal.cli.messages import respelled
from shobdojal.cli.options import TEXT, network_options, stacked
from shobdojal.errors import ShobdojalError
from shobdojal.files.layout import MAX_SKIP, SEPARATORS, Layout
from shobdojal.files.printing import FORMATS
from shobdojal.network import Network

TABLE = click.Path(allow_dash=True, readable=False)

_layout_options = stacked(
    click.option("--columns", metavar="A,B", help="The word or text columns, by name or by number from 1."),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option("--separator", help=f"What separates the cells: one character, or {', '.join(SEPARATORS)}."),
    click.option("--quotes/--no-quotes", default=None, help="Whether quotes enclose cells, as in CSV, or are text."),
    click.option("--skip", type=click.IntRange(0, MAX_SKIP), metavar="N", help="The number of lines above the table."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook."),
    click.option("--encoding", default="utf-8", help="The encoding, if no byte order mark says it. [default: utf-8]"),
)

output_options = stacked(
    click.option("-o", "--output", type=TABLE, help="Write to this file."),
    click.option(
        "--format",
        type=click.Choice(FORMATS, case_sensitive=False),
        help="How to write. [default: by the output file's ending, or else table; csv for a file's rows in a pipe]",
    ),
)
thresholds_option = click.option(
    "--thresholds",
    type=click.Path(dir_okay=False),
    metavar="FILE",
    help="Text thresholds that `evaluate` tuned on your own labels.",
)


def rows_format(output: str | None, format: str | None) -> str:
    """For the rows of a file. What reads them from a pipe is a program, so it gets CSV."""
    from shobdojal.files.writers import output_format

    return output_format(output, format, None if sys.stdout.isatty() else "csv")


def table_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options, and hands them to the command as one `layout`."""

    @functools.wraps(command)
    def with_layout(*arguments: Any, columns: str | None, **options: Any) -> Any:
        given = {name: options.pop(name) for name in ("header", "separator", "quotes", "skip", "sheet", "encoding")}
        try:
            layout = Layout(columns=columns or (), **given)
        except ShobdojalError as error:
            raise click.UsageError(respelled(str(error))) from None
        return command(*arguments, layout=layout, **options)

    return _layout_options(with_layout)


def text_or_file_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """For a command on one `text` or on each row of a `file`. It also gets `net`, `layout`, `output` and `format`."""

    @click.argument("text", type=TEXT, required=False)
    @click.option("--file", type=TABLE, help="A file with a text in each row, or - for standard input.")
    @output_options
    @table_options
    @network_options
    @functools.wraps(command)
    def with_one_input(net: Network, text: str | None, file: str | None, output: str | None, **options: Any) -> Any:
        from shobdojal.files.atomic import refuse_overwriting

        if (text is None) == (file is None):
            raise click.UsageError("give either a TEXT or --file")
        refuse_overwriting([file, net.graph.folder], [output])
        return command(net=net, text=text, file=file, output=output, **options)

    return with_one_input
