"""The roles that endings, adpositions and order give to a noun, as numbers."""

NONE, SUBJECT, OBJECT, OWNER, PLACE, AGENT, SOURCE, NEAR, GOAL, AGAINST, THAN, BEYOND, FOR, INSTEAD, WITH = range(15)
_NAMES = "none subject object owner place agent source near goal against than beyond for instead with"
NAMES = _NAMES.split()
