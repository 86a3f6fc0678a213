"""Bangla-English dictionaries as people keep them: either language first, with lists, tags and definitions."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.files.columns import PART_OF_SPEECH
from shobdojal.files.layout import Layout
from shobdojal.files.tables import read_table
from shobdojal.loaders.catalogue import CATALOGUE, named_source
from shobdojal.loaders.reading import digest, read_file
from shobdojal.loaders.records import Source, Translation
from shobdojal.loaders.starter import starter_frequencies
from shobdojal.text.bangla.definitions import is_description
from shobdojal.text.bangla.legacy_fonts import is_converted, is_malformed, mended, with_visargas
from shobdojal.text.keys import language_of, standard_spelling

# MUSE was made by machine. Where the two BengaliDictionary files know both words of one of its pairs,
# they list this share of the pairs. A test measures it again.
MUSE_CONFIDENCE = 0.68

MAX_WORDS = 4  # A longer phrase is a definition.
MAX_PAIRS_A_ROW = 2000

_TAG = re.compile(rf"[(\[{{<] ?(?:{PART_OF_SPEECH})\.? ?[)\]}}>]", re.IGNORECASE)
_BARE_TAG = re.compile(r"(?<!\S)(?:n|v|vt|vi|adj|adv|prep|pron|conj|interj|বি|বিণ|ক্রি|অব্য)\.(?!\S)")
# As taggers write it, in shortage:NN, run/VBD, quick_JJ, dog#n and bank.n.01.
_GLUED_TAG = re.compile(
    r"(?<=\S)(?:[:/_](?:NNP?S?|JJ[RS]?|VB[DGNPZ]?|VM|RB[RS]?|PRP|NOUN|PROPN|VERB|ADJ|ADV)"
    rf"|[:#](?i:{PART_OF_SPEECH})|:(?:IN|DT|CC|CD|UH|MD)|\.[nvasr]\.\d\d)(?=$|[\s,;|])"
)
_QUOTED_LIST = re.compile(r"""\[["'](.*)["']\]""")  # From JSON or pandas.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SENSE_END = re.compile(r"[;|\n\t]|(?<=।)|(?<!\S)\d{1,2}[.)](?!\d)")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_ALTERNATIVES = re.compile(r" (?:বা|অথবা|কিংবা) |/")
_DOT_FOR_SPACE = re.compile(r"(?<=[a-z]{2})\.(?=[a-z]{2})")
_NOT_IN_WORDS = re.compile(r"[{}<>~#\\=*\x00-\x1f\x7f-\x9f]")
_LATIN_OR_DIGIT = re.compile("[a-zA-Z0-9À-ž]")
_UNTRANSLATED = re.compile("[a-z]{3}")  # In Bangla; capitals are letters and acronyms, as in ভিটামিন C.
_SCRIPT_CHANGE = re.compile("(?=[^a-zA-Z]*[\u0980-\u09ff])[^a-zA-Z]++(?=.)|[^\u0980-\u09ff]++(?=.)")
_EDGES = ' .।!?:=-–—>→"“”'


def load_dictionary(path: str | Path, layout: Layout | None = None) -> Source:
    """The translations, in the file's order. A word's language is told by its script."""
    path = Path(path)
    data = read_file(path)
    table = read_table(path, layout, "dictionary", data=data)
    source = named_source(path, "dictionary", digest(data))
    confidence = MUSE_CONFIDENCE if source.credit == CATALOGUE["muse"].credit else 1.0
    width = len(table.columns) if not (layout and layout.columns) else None
    for line, cells in table.numbered_rows():
        wanted = [cells[index] for index in table.picked] + (cells[width:] if width else [])
        pairs, faults = _entry(wanted)
        source.translations += [Translation(bangla, english, confidence) for bangla, english in pairs]
        for fault in faults:
            source.dropped.add(fault, f"{path.name}:{line}")
    if not source.translations:
        raise ShobdojalError(
            f"{path} has no row with a Bangla and an English word. Its Bangla must be Unicode, not Bijoy or "
            "romanised; `separator=` and `columns=` say where the words are"
        )
    source.translations = _mended(source.translations)
    return source


def _mended(translations: list[Translation]) -> list[Translation]:
    spellings = {entry.bangla: unicodedata.normalize("NFC", entry.bangla) for entry in translations}
    if not any(map(is_converted, spellings.values())):
        return translations
    zipfs = starter_frequencies()
    for given, phrase in spellings.items():
        spellings[given] = " ".join(mended(word, lambda form: zipfs.get(form, 0.0)) for word in phrase.split())
    return [entry._replace(bangla=spellings[entry.bangla]) for entry in translations]


def _entry(cells: list[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """A row's pairs, and a reason for each thing in it that is left out."""
    cells = [_without_asides(with_visargas(cell)) for cell in cells if cell]
    if len(cells) == 1 and (match := _SCRIPT_CHANGE.match(cells[0])):  # As in "দিন = day" or "ice cream আইসক্রিম".
        cells = [match[0], cells[0][match.end() :]]
    parallel = all("/" in cell for cell in cells)  # In "yes/no, হ্যাঁ/না" the slashes do not list synonyms.
    words: dict[str, list[str]] = {"bn": [], "en": []}
    faults = []
    for cell in cells:
        language = language_of(cell)
        for phrase, is_definition in _phrases(cell, split_slashes=not parallel):
            if is_definition:
                faults.append("definition in place of a word")
            elif not _is_word(phrase, language):
                faults.append("not a word")
            else:
                words[language].append(phrase)
    if len(words["bn"]) * len(words["en"]) > MAX_PAIRS_A_ROW:
        return [], [f"row with over {MAX_PAIRS_A_ROW} pairs"]
    pairs = [(bangla, _english_word(english, bangla)) for bangla, english in product(words["bn"], words["en"])]
    named = [(bangla, english) for bangla, english in pairs if not is_description(bangla, english.count(" ") + 1)]
    faults += ["definition in place of a word"] * (len(pairs) - len(named))
    return named, faults if named or faults else ["row without both languages"]


def _is_word(phrase: str, language: str) -> bool:
    if language_of(phrase) != language or _NOT_IN_WORDS.search(phrase) or not any(map(str.isalnum, phrase)):
        return False
    if language == "en":  # Which is all that is not Bangla, and so Hindi too.
        return _LATIN_OR_DIGIT.search(phrase) is not None
    return not (_UNTRANSLATED.search(phrase) or is_malformed(standard_spelling(phrase)))


def _without_asides(cell: str) -> str:
    """A part-of-speech tag ends a sense; any other bracket only explains."""
    if listed := _QUOTED_LIST.fullmatch(cell):
        cell = re.sub("""["'], ?["']""", ";", listed[1])
    return _ASIDE.sub(" ", _BARE_TAG.sub(";", _TAG.sub(";", _GLUED_TAG.sub("", cell))))


def _phrases(cell: str, split_slashes: bool) -> Iterator[tuple[str, bool]]:
    """Each item of the cell's list, and whether it is a definition."""
    for sense in _SENSE_END.split(cell):
        phrases = [" ".join(part.split()).replace(" - ", "-").strip(_EDGES) for part in _COMMA.split(sense)]
        long = sum(phrase.count(" ") >= MAX_WORDS for phrase in phrases)
        if long > 1 or (long and sense.rstrip().endswith(("।", "."))):
            yield sense, True  # These commas are a sentence's, and its short parts are no translations.
            continue
        for phrase in filter(None, phrases):
            options = [option.strip() for option in _ALTERNATIVES.split(phrase)] if split_slashes else [phrase]
            if len(options) > 1 and any(" " in option for option in options):
                yield phrase, True
            else:
                yield from ((option, option.count(" ") >= MAX_WORDS) for option in options if option)


def _english_word(english: str, bangla: str) -> str:
    if bangla.endswith(("া", "নো")):  # A Bangla verb, so "to go" is go.
        english = english.removeprefix("to ")
    return _DOT_FOR_SPACE.sub(" ", english)  # Some dictionaries write good.morning.
