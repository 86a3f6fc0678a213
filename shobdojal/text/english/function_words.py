"""English function words. Unlike the usual lists, the stop words hold no negation and no number."""

STOP_WORDS = """
a an the this that these those some any each such
i me my mine myself we us our ours ourselves you your yours yourself yourselves
he him his himself she her hers herself it its itself they them their theirs themselves
who whom whose which what when where why how there here
am is are was were be been being do does did have has had having
will would shall should can could may might must
i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's she'll she'd
it's it'll they're they've they'll they'd that's there's here's who's what's let's
im ive youre youve youll hes shes itll theyre theyve thats theres whos whats u ur ya s rt
of to in on at by for from with about as into onto upon via
and or but so if then than because while though although whether
also too very just
"""

NEGATIONS = """
not no never none nobody nothing nowhere neither nor cannot without
don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't ain't
won't wouldn't can't couldn't shouldn't mustn't needn't shan't
dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt aint wont wouldnt cant couldnt shouldnt
"""
