"""The library's messages as a user of the command needs them: with options in place of Python's keywords."""

import logging
import re
import shlex

import click

from shobdojal.files.cells import printable

FLAGS = {"dictionaries": "dictionary"} | {f"{name}s": name for name in ("system", "method", "measure", "space")}

_ARGUMENT = re.compile(r"""([a-z_]+)=('[^'`]*'|"[^"`]*"|[\w.]*)""")
_KEYWORD = re.compile(f"`{_ARGUMENT.pattern}`")
_CALL = re.compile(r"`shobdojal\.(\w+)\(([^`]*)\)`")


def respelled(message: str) -> str:
    """
    >>> print(respelled("see `gold=` and `header=False`, or `shobdojal.build(graph='my graph', bare=True)`"))
    see --gold and --no-header, or `shobdojal build --graph 'my graph' --bare`
    """

    def command(call: re.Match[str]) -> str:
        return f"`{' '.join(['shobdojal', call[1], *map(_option, _ARGUMENT.finditer(call[2]))])}`"

    return "\n".join(map(printable, _KEYWORD.sub(_option, _CALL.sub(command, message)).split("\n")))


def tell(message: str) -> None:
    click.echo(respelled(message), err=True)


class StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage())


def _option(argument: re.Match[str]) -> str:
    keyword, value = argument.groups()
    flag = FLAGS.get(keyword, keyword.replace("_", "-"))
    if value in ("", "True", "False"):
        return f"--no-{flag}" if value == "False" else f"--{flag}"
    text = value[1:-1].replace("\\\\", "\\") if value[0] in "'\"" else value
    return f"--{flag} {shlex.quote(text)}"
