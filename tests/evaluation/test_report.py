import hashlib

import pytest

from shobdojal.evaluation.texts import evaluate_texts
from shobdojal.evaluation.words import evaluate_words

MARKUP = "<script>document.title='ran'</script><img src=x>"


@pytest.fixture
def opened(page, tmp_path):
    """Shows an evaluation's report, and checks that the page asked for nothing else and ran nothing."""
    report = tmp_path / "report.html"
    requests, faults = [], []
    page.route("**/*", lambda route: route.continue_() if route.request.url.startswith("file:") else route.abort())
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: faults.append(message.text))

    def opened(evaluation):
        evaluation.write_report(report)
        page.goto(report.as_uri())
        assert (requests, faults) == ([report.as_uri()], [])
        assert page.locator("script, img").count() == 0
        assert "nan" not in page.inner_text("body").lower().split()
        page.set_viewport_size({"width": 390, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.evaluate("[...document.querySelectorAll('.wide')].every(box => box.scrollWidth <= 390)")
        assert page.locator("figure").count() == page.locator("figcaption").count()
        return page

    return opened


def test_the_report_on_words(starter, saved, rater_rows, opened):
    header, *rows = rater_rows
    rows += [["রাষ্ট্র", "রাষ্ট্র", 1, 1, 1], ["<script>", "dog", 1, 1, 1]]
    path = saved([[*header[:4], "<b>R3</b>", MARKUP], *([*row, place] for place, row in enumerate(rows))])
    evaluation = evaluate_words(starter, path, gold=["3", "4", "5"], systems="6")
    page = opened(evaluation)
    text = page.inner_text("body")
    facts = (hashlib.sha256(path.read_bytes()).hexdigest(), starter.graph.hash, "WordNet 3.0 licence", "Fleiss' kappa")
    for expected in (*facts, f"{evaluation['wordnet']['pearson']:.3f}", MARKUP, "<b>R3</b>"):
        assert expected in text
    assert page.locator("svg").count() == 1 + 2 * len(evaluation.detailed)
    assert page.locator("svg text", has_text="<script> – dog").count() == 1
    assert "→" in page.locator(".worst tr", has_text="রাষ্ট্র").last.inner_text()

    # Shaped, the conjunct ষ্ট্র is one narrow cluster; unshaped, it is as wide as its three letters apart.
    label = page.locator("svg text[lang=bn]", has_text="রাষ্ট্র – রাষ্ট্র").first
    shaped, apart = label.evaluate(
        """label => ["ষ্ট্র", "ষটর"].map(text => { label.textContent = text; return label.getComputedTextLength() })"""
    )
    assert 0 < shaped < 0.6 * apart


def test_the_report_on_texts(starter, text_rows, opened):
    rows = [*text_rows[:16], (f"{MARKUP} স্কুল খুলবে", f"{MARKUP} স্কুল খুলবে না", 1)]
    page = opened(evaluate_texts(starter, rows, labels="classes"))
    assert page.locator("table.confusion").count() == 6
    missed = page.locator(".worst tr", has_text="স্কুল").first.inner_text()
    assert MARKUP in missed
    assert "negation" in missed
