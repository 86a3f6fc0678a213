"""The options of every command that reads a user's table."""

import functools
from collections.abc import Callable
from typing import Any

import click

from shobdojal.cli.messages import respelled
from shobdojal.errors import ShobdojalError
from shobdojal.files.layout import MAX_SKIP, SEPARATORS, Layout

_OPTIONS = (
    click.option("--columns", metavar="A,B", help="The word or text columns, by name or by number from 1."),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option("--separator", help=f"One character, or {', '.join(SEPARATORS)}."),
    click.option("--quotes/--no-quotes", default=None, help="Whether quotes enclose cells, as in CSV, or are text."),
    click.option("--skip", type=click.IntRange(0, MAX_SKIP), metavar="N", help="The number of lines above the table."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook."),
    click.option("--encoding", default="utf-8", show_default=True, help="Of a file without a byte order mark."),
)

thresholds_option = click.option(
    "--thresholds",
    type=click.Path(dir_okay=False),
    metavar="FILE",
    help="Text thresholds that `evaluate` tuned on your own labels.",
)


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

    for option in reversed(_OPTIONS):
        option(with_layout)
    return with_layout
