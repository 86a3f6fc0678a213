"""English function words, with the tags that each may have. The lists are model-written."""

_WORDS_BY_TAGS = {
    "pron": """
        i me myself we us ourselves ours you yourself yourselves yours he him himself she herself hers it itself they
        them themselves theirs who whom whoever whatever whichever someone somebody something anyone anybody anything
        everyone everybody everything nobody nothing none oneself u my our your his her its their whose ur
        i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's
        it'll they're they've they'll they'd that's there's here's who's what's im ive youre hes shes theyre thats
        """,
    "det": "a an the every",
    "det pron": "these those which what each another",
    "det pron r": "this some any all both no either neither",
    "det pron conj": "that",
    "postp": """
        of at from with for into onto upon via among amongst during against toward towards despite per within between
        without beside amid throughout beneath unto versus vs
        """,
    "postp r": """
        in on by about over under above below across along around behind beyond through off out up down besides
        """,
    "postp part": "to",
    "postp conj": "than until till",
    "postp conj r": "as since before after",
    "postp v a": "like",
    "conj": "and or but nor if because although whether unless whereas",
    "conj r": "though so yet when where whenever wherever",
    "conj n": "while",
    "r": "not how why here then very too also",
    "r pron": "there",
    "aux": """
        would shall should could may might must ought cannot can't couldn't won't wouldn't shouldn't mustn't don't
        doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't ain't let's dont doesnt didnt isnt cant wont
        """,
    "aux n": "can will",
    "v": "am is are was were be been has have had do does did",
    "interj": "oh ah wow hey hi hello yes yeah oops alas lol haha",
}
CLOSED_WORDS = {word: tuple(tags.split()) for tags, words in _WORDS_BY_TAGS.items() for word in words.split()}
OPEN_TAGS = ("n", "v", "a", "r")
CAPITALISED_TAGS = ("name", *OPEN_TAGS)

# Before another verb, these only mark its tense, voice or mood.
AUXILIARIES = frozenset({"be", "have", "do"})
