"""Splitting Bangla and English text, tweets included, into tokens."""

import html
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from shobdojal.text.keys import INVISIBLES, word_key
from shobdojal.text.patterns import lazy_pattern

Kind = Literal["word", "number", "mention", "link", "emoji", "pause"]

# `\w` leaves out combining marks, and so would split a Bangla word at every vowel sign.
_BANGLA = "\u0980-\u09e3\u09f0\u09f1"
_OTHER = r"(?:[^\W\d_\u0980-\u09ff]|[\u0300-\u036f\u0900-\u0963])"
_WORD = (
    rf"[{_BANGLA}](?:[{INVISIBLES}]*+['’]?[{_BANGLA}]|\u200d++)*+"
    rf"|(?:[A-Za-z]\.){{2,}}|{_OTHER}(?:{_OTHER}|[0-9]|['’\u00ad]{_OTHER})*"
)
_TOKEN = lazy_pattern(
    rf"(?P<mention>@[\w{_BANGLA}]+)"
    rf"|(?P<hashtag>#[\w{_BANGLA}\u200c\u200d]+)"
    rf"|(?P<number>(?:(?<![^(])\.\d+|(?:(?<![\w{_BANGLA}])[-−])?\d+(?:,\d{{2,3}}(?!\d))*(?:[.:]\d+)?)"
    rf"(?:%|[{_BANGLA}]+|[A-Za-z]+)?)"
    rf"|(?P<word>{_WORD})"
    r"|(?P<emoji>[\u2600-\u27bf\u2b50\U0001f1e6-\U0001f3fa\U0001f400-\U0001faff])"
    r"|(?P<pause>[.,;:!?|।॥৷…—–]+)"
)
BANGLA_WORD = lazy_pattern(f"[{_BANGLA}]+")  # Such a run of text is always one token.
_HUMP = lazy_pattern("(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")
_REPEAT = lazy_pattern(r"(.)\1")
_STRETCHED_LETTER = lazy_pattern(r"(\D)\1{3,}")
_STRETCHED_SIGN = lazy_pattern("([\u0981-\u0983\u09be-\u09cd])\\1+")
_MAYBE_ADDRESS_OR_FACE = lazy_pattern(r"(?i)https?:|www\.|\.[a-z]{2,13}/|[a-z0-9]@[a-z0-9]|^[:;=]-?[dp]$|^</?3$")
# A link is ASCII, holds brackets only in pairs, and leaves closing punctuation to its sentence.
_IN_LINK = r"[^\x00- ()<>{}\[\]\x7f-\U0010ffff]"
HOST_BEFORE_A_PATH = r"\b[a-z0-9][a-z0-9.-]{0,250}\.[a-z]{2,13}(?=/)"
_ADDRESS_OR_FACE = lazy_pattern(
    rf"(?ai)(?P<link>(?:https?:|\bwww\.|{HOST_BEFORE_A_PATH})"
    rf"(?:{_IN_LINK}|\({_IN_LINK}*+\))+(?<![`!;:'\".,?])"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]++(?:\.[\w-]++)+)"
    r"|(?P<emoji>[:;=]-?[dp]$|</?3$)"
)
_VISARGA_AS_COLON = lazy_pattern(r"(?<=\d)ঃ(?=\d)")
_ENTITY = lazy_pattern(r"&#?\w{1,10};")


class Token(NamedTuple):
    text: str  # As typed.
    key: str
    kind: Kind  # A pause is punctuation that ends a clause; other punctuation gives no token.


def tokens(text: str) -> list[Token]:
    """The text's tokens in order. A hashtag gives the words that it is made of.

    >>> [(token.key, token.kind) for token in tokens("@Rina ৫টি #GoodNews।")]
    [('@rina', 'mention'), ('৫টি', 'number'), ('good', 'word'), ('news', 'word'), ('।', 'pause')]
    """
    return [token for chunk in text.split() for token in chunk_tokens(chunk)]


def words(text: str) -> list[str]:
    """The keys of the text's words, without numbers, mentions, links, emoji and punctuation.

    >>> words("বাংলা ভাষা।")
    ['বাংলা', 'ভাষা']
    """
    return [token.key for chunk in text.split() for token in chunk_tokens(chunk) if token.kind == "word"]


@lru_cache(maxsize=1 << 16)
def chunk_tokens(chunk: str) -> tuple[Token, ...]:
    """The tokens of a run of text without spaces."""
    chunk = _VISARGA_AS_COLON.sub(":", _ENTITY.sub(lambda entity: html.unescape(entity[0]), chunk))
    if ":" in chunk and not chunk.isascii():
        from shobdojal.text.bangla.spelling import with_visargas

        chunk = with_visargas(chunk)
    return tuple(_with_addresses(chunk) if _MAYBE_ADDRESS_OR_FACE.search(chunk) else _plain(chunk))


def _with_addresses(chunk: str) -> Iterator[Token]:
    end = 0
    for match in _ADDRESS_OR_FACE.finditer(chunk):
        yield from _plain(chunk[end : match.start()])
        text, end = match[0], match.end()
        yield Token(text, text, "link") if match["link"] else Token(text, text.lower(), "emoji")
    yield from _plain(chunk[end:])


def _plain(chunk: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(chunk):
        text, kind = match[0], match.lastgroup
        if kind == "hashtag":
            yield from _plain(_HUMP.sub(" ", text[1:]))
        else:
            yield Token(text, token_key(text), cast(Kind, kind))


def token_key(text: str) -> str:
    """As in NLTK, three of a letter stand for any more: only a vocabulary can tell "cool" from "col"."""
    key = word_key(text)
    return _STRETCHED_LETTER.sub(r"\1\1\1", _STRETCHED_SIGN.sub(r"\1", key)) if _REPEAT.search(key) else key
