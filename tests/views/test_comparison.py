from shobdojal.views.comparison import comparison_fragment


def test_the_page_marks_links_additions_and_conflicts(page, run, tmp_path):
    texts = "বাস দুর্ঘটনায় ১০ জন নিহত", "<b>ঢাকায় বাস দুর্ঘটনায় ১০ জন আহত"
    assert run("compare", *texts, "--html", tmp_path / "pair.html").returncode == 0
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto((tmp_path / "pair.html").as_uri())
    assert "The texts disagree." in page.inner_text("body")
    assert page.locator("blockquote .conflict").all_inner_texts() == ["নিহত rival", "আহত rival"]
    assert "ঢাকায়" in page.locator("blockquote .added").all_inner_texts()
    assert page.locator("blockquote .linked").all_inner_texts().count("বাস 1") == 2
    assert page.locator("blockquote b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_pair_without_a_score_says_why(starter):
    assert "no words" in comparison_fragment(starter.compare("", "নদী"))
