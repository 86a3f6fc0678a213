"""The recipes in cypher/recipes, each in a form that takes parameters and in one to paste into Browser.

A recipe's file has a title and a description as comments. Its first `WITH` names its inputs, with an example of each
in JSON. `<<name>>` stands for a file in parts/, or for one of Python's lists and limits.
In `<<name edge>>`, the part's `EDGE` is that variable.
"""

from __future__ import annotations

import json
import re
import textwrap
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from shobdojal.errors import ShobdojalError
from shobdojal.graph.neo4j.statements import FOLDER
from shobdojal.graph.schema import SURE_SENSE
from shobdojal.queries.lexicon.synsets import LIKELY
from shobdojal.text.english.lemmas import FUNCTION_WORDS
from shobdojal.text.keys import RETYPINGS

RECIPES = FOLDER / "recipes"

# An example's word must never stand in for one that the user forgot.
SETTINGS = ("space", "top", "everything", "note")

HINT = "// Change only the line above.\n"

_CONFIDENCES = {"likely": LIKELY, "sure": SURE_SENSE}

_FILE = re.compile(r"// (?P<title>.+)\n// (?P<description>.+)\n(?:WITH (?P<inputs>.+)\n)?(?P<body>(?s:.+))")
_INPUT = re.compile(r"(.+?) AS (\w+)(?:, |$)")
_PART = re.compile(r"^( *)(.*)<<([\w-]+) ?(\w*)>>", re.MULTILINE)


@dataclass(frozen=True)
class Recipe:
    name: str
    title: str
    description: str
    examples: dict[str, Any]
    body: str

    @property
    def parameterised(self) -> str:
        return self._with({name: f"${name}" for name in self.examples})

    def pasted(self, **values: Any) -> str:
        """With its values written in, since Browser draws no graph for a pasted query that sets parameters."""
        return self._with({name: literal(value) for name, value in self.parameters(values).items()}, HINT)

    def parameters(self, given: dict[str, Any]) -> dict[str, Any]:
        """All that it needs: what is given, checked, with the example's settings. Given nothing, the example."""
        for name, value in given.items():
            if name not in self.examples:
                raise ShobdojalError(
                    f"{self.name} has no parameter {name}; it has {', '.join(self.examples) or 'none'}"
                )
            if type(value) is not type(example := self.examples[name]):
                raise ShobdojalError(f"{name} must be like {json.dumps(example, ensure_ascii=False)}")
        if given and (missing := [name for name in self.examples if name not in (*given, *SETTINGS)]):
            raise ShobdojalError(f"{self.name} also needs {' and '.join(missing)}")
        return self.examples | given

    def _with(self, inputs: dict[str, str], hint: str = "") -> str:
        first = ", ".join(f"{value} AS {name}" for name, value in inputs.items())
        return f"// {self.title}\n" + (f"WITH {first}\n{hint}" if inputs else "") + self.body


@cache
def recipes() -> dict[str, Recipe]:
    """By name, in the order of the numbers that their files start with."""
    return {recipe.name: recipe for recipe in map(_read, sorted(RECIPES.glob("*.cypher")))}


@cache
def edits() -> dict[str, Recipe]:
    """The queries with which the guide changes the server."""
    return {edit.name: edit for edit in map(_read, sorted((FOLDER / "edits").glob("*.cypher")))}


def literal(value: Any) -> str:
    """A number, text or list in Cypher.

    Only letters, digits and spaces stay as they are: Browser cuts an address at & or #, even encoded.

    >>> print(literal(["R&D", 'a "b"', 3]))
    ["R\\u0026D", "a \\"b\\"", 3]
    """
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    return '"' + "".join(map(_escaped, value)) + '"' if isinstance(value, str) else json.dumps(value)


def _escaped(character: str) -> str:
    if character in " -'" or unicodedata.category(character)[0] in "LMN":
        return character
    # Cypher decodes \u0022 before it looks for a string's end, so quotes and backslashes take JSON's short escapes.
    return json.dumps(character)[1:-1] if character in '"\\' or not character.isascii() else f"\\u{ord(character):04x}"


def _read(path: Path) -> Recipe:
    found = _FILE.fullmatch(path.read_text(encoding="utf-8").rstrip())
    assert found, path
    examples = {name: json.loads(example) for example, name in _INPUT.findall(found["inputs"] or "")}
    return Recipe(path.stem.partition("-")[2], found["title"], found["description"], examples, _whole(found["body"]))


def _whole(text: str) -> str:
    """With its parts put in, each indented like the line that names it."""
    return _PART.sub(
        lambda found: textwrap.indent(found[2] + _part(found[3]).replace("EDGE", found[4]), found[1]), text
    )


def _part(name: str) -> str:
    if name in _CONFIDENCES:
        return str(_CONFIDENCES[name])
    if name == "retypings":
        return literal([list(swap) for swap in RETYPINGS])
    if name == "function-words":
        lines = textwrap.wrap(", ".join(f"'{word}'" for word in sorted(FUNCTION_WORDS)), 110)
        return "[\n  " + "\n  ".join(lines) + "]"
    return _whole((RECIPES / "parts" / f"{name}.cypher").read_text(encoding="utf-8").rstrip())
