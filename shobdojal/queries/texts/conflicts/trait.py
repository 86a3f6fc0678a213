"""What can be true of a word in an aligned text, a bit each, so that one test can ask for several."""

from itertools import count

_bits = (1 << place for place in count())

# What the alignment and the rules have found.
SHARED = next(_bits)  # The other text says the same.
LOOSE = next(_bits)  # Content that the other text lacks, until a rule accounts for it.
OPPOSED = next(_bits)  # Its partner is its opposite.
IN_PHRASE = next(_bits)  # It is shared as a part of a phrase, and means nothing by itself.
NEGATES = next(_bits)  # It denies the word that it `bears_on`.
NEGATES_SHARED = next(_bits)  # And the other text has that word, or its opposite.
DENIES = next(_bits)  # It denies the whole statement.

# Of its text.
IN_BANGLA = next(_bits)
IN_QUESTION = next(_bits)

# What it is.
CONTENT = next(_bits)
WORD = next(_bits)  # No number, negation or stop word.
STOP_WORD = next(_bits)
QUANTITY = next(_bits)
TIME = next(_bits)
ONE = next(_bits)  # The number, which in Bangla is mostly just "a".
NAME = next(_bits)
LETTER = next(_bits)  # It may tell one of a series from the rest: vitamin D, ক ইউনিট, Part II.
ACTOR = next(_bits)
PLACE = next(_bits)
NEGATIVE = next(_bits)  # By an affix, as অচেনা is.
FAMILIAR = next(_bits)  # The graph or the list of names has it.
NOUN = next(_bits)
VERB = next(_bits)
ADJECTIVE = next(_bits)
MAY_BE_NOUN = next(_bits)
MAY_BE_VERB = next(_bits)
VERBAL_NOUN = next(_bits)  # A Bangla verb as a noun: ছড়ানোর.
BANGLA = next(_bits)
CAPITALISED = next(_bits)
LOWER_CASE = next(_bits)

# Its tense.
FUTURE = next(_bits)
PAST = next(_bits)
CONDITIONAL = next(_bits)
INFINITIVE = next(_bits)
IMPERATIVE = next(_bits)

# Its cue. `text.grammar` says what each means.
CUE = next(_bits)  # Any of them.
NEGATION = next(_bits)
LACK = next(_bits)
DENIAL = next(_bits)
DISCREDIT = next(_bits)
HEARSAY = next(_bits)
POSSIBLE = next(_bits)
WANTED = next(_bits)
PLANNED = next(_bits)
ATTEMPTED = next(_bits)
ABLE = next(_bits)
CONDITION = next(_bits)
SOURCE = next(_bits)
HEDGE = next(_bits)
JOINER = next(_bits)
MODAL = POSSIBLE | WANTED | PLANNED | ATTEMPTED  # The text stops short of saying that something happened.
ANY_MODAL = MODAL | HEARSAY | CONDITION | ABLE

# The closed classes.
PRONOUN = next(_bits)
COPULA = next(_bits)
DETERMINER = next(_bits)
QUESTION_WORD = next(_bits)
NOR = next(_bits)
NONE = next(_bits)  # It denies its whole clause.
PRECEDES = next(_bits)  # A Bangla cue that comes before its complement.
PRECEDES_PARTICIPLE = next(_bits)
REPORT = next(_bits)  # It names one: খবর, "video".
MUTUAL = next(_bits)  # Its participants may change places.
