"""What the letters alone do not tell about Bangla in Latin script. The tables are model-written."""

from shobdojal.text.bangla.grammar.nouns import CONSONANTS, GLIDING
from shobdojal.text.keys import word_key


def _table(entries: str) -> dict[str, str]:
    pairs = (entry.split(":") for entry in entries.split())
    return {latin: word_key(bangla) for spellings, bangla in pairs for latin in spellings.split(",")}


# As they are written when they stand apart: "phone ta", "exam er".
ENDINGS = _table(
    """
    ta:টা ti:টি tar:টার tir:টির tay:টায় tai:টাই tao:টাও take:টাকে tate:টাতে tuku:টুকু
    gulo:গুলো gula:গুলা guli:গুলি gulor:গুলোর gular:গুলার gulote:গুলোতে gulate:গুলাতে guloke:গুলোকে
    guloi:গুলোই gulai:গুলাই gulao:গুলাও gulake:গুলাকে er,r:এর e,a:এ te:তে tei:তেই teo:তেও y:এ ke,k:কে ra:রা der:দের derke:দেরকে
    """
)
NEGATIONS = _table("na:না ni:নি nai:নাই")
AFTER_DIGITS = _table("st:স্ট nd:ন্ড rd:র্ড th:থ k:কে la:লা ra:রা tha:ঠা she,se:শে i:ই")
EMPHATICS = _table("i:ই o:ও")

# Chat spellings that leave out or change consonants.
SHORT_FORMS = _table("r:আর hm,hmm:হুম md:মোঃ mst:মোছাঃ amk:আমাকে tmk:তোমাকে eid:ঈদ akter:আক্তার")

# English words whose usual spelling is not the nearest to their sound.
ENGLISH_BY_EAR = _table(
    """
    am:অ্যাম an:অ্যান and:অ্যান্ড are:আর as:অ্যাজ at:অ্যাট because:বিকজ but:বাট can:ক্যান do:ডু for:ফর from:ফ্রম
    i:আই in:ইন is:ইজ me:মি more:মোর no:নো not:নট now:নাউ of:অফ only:অনলি or:অর so:সো sure:শিওর the:দ্য then:দেন wow:ওয়াও
    to,too,two:টু u:ইউ us:আস use:ইউজ was:ওয়াজ what:হোয়াট when:হোয়েন where:হোয়্যার which:হুইচ why:হোয়াই your:ইয়োর
    awesome:অসাম ban:ব্যান busy:বিজি half:হাফ module:মডিউল other:আদার real:রিয়েল restaurant:রেস্টুরেন্ট
    schedule:শিডিউল sorry:সরি whatsapp:হোয়াটসঅ্যাপ dont:ডোন্ট cant:ক্যান্ট im:আইম
    """
)
# English as it is shortened in chat, and a brand. The letters would fit commoner Bangla words: বড়, ঈদ.
CHAT_ENGLISH = _table(
    """
    plz,plzz,plzzz,pls:প্লিজ tnx,thnx,thx,tnq:থ্যাংকস msg:মেসেজ sms:এসএমএস bcz,bcoz:বিকজ bt:বাট bro:ব্রো id:আইডি
    pic:পিক fb:এফবি frnd:ফ্রেন্ড frnds:ফ্রেন্ডস gd:গুড jst:জাস্ট luv:লাভ sry:সরি hlw,hlo:হ্যালো wlc:ওয়েলকাম
    clg:কলেজ xm:এক্সাম mb:এমবি gb:জিবি ip:আইপি pc:পিসি dr:ড mr:মি mrs:মিসেস bd:বিডি ctg:সিটিজি maggi:ম্যাগি
    tk:টাকা
    """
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
    if stem.endswith("ল্লাহ") and ending.startswith("এর"):  # Its হ is spoken with a vowel.
        return stem + ending[1:]
    if stem[-1] == "ৎ":
        stem = stem[:-1] + "ত"
    if stem[-1] in CONSONANTS:
        return stem + "ে" + ending[1:]
    if (stem[-1] in GLIDING and not stem.endswith("িও")) or stem[1:] == "া":
        return stem + "য়ে" + ending[1:]
    return stem + (ending[1:] or ("য়" if stem[-1] in "াো" else "তে"))
