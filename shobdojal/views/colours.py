"""A colour for each language and kind of node, the same in Neo4j Browser, in drawn paths and in Gephi."""

from typing import NamedTuple


class Colours(NamedTuple):
    fill: str
    border: str
    text: str


# Bangla is green and English blue; a word is dark and a synset pale.
NODE_COLOURS = {
    ("Word", "bn"): Colours("#006a4e", "#004532", "#ffffff"),
    ("Synset", "bn"): Colours("#bfe6c8", "#006a4e", "#1a1a1a"),
    ("Word", "en"): Colours("#1f4e9c", "#12305f", "#ffffff"),
    ("Synset", "en"): Colours("#c9ddfa", "#1f4e9c", "#1a1a1a"),
}
OTHER_COLOURS = Colours("#e3e3e3", "#8a8a8a", "#1a1a1a")
