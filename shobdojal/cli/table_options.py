"""The options of every command that reads a user's table."""

import functools
from collections.abc import Callable
from typing import Any

import click

from shobdojal.files.layout import SEPARATORS, Layout


def _separator(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    separator = SEPARATORS.get(value.lower(), value.replace("\\t", "\t"))
    if len(separator) > 1 or separator in ('"', "\n", "\r"):
        raise click.BadParameter(f"give one character, or one of {', '.join(SEPARATORS)}")
    return separator


_OPTIONS = (
    click.option("--columns", metavar="A,B", help="The word or text columns, by name or by number from 1."),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option("--separator", callback=_separator, help=f"One character, or {', '.join(SEPARATORS)}."),
    click.option("--quotes/--no-quotes", default=None, help="Whether quotes enclose cells, as in CSV, or are text."),
    click.option("--skip", type=click.IntRange(0, 100_000), metavar="N", help="The number of lines above the table."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook."),
    click.option("--encoding", default="utf-8", show_default=True, help="Of a file without a byte order mark."),
)


def table_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options, and hands them to the command as one `layout`."""

    @functools.wraps(command)
    def with_layout(*arguments: Any, columns: str | None, **options: Any) -> Any:
        given = {name: options.pop(name) for name in ("header", "separator", "quotes", "skip", "sheet", "encoding")}
        picked = tuple(name.strip() for name in columns.split(",")) if columns else ()
        return command(*arguments, layout=Layout(columns=picked, **given), **options)

    for option in reversed(_OPTIONS):
        option(with_layout)
    return with_layout
