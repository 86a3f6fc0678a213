"""The broad sorts of thing, by the WordNet synsets at their tops. Two things of one sort may be rivals."""

_TOPS = {
    "thing": "00001930",
    "person": "00007846",
    "animal": "00015388",
    "group": "07950920 07942152",
    "vehicle": "03100490",
    "region": "08630985",
    "food or plant": "00017222 13086908 00021265 07555863",
    "substance": "00019613",
    "part of the body": "05220461",
    "illness": "14052046 14299637",
    "building or place": "04341686 03315023 00027167 09225146 09287968",
    "tool": "03183080 03094503 03563967 03405265",
    "clothing": "03051540",
    "sport": "00523513 00455599",
    "subject of study": "05996646 06282651",
    "natural event": "11408559",
    "crime": "00766234",
}
_BITS = {sort: 1 << place for place, sort in enumerate(_TOPS)}

SORT_OF_SYNSET = {f"en-{offset}-n": _BITS[sort] for sort, offsets in _TOPS.items() for offset in offsets.split()}
THING = _BITS["thing"]  # Anything that can be touched or seen.
PERSON, REGION = _BITS["person"], _BITS["region"]
ACTORS = sum(_BITS[sort] for sort in ("person", "animal", "group", "vehicle", "region"))
