"""A command run inside the tests' process, which spares each run Python's start and the imports."""

import logging
from subprocess import CompletedProcess

from click.testing import CliRunner

from shobdojal.cli.main import shobdojal
from shobdojal.cli.messages import StderrHandler


def invoke(*arguments, graph, input=None):
    """Answers as the `run` fixture does. Use that for what only a real process shows, such as signals and locales."""
    logger, handler = logging.getLogger("shobdojal"), StderrHandler()
    logger.addHandler(handler)
    try:
        env = {"SHOBDOJAL_GRAPH": str(graph)}
        done = CliRunner().invoke(shobdojal, list(map(str, arguments)), input, env, catch_exceptions=False)
    finally:
        logger.removeHandler(handler)
    return CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)
