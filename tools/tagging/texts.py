"""The tagged texts that the tagger is fitted on and measured by, in one form."""

import lzma
import re
import zipfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from shobdojal.network import Network
from shobdojal.queries.lexicon.tagging.sentences import sentences
from shobdojal.text.keys import word_key
from shobdojal.text.stopwords import BANGLA_NEGATIONS, keys_of
from shobdojal.text.tokens import words
from tools.search_sets import rows_of
from tools.text_collections import REWORDINGS, corpus, digest, encyclopedia, texts_of
from tools.text_pairs import headlines

FOLDS = 5
MODERN_WEIGHT = 2.0
TRANSLATED = ("ntrex128", "sipc-dev", "tatoeba-train")

# The classes that a label may stand for. The first is the one that a measurement expects.
KHARAGPUR = {
    "n": "NC",
    "name": "NP",
    "v": "VM NV LC LV",
    "aux": "VAUX",
    "a": "JJ JQ",
    "r": "AMN ALC DEGREE",
    "r v": "NEGATION",
    "pron": "PPR PRL PRF PRC",
    "pron r": "PWH",
    "det": "DAB DWH DRL",
    "postp": "PP",
    "postp r n": "NST",
    "conj": "CCD",
    "conj r": "CSB",
    "part": "CX",
    "part n": "CCL",
    "interj": "CIN",
}
RELABELLED = dict.fromkeys(BANGLA_NEGATIONS, "NEGATION") | dict.fromkeys(keys_of("খুব খুবই বেশ অতি অত্যন্ত প্রায়"), "DEGREE")
BANLEMMA = {
    "n name": "noun",
    "v aux": "verb",
    "a det": "adjective",
    "r part": "adverb",
    "pron det": "pronoun",
    "postp": "postposition",
    "conj part interj": "others",
}
ICON = {
    "n name": "N_NN G_N N_NNP",
    "v aux": "V_VM G_V",
    "a det": "JJ G_J",
    "r": "RB_AMN G_R",
    "postp conj part": "PSP",
    "det pron": "DT PR_PRP G_PRP",
    "conj": "CC",
    "interj": "RP_INJ",
}
MODEL_LABELS = {
    "n name": "n",
    "name n": "name",
    "v aux": "v",
    "a det": "a",
    "det pron": "det",
    "postp r n": "postp",
    "part interj": "part",
} | {tag: tag for tag in ("r", "pron", "conj")}
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}"}
ALL_WORDS = {"n name": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}


class Mark(NamedTuple):
    """What is known of one stretch of a text."""

    start: int
    end: int
    tags: tuple[str, ...]
    label: str = ""
    lemma: str = ""
    synsets: frozenset[str] = frozenset()


class Marked(NamedTuple):
    text: str
    marks: list[Mark]
    fold: int
    weight: float = 1.0


def tags_by_label(table: dict[str, str]) -> dict[str, tuple[str, ...]]:
    return {label: tuple(tags.split()) for tags, labels in table.items() for label in labels.split()}


def _marked(tagged: list[list[tuple[str, str]]], table: dict[str, str], weight: float = 1.0) -> list[Marked]:
    """Folds are runs of sentences, so that a document seldom lies in two."""
    tags, texts = tags_by_label(table), []
    for number, sentence in enumerate(tagged):
        ends = accumulate(len(token) + 1 for token, _ in sentence)
        marks = [
            Mark(end - 1 - len(token), end - 1, tags[label], label)
            for (token, label), end in zip(sentence, ends, strict=True)
            if label in tags
        ]
        texts.append(Marked(" ".join(token for token, _ in sentence), marks, number * FOLDS // len(tagged), weight))
    return texts


def kharagpur(data: Path) -> list[Marked]:
    """As in WordNet, a quantifier is an adjective, a word of degree an adverb, and a negation an adverb or a verb."""
    groups = groupby(rows_of(data / "eval/pos-iitkgp.tsv"), lambda row: row["sentence"])
    tagged = [
        [(row["token"], RELABELLED.get(word_key(row["token"]), row["tag"])) for row in rows] for _, rows in groups
    ]
    return _marked(tagged, KHARAGPUR)


def banlemma(data: Path) -> list[Marked]:
    tagged: list[list[tuple[str, str]]] = [[]]
    for row in rows_of(data / "eval/banlemma-dev.tsv"):
        tagged[-1].append((row["form"], row["pos"]))
        if row["form"] in "।?!":
            tagged.append([])
    return _marked(tagged, BANLEMMA, 2.0)


def modern_tags(data: Path) -> dict[str, list[Marked]]:
    """Words of news, Wikipedia and everyday sentences, chosen at `random` or for being `hard`. Model-labelled."""
    written = (row[column] for row in rows_of(REWORDINGS) for column in ("text1", "bn2"))
    pool = (*corpus(data, "news_ccby"), *encyclopedia(data), *texts_of(headlines(data)), *written)
    known, tags, found = {digest(text): text for text in pool}, tags_by_label(MODEL_LABELS), defaultdict(list)
    for number, row in enumerate(rows_of(Path(__file__).with_name("bangla-tags.tsv"))):
        places = (each.split(":") for each in row["tags"].split())
        marks = [Mark(int(start), int(end), tags[label], label) for start, end, label in places]
        found[row["chosen"]].append(Marked(known[row["text"]], marks, number % FOLDS, MODERN_WEIGHT))
    return found


def homographs() -> list[Marked]:
    """Model-written sentences for each reading of a form such as কর, since running text has few of the rarer one."""
    tags, texts = tags_by_label(MODEL_LABELS), []
    for number, row in enumerate(rows_of(Path(__file__).with_name("homographs.tsv"))):
        before, word, after = re.split(r"[][]", row["text"])
        mark = Mark(len(before), len(before + word), tags[row["tag"]], row["tag"])
        texts.append(Marked(before + word + after, [mark], number % FOLDS, MODERN_WEIGHT))
    return texts


def icon_english(data: Path) -> list[Marked]:
    groups = groupby(rows_of(data / "roman/icon-codemixed.tsv"), lambda row: (row["source"], row["sentence"]))
    tagged = [rows for rows in (list(rows) for _, rows in groups) if all(row["lang"] != "bn" for row in rows)]
    return _marked([[(row["token"], row["pos"]) for row in rows] for rows in tagged], ICON, 0.5)


@cache
def _wordnet_file(data: Path, name: str) -> list[str]:
    with zipfile.ZipFile(data / "nltk_data/corpora/wordnet.zip") as archive:
        return archive.read(f"wordnet/{name}").decode().splitlines()


@cache
def synset_ids(data: Path) -> dict[str, str]:
    """By sense key."""
    lines = map(str.split, _wordnet_file(data, "index.sense"))
    return {key: f"en-{offset}-{'nvara'[int(key.split('%')[1][0]) - 1]}" for key, offset, *_ in lines}


def running_text(tokens: list[str]) -> tuple[str, list[tuple[int, int]]]:
    """The text that a treebank's tokens were cut from, and where each stands in it."""
    text, spans = "", []
    for token in tokens:
        token = BRACKETS.get(token, token)
        text += ("" if re.match(r"n't|'[a-z]{1,2}$", token) else " ") + token.replace("_", " ")
        spans.append((len(text) - len(token), len(text)))
    return text, spans


def all_words(data: Path) -> list[Marked]:
    """Senseval-3 and SemEval-2007, written back as running text."""
    ids = synset_ids(data)
    by_sentence = defaultdict(list)
    for name in ("senseval3", "semeval2007"):
        for row in rows_of(data / f"eval/wsd-{name}.tsv"):
            by_sentence[name, row["id"].rpartition(".")[0]].append(row)
    tags, texts = tags_by_label(ALL_WORDS), []
    for number, rows in enumerate(by_sentence.values()):
        text, spans = running_text(rows[0]["sentence"].split(" "))
        marks = [
            Mark(
                *spans[int(row["index"])],
                tags[row["pos"]],
                row["pos"],
                row["lemma"],
                frozenset(ids[key] for key in re.split("[ ;,|]", row["sense_keys"])),
            )
            for row in rows
        ]
        texts.append(Marked(text, marks, number * FOLDS // len(by_sentence)))
    return texts


def wordnet_entries(data: Path) -> Iterator[tuple[str, list[str], str]]:
    """Each synset's id, its lemmas, and its gloss with the examples."""
    for pos, name in zip("nvar", ("noun", "verb", "adj", "adv"), strict=True):
        for line in _wordnet_file(data, f"data.{name}"):
            if not line.startswith(" "):
                offset, _, _, size, *rest = line.split()
                lemmas = [lemma.lower().split("(")[0] for lemma in rest[: 2 * int(size, 16) : 2]]
                yield f"en-{offset}-{pos}", lemmas, line.partition("|")[2]


def wordnet_examples(data: Path) -> list[Marked]:
    """WordNet's example sentences, each marked at the word that it illustrates. They are in no fold.

    Every sense has about as many examples, so each counts by how common its sense is.
    """
    lines = map(str.split, _wordnet_file(data, "index.sense"))
    uses = {(key.split("%")[0], synset_ids(data)[key]): int(count) for key, *_, count in lines}
    texts = []
    for synset, lemmas, gloss in wordnet_entries(data):
        tags, scale = (("n", "name"), 1.0) if synset[-1] == "n" else ((synset[-1],), 0.4)  # Most nouns have none.
        for example in (examples := re.findall(r'"([^"]+)"', gloss)):
            for word in re.finditer(r"[A-Za-z']+", example):
                form = word[0].lower()
                stems = {form, *(form.removesuffix(end) + e for end in ("s", "es", "ed", "ing") for e in ("", "e"))}
                if lemma := next((lemma for lemma in lemmas if lemma in stems), None):
                    weight = scale * min((0.2 + uses.get((lemma, synset), 0)) / len(examples) / 5, 4)
                    texts.append(Marked(example, [Mark(*word.span(), tags, synsets=frozenset({synset}))], -1, weight))
                    break
    return texts


def _placed_keys(text: str) -> list[tuple[int, int, str]]:
    """The start, end and key of each token."""
    tokens = (token for sentence in sentences(text) for token in zip(*sentence[:3], strict=True))
    return [(start, start + len(typed), key) for start, typed, key in tokens]


def token_at(starts: Sequence[int], mark: Mark) -> int | None:
    """The place of the last token that starts within the mark."""
    place = bisect_right(starts, mark.end - 1) - 1
    return place if place >= 0 and starts[place] >= mark.start else None


def translated(data: Path, net: Network) -> list[Marked]:
    """Bangla sentences, each word marked with those of its senses whose English words are in the translation."""
    texts, english_words = [], cache(lambda synset: {word.lower() for word in synset.lemmas("en")})
    synsets_of = cache(net.synsets)
    for name in TRANSLATED:
        for row in rows_of(data / f"parallel/{name}.tsv"):
            text = row.pop("text1")
            forms = words(" ".join(filter(None, row.values())))
            english = {*forms, *(net.lexicon.analyse(form).lemma for form in forms)}
            marks = [
                Mark(start, end, (), synsets=frozenset(s.id for s in synsets_of(key) if english_words(s) & english))
                for start, end, key in _placed_keys(text)
                if not key.isascii()
            ]
            texts.append(Marked(text, [mark for mark in marks if mark.synsets], -1))
    return texts


def word_in_context(data: Path) -> list[Marked]:
    """BanglaWiC. It does not say where its word stands, so that is taken to be the first that begins as it does."""
    texts = []
    for row in rows_of(data / "eval/banglawic-dev.tsv"):
        lemma = word_key(row["lemma"])
        tokens = _placed_keys(row["sentence"])
        start, end, *_ = next(token for stem in (lemma, lemma[:-1]) for token in tokens if token[2].startswith(stem))
        texts.append(Marked(row["sentence"], [Mark(start, end, (), row["sense_id"], lemma)], -1))
    return texts


def bangla_senses(data: Path) -> list[Marked]:
    """Random words of running text to which the tagger gave a synset, with all that fit. Model-labelled."""
    texts: list[Marked] = []
    for name, rows in groupby(rows_of(Path(__file__).with_name("bangla-senses.tsv")), lambda row: row["corpus"]):
        with lzma.open(data / f"corpus/{name}.txt.xz", "rt", encoding="utf-8") as file:
            lines = file.read().split("\n")
        for row in rows:
            mark = Mark(int(row["start"]), int(row["end"]), (), synsets=frozenset(row["synsets"].split()))
            texts.append(Marked(lines[int(row["line"]) - 1], [mark], len(texts) % FOLDS))
    return texts
