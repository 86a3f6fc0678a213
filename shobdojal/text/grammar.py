"""What the languages' tables of statements mean, and all those tables by word key."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, cast

from shobdojal.text.bangla import concepts as bangla_concepts
from shobdojal.text.bangla import statements as bangla
from shobdojal.text.english import concepts as english_concepts
from shobdojal.text.english import statements as english
from shobdojal.text.stopwords import keys_of

Cue = Literal[
    "",
    "negation",  # Its complement is not so.
    "lack",  # A word with a meaning of its own, which implies that its complement is not so: fail, ban.
    "denial",  # The whole statement is untrue.
    "discredit",  # Said of a report or a picture, it denies what that tells.
    "hearsay",  # Others say so, or it only seems so.
    "possible",
    "wanted",
    "planned",
    "attempted",
    "able",
    "future",
    "condition",
    "source",  # It only says who tells, which changes nothing.
    "hedge",  # The number beside it is rough.
    "light",  # It says next to nothing by itself.
    "joiner",  # What it joins may come in either order.
    "clause",  # It starts a clause.
]
# The cues by which a text stops short of saying that something happened.
MODALS = frozenset({"possible", "wanted", "planned", "attempted"})

# The classes of marker, each of which one rule looks for:
#   at_least, at_most: the amount beside it is a bound.
#   almost: what follows did not happen, unless it is an amount.
#   changed_to: the amount after it is a new level. Any other word of `CHANGES` has the marker "change".
#   included: it is one of those who are counted.
#   lesser: the word after it is a lesser office or round than it would be alone.
#   restraint, undoing: what is imposed, and what ends that.
#   absence: a negation that says that there is none. A word of undoing may say the same: টিকিট শেষ.
#   only: a negation after it denies nothing, if the text goes on.
#   whether: the question word that asks for yes or no.
#   motion: a verb that has a place as its goal.
CHANGES = frozenset({"rise", "fall"})

# To deny one of these is about to affirm the other.
OPPOSITES = """
rise:fall steady:change steady:rise steady:fall more:less most:least improve:worsen ahead:behind win:lose dead:alive
injured:unhurt missing:found ill:well arrest:release convict:acquit start:end start:close open:close open:end
impose:cancel approve:reject approve:cancel legal:banned succeed:fail appoint:dismiss join:stay_away arrive:depart
support:oppose profit:loss cheap:dear hot:cold good:bad easy:hard big:small fast:slow full:empty genuine:counterfeit
optional:compulsory before:after above:below inside:outside left:right north:south east:west male:female
buy:sell lend:borrow export:import teach:learn near:far include:exclude asleep:awake remember:forget older:younger
land:take_off join:depart
"""
# Of each of these sets, at most one can hold.
RIVALS = """
dead:injured:missing:arrest win:lose:draw cancel:postpone execution:life_sentence:fine dismiss:resign:appoint
north:south:east:west jail:fine jail:execution day:week:month:year murder:suicide
cold:temperature red:blue:green:yellow:black:white:brown:pink:purple
"""
# One event, told from the side of the one who gives and from the side of the one who gets.
CONVERSES = {"win": "lose", "sell": "buy", "give": "receive", "lend": "borrow", "teach": "learn", "export": "import"}
REPORT = "report"  # Its words are of one kind, but not of one meaning.
# Their participants may change places.
MUTUAL = frozenset({"meet", "marry", "draw"})

# For each role, those that it acts on or comes before.
OUTRANKS = {
    "agent": {"subject", "object", "goal", "owner", "place"},
    "subject": {"object", "goal", "near", "against", "than", "for", "instead", "beyond"},
    "owner": {"object", "near", "against", "than", "for"},
    "source": {"goal", "place"},
}
# With a word of getting or losing, these roles name the one who gives or wins.
GIVERS = frozenset({"source", "near"})
WINNERS = GIVERS | {"goal", "against"}


def named(*tables: Mapping[str, str]) -> dict[str, str]:
    """From tables that list words under names: each word's name."""
    return {key: name for table in tables for name, words in table.items() for key in keys_of(words)}


def _sets(table: str) -> dict[str, frozenset[str]]:
    others = defaultdict(set)
    for members in (entry.replace("_", " ").split(":") for entry in table.split()):
        for member in members:
            others[member].update(set(members) - {member})
    return {member: frozenset(found) for member, found in others.items()}


def _concepts_by_word() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for table in (bangla_concepts.CONCEPTS, english_concepts.CONCEPTS):
        for concept, words in table.items():
            for key in keys_of(words):
                found[key] = found.get(key, frozenset()) | {concept}
    return found


CUES = cast(dict[str, Cue], named(bangla.CUES, english.CUES))
CUES_AFTER_INFINITIVE = cast(dict[str, Cue], named(bangla.CUES_AFTER_INFINITIVE))
ADPOSITIONS = named(bangla.ADPOSITIONS, english.ADPOSITIONS)
MARKERS = named(bangla.MARKERS, english.MARKERS)
QUESTION_WORDS = keys_of(f"{bangla.QUESTION_WORDS} {english.QUESTION_WORDS}")
CONCEPTS = _concepts_by_word()
OPPOSITES_OF, RIVALS_OF = _sets(OPPOSITES), _sets(RIVALS)
PRONOUNS = {
    key: (person, role)
    for table in (bangla.PRONOUNS, english.PRONOUNS)
    for person, forms in table.items()
    for role, words in zip(("", "object", "owner"), forms, strict=True)
    for key in keys_of(words)
}
