"""The real Neo4j Browser, in Chromium."""

from urllib.parse import parse_qs, urlsplit

import pytest

import shobdojal
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.server.browser import MOST_NEIGHBOURS, browser_address
from shobdojal.server.cookbook import edits, recipes
from shobdojal.views.colours import NODE_COLOURS

NODES = """nodes => nodes.map(node => [
    node.__data__.propertyMap.name, node.querySelector('.b-outline').getAttribute('fill'), node.textContent.trim()])"""
SHOWN_PIXELS = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"


def sign_in(page, address, settings):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(address)
    page.get_by_test_id("password").fill(settings.password)
    page.get_by_test_id("connect").click()
    page.get_by_text("Shobdojal (শব্দজাল)").wait_for()


def browse(run, *words):
    done = run(
        "neo4j", "browse", *words, "--print", env={"SHOBDOJAL_GRAPH": shobdojal.open(None, "memory").graph.folder}
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_browse_draws_both_words_and_their_path_in_our_colours(page, run, use_neo4j):
    address = browse(run, "বাঘ", "সিংহের")
    assert use_neo4j.password not in address
    sign_in(page, address, use_neo4j)
    page.get_by_test_id("editor-Run").first.click()
    page.locator("g.node").first.wait_for()

    drawn = page.locator("g.node").evaluate_all(NODES)
    path = shobdojal.open(None, "memory").explain("বাঘ", "সিংহ", "wordnet").path
    fills = {name: fill for name, fill, _ in drawn}
    assert fills == {n.name: NODE_COLOURS[n.kind, n.lang].fill for n in path} | {"সিংহের": fills["সিংহ"]}
    assert not [caption for _, _, caption in drawn if "…" in caption or not caption]
    assert {path[0].name, path[-1].name} <= {caption for _, _, caption in drawn}
    assert page.locator("g.relationship").count() >= len(path) - 1


def test_a_word_stays_text_in_the_address_and_the_query(page, use_neo4j):
    word = 'R&D #1+%20; "x" \\u0022 \\ \' // <b>$y?arg=😀'
    sign_in(
        page, browser_address(use_neo4j, use_neo4j.http_port, recipes()["neighbourhood"].pasted(word=word)), use_neo4j
    )
    page.get_by_test_id("editor-Run").first.click()
    table = page.get_by_test_id("frame").first.locator("table")
    table.wait_for()
    assert word in table.inner_text()
    assert "unknown-word" in table.inner_text()


def test_the_guide_holds_every_query_and_a_picture_stays_readable(page, run, use_neo4j):
    sign_in(page, browse(run).replace("//127.0.0.1", "//localhost"), use_neo4j)
    # Browser deletes from a guide whatever looks like an event handler, such as ` one = 1`.
    listed = page.locator("a[data-populate]").evaluate_all("links => links.map(link => link.dataset.populate)")
    assert listed == [recipe.pasted() for recipe in recipes().values()]
    page.get_by_text(recipes()["neighbourhood"].title, exact=True).click()
    for heading in ("Reading a result", *(f"Correcting, {step} of 4" for step in range(1, 4))):
        page.get_by_test_id("nextSlide").first.click()
        page.get_by_role("heading", name=heading).wait_for()
    assert page.locator("pre.runnable").all_text_contents() == [edit.pasted() for edit in edits().values()]

    page.get_by_test_id("editor-Run").first.click()
    river = page.locator("g.node", has_text="n.01").filter(has_text="river").first
    river.wait_for()
    before = page.locator("g.node").count()
    assert river.locator("text").first.evaluate(SHOWN_PIXELS) >= 8
    river.dispatch_event("dblclick")
    page.wait_for_function(f"document.querySelectorAll('g.node').length > {before}")
    assert page.locator("g.node").count() <= before + MOST_NEIGHBOURS


@pytest.mark.parametrize(
    ("uri", "start", "dbms"),
    [
        ("bolt://localhost", "http://localhost:7474/browser/?", "bolt://ada@localhost"),
        ("neo4j+s://db.example:7688?policy=x", "https://db.example:7474/browser/?", "neo4j+s://ada@db.example:7688"),
        ("bolt://[::1]:7687", "http://[::1]:7474/browser/?", "bolt://ada@[::1]:7687"),
    ],
)
def test_the_address_of_another_server(uri, start, dbms):
    address = browser_address(Settings(uri, "ada", "secret"), 7474, "RETURN 1")
    assert address.startswith(start)
    assert parse_qs(urlsplit(address).query) == {"dbms": [dbms], "cmd": ["edit"], "arg": ["RETURN 1"]}
