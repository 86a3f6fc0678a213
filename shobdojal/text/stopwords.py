"""Function words, as word keys. Unlike the usual lists, these hold no negation and no number."""

from shobdojal.text.keys import word_key


def keys_of(words: str) -> frozenset[str]:
    """The keys of words that are separated by spaces."""
    return frozenset(map(word_key, words.split()))


ENGLISH_STOP_WORDS = keys_of(
    """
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
)

BANGLA_STOP_WORDS = keys_of(
    """
    আমি আমার আমাকে আমায় আমরা আমাদের তুমি তোমার তোমাকে তোমায় তোমরা তোমাদের তুই তোর তোকে তোরা তোদের
    আপনি আপনার আপনাকে আপনারা আপনাদের সে তার তাকে তারা তাদের তিনি তাঁর তাঁকে তাঁরা তাঁদের তাহার তাহাকে তাহারা তাহাদের
    ও ওর ওকে ওরা ওদের উনি ইনি এ এর একে এরা এদের এতে তাতে তা তাহা ইহা উহা নিজ নিজে নিজের
    এই ওই ঐ সেই এটা এটি ওটা ওটি সেটা সেটি এসব সেসব এগুলো সেগুলো এমন তেমন যেমন এখানে ওখানে সেখানে যেখানে
    যে যা যার যাকে যারা যাদের যিনি যাঁরা যাহা যেটা যেটি যখন তখন কে কি কী কার কাকে কারা কেন কোন কোনো কোনও
    এবং আর বা অথবা কিংবা কিন্তু তবে তবু তবুও অথচ যদি যদিও তাহলে তাই সুতরাং অতএব যেন যাতে যেহেতু বরং
    থেকে হইতে হতে জন্য জন্যে দ্বারা কর্তৃক সঙ্গে সাথে সহ মধ্যে কাছে নিকট প্রতি দিকে মতো পর্যন্ত নিয়ে দিয়ে
    হয় হয়ে হল হলো হলেন হন হবে হবেন হচ্ছে হচ্ছেন হয়েছে হয়েছেন হয়েছিল ছিল ছিলেন আছে আছেন রয়েছে
    করে করেন করল করলো করলেন করবে করবেন করছে করছেন করেছে করেছেন করেছিল করেছিলেন করতে
    ই তো টি টা টির টার গুলো গুলি খুব নাকি
    """
)

STOP_WORDS = ENGLISH_STOP_WORDS | BANGLA_STOP_WORDS

ENGLISH_NEGATIONS = keys_of(
    """
    not no never none nobody nothing nowhere neither nor cannot without
    don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't ain't
    won't wouldn't can't couldn't shouldn't mustn't needn't shan't
    dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt aint wont wouldnt cant couldnt shouldnt
    """
)

BANGLA_NEGATIONS = keys_of("না নি নয় নেই নাই নন নই নও নহে নহেন")
