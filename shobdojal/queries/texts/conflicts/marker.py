"""The small classes of word that one rule each looks for, as numbers. `text.grammar` says what each is."""

NONE, AT_LEAST, AT_MOST, CHANGE, CHANGED_TO, INCLUDED, LESSER, RESTRAINT, UNDOING, ONLY, WHETHER = range(11)
_NAMES = "none at_least at_most change changed_to included lesser restraint undoing only whether"
NAMES = _NAMES.split()
