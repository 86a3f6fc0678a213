"""What the Global WordNet Association calls each type of relation: along the edge, and against it."""

RELATION_NAMES = {
    "HYPERNYM": ("hypernym", "hyponym"),
    "INSTANCE_OF": ("instance_hypernym", "instance_hyponym"),
    "PART_OF": ("holo_part", "mero_part"),
    "MEMBER_OF": ("holo_member", "mero_member"),
    "SUBSTANCE_OF": ("holo_substance", "mero_substance"),
    "ENTAILS": ("entails", "is_entailed_by"),
    "CAUSES": ("causes", "is_caused_by"),
    "IN_TOPIC": ("domain_topic", "has_domain_topic"),
    "IN_REGION": ("domain_region", "has_domain_region"),
    "IN_USAGE": ("exemplifies", "is_exemplified_by"),
    "ANTONYM": ("antonym", "antonym"),
    "SIMILAR_TO": ("similar", "similar"),
    "VERB_GROUP": ("similar", "similar"),
    "ALSO_SEE": ("also", "also"),
    "ATTRIBUTE": ("attribute", "attribute"),
    "DERIVED_FROM": ("derivation", "derivation"),
    "EQUIVALENT": ("eq_synonym", "eq_synonym"),
    "PERTAINS_TO": ("pertainym", ""),
    "PARTICIPLE_OF": ("participle", ""),
}
