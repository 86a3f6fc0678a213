"""Writes the reference half of docs/cli.md from the commands' own help.

python -m tools.cli_page
"""

import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from shobdojal.cli.main import shobdojal

PAGE = Path(__file__).parents[1] / "docs/cli.md"
MARK = "<!-- The rest is written by `python -m tools.cli_page`. -->\n"
WIDTH = 110
LEAST_USES = 3

Option = tuple[str, str]  # Its flags and its help.


def commands(group: click.Group = shobdojal, parent: click.Context | None = None) -> Iterator[click.Context]:
    """Every command, with those of groups."""
    parent = parent or click.Context(group, info_name="shobdojal", terminal_width=WIDTH, max_content_width=WIDTH)
    for name in group.list_commands(parent):
        command = group.get_command(parent, name)
        context = click.Context(command, parent, name, **command.context_settings)
        yield context
        if isinstance(command, click.Group):
            yield from commands(command, context)


def page() -> str:
    """An option that several commands have is described once, at the end."""
    contexts = [context for context in commands() if not isinstance(context.command, click.Group)]
    uses = Counter(option for context in contexts for option in _options(context))
    commonest = {flags: (flags, help) for (flags, help), _ in reversed(uses.most_common())}
    shared = [option for option, count in uses.items() if count >= LEAST_USES and option in commonest.values()]
    sections = {context.command_path: _help(context, shared) for context in contexts}
    listing = click.HelpFormatter(width=WIDTH)
    listing.write_dl(shared)
    sections["Shared options"] = listing.getvalue()
    introduction = PAGE.read_text(encoding="utf-8").split(MARK)[0]
    return introduction + MARK + "".join(f"\n## {title}\n\n```text\n{text}```\n" for title, text in sections.items())


def _options(context: click.Context) -> list[Option]:
    options = (parameter for parameter in context.command.params if isinstance(parameter, click.Option))
    return [record for option in options if (record := option.get_help_record(context))]


def _help(context: click.Context, shared: list[Option]) -> str:
    command, text = context.command, context.make_formatter()
    command.format_usage(context, text)
    command.format_help_text(context, text)
    if own := [option for option in _options(context) if option not in shared]:
        with text.section("Options"):
            text.write_dl(own)
    if others := [option[0].split(", ")[-1].split()[0] for option in _options(context) if option in shared]:
        text.write_paragraph()
        text.write(textwrap.fill(f"Shared options: {' '.join(others)}", WIDTH, break_on_hyphens=False) + "\n")
    command.format_epilog(context, text)
    return text.getvalue()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
