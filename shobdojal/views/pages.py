"""Filling in the templates. In HTML, every value is escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from shobdojal.graph.schema import LANGUAGE_LABELS
from shobdojal.views.colours import NODE_COLOURS, OTHER_COLOURS

_TEMPLATES = Environment(
    loader=PackageLoader("shobdojal.views"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(colours=NODE_COLOURS, other_colours=OTHER_COLOURS, languages=LANGUAGE_LABELS)


def rendered(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)
