"""The errors that a user can cause and mend. Anything else is a bug."""


class ShobdojalError(Exception):
    """Bad input or a bad request; the message names the cause."""


class GraphError(ShobdojalError):
    """The built graph is missing, damaged, foreign, or cannot be written."""


class ServerError(ShobdojalError):
    """Neo4j cannot serve the request."""
