"""The `shobdojal` command. A subcommand's module is imported only when it runs."""

import gc
import io
import logging
import os
import sys
from importlib import import_module

import click

from shobdojal import __version__
from shobdojal.cli.ending import clean_ending
from shobdojal.cli.messages import StderrHandler, tell
from shobdojal.errors import ServerError, ShobdojalError

MODULES = {
    "words": ("similarity", "explain", "lookup", "neighbours"),
    "wordnet": ("related", "tag"),
    "transliterate": ("transliterate",),
    "score": ("score",),
    "texts": ("compare",),
    "search": ("index", "search"),
    "mine": ("mine",),
    "evaluate": ("evaluate",),
    "sources": ("build", "fetch", "train", "info"),
    "neo4j": ("neo4j",),
    "serve": ("serve",),
    "verify": ("verify",),
    "cypher": ("cypher",),
    "export": ("export",),
}
COMMANDS = {command: module for module, commands in MODULES.items() for command in commands}

BAD_INPUT, SERVER_FAULT, PIPE_CLOSED = 1, 3, 141


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"shobdojal.cli.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each with its whole first sentence, which click would cut at the end of the line."""
        commands = ((name, self.get_command(ctx, name)) for name in COMMANDS)
        with formatter.section("Commands"):
            formatter.write_dl([(name, command.get_short_help_str(200)) for name, command in commands if command])

    def invoke(self, ctx: click.Context) -> None:
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            _discard_output()
            ctx.exit(PIPE_CLOSED)
        except MemoryError:
            _fail(ctx, "there is not enough memory for this job", BAD_INPUT)
        except ShobdojalError as error:
            _fail(ctx, str(error), SERVER_FAULT if isinstance(error, ServerError) else BAD_INPUT)
        except OSError as error:
            _discard_output()
            _fail(ctx, str(error), BAD_INPUT)


def _discard_output() -> None:
    """Python flushes stdout once more as it exits, and would report the same fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(ctx: click.Context, message: str, code: int) -> None:
    tell(f"Error: {message}")
    ctx.exit(code)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="shobdojal")
def shobdojal() -> None:
    """How alike two Bangla or English words or short texts are, and why.

    \b
    Example:
      shobdojal similarity পানি জল
    """


def main() -> None:
    # Text is UTF-8 whatever the locale says: in the arguments, and on the way out.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(200_000)  # Builds and loads make millions of small objects, and no cycles worth seeking.
    logging.getLogger("shobdojal").addHandler(StderrHandler())
    with clean_ending():
        shobdojal(prog_name="shobdojal", windows_expand_args=False)  # A text's $ and * are not the shell's.
