import numpy as np
import pandas as pd
import pytest

from shobdojal import ShobdojalError
from shobdojal.graph.kernels import Kernel
from shobdojal.queries.texts.results import Conflict
from tools.text_pairs import contrasts

# Two texts, the kind of their conflict, and its words in each.
CONFLICTS = """
ভারতকে হারাল বাংলাদেশ | বাংলাদেশকে হারাল ভারত | role | ভারতকে বাংলাদেশ | বাংলাদেশকে ভারত
India beat Bangladesh | India lost to Bangladesh | role | India Bangladesh | India Bangladesh
dog bites man | man bites dog | role | dog man | man dog
ঢাকা থেকে সিলেটে গেল ট্রেন | সিলেট থেকে ঢাকায় গেল ট্রেন | role | ঢাকা সিলেটে | সিলেট ঢাকায়
স্বাস্থ্যমন্ত্রী করোনায় আক্রান্ত | শিক্ষামন্ত্রী করোনায় আক্রান্ত | rival | স্বাস্থ্যমন্ত্রী | শিক্ষামন্ত্রী
বাস দুর্ঘটনায় ১০ জন নিহত | বাস দুর্ঘটনায় ১০ জন আহত | rival | নিহত | আহত
বাস দুর্ঘটনায় ১০ জন নিহত | ঢাকার মহাসড়কে ভয়াবহ বাস দুর্ঘটনায় ১০ জন আহত | rival | নিহত | আহত
কুমিল্লায় দুর্ঘটনায় ৩ জন নিহত | বগুড়ায় ভয়াবহ দুর্ঘটনায় ৩ জন নিহত, তদন্ত কমিটি গঠন | name | কুমিল্লায় | বগুড়ায়
সাকিব গ্রেপ্তার | সাকিবের ভাই গ্রেপ্তার | rival | সাকিব | সাকিবের ভাই
The minister has died | The mother of the minister has died | rival | minister | mother of the minister
আগামী সপ্তাহে ফল প্রকাশ | আগামী মাসে ফল প্রকাশ | rival | সপ্তাহে | মাসে
Fined Tk 500 | Fined $500 | number | Tk 500 | $ 500
সাকিব গ্রেপ্তার | সাকিবকে গ্রেপ্তারের প্রমাণ মেলেনি | denial | গ্রেপ্তার | প্রমাণ মেলেনি
পরীক্ষা স্থগিত | পরীক্ষা স্থগিতের সিদ্ধান্ত হয়নি | negation | স্থগিত | স্থগিতের সিদ্ধান্ত হয়নি
ইরানে হামলা চালিয়েছে ইসরায়েল | Iran has attacked Israel | role | ইরানে ইসরায়েল | Iran Israel
তামিম মারা যাননি, খবরটি গুজব | তামিম মারা গেছেন | negation | মারা যাননি | মারা গেছেন
খবরটা সত্যি না | খবরটা সত্যি | denial | সত্যি না | সত্যি
ভোট চুরি করেছে বিজেপি: কংগ্রেস | ভোট চুরি করেছে কংগ্রেস: বিজেপি | role | বিজেপি কংগ্রেস | কংগ্রেস বিজেপি
Gold rises, silver falls | Gold falls, silver rises | role | rises falls | falls rises
ইরানে ইসরায়েলের হামলা | Iran attacks Israel | role | ইরানে ইসরায়েলের | Iran Israel
Inflation fell by 8 percent | Inflation fell to 8 percent | number | by 8 percent | to 8 percent
ডিমের দাম ১০ টাকা বেড়েছে | ডিমের দাম বেড়ে ১০ টাকা | number | ১০ টাকা বেড়েছে | বেড়ে ১০ টাকা
পুলিশসহ ২০ জন আহত | ২০ পুলিশ আহত | number | পুলিশসহ ২০ | ২০ পুলিশ
অন্তত ৫০টি ঘর পুড়েছে | ৫০টির কম ঘর পুড়েছে | number | অন্তত ৫০টি | ৫০টির কম
India lifts ban on onion exports | India bans onion exports | negation | lifts ban | bans
উপমন্ত্রী বরখাস্ত | মন্ত্রী বরখাস্ত | rival | উপমন্ত্রী | মন্ত্রী
Vice president resigns | President resigns | rival | Vice president | President
যুবকের আত্মহত্যা | যুবক খুন | rival | আত্মহত্যা | খুন
চাঁদ একটি গ্রহ | চাঁদ গ্রহ নয় | negation | গ্রহ | গ্রহ নয়
রহিম ঢাকায় চাকরি করে | রহিম চাকরি করে না | negation | চাকরি | চাকরি করে না
আমার মা অসুস্থ | Your mother is ill | rival | আমার | Your
The exam is this week | The exam is next week | time | this | next
এই মাসে বেতন বাড়বে | এই সপ্তাহে বেতন বাড়বে | rival | মাসে | সপ্তাহে
The flight to London is late | The flight from London is late | role | London | from London
সে ঢাকায় এসেছে | সে ঢাকা থেকে এসেছে | role | ঢাকায় | ঢাকা থেকে
সে লাল জামা কিনেছে | সে নীল রঙের জামা কিনেছে | rival | লাল | নীল
আজ তামিম খেলবেন | আজ তামিমের জায়গায় লিটন খেলবেন | negation | তামিম | তামিমের জায়গায়
সে প্রায় ডুবে গিয়েছিল | সে ডুবে গিয়েছিল | modality | প্রায় ডুবে | ডুবে
Farmers grow rice | Farmers grow wheat | rival | rice | wheat
A tiger escaped from the zoo | From the zoo escaped a giraffe | rival | tiger | giraffe
আমি ভাত খাই | তুমি ভাত খাও | rival | আমি | তুমি
কুমিল্লায় সড়ক দুর্ঘটনায় ৩ জন নিহত | বগুড়ায় সড়ক দুর্ঘটনায় ৩ জন নিহত | name | কুমিল্লায় | বগুড়ায়
বগুড়ায় সড়ক দুর্ঘটনায় ৩ জন নিহত | 3 killed in road accident in Comilla | name | বগুড়ায় | Comilla
সূর্য পূর্ব দিকে ওঠে | সূর্য পশ্চিম দিকে ওঠে | antonym | পূর্ব | পশ্চিম
চালের দাম বেড়েছে | Rice prices fell | antonym | বেড়েছে | fell
কাজটা সম্ভব | কাজটা অসম্ভব | antonym | সম্ভব | অসম্ভব
He is not happy | He is not unhappy | antonym | happy | unhappy
প্রধানমন্ত্রী পদত্যাগ করেছেন | প্রধানমন্ত্রী পদত্যাগ করতে পারেন | modality | পদত্যাগ | পদত্যাগ করতে পারেন
The bridge has collapsed | The bridge will collapse | modality | has collapsed | will collapse
অভিনেতা মারা গেছেন | অভিনেতার মারা যাওয়ার খবরটি গুজব | denial | মারা গেছেন | গুজব
The minister resigned | The minister denies that he resigned | denial | resigned | denies
বিচারে আসামির সাজা | বিনা বিচারে আসামির সাজা | negation | বিচারে | বিনা বিচারে
আগামীকাল স্কুল খুলবে | আগামীকাল স্কুল খুলবে না | negation | খুলবে | খুলবে না
agamikal school khulbe na | আগামীকাল স্কুল খুলবে | negation | khulbe na | খুলবে
তিনি টাকা পাননি | তিনি টাকা পেয়েছেন | negation | পাননি | পেয়েছেন
আগামীকাল স্কুল খুলবে না | School will open tomorrow | negation | খুলবে না | open
The rocket launched | The rocket failed to launch | negation | launched | failed to launch
School opens on Sunday | School opens on Tuesday | time | Sunday | Tuesday
৫ মার্চ | ৫ এপ্রিল | time | মার্চ | এপ্রিল
একুশে মার্চ | ছাব্বিশে মার্চ | time | একুশে | ছাব্বিশে
০৫/০৩/২০২৫ | ০৩/০৫/২০২৫ | time | ০৫/০৩/২০২৫ | ০৩/০৫/২০২৫
২০০০ সালে | ২০২৪ সালে | time | ২০০০ সালে | ২০২৪ সালে
৬ কি.মি. | ৬ সে.মি. | number | ৬ কি.মি. | ৬ সে.মি.
১০০ কোটি ডলার | ১০০ কোটি টাকা | number | ১০০ কোটি ডলার | ১০০ কোটি টাকা
দুর্ঘটনায় ৫ জন নিহত | দুর্ঘটনায় ৫০ জন নিহত | number | ৫ | ৫০
5 killed, 10 injured | 10 killed, 5 injured | number | 5 | 10
মজিদের ছাগল কাশেমের খেতে ঢুকেছে | কাশেমের ছাগল মজিদের খেতে ঢুকেছে | role | মজিদের কাশেমের | কাশেমের মজিদের
বৃষ্টির কারণে বন্যা হয়েছে | বন্যার কারণে বৃষ্টি হয়েছে | role | বৃষ্টির বন্যা | বন্যার বৃষ্টি
Delays grew because of the protest | The protest grew because of delays | role | Delays protest | protest delays
পুলিশের হামলার শিকার ছাত্ররা | ছাত্রদের হামলার শিকার পুলিশ | role | পুলিশের ছাত্ররা | ছাত্রদের পুলিশ
বাদল সাগরকে ডেকেছে | সাগর বাদলকে ডেকেছে | role | বাদল সাগরকে | সাগর বাদলকে
ও আমাকে ডেকেছে | আমি ওকে ডেকেছি | role | ও আমাকে | আমি ওকে
Rahim ke Karim mereche | Karim ke Rahim mereche | role | Rahim Karim | Karim Rahim
One in five children is underweight | One in three children is underweight | number | One in five | One in three
চতুর্দশ সম্মেলন শুরু | পঞ্চদশ সম্মেলন শুরু | number | চতুর্দশ | পঞ্চদশ
Bangladesh won 2-1 | Bangladesh won 3-1 | number | 2 | 3
Brazil 2-1 Argentina | Brazil 1-2 Argentina | number | 2 | 1
The fare went from 50 to 60 taka | The fare went from 60 to 50 taka | number | 50 | 60
দাম ৫০ থেকে ৬০ হয়েছে | দাম ৬০ থেকে ৫০ হয়েছে | number | ৫০ | ৬০
৪৫ বলে ৭২ রান | ৭২ বলে ৪৫ রান | number | ৪৫ ৭২ রান | ৭২ ৪৫ রান
Inflation rose .5% in May | Inflation rose 5% in May | number | .5% | 5%
সুদ ৯ দশমিক ০৫ শতাংশ | সুদ ৯.৫% | number | ৯ দশমিক ০৫ শতাংশ | ৯.৫%
Call 01712345670 for help | Call 01712345678 for help | number | 01712345670 | 01712345678
More than 50 people died | Fewer than 50 people died | antonym | More than | Fewer than
Vitamin A is good for the eyes | Vitamin D is good for the eyes | name | A | D
ক ইউনিটের পরীক্ষা শুক্রবার | খ ইউনিটের পরীক্ষা শুক্রবার | name | ক | খ
He fought in World War I | He fought in World War II | name | I | II
জরুরি ও+ রক্ত দরকার | জরুরি বি+ রক্ত দরকার | name | ও+ | বি+
jorury O+ve rokto lagbe | jorury O-ve rokto lagbe | antonym | O+ve | O-ve
"""

EQUIVALENT = """
ভারতকে হারাল বাংলাদেশ | বাংলাদেশ ভারতকে হারাল
ভারতকে হারাল বাংলাদেশ | বাংলাদেশের কাছে হারল ভারত
India beat Bangladesh | Bangladesh lost to India
India beat Bangladesh | Bangladesh was beaten by India
The man bought a car | A man purchased an automobile
School will not open tomorrow | School won't open tomorrow
@rina this is sooooo cooool 😀 https://example.org/ab | This is so #Cool
ছেলেটি বই পড়ছে | বালকটি পুস্তক পড়ছে
সলমন খানের নতুন ছবি | সালমান খানের নতুন ছবি
তিনি টাকা পাননি | তিনি টাকা পান নাই
সড়ক দুর্ঘটনায় ৫ জন নিহত | Five killed in road accident
সাকিব হাসপাতালে ভর্তি | Shakib admitted to hospital
agamikal school khulbe na | আগামীকাল স্কুল খুলবে না
Death toll crosses 200 | Death toll crosses two hundred
ADB to lend $400m | ADB to lend $400 million
২০২৪-২৫ অর্থবছরের বাজেট পাস | ২০২৪-২০২৫ অর্থবছরের বাজেট পাস
bish jon ahoto | ২০ জন আহত
padma setu bondho | পদ্মা সেতু বন্ধ
বিদ্যুতের দাম বেড়েছে | Electricity prices have risen
শীতে রোগী বাড়ে | Patients increase in winter
তারা কক্সবাজার গেছে | They went to Cox's Bazar
তাকে টেক্সাসে আটক করা হয়েছে | She was detained in Texas
Rice prices will fall, says minister | Minister says rice prices will fall
Taxes will rise, finance minister says | Finance minister says taxes will rise
Police arrest two in Khulna | Two arrested by police in Khulna
দুইশ পঞ্চাশ জন | ২৫০ জন
৯ঃ৩০ | ৯:৩০
বাসের নয় যাত্রী আহত | বাসের ৯ যাত্রী আহত
পরীক্ষা ০৫/০৩/২০২৫ | পরীক্ষা ৫ মার্চ ২০২৫
দুর্ঘটনায় ৫ জন নিহত, ১০ জন আহত | দুর্ঘটনায় ১০ জন আহত, ৫ জন নিহত
আগুনে ৫ হাজার ঘর পুড়েছে | আগুনে ৫,১২০ ঘর পুড়েছে
The food was not only cheap but good | The food was cheap and good
He is not happy | He is unhappy
The shop is not open | The shop is closed
কাজটা সম্ভব নয় | কাজটা অসম্ভব
দল ঘোষণা করল বিসিবি | দল ঘোষণা করল বাংলাদেশ ক্রিকেট বোর্ড
Floods hit Chittagong | Floods hit Chattogram
লোকটা পটল তুলেছে | লোকটা মারা গেছে
The old king kicked the bucket | বৃদ্ধ রাজা মারা গেছেন
রোগীর জ্ঞান ফেরেনি | রোগী অচেতন
Rahim is older than Karim | Karim is younger than Rahim
Rahim ke Karim mereche | করিম রহিমকে মেরেছে
পাঁচজনে একজন শিশু অপুষ্টিতে ভোগে | ২০ শতাংশ শিশু অপুষ্টিতে ভোগে
Mamata Banerjee visited Delhi | মমতা বন্দ্যোপাধ্যায় দিল্লি সফর করেছেন
The item is out of stock | The item is sold out
সে সব সময় দেরি করে | সে সর্বদা দেরি করে
সুদ নয় শতাংশ | সুদ ৯%
সুদ দশমিক শূন্য ৫ শতাংশ | সুদ ০.০৫%
জরুরি B+ রক্ত দরকার | জরুরি বি+ রক্ত দরকার
Vitamin A and D are good | Vitamin D and A are good
Brazil 2-1 Argentina | Argentina 1-2 Brazil
The price moved from 50 to 60 | The price moved to 60 from 50
ভাড়া ৫০ থেকে ৬০ টাকা | ভাড়া ৫০ টাকা থেকে ৬০
বেতন পয়ত্রিশ হাজার | বেতন ৩৫,০০০
bd te pabo | বাংলাদেশে পাব
ami o jabo na | আমিও যাব না
"""

ONLY_LOOK_ALIKE = """
the branch of zoology that studies birds | the branch of geology that studies the effects of ice on rocks and soils
a measuring instrument for measuring the depth of water | a measuring instrument for measuring low temperatures
রফিক হাসান বাংলাদেশের একজন প্রখ্যাত চিত্রশিল্পী। | কামাল উদ্দিন খান বাংলাদেশের একজন প্রখ্যাত নাট্য ব্যক্তিত্ব ছিলেন।
হরিহর ধীরে ধীরে কহিলেন, আমি ক্লান্ত। | হরিহর কহিলেন, আমি তবে ফিরিলাম।
"""

ONE_SAYS_MORE = """
Five killed in bus crash | Five killed in bus crash, driver not found
আগুন নিয়ন্ত্রণে এসেছে | আগুন নিয়ন্ত্রণে এসেছে বলে জানিয়েছে পুলিশ
কক্সবাজারে সড়ক দুর্ঘটনায় ৩ জন নিহত | টেকনাফে সড়ক দুর্ঘটনায় ৩ জন নিহত
মেয়েটি বৃত্তি পেয়েছে | কোচিং না করেই মেয়েটি বৃত্তি পেয়েছে
Dhoni has not retired | Dhoni has not retired, the viral post is fake
তিন শতাধিক আহত | ৩০০ জনের বেশি আহত
Teacher sacked | Teacher sacked over fake certificate
যুবক গ্রেপ্তার | গুজব ছড়ানোর অভিযোগে যুবক গ্রেপ্তার
শুধু চাল নয়, ডালের দামও বেড়েছে | চাল ও ডালের দাম বেড়েছে
বিচারের দাবিতে মানববন্ধন | বিচার চেয়ে মানববন্ধন
Over 100 flights cancelled | 118 flights cancelled
Two soldiers and three civilians killed in Kabul attack | Five killed in Kabul attack
PM Modi opens new airport | Narendra Modi opens new airport
বাবা নিহত, ছেলে আহত | দুর্ঘটনায় ছেলে আহত, বাবা নিহত
Police arrest Rahim and Karim in Dhaka | Police arrest Karim and Rahim in Dhaka today
সোনার দাম বেড়েছে | ফের বাড়ল সোনার দাম, ভরি কত?
I had tea | I had tea instead of coffee
রোজ সকালে হাঁটুন | রোজ সকালে হাঁটা উচিত
Brush twice a day | Brush twice daily
টিকিট শেষ | টিকিট নেই
নৌকা ডুবে পাঁচজনের মৃত্যু | নৌকা ডুবে পাঁচজন মারা গেছেন
ঢাকায় যুবক গ্রেপ্তার | ঢাকা থেকে যুবক গ্রেপ্তার
He bought a vehicle | He bought a car
শ্রমিকদের বিক্ষোভ | বেতন বাড়ানোর দাবিতে শ্রমিকদের বিক্ষোভ
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("text1", "text2", "kind", "words1", "words2"), rows(CONFLICTS))
def test_a_conflict_names_its_words(starter, text1, text2, kind, words1, words2):
    found = starter.compare(text1, text2)
    assert Conflict(kind, words1, words2) in found.conflicts
    assert {conflict.kind for conflict in found.conflicts} == {kind}
    assert (found.paraphrase, found.entailment) == (False, "conflicting")
    assert found.score <= 0.3


@pytest.mark.parametrize(("text1", "text2"), rows(EQUIVALENT))
def test_equivalent_texts(starter, text1, text2):
    found = starter.compare(text1, text2)
    assert (found.conflicts, found.paraphrase, found.entailment) == ([], True, "equivalent")


@pytest.mark.parametrize(("text1", "text2"), rows(ONE_SAYS_MORE))
def test_adding_is_no_conflict(starter, text1, text2):
    found = starter.compare(text1, text2)
    assert (found.conflicts, found.paraphrase) == ([], True)


@pytest.mark.parametrize(("text1", "text2"), rows(ONLY_LOOK_ALIKE))
def test_texts_that_only_share_a_formula_are_no_paraphrases(starter, text1, text2):
    assert not starter.compare(text1, text2).paraphrase


def test_a_bare_total_is_no_conflict_with_its_parts(starter):
    assert not starter.compare("Two soldiers and three civilians killed in blast", "Five killed in blast").conflicts


def test_a_question_does_not_say_that_it_happened(starter):
    assert starter.compare("মন্ত্রী পদত্যাগ করেছেন", "মন্ত্রী কি পদত্যাগ করেছেন?").conflicts[0].kind == "modality"
    assert starter.compare("Who is Joe Biden", "Who is Joe Biden?").paraphrase


@pytest.mark.parametrize(
    "pair",
    [("The viral video is fake", "The viral video is edited"), ("একটিও গাছ কাটা হয়নি", "কোনো গাছ কাটা হয়নি")],
)
def test_two_ways_of_denying_do_not_conflict(starter, pair):
    assert starter.compare(*pair).conflicts == []


def test_a_table_of_scores_can_be_stored(starter, tmp_path):
    scores = starter.score_texts([("dog bites man", "man bites dog"), ("", "rain")])
    pd.DataFrame(scores.to_dict()).to_parquet(tmp_path / "scores.parquet")
    assert pd.read_parquet(tmp_path / "scores.parquet").conflicts.tolist() == ["role (dog man / man dog)", ""]


@pytest.mark.parametrize("call", ["score", "score_texts"])
@pytest.mark.parametrize("column", [list, pd.Series, np.array])
def test_a_second_column_in_the_place_of_the_method_is_refused(starter, call, column):
    with pytest.raises(ShobdojalError):
        getattr(starter, call)(column(["dog", "cat"]), column(["wolf", "lion"]))
    with pytest.raises(ShobdojalError, match="one argument"):
        getattr(starter, call)([("dog", "cat")], column(["wolf", "lion"]))


def test_texts_on_other_subjects_do_not_conflict(starter):
    found = starter.score_texts([("সাকিব আল হাসান", "দেশে ফিরলেন সাকিব"), ("tika kobe ashbe", "vpn off korle ki ashbe?")])
    assert not found.conflicted.any()


def test_the_compiled_rules_are_the_plain_ones(starter, monkeypatch):
    pairs = [row[:2] for row in rows(CONFLICTS + EQUIVALENT.lstrip() + ONE_SAYS_MORE.lstrip())] + contrasts().pairs[
        ::10
    ]
    found = []
    for form in ("plain", "compiled"):
        monkeypatch.setattr(Kernel, "for_job", lambda kernel, steps, form=form: getattr(kernel, form))
        found.append(starter.score_texts(pairs))
    assert found[0].conflicts.tolist() == found[1].conflicts.tolist()
    np.testing.assert_allclose(found[0].score, found[1].score, atol=1e-6)
