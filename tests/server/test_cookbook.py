import pytest

from shobdojal.errors import ShobdojalError
from shobdojal.server.cookbook import recipes
from tools.cookbook_page import PAGE, current_page


def test_the_docs_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == current_page(), "run `python -m tools.cookbook_page`"


@pytest.mark.parametrize("recipe", recipes().values(), ids=recipes())
def test_a_pasted_recipe_is_whole_and_survives_an_address(recipe):
    assert not [mark for mark in ("<<", "$", "&", "#", ";") if mark in recipe.pasted()]
    assert all(f"${name} AS {name}" in recipe.parameterised for name in recipe.examples)


def test_settings_default_to_the_example():
    assert recipes()["nearest-live"].parameters({"word": "dog"}) == {"word": "dog", "space": "labse", "top": 10}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"top": 3}, "also needs word"),
        ({"wrod": "dog"}, "no parameter wrod; it has word, top"),
        ({"word": "dog", "top": "3"}, "top must be like 3"),
    ],
)
def test_bad_parameters_are_named(given, message):
    with pytest.raises(ShobdojalError, match=message):
        recipes()["neighbourhood"].parameters(given)
