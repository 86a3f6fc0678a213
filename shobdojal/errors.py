"""The errors that a user can cause and mend. Anything else is a bug."""

from collections.abc import Collection


class ShobdojalError(Exception):
    """Bad input or a bad request; the message names the cause."""


class GraphError(ShobdojalError):
    """The built graph is missing, damaged, foreign, or cannot be written."""


class ServerError(ShobdojalError):
    """Neo4j cannot serve the request."""


def counted(number: int, noun: str) -> str:
    """A number of things, for a message.

    >>> counted(1, "pair"), counted(1200, "pair")
    ('1 pair', '1,200 pairs')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"


def checked_choice(what: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ShobdojalError(f"unknown {what} {value!r}: choose from {', '.join(choices)}")
    return value
