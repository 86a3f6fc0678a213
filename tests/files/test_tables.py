"""The same table, saved in every way, is read as the same rows."""

import gzip
import io
import json
from itertools import chain

import openpyxl
import pytest

from shobdojal.errors import ShobdojalError
from shobdojal.files.layout import Layout
from shobdojal.files.tables import read_table

PAIRS = [["দিন", "রাত"], ["dog", "cat"]]


def read(text, content="word-pairs", name="pairs.txt", **layout):
    return read_table(name, Layout(**layout), content, data=text if isinstance(text, bytes) else text.encode())


def picked(table):
    return [[row[index] for index in table.picked] for row in table.rows()]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "দিন,রাত\ndog,cat\n",
        "দিন\tরাত\r\ndog\tcat",
        "দিন|রাত\rdog|cat\r",
        "দিন   রাত\n dog cat \n",
        "# two pairs of words\nদিন রাত 7.5\n# and one more\ndog cat 3\n",
        "দিন;রাত;7,5\ndog;cat;3,25\n",
        "দিন রাত 7,5\ndog cat 3,25\n",
        "দিন - রাত\ndog - cat\n",
        "sep=;\nদিন;রাত\ndog;cat\n",
        '"দিন", "রাত"\n dog , cat\n',
        "word1,word2\nদিন,রাত\n\n  \n,\ndog,cat\n,\n",
        "WORD 1 ,Word_2,\nদিন,রাত,\ndog,cat,\n",
        "w1,w2\nদিন,রাত\ndog,cat\n",
        "শব্দ ১,শব্দ ২\nদিন,রাত\ndog,cat\n",
        "note,word2,word1\nx,রাত,দিন\ny,cat,dog\n",
        "second,first\nরাত,দিন\ncat,dog\n",
        "দিন,রাত,#DIV/0!\ndog,cat,2\n",
        "id,left,right,gold\np1,দিন,রাত,1\np2,dog,cat,2\n",
        "1,দিন,রাত,7\n2,dog,cat,n/a\n",
        "N,দিন,রাত\nN,dog,cat\n",
        ",0,1\n0,দিন,রাত\n1,dog,cat\n",
        '"word1" "word2"\n"1" "দিন" "রাত"\n"2" "dog" "cat"\n',
        "Ratings,\n,\nদিন,রাত\ndog,cat\n",
        "Ratings, second round\nword1,word2\nদিন,রাত\ndog,cat\n",
        "Words,,Ratings\nword1,word2,mean\nদিন,রাত,1\ndog,cat,2\n",
        "# A test set\n# Word 1\tWord 2\tHuman (mean)\nদিন\tরাত\t1\n# checked, twice\ndog\tcat\t2\n",
        "| word1 | word2 |\n|---|:---:|\n| দিন | রাত |\n| dog | cat |\n",
        "#,word1,word2\n1,দিন,রাত\n2,dog,cat\n",
        "```csv\nদিন,রাত\ndog,cat\n```\n",
        "word1,word2,score\nদিন,রাত\ndog,cat,3,a note\n",
        '{"word1": "দিন", "word2": "রাত"}\n\n{"word2": "cat", "word1": "dog", "n": 1}\n',
        '["দিন", "রাত"]\n["dog", "cat"]\n',
        json.dumps([{"a": first, "b": second} for first, second in PAIRS], indent=1),
        "দিন,রাত\ndog,cat\n".encode("utf-8-sig"),
        "\ufeffদিন\tরাত\r\ndog\tcat\r\n".encode("utf-16-le"),
        "\ufeffদিন\tরাত\r\ndog\tcat\r\n".encode("utf-16-be"),
        workbook(Notes=[["Read me"]], Data=[[], [None, "Word1", "Word2"], *([None, *pair] for pair in PAIRS)]),
    ],
    ids=lambda text: ascii(text[:25]),
)
def test_every_way_of_saving_gives_the_same_pairs(text):
    assert picked(read(text)) == PAIRS


@pytest.mark.parametrize("first", ["null,NA", "007,nan", "#tag,dog", "dog,", "wordy,brief", "word,term,9.1", "a,dog"])
def test_an_odd_first_row_is_data(first):
    table = read(f"{first}\ndog,cat,1\nsun,moon,2\n")
    assert not table.has_header
    assert picked(table)[0] == first.split(",")[:2]


@pytest.mark.parametrize(
    "text", ["dog,cat\n7,sun\n", "dog,cat,x\n007,NA,y\nnull,007,z\n", "null,NA,\nNA,none,\n7,dog,x\n"]
)
def test_words_that_look_like_numbers_or_gaps_stay_words(text):
    assert picked(read(text)) == [line.split(",")[:2] for line in text.splitlines()]


def test_a_first_row_in_another_script_is_kept_and_reported(caplog):
    assert picked(read("dog,cat\n" + "দিন,রাত\n" * 9))[0] == ["dog", "cat"]
    assert "header=True" in caplog.text


def test_a_header_that_could_be_a_pair_is_reported_and_can_be_overruled(caplog):
    text = "source,target\ndog,cat\n"
    assert picked(read(text)) == [["dog", "cat"]]
    assert "header=False" in caplog.text
    assert picked(read(text, header=False)) == [["source", "target"], ["dog", "cat"]]


def test_skipped_lines_are_reported(caplog):
    assert picked(read("My list\ndog,cat\n# later\nsun,moon\n")) == [["dog", "cat"], ["sun", "moon"]]
    assert "above line 2" in caplog.text
    assert "1 comment" in caplog.text


def test_a_repeated_first_word_is_still_a_word_column():
    assert read("".join(f"dog,{word},seen by {word}\n" for word in ["cat", "cow", "hen"] * 20)).picked == [0, 1]


def test_columns_have_distinct_names_and_rows_their_lines():
    table = read('word1,word2,,x,x\n"ice\ncream",cake,1,2,3\n\nsun,moon\n')
    assert table.columns == ["word1", "word2", "column3", "x", "x_2"]
    assert list(table.numbered_rows()) == [(2, ["ice\ncream", "cake", "1", "2", "3"]), (5, ["sun", "moon", "", "", ""])]
    assert (table.column("WORD 2"), table.column("4")) == (1, 3)


def test_batches_equal_rows_where_odd_rows_lie_far_apart():
    text = "".join("dog,cat,1\n" * 30_000 + odd for odd in ['"ice\ncream",6",2\n', "# a, b, c\n", ",,\n", "sun\n"])
    columns = zip(*(batch.to_pydict().values() for batch in read(text).batches()), strict=True)
    rows = list(read(text).rows())
    assert list(map(list, zip(*map(chain.from_iterable, columns), strict=True))) == rows
    assert len(rows) == 120_002


def test_texts_are_preferred_to_their_topic_and_their_tagged_copies(caplog):
    row = "7\tCricket\twe won the match\tthe match was ours\twe/PRP won/VBD the/DT match/NN\n"
    assert read(row * 3, "text-pairs").picked == [2, 3]
    assert "took 3,4" in caplog.text


@pytest.mark.parametrize(
    ("header", "others", "content", "expected"),
    [
        ("title,source", "The Daily Star", "texts", [0]),
        ("claim,source,rating", "Facebook,false", "texts", [0]),
        ("post,comment", "nice", "texts", [1]),
        ("summary,text", "yes", "texts", [1]),
        ("claim,source,fact,reference", "Facebook,the rain has not come today,BMD", "text-pairs", [0, 2]),
        ("claim,url,our verdict", "example.org/a,the rain has not come today", "text-pairs", [0, 2]),
        ("source,target,gloss of it", "it rained in Dhaka today,a word for word gloss", "text-pairs", [0, 1]),
    ],
)
def test_a_column_that_says_where_a_text_is_from_is_no_text(header, others, content, expected):
    table = read(f"{header}\n" + f"heavy rain fell in Dhaka,{others}\n" * 3, content, "claims.csv")
    assert (table.has_header, table.picked) == (True, expected)


def test_options_settle_everything():
    data = "junk:junk:junk\nx:y:z\ncafé:1:thé\n".encode("cp1252")
    table = read(data, separator=":", skip=1, header=True, columns=("Z", "1"), encoding="cp1252")
    assert picked(table) == [["thé", "café"]]


def test_columns_given_by_name_find_their_header():
    assert picked(read("by us,in May\ncue,answer\ndog,cat\n", columns=("Answer", "cue"))) == [["cat", "dog"]]


def test_a_workbook_with_a_far_stray_cell_is_refused():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "dog"
    book.save(file := io.BytesIO())
    with pytest.raises(ShobdojalError, match="limit"):
        read(file.getvalue())


def test_a_workbook_gives_cells_as_shown():
    table = read(workbook(A=[["x", "y"]], B=[["007", True, 7, 0.1 + 0.2]]), sheet="b")
    assert list(table.rows()) == [["007", "TRUE", "7", "0.3"]]


TWEETS = [
    ["# 1 fan of the team", "#win we did it"],
    ['"it was never closed', 'he is 6" tall'],
    ["#হরতাল চলছে আজ", 'and this one ends so"'],
    ['"Go" he said', '"one more'],
]


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("rows", [TWEETS, TWEETS[::-1], TWEETS[1:2] * 3])
def test_hashtags_and_stray_quotes_are_text(rows, separator):
    assert picked(read("".join(separator.join(row) + "\n" for row in rows), "text-pairs")) == rows


@pytest.mark.parametrize("rows", [[['"a b', "c d"], ["e f", 'g h"']], [["a b", '"c d'], ["e f", 'g h"']]])
def test_stray_quotes_that_pair_up_do_not_join_rows_of_a_tsv(rows):
    assert picked(read("".join("\t".join(row) + "\n" for row in rows), "text-pairs")) == rows


def test_a_quoted_cell_that_could_be_two_rows_is_reported(caplog):
    text = 'text1,text2\na b,"c d\ne f,g h"\n'
    assert picked(read(text, "text-pairs")) == [["a b", "c d\ne f,g h"]]
    assert "line 2" in caplog.text
    assert picked(read(text, "text-pairs", quotes=False)) == [["a b", '"c d'], ["e f", 'g h"']]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("list.txt", ["#one, two", '"three, four"', "# five, six"]),
        ("list.txt", ["no, I did not", "the cat sat"]),
        ("list.csv", ["the dog ran, fast", "the cat sat, down"]),
    ],
)
def test_a_plain_list_of_texts_is_not_split(name, lines):
    assert picked(read("\n".join(lines), "texts", name)) == [[line] for line in lines]


@pytest.mark.parametrize(
    "text",
    ['id,text\n1,"one, two"\n', "7\tone, two\tgood\n", "text\none, two\n", '{"id": 1, "text": "one, two"}\n'],
)
def test_the_text_column_of_a_collection_is_found(text):
    assert picked(read(text, "texts")) == [["one, two"]]


@pytest.mark.parametrize(
    "text",
    [
        "```\nthe dog ran\nthe cat sat\n```\n",
        "```csv\nid,text\n1,the dog ran\n2,the cat sat\n```\n",
        'Our report\n""\ntext\nthe dog ran\nthe cat sat\n',
        "id, headline, desk\n1, the dog ran, home\n2, the cat sat, sport\n",
        "Values,,\nid,headline,desk\n1,the dog ran,home\n2,the cat sat,sport\n",
        "Story,,Paper\nid,headline,desk\n1,the dog ran,home\n2,the cat sat,sport\n",
        "তারিখ,শিরোনাম,পত্রিকা\n২০২৬-০৩-০৫,the dog ran,সমকাল\n২০২৬-০৩-০৬,the cat sat,সমকাল\n",
        workbook(Readme=[["Exported today"]], Data=[["text"], ["the dog ran"], ["the cat sat"]]),
    ],
    ids=[
        "fenced list",
        "fenced table",
        "title",
        "spaced",
        "two headers",
        "merged cells",
        "in Bangla",
        "sheet of notes",
    ],
)
def test_what_surrounds_a_collection_is_no_text(text):
    assert picked(read(text, "texts", "texts.csv")) == [["the dog ran"], ["the cat sat"]]


@pytest.mark.parametrize(
    "lines", [["dog", "text", "cat"], ["my quiz", "question", "who is it", "question"], ["a b", "```a``` is code"]]
)
def test_a_text_that_resembles_a_header_or_a_fence_is_kept(lines):
    assert picked(read("\n".join(lines), "texts")) == [[line] for line in lines]


def test_a_choice_between_two_columns_of_texts_is_told(caplog):
    assert picked(read("headline,body\nthe dog ran,the dog ran off with all the meat\n", "texts"))[0][0].endswith(
        "meat"
    )
    assert "more than one choice of columns" in caplog.text


def test_no_other_column_passes_for_an_empty_column_of_texts():
    text = "id,text,source\n1,,desk\n2,,wire\n"
    with pytest.raises(ShobdojalError, match="'text' is empty"):
        read(text, "texts")
    assert picked(read(text, "texts", columns="source")) == [["desk"], ["wire"]]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "is empty"),
        ("dog\ncat\nice cream\n", {}, "one column.*separator="),
        ("dog,cat;cow\nsun,moon;star\n", {}, "semicolon.*comma.*separator="),
        ("dog cat\nsun moon\nice cream cake\n", {}, "line 3: 3 cells.*quotes"),
        ("word1,word2,score\ndog,cat,7,5\n", {}, "line 2: 4 cells"),
        ("text1,text2\nyes, we did,we did\n", {"content": "text-pairs"}, "line 2: 3 cells"),
        ("word,score\ndog,7\n", {}, "lacks a column of words.*columns="),
        ("text,date\nit rained,2024-05-01\n", {"content": "text-pairs"}, "lacks a column of texts"),
        ("bangla,english,pos\nনদী,,n\nভালো,,adj\n", {"content": "dictionary"}, "column 3 holds parts of speech"),
        (gzip.compress(b"dog,cat\n", mtime=0), {}, "is compressed"),
        (json.dumps({"নদী": "river"}, indent=1), {}, "one JSON object"),
        ('{"word1":{"0":"dog"},"word2":{"0":"cat"}}', {}, "one JSON object"),
        ('{"columns":["text"],"index":[0],"data":[["it rained"]]}', {"content": "texts"}, "one JSON object"),
        ('{"word1": ["dog", "sun"], "word2": ["cat", "moon"]}', {}, "one JSON object"),
        ("dog,cat\n" * 30_000 + "a,b,c\n", {}, "line 30001: 3 cells"),
        ("café,thé\n".encode("cp1252"), {}, "not utf-8.*encoding="),
        ("dog,cat\n".encode("utf-16-le"), {}, "encoding=.utf-16-le"),
        ("dog,cat\n", {"encoding": "base64"}, "not a known text encoding"),
        ("word1,word2\n", {"columns": ("word1", "gloss")}, "no column 'gloss'.*2 'word2'"),
        ('{"a": "x", "b": "y"}\n{"a": \n', {}, "line 2: not valid JSON"),
        (workbook(A=PAIRS)[:900], {}, "not a workbook"),
        (workbook(A=PAIRS), {"sheet": "B"}, "no sheet 'B'"),
        ("x" * 20_000_000, {}, "over 10,000,000 characters"),
        ("x," * 20_000, {}, "limit is 16,384"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_refusal_names_the_cause(text, options, message):
    with pytest.raises(ShobdojalError, match=message):
        list(read(text, **options).rows())


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ShobdojalError, match=r"cannot read .*absent\.csv"):
        read_table(tmp_path / "absent.csv")


HEADLINES = [["c1", "School opens tomorrow, says the ministry", "5 March"], ["c2", "Rain falls in Dhaka", "6 March"]]
HEADLINE_ROWS = 'c1,"School opens tomorrow, says the ministry",5 March\nc2,Rain falls in Dhaka,6 March\n'


@pytest.mark.parametrize("name", ["news.csv", "news.txt"])
@pytest.mark.parametrize(
    "title",
    [
        "Daily headlines\nDhaka, 5 March 2026\n\n",
        "Daily headlines\nDhaka, 5 March 2026\n",
        "Daily headlines,,\nDate:,5 March,\n,,\n",
        "Desk,City,Dhaka\nWeek,Ten,2026\n\n",
    ],
)
def test_a_title_of_several_lines_above_texts(title, name):
    table = read(f"{title}id,text,date\n{HEADLINE_ROWS}", "texts", name)
    assert (table.columns, list(table.rows())) == (["id", "text", "date"], HEADLINES)


def test_a_title_of_several_rows_in_a_workbook():
    table = read(
        workbook(a=[["Daily headlines"], ["Date:", "5 March"], [], ["id", "text", "date"], *HEADLINES]), "texts"
    )
    assert (table.columns, list(table.rows())) == (["id", "text", "date"], HEADLINES)


@pytest.mark.parametrize("style", [{}, {"indent": 2}, {"separators": (",\n", ":")}])
def test_a_json_array_of_strings_has_a_text_in_each(style):
    texts = ["School opens tomorrow", 'He said "no", twice', "ঢাকায় বৃষ্টি হবে"]
    assert picked(read(json.dumps(texts, **style), "texts")) == [[text] for text in texts]


def test_a_text_that_starts_with_a_bracket_is_no_json():
    texts = ["[Video] School opens tomorrow", "[Live] Rain falls in Dhaka"]
    assert picked(read("\n".join(texts), "texts")) == [[text] for text in texts]


@pytest.mark.parametrize(
    ("text", "content", "count"),
    [("comment\nvalo\n---\nkhub valo\n-----\n", "texts", 4), ("word1,word2\nদিন,রাত\n---,---\n", "word-pairs", 2)],
)
def test_dashes_among_the_data_are_a_row(text, content, count):
    assert len(list(read(text, content, header=True).rows())) == count


def test_a_sign_that_belongs_to_a_name_stays():
    assert read("# of shares,word1,word2\n1,দিন,রাত\n").columns == ["# of shares", "word1", "word2"]


def test_a_long_id_in_a_workbook_keeps_its_digits():
    rows = [["id", "word1", "word2"], [1234567890123456, "dog", "cat"], [10158000000000000, "day", "night"]]
    assert [row[0] for row in read(workbook(Data=rows)).rows()] == ["1234567890123456", "10158000000000000"]
