"""What each route takes. A GET has these fields in its query, and a POST in a JSON body."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StrictInt

from shobdojal.queries.lexicon.related import WordRelation
from shobdojal.queries.texts.results import TextMethod
from shobdojal.queries.words.measures import Measure
from shobdojal.queries.words.request import PartOfSpeech, WordMethod
from shobdojal.service import settings
from shobdojal.text.keys import Language

WordField = Annotated[
    str, Field(max_length=settings.MAX_WORD_CHARACTERS, description="A word, or a synset's id or name")
]
TextField = Annotated[str, Field(max_length=settings.MAX_TEXT_CHARACTERS)]
Count = Annotated[int, Field(ge=1, le=settings.MAX_RESULTS)]
Ids = Annotated[list[StrictInt | str], Field(max_length=settings.MAX_TEXTS)]
# A row that is missing or too long gets a status, as in the library, and does not spoil its batch.
Rows = list[tuple[str | None, str | None]]


class RequestFields(BaseModel):
    model_config = ConfigDict(extra="forbid")  # A mistyped option must not give the default's answer.

    def options(self, *left_out: str) -> dict[str, Any]:
        """The fields as the library's keyword arguments."""
        return {name: value for name, value in self if name not in left_out}


class OneWord(RequestFields):
    word: WordField


class OneSynset(RequestFields):
    name: WordField


class SynsetsOf(OneWord):
    romanised: bool = False
    pos: PartOfSpeech | None = None


class WordEntry(OneWord):
    offensive: bool = False
    romanised: bool = False


class WordList(WordEntry):
    lang: Language | None = None


class RelatedTo(WordList):
    relation: WordRelation | None = None


class WordOptions(RequestFields):
    method: WordMethod | None = None
    measure: Measure | None = None
    pos: PartOfSpeech | None = None
    simulate_root: bool = False
    space: WordField | None = None
    romanised: bool = False


class TwoWords(WordOptions):
    word1: WordField
    word2: WordField


class NeighboursOf(WordOptions, WordList):
    k: Count = 10


class WordPairs(WordOptions):
    pairs: Rows = Field(max_length=settings.MAX_WORD_PAIRS)


class WordGrid(WordOptions):
    words1: list[WordField] = Field(max_length=settings.MAX_MATRIX_SIDE)
    words2: list[WordField] = Field(max_length=settings.MAX_MATRIX_SIDE)


class OneText(RequestFields):
    text: TextField


class Romanised(OneText):
    bijoy: bool = False


class TextOptions(RequestFields):
    method: TextMethod = "aligned"


class TwoTexts(TextOptions):
    text1: TextField
    text2: TextField


class TextPairs(TextOptions):
    pairs: Rows = Field(max_length=settings.MAX_TEXTS)


class ManyTexts(TextOptions):
    texts: list[str | None] = Field(max_length=settings.MAX_TEXTS)


class SearchOptions(RequestFields):
    index: WordField | None = Field(None, description="Its name, which may be left out if there is only one")
    k: Count = 10


class OneSearch(SearchOptions, OneText):
    pass


class ManySearches(SearchOptions):
    texts: list[TextField] = Field(max_length=settings.MAX_QUERIES)


class TextsToAdd(RequestFields):
    texts: list[TextField] = Field(max_length=settings.MAX_TEXTS)
    ids: Ids | None = None
    fields: list[dict[str, JsonValue]] | None = None
    replace: bool = False
    skip_copies: bool = False


class IdsToRemove(RequestFields):
    ids: Ids
