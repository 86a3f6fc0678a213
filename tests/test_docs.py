"""The manual's examples run, its links lead somewhere, and its generated parts are current."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.in_process import invoke
from tools import cli_page

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

# Commands that download, need a server or build a graph are only parsed here; their own tests run them.
ONLY_PARSED = ("fetch", "build", "neo4j", "cypher", "export", "train", "serve", "verify")

WORDS = ["নদী", "সাগর", "পাহাড়", "বই", "খাতা", "কলম", "মা", "বাবা", "ভাই", "ফুল", "ফল", "গাছ"]
WORD_PAIRS = list(zip(WORDS, WORDS[1:] + WORDS[:1], strict=True))
TEXT_PAIRS = [(f"আজ {a} দেখা গেল", f"আজ {b if row % 2 else a} দেখা গেছে") for row, (a, b) in enumerate(WORD_PAIRS)]


def table(header, rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in [header.split(), *rows])


SAMPLES = {
    "pairs.csv": table("word1 word2", WORD_PAIRS),
    "rated.csv": table(
        "word1 word2 r1 r2 r3 mine", [(*pair, n % 5, n % 4, n % 3, n % 5 + n % 2) for n, pair in enumerate(WORD_PAIRS)]
    ),
    "headlines.tsv": table("text1 text2", TEXT_PAIRS, "\t"),
    "headlines.txt": "".join(f"{first}\n{second}\n" for first, second in TEXT_PAIRS),
    "claims.csv": table("id text", [(f"c{row}", second) for row, (_, second) in enumerate(TEXT_PAIRS, 7)]),
    "comments.csv": table("user comment", [(1, "ami bhalo achi"), (2, "phone ta kothay")]),
    "labelled.csv": table("text1 text2 label", [(*pair, 1 - row % 2) for row, pair in enumerate(TEXT_PAIRS)]),
}
SAMPLES |= {
    "news.txt": SAMPLES["headlines.txt"],
    "new.csv": SAMPLES["claims.csv"],
    "headlines.csv": SAMPLES["claims.csv"],
}


def example_commands():
    """Each command, with the lines that are shown as its output."""
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    shown = dict(re.findall(r"^\$ shobdojal (.*)\n((?:(?!\$ |```).*\n)+)", text, re.MULTILINE))
    lines = re.findall(r"^(?:\$ | {4})?shobdojal ([a-z].*)$", text, re.MULTILINE)
    return [pytest.param(line, shown.get(line, ""), id=line) for line in sorted(set(lines)) if not line.endswith("\\")]


def without_figures(text):
    """The words of each line. Scores move a little with every refit, and tables are padded to fit them."""
    return [re.sub(r"-?\d+\.\d+|-{2,}", "", line).split() for line in text.splitlines()]


@pytest.fixture
def beside_samples(tmp_path, monkeypatch):
    for name, content in SAMPLES.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("line", "shown"), example_commands())
def test_example_commands(starter, beside_samples, line, shown):
    arguments = shlex.split(line, comments=True)
    if "archive" in arguments and "add" not in arguments:
        starter.index([text for text, _ in TEXT_PAIRS[:2]], ["c17", "c18"], "archive").close()
    done = invoke(*arguments, *["--help"] * (arguments[0] in ONLY_PARSED), graph=starter.graph.folder)
    assert done.returncode == 0, done.stderr
    if arguments[0] not in ONLY_PARSED and not set(arguments) & {"archive", *SAMPLES}:
        printed = without_figures(done.stdout + done.stderr)
        assert [words for words in without_figures(shown) if words not in [*printed, ["..."], []]] == []


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_python_examples(page, starter_folder, beside_samples, monkeypatch):
    monkeypatch.setenv("SHOBDOJAL_GRAPH", str(starter_folder))
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@every_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readmes_query_is_the_tested_recipe():
    query = re.search(r"```cypher\n(.*?)```", PAGES[0].read_text(encoding="utf-8"), re.DOTALL)[1]
    assert query in next(ROOT.glob("shobdojal/cypher/recipes/*-bare-similarity.cypher")).read_text(encoding="utf-8")


def test_the_command_reference_is_current():
    assert cli_page.PAGE.read_text(encoding="utf-8") == cli_page.page(), "run python -m tools.cli_page"
