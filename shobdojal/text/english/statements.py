"""How an English text marks what it states. An underscore joins a phrase, and a lemma stands for all its forms."""

# Words that change what is stated of their complement. `text.grammar` says what each class means.
CUES = {
    "negation": "non no_one not_one not_a_single no_longer yet_to hardly barely scarcely far_from",
    "lack": """
        fail failure refuse refusal decline_to unable unwilling lack devoid absent absence miss skip avoid refrain
        boycott ban prohibit forbid bar_from cancel call_off scrap reject turn_down stop cease halt suspend quit forget
        stay_away free free_of free_from run_out out_of except impossible withdraw rule_out deprive shut closed
        outside
    """,
    "denial": """
        rumour rumor hoax fake false falsely untrue baseless unfounded groundless fabricated fabrication bogus myth
        misinformation disinformation misleading debunk deny denial refute rebut disprove superstition
        speculation gossip a_lie misconception not_true isn't_true wasn't_true not_correct no_truth no_evidence
        no_basis pretend dismiss_report dismiss_reports dismisses_reports dismissed_reports dismiss_claim reject_claim
        reject_report incorrect wrongly nonsense lied retract passed_off
    """,
    "discredit": """
        forged edited doctored morphed staged manipulated photoshopped ai generated wrong erroneous mistaken old scam
        made_up
    """,
    "hearsay": "allegedly alleged allege allegation reportedly supposedly suspected i_think seem look_like appear_to",
    "possible": """
        may might could maybe perhaps possibly probably likely unlikely possibility chance risk fear feared forecast
        predict expect hope hint on_the_verge on_the_brink nearly almost uncertain projected heading_for on_course
    """,
    "wanted": """
        should must ought need have_to want wanna wish demand urge call_for call_on ask request seek appeal apply_for
        recommend recommendation advise suggest propose proposal order_to would_like got_to gotta compulsory
        mandatory required
    """,
    "planned": """
        plan intend aim target promise pledge vow assure threaten threat consider mull weigh prepare think_of
        think_about supposed_to plot warrant
    """,
    "attempted": "try attempt bid_to effort_to",
    "future": """
        will shall i'll we'll you'll he'll she'll they'll it'll going_to gonna about_to set_to to_be scheduled_to
        slated_to
    """,
    "able": "can able_to know_how_to",
    "condition": "if whether unless",
    "source": "say tell state report according confirm announce statement source news add decide decision",
    "hedge": "about around approximately roughly some at_least more_than less_than fewer_than over up_to",
    "light": """
        get make take give go put hold remain become not_only not_just not_merely no_matter even really yet
        still already now again take_place occur happen up out off down someone something anyone anything ever during
        nothing_but mr mrs ms dr coloured colored
        omg omfg lol lmao lmfao haha hahaha wow aww awww dang damn um ugh yall pls plz smh wtf tbh btw hey oh ha yay
    """,
    "joiner": "and or vs versus",
    "clause": "but because while though although however whereas so",
}

MARKERS = {
    "at_least": "over above more_than at_least cross exceed",
    "at_most": "below under less_than fewer_than",
    "lesser": "deputy vice assistant semi quarter",
    "restraint": "ban strike hartal blockade curfew lockdown sanction embargo suspension",
    "undoing": "lift withdraw revoke overturn call_off scrap cancel end empty sold_out run_out",
    "absence": "no nothing nobody",
    "motion": "come go return arrive travel move",
}

# The role that a preposition gives the noun after it.
ADPOSITIONS = {
    "agent": "by because_of due_to owing_to",
    "source": "from since",
    "goal": "to until till into onto towards toward",
    "against": "against",
    "than": "than less_than more_than fewer_than",
    "beyond": "before after above below behind in_front_of",
    "for": "for",
    "instead": "instead_of in_place_of",
    "with": "with between beside near",
    "owner": "of",
    "place": "in at on",
}
POSSESSIVE = "'s"

QUESTION_WORDS = "who whom whose what which why when where how"

# For each person: the subject, the object and the owner.
PRONOUNS = {
    "I": ("i i'm i've i'll im", "me", "my"),
    "we": ("we we're we've we'll", "us", "our"),
    "you": ("you you're you've you'll", "", "your"),
    "he or she": ("he she he'll she'll", "him", "his her"),
    "they": ("they they're they've they'll", "them", "their"),
}

COPULAS = "am is are was were be been being"
TENSES = {
    "future": "won't wont shan't",
    "conditional": "would wouldn't",
    "past": "was were did had has have didn't wasn't weren't hasn't haven't",
}
PAST_ENDING = "ed"
DETERMINERS = "a an the this that my your his her its our their"
INFINITIVE = "to"

NEGATIVE_QUANTIFIERS = "no none nobody nothing neither no_one not_one not_a_single"  # They deny the whole clause.
NOR, ONLY = "nor", "only"  # The first goes on with a negation, and "not only" is none.
NEGATIVE_PREFIXES = ("un", "in", "im", "il", "ir", "non", "dis")
NEGATIVE_SUFFIX = "less"
SIGNS = {"+": "positive", "-": "negative", "++": "plus", "#": "sharp"}  # After a letter: O+, C++.
