"""What the letters alone do not tell about Bangla in Latin script. The tables are model-written."""

from shobdojal.text.bangla.grammar.nouns import CONSONANTS, GLIDING
from shobdojal.text.keys import word_key


def _table(entries: str) -> dict[str, str]:
    pairs = (entry.split(":") for entry in entries.split())
    return {latin: word_key(bangla) for spellings, bangla in pairs for latin in spellings.split(",")}


# As they are written when they stand apart: "phone ta", "exam er".
ENDINGS = _table(
    """
    ta:টা ti:টি tar:টার tir:টির tay:টায় tao:টাও take:টাকে tate:টাতে tuku:টুকু
    gulo:গুলো gula:গুলা guli:গুলি gulor:গুলোর gular:গুলার gulote:গুলোতে gulate:গুলাতে guloke:গুলোকে
    er,r:এর e,a:এ te:তে ke,k:কে ra:রা der:দের derke:দেরকে
    """
)
# These are words of their own more often than endings (take is তাকে, r is আর), so they must be written on.
ONLY_JOINED = frozenset({"tar", "tao", "take", "tate", "r"})
NEGATIONS = _table("na:না ni:নি nai:নাই")
AFTER_DIGITS = _table("st:স্ট nd:ন্ড rd:র্ড th:থ k:কে")
EMPHATICS = _table("i:ই o:ও")

# Chat spellings that leave out or change consonants.
SHORT_FORMS = _table("r:আর hm,hmm:হুম md:মোঃ tk:টাকা")

# Small English words, which no dictionary lists as loans and whose spelling hides their sound.
ENGLISH_BY_EAR = _table(
    """
    a:এ about:অ্যাবাউট all:অল also:অলসো am:অ্যাম an:অ্যান and:অ্যান্ড any:এনি are:আর as:অ্যাজ at:অ্যাট be:বি because:বিকজ
    but:বাট by:বাই can:ক্যান could:কুড do:ডু does:ডাজ for:ফর from:ফ্রম has:হ্যাজ have:হ্যাভ he:হি her:হার here:হিয়ার
    his:হিজ hour:আওয়ার how:হাউ i:আই if:ইফ in:ইন is:ইজ it:ইট know:নো maybe:মেবি me:মি more:মোর my:মাই no:নো not:নট now:নাউ
    of:অফ on:অন one:ওয়ান only:অনলি or:অর our:আওয়ার she:শি should:শুড so:সো some:সাম that:দ্যাট the:দ্য their:দেয়ার
    then:দেন there:দেয়ার they:দে this:দিস to:টু too:টু two:টু up:আপ us:আস use:ইউজ was:ওয়াজ we:উই what:হোয়াট when:হোয়েন
    where:হোয়্যার which:হুইচ who:হু why:হোয়াই will:উইল with:উইথ would:উড yes:ইয়েস you:ইউ your:ইয়োর
    u:ইউ
    """
)
# English as it is shortened in chat. The letters would fit commoner Bangla words: বড়, ঈদ.
CHAT_ENGLISH = _table(
    "plz,pls:প্লিজ tnx,thnx,thx:থ্যাংকস msg:মেসেজ sms:এসএমএস bcz,bcoz:বিকজ bro:ব্রো id:আইডি pic:পিক fb:এফবি"
)

LETTER_NAMES = _table(
    """
    a:এ b:বি c:সি d:ডি e:ই f:এফ g:জি h:এইচ i:আই j:জে k:কে l:এল m:এম n:এন o:ও p:পি q:কিউ r:আর s:এস t:টি u:ইউ v:ভি
    w:ডব্লিউ x:এক্স y:ওয়াই z:জেড
    """
)


def with_ending(stem: str, ending: str) -> str:
    """
    >>> with_ending("স্কুল", "এর"), with_ending("ঢাকা", "এ"), with_ending("ফোন", "টা")
    ('স্কুলের', 'ঢাকায়', 'ফোনটা')
    """
    if not ending.startswith("এ"):
        return stem + ending
    if stem[-1] in CONSONANTS:
        return stem + "ে" + ending[1:]
    if stem[-1] in GLIDING:
        return stem + "য়ে" + ending[1:]
    return stem + (ending[1:] or ("য়" if stem[-1] in "াো" else "তে"))
