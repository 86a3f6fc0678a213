"""Writes the reference half of docs/cli.md from the commands' own help.

python -m tools.cli_page
"""

from collections.abc import Iterator
from pathlib import Path

import click

from shobdojal.cli.main import shobdojal

PAGE = Path(__file__).parents[1] / "docs/cli.md"
MARK = "<!-- The rest is written by `python -m tools.cli_page`. -->\n"


def commands(group: click.Group = shobdojal, parent: click.Context | None = None) -> Iterator[click.Context]:
    """Every command, with those of groups."""
    parent = parent or click.Context(group, info_name="shobdojal", terminal_width=110, max_content_width=110)
    for name in group.list_commands(parent):
        command = group.get_command(parent, name)
        context = click.Context(command, parent, name, **command.context_settings)
        yield context
        if isinstance(command, click.Group):
            yield from commands(command, context)


def page() -> str:
    introduction = PAGE.read_text(encoding="utf-8").split(MARK)[0]
    sections = (f"\n## {context.command_path}\n\n```text\n{context.get_help()}\n```\n" for context in commands())
    return introduction + MARK + "".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
