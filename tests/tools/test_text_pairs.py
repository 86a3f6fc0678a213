"""The pairs that judge the text model must be new to it."""

from itertools import chain

import pytest

from tools import text_pairs
from tools.search_sets import rows_of
from tools.text_collections import REWORDINGS


@pytest.mark.parametrize("name", ["fresh-claims.tsv", "fresh-contrasts.tsv", "twin-contrasts.tsv"])
def test_the_reported_contrasts_share_no_text_with_the_fitted_ones(name):
    judging = text_pairs.contrasts(text_pairs.WRITTEN.with_name(name)).pairs
    fitted = set(chain.from_iterable(text_pairs.contrasts().pairs + text_pairs.claims().pairs))
    assert judging and fitted
    fitted.update(text for row in rows_of(REWORDINGS) for text in row.values())
    assert fitted.isdisjoint(chain.from_iterable(judging))
