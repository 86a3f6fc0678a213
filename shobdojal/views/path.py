"""An explanation as one HTML file that needs no script and no network."""

from pathlib import Path
from typing import NamedTuple

from shobdojal.files.atomic import replacing
from shobdojal.queries.words.results import Explanation, Node, Step
from shobdojal.views.pages import rendered


class Rung(NamedTuple):
    """A node, and the edge that joins it to the one drawn above it."""

    node: Node
    step: Step
    points_up: bool


def write_path(explanation: Explanation, file: str | Path) -> None:
    """Draw the path as two legs that hang from the common ancestor, or as one if it has none."""
    nodes, steps = explanation.path, explanation.steps
    top = next((i for i, node in enumerate(nodes) if node.kind != "Word" and node.name == explanation.ancestor), 0)
    left = [Rung(nodes[i], steps[i], steps[i].forward) for i in reversed(range(top))]
    right = [Rung(nodes[i + 1], steps[i], not steps[i].forward) for i in range(top, len(steps))]
    page = rendered("path.html", result=explanation, top=top, legs=[leg for leg in (left, right) if leg])
    with replacing(file) as output:
        output.write(page.encode(errors="replace"))
