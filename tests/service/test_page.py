"""Each of the page's jobs, in Chromium, by keyboard."""

import pytest

MARKUP = "<img src=x onerror=\"document.title='run'\"><b>bold</b>"


def ask(page, job, *values):
    page.get_by_role("link", name=job, exact=True).press("Enter")
    page.wait_for_url(lambda url: url.endswith("="))
    page.locator("input").first.focus()
    for place, value in enumerate(values):
        if place:
            page.keyboard.press("Tab")
        page.keyboard.insert_text(value)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return page.inner_text("main")


@pytest.mark.parametrize("width", [1366, 360])
def test_every_job(service, page, width):
    page.set_viewport_size({"width": width, "height": 768})
    page.goto(str(service.base_url))

    assert "defeat.n.01" in ask(page, "Look up", "হার")
    with page.expect_navigation():
        page.get_by_role("link", name="defeat.n.01").press("Enter")
    with page.expect_navigation():
        page.locator("dt:text('Is a kind of') + dd a").first.press("Enter")
    assert page.inner_text("h1") == "ending.n.04"

    assert "big_cat.n.01" in ask(page, "Two words", "বাঘ", "সিংহ")
    assert "role" in ask(page, "Two texts", "ভারতকে হারাল বাংলাদেশ", "বাংলাদেশকে হারাল ভারত")

    found = ask(page, "Search", "আগামীকাল স্কুল খুলবে")
    assert "conflicts" in page.locator("li").first.inner_text()
    assert "খুলবে না" in page.locator("li").first.inner_text()
    page.goto(page.url)
    assert page.inner_text("main") == found
    with page.expect_navigation():
        page.get_by_role("link", name="why").first.press("Enter")
    assert "negation" in page.inner_text("main")


def test_markup_stays_text(service, page):
    page.goto(str(service.base_url))
    for job, values in (("Look up", [MARKUP]), ("Two words", [MARKUP, MARKUP]), ("Two texts", [MARKUP, MARKUP])):
        assert "onerror" in ask(page, job, *values)
        assert page.locator("img, script").count() == 0
    found = ask(page, "Search", "rice prices rise")
    assert all(markup in found for markup in ("<script>", "<b>id</b>", "<i>news</i>"))
    assert page.locator("script, li b, li i").count() == 0


def test_a_fault_is_said_on_the_page(service):
    answer = service.get("/", params={"word1": "dog", "word2": "cat", "method": "mine"})
    assert (answer.status_code, "Unknown method" in answer.text) == (400, True)
