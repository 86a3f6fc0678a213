import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import spearmanr

from shobdojal.graph import kernels
from shobdojal.queries.texts.vector_model import trained_model
from tools.search_sets import rows_of

WORDS = ["নদী", "river", "নদীতে", "the", "না", "১২", "Xqzv", "কুমিল্লায়", "comilla", "।", "🙂"]
TEXTS = st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), min_size=2, max_size=5)


def closeness(net, one, other):
    return net.texts.prepare([one, other]).embeddings.closeness(np.array([0]), np.array([1]))[0]


@settings(max_examples=40)
@given(TEXTS)
def test_closeness_is_symmetric_and_the_same_in_any_batch(starter, texts):
    embeddings, rows = starter.texts.prepare(texts).embeddings, np.arange(len(texts))
    found = embeddings.closeness(rows * 0, rows)
    assert ((found >= 0) & (found <= 1)).all()
    assert found.tolist() == embeddings.closeness_to(0, embeddings, rows).tolist()
    assert found[1] == closeness(starter, texts[1], texts[0])


def test_compiled_and_plain_sums_are_the_same(starter, monkeypatch):
    texts, found = [" ".join(WORDS[start:]) for start in range(8)], []
    for form in ("plain", "compiled"):
        monkeypatch.setattr(kernels.Kernel, "for_job", lambda self, steps, form=form: getattr(self, form))
        embeddings = starter.texts.prepare(texts).embeddings
        found.append((embeddings.vectors.tolist(), embeddings.closeness(np.arange(7), np.arange(1, 8)).tolist()))
    assert found[0] == found[1]


def test_meaning_and_spelling_both_count(starter):
    assert closeness(starter, "চালের দাম বেড়েছে", "Rice prices have gone up") > 0.5
    assert closeness(starter, "চালের দাম বেড়েছে", "The train left on time") < 0.25
    assert closeness(starter, "Xqzv Wrtk", "Xqzv Wrtk") == pytest.approx(1)
    assert closeness(starter, "Thakurgaon", "ঠাকুরগাঁওয়ে") > closeness(starter, "Thakurgaon", "পটুয়াখালীতে")


def test_the_model_fits_the_starter_and_holds_its_figure(starter, data):
    assert trained_model().fits(starter.graph.spaces["labse"])
    rows = rows_of(data / "eval/stsb-dev.tsv")
    embeddings = starter.texts.prepare([row[side] for row in rows for side in ("text1", "text2")]).embeddings
    first = 2 * np.arange(len(rows))
    assert spearmanr(embeddings.closeness(first, first + 1), [float(row["score"]) for row in rows])[0] > 0.81
