"""Telling which columns hold the words or the texts."""

import logging
import re
import unicodedata
from collections.abc import Callable, Iterable
from statistics import fmean

from shobdojal.errors import ShobdojalError
from shobdojal.files.layout import PROSE, Content, columns_needed
from shobdojal.files.numbers import is_date, is_missing, is_number
from shobdojal.text.keys import language_of

log = logging.getLogger(__name__)

WORDS_OF_A_TEXT = 3  # On average. A column of shorter cells holds labels.
PART_OF_SPEECH = (
    "[nvarsj]|v[tib]|nn|jj|noun|verb|adj|adjective|adv|adverb|prep|preposition|pro|pron|pronoun|conj|conjunction"
    "|int|interj|interjection|article|phrase|abbr|বি|বিণ|ক্রি|বিশেষ্য|বিশেষণ|ক্রিয়া|সর্বনাম|অব্যয়"
)

_WORD = "word|term|lemma|concept|token|verb|noun|item|entity|শব্দ"
_TEXT = "text|sentence|sent|tweet|question|headline|string|phrase|বাক্য|লেখা"
_LANGUAGE = "bangla|bengali|bn|ben|english|en|eng|বাংলা|ইংরেজি|ইংরেজী"
_FIRST, _SECOND = "first|source|src|left|premise|প্রথম", "second|target|tgt|right|hypothesis|দ্বিতীয়"
_NUMBERED = re.compile(
    f"(?P<stem>(?:{_LANGUAGE})?(?:{_WORD}|{_TEXT})|[wstq](?=[12১২]))(?:(?P<first>[1১ax]|one)|[2২by]|two)(?:{_LANGUAGE})?"
    f"|(?:(?P<first_named>{_FIRST})|{_SECOND})(?P<stem_named>{_WORD}|{_TEXT})"
)
# Names for a column of words or texts; for one side of a pair; and for a column that holds neither.
_SUBJECT = re.compile(
    f"(?:{_LANGUAGE})?(?:{_WORD}|{_TEXT}|headword|form|translation|meaning|gloss|অর্থ|অনুবাদ)s?(?:{_LANGUAGE})?"
    f"|{_LANGUAGE}|content|comment|message|body|fulltext"
)
_SIDE = re.compile(f"{_FIRST}|{_SECOND}|original|paraphrase|reference|candidate|synonym|[abxy]")
_VAGUE = re.compile("claim|title|summary|verdict|শিরোনাম|দাবি|খবর|সূত্র")  # These show a header, and choose no column.
_OTHER = re.compile(
    r"(?:id|no|sl|index|pos|label|class|score|sim|similarity|rating|rater|gold|mean|human|status|notes?|remarks?"
    r"|topic|category|relation|date|timestamp|emailaddress|user|author|url|partofspeech|pronunciation|transliteration|romani[sz]ed"
    r"|ক্রমিক|স্কোর|মান|পদ|উচ্চারণ|তারিখ)\d*"
)


def plain_name(name: str) -> str:
    """A column's name without case, spaces and punctuation: "Word_1" and "word 1" are one name."""
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if unicodedata.category(c)[0] in "LMN")


def is_numbered_name(cell: str) -> bool:
    """Whether the cell is a name such as word1 or Sentence B, which data hardly holds. (q1 may be an id.)"""
    return 2 < len(cell) < 40 and _NUMBERED.fullmatch(plain_name(cell)) is not None


def is_language_name(cell: str) -> bool:
    return re.fullmatch(_LANGUAGE, plain_name(cell)) is not None


def is_text_name(cell: str) -> bool:
    return len(cell) < 40 and re.fullmatch(f"(?:{_TEXT})s?", plain_name(cell)) is not None


def is_column_name(cell: str) -> bool:
    """Whether the cell is a usual name for a column. Most of those are ordinary words too."""
    return len(cell) < 40 and any(
        names.fullmatch(plain_name(cell)) for names in (_NUMBERED, _SUBJECT, _SIDE, _OTHER, _VAGUE)
    )


def count_names(cells: Iterable[str]) -> int:
    """How many different usual names a row has."""
    return len(set(filter(is_column_name, cells)))


def is_plainly_header(cells: list[str]) -> bool:
    """Whether the row has several usual names and no sentence, as a row of texts hardly does."""
    return count_names(cells) > 1 and all(len(cell.split()) <= WORDS_OF_A_TEXT for cell in cells)


def is_numeric(cells: list[str]) -> bool:
    """Whether most of the cells that have a value are numbers, as in a column of ratings."""
    present = [cell for cell in cells if not is_missing(cell)]
    return sum(map(is_number, present)) > len(present) / 2


def cannot_be_words(cells: list[str]) -> bool:
    """Numbers or dates. Unlike in `is_numeric`, NA and 007 count as words."""
    filled = [cell for cell in cells if cell]
    return sum(is_date(cell) or (is_number(cell) and not re.match(r"0\d", cell)) for cell in filled) > len(filled) / 2


def bangla_share(cells: list[str]) -> float:
    return fmean([language_of(cell) == "bn" for cell in cells if cell] or [0])


def find_column(wanted: str, names: list[str], table: str) -> int:
    """The index of a column, given by its name in any letter case or by its number from 1."""
    for spell in (str, plain_name):
        found = [index for index, name in enumerate(names) if spell(name) == spell(wanted) != ""]
        if found:
            return found[0]
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    listed = ", ".join(f"{number} {name!r}" for number, name in enumerate(names[:20], 1))
    raise ShobdojalError(f"{table} has no column {wanted!r}; its columns are {listed}")


def pick_columns(names: list[str], columns: list[list[str]], content: Content, table: str) -> list[int]:
    """The word or text columns: by their names, or else by what their first cells hold."""
    count = columns_needed(content)
    if content in ("word-pairs", "text-pairs") and (pair := _numbered_pair(names, columns)):
        return pair
    candidates = list(range(len(columns)))

    def prefer(is_likely: Callable[[str, list[str]], object]) -> None:
        likely = [index for index in candidates if is_likely(names[index], columns[index])]
        if len(likely) >= count:
            candidates[:] = likely

    def prefer_wordy(is_exempt: Callable[[str], object]) -> None:
        if content in PROSE:
            least = sorted(_word_count(columns[index]) for index in candidates)[-count] / 2
            prefer(lambda name, cells: is_exempt(name) or _word_count(cells) >= least)

    prefer(lambda _, cells: not cannot_be_words(cells))
    prefer(lambda _, cells: any(map(plain_name, cells)))
    prefer(lambda name, _: not _OTHER.fullmatch(plain_name(name)))
    prefer(lambda _, cells: not _holds_ids(cells))
    prefer_wordy(lambda name: not _SIDE.fullmatch(plain_name(name)))  # A `source` is often just "Facebook".
    prefer(lambda name, _: _names_subject(name, content))
    prefer(lambda _, cells: not _holds_tags(cells))
    # Of a headline and a body, either may be meant.
    rivals = {index for index in candidates if _word_count(columns[index]) >= WORDS_OF_A_TEXT * len(columns[index]) > 0}
    prefer_wordy(lambda name: False)

    picked = _dictionary_columns(names, columns, candidates) if content == "dictionary" else candidates[:count]
    _refuse_stand_ins(names, columns, picked[:count], content, table)
    used = picked[:count] + [index for index in picked[count:] if any(columns[index])]
    if len(used) > count or {*candidates, *rivals} - set(picked):
        taken = ",".join(str(index + 1) for index in used)
        log.warning("%s: more than one choice of columns fits; took %s (`columns=` names others)", table, taken)
    # Entailment has a direction, so "second" before "first" is put right.
    return sorted(picked, key=lambda index: re.fullmatch(_SECOND, plain_name(names[index])) is not None)


def _names_subject(name: str, content: Content) -> bool:
    patterns = (_SUBJECT,) if content == "texts" else (_SUBJECT, _SIDE)
    return is_numbered_name(name) or any(pattern.fullmatch(plain_name(name)) for pattern in patterns)


def _refuse_stand_ins(
    names: list[str], columns: list[list[str]], picked: list[int], content: Content, table: str
) -> None:
    """Where a table has lost its words or texts, another column must not pass for them."""
    lacks = f"{table} lacks a column of {'texts' if content in PROSE else 'words'}"
    if content == "texts" and any(columns[picked[0]]) and not is_text_name(names[picked[0]]):
        for name, cells in zip(names, columns, strict=True):
            if is_text_name(name) and not any(cells):
                raise ShobdojalError(f"{lacks}: {name!r} is empty at the top. Name another column in `columns=`")
    for index in picked:
        cells, is_named_otherwise = columns[index], _OTHER.fullmatch(plain_name(names[index]))
        if is_named_otherwise and any(cells) and (cannot_be_words(cells) or _holds_ids(cells)):
            held = "numbers"
        elif (is_named_otherwise or content == "dictionary") and _holds_tags(cells):
            held = "parts of speech"
        else:
            continue
        raise ShobdojalError(f"{lacks}: column {index + 1} holds {held}. To use it all the same, name it in `columns=`")


def _numbered_pair(names: list[str], columns: list[list[str]]) -> list[int] | None:
    pairs: dict[str, dict[bool, int]] = {}
    for index, name in enumerate(names):
        if match := _NUMBERED.fullmatch(plain_name(name)):
            is_first = bool(match["first"] or match["first_named"])
            pairs.setdefault(match["stem"] or match["stem_named"], {}).setdefault(is_first, index)
    found = [[pair[True], pair[False]] for pair in pairs.values() if len(pair) == 2]
    # s1 and s2 may be two raters' scores.
    return next((pair for pair in found if len(names[pair[0]]) > 2 or not cannot_be_words(columns[pair[0]])), None)


def _word_count(cells: list[str]) -> int:
    return sum(len(cell.split()) for cell in cells)


def _holds_ids(cells: list[str]) -> bool:
    return all(" " not in cell and re.search(r"\d", cell) for cell in cells if cell)


def _holds_tags(cells: list[str]) -> bool:
    return sum(re.fullmatch(PART_OF_SPEECH, plain_name(cell)) is not None for cell in cells) > len(cells) / 2


def _dictionary_columns(names: list[str], columns: list[list[str]], candidates: list[int]) -> list[int]:
    """A column for each language, and any unnamed ones after them into which unquoted lists run."""
    firsts = {bangla_share(columns[index]) > 0.5: index for index in reversed(candidates)}
    picked = sorted(firsts.values()) if len(firsts) == 2 else candidates[:2]
    for index in range(picked[-1] + 1, len(columns)):
        cells = [cell for cell in columns[index] if cell]
        is_label = _holds_tags(cells) or cannot_be_words(cells) or len(set(cells)) <= len(cells) / 2 > 0
        if not is_label and (not names[index] or _SUBJECT.fullmatch(plain_name(names[index]).rstrip("123456789"))):
            picked.append(index)
    return picked
