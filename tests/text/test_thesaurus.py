import numpy as np

from shobdojal.text import thesaurus
from shobdojal.text.keys import word_key
from tools import make_thesaurus


def meanings(expression):
    return set(thesaurus.meanings_of(word_key(expression)))


def test_the_shipped_thesaurus_is_packed_from_the_lists():
    with np.load(thesaurus.THESAURUS_FILE) as shipped:
        for name, array in make_thesaurus.packed()._asdict().items():
            assert np.array_equal(shipped[name], array), "run python -m tools.make_thesaurus"


def test_an_idiom_shares_a_meaning_with_its_plain_word():
    assert meanings("তেল দেওয়া") & meanings("flatter")
    assert not meanings("তেল দেওয়া") & meanings("oil")


def test_a_meaning_is_beside_its_opposite():
    assert set(map(thesaurus.opposite_of, meanings("কৃপণ"))) & meanings("generous")


def test_an_expression_is_found_as_texts_have_it():
    assert {"lose his temper", "lose my temper", "lose temper"} <= make_thesaurus.forms("lose one's temper")
    assert "give nod" in make_thesaurus.forms("give the nod")
