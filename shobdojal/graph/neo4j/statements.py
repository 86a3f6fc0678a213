"""The text of the queries in shobdojal/cypher."""

import re
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "cypher"


@cache
def statement(file: str, /, **names: str) -> str:
    """A query, with each `<name>` filled in: labels, types and index names cannot be parameters."""
    text = (FOLDER / f"{file}.cypher").read_text(encoding="utf-8")
    return re.sub(r"`<(\w+)>`", lambda found: _quoted(names[found[1]]), text)


def _quoted(name: str) -> str:
    # Cypher reads \u0060 as a backtick even between backticks.
    return "`" + name.replace("\\u0060", "`").replace("`", "``") + "`"
