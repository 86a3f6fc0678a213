"""The fixed vocabulary of a graph. Arrays hold positions in these tuples."""

LANGUAGES = ("bn", "en")
BANGLA, ENGLISH = range(2)
LANGUAGE_LABELS = {"bn": "Bangla", "en": "English"}

PARTS_OF_SPEECH = ("n", "v", "a", "r")

# Between synsets. INSTANCE_OF is shown as a HYPERNYM whose `instance` is true.
RELATION_TYPES = (
    "HYPERNYM",
    "INSTANCE_OF",
    "EQUIVALENT",
    "NARROWER_THAN",
    "ANTONYM",
    "SIMILAR_TO",
    "ALSO_SEE",
    "VERB_GROUP",
    "DERIVED_FROM",
    "PERTAINS_TO",
    "PARTICIPLE_OF",
    "ATTRIBUTE",
    "ENTAILS",
    "CAUSES",
    "PART_OF",
    "MEMBER_OF",
    "SUBSTANCE_OF",
    "IN_TOPIC",
    "IN_REGION",
    "IN_USAGE",
    "MODIFIES",
)
RELATION_CODES = {name: code for code, name in enumerate(RELATION_TYPES)}
HYPERNYM, INSTANCE_OF, EQUIVALENT, NARROWER_THAN = range(4)

# The uses of a word that no synset stands for: pronoun, determiner, postposition, conjunction, particle,
# interjection, number, name, a scrap or a misspelling, and an inflected form of another word.
USE_TAGS = ("pron", "det", "postp", "conj", "part", "interj", "num", "name", "junk", "form")
TAG_BITS = {tag: 1 << place for place, tag in enumerate((*USE_TAGS, "offensive"))}

SURE_SENSE = 0.65  # Below this confidence lie guesses, and shades of a word's meanings.
# Only a dictionary made by people gives a translation this confidence.
CERTAIN = 1.0

# Neo4j is given the inflected forms that occur at least once in a million words.
LEAST_SERVED_ZIPF = 3.0
