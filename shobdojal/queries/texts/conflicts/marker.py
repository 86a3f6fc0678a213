"""The small classes of word that one rule each looks for, as numbers. `text.grammar` says what each is."""

NONE, AT_LEAST, AT_MOST, ALMOST, CHANGE, CHANGED_TO, INCLUDED, LESSER = range(8)
RESTRAINT, UNDOING, ABSENCE, ONLY, WHETHER, MOTION = range(8, 14)
