from shobdojal.queries.words.results import Explanation, Node, Part, Step, WordSenses
from shobdojal.views.colours import NODE_COLOURS
from shobdojal.views.path import write_path


def shown(page, explanation, folder):
    write_path(explanation, folder / "path.html")
    page.goto((folder / "path.html").as_uri())
    return page.inner_text("body")


def test_the_path_hangs_from_its_ancestor_in_browsers_colours(page, run, starter, tmp_path):
    file = tmp_path / "path.html"
    assert run("explain", "বাঘ", "সিংহ", "--method", "wordnet", "--html", file).returncode == 0
    page.goto(file.as_uri())
    explained = starter.explain("বাঘ", "সিংহ", "wordnet")
    left, right = (leg.locator("b").all_inner_texts() for leg in page.locator(".leg").all())
    assert [*reversed(left), page.inner_text("figure > .node b"), *right] == [node.name for node in explained.path]
    assert page.inner_text("figure > .node b") == explained.ancestor
    one, other = (leg.bounding_box() for leg in page.locator(".leg").all())
    assert (one["y"], one["width"]) == (other["y"], other["width"])
    assert page.locator(".edge.up").count() == len(explained.steps)
    fill = page.locator(".node.Word").first.evaluate("node => getComputedStyle(node).backgroundColor")
    assert fill == f"rgb{tuple(bytes.fromhex(NODE_COLOURS['Word', 'bn'].fill[1:]))}"


def test_every_kind_of_explanation_is_shown(page, starter, tmp_path):
    assert "Unknown: xqzzyx" in shown(page, starter.explain("dog", "xqzzyx"), tmp_path)
    text = shown(page, starter.explain("happy", "sad", "wordnet"), tmp_path)
    assert "No path" in text
    assert "happy.a.01" in text
    assert "*ROOT*" in shown(page, starter.explain("happy", "sad", simulate_root=True), tmp_path)
    assert "COSINE" in shown(page, starter.explain("নদী", "lake", "vector-cross"), tmp_path)
    hybrid = starter.explain("নদীগুলো", "সাগর", "hybrid")
    text = shown(page, hybrid, tmp_path)
    assert "read as নদী" in text
    assert page.locator("td small").all_inner_texts() == [part.meaning for part in hybrid.parts] != []


def test_markup_stays_text(page, tmp_path):
    word = '"><script>document.title = 1</script><img src=x>'
    node = Node("Synset", word, word, "en", [word], word)
    evidence = {"path": [node, node], "steps": [Step("SENSE", True, [word])], "parts": [Part(word, 1, 1, 1, word)]}
    explanation = Explanation(
        word, word, "hybrid", 1, "ok", form1=word, reading1=WordSenses([word], [word]), **evidence
    )
    assert shown(page, explanation, tmp_path).count(word) == 13
    assert page.locator("script, img").count() == 0
