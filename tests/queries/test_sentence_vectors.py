import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import spearmanr

from shobdojal.graph import kernels
from shobdojal.queries.texts.embeddings import Embeddings
from shobdojal.queries.texts.vector_model import trained_model
from tools.search_sets import rows_of

WORDS = ["নদী", "river", "নদীতে", "the", "না", "১২", "Xqzv", "কুমিল্লায়", "comilla", "।", "🙂"]
TEXTS = st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), min_size=2, max_size=5)


def relatedness(net, one, other):
    return net.texts.prepare([one, other]).embeddings.relatedness(np.array([0]), np.array([1]))[0]


@settings(max_examples=40)
@given(TEXTS)
def test_relatedness_is_symmetric_and_the_same_in_any_batch(starter, texts):
    embeddings, rows = starter.texts.prepare(texts).embeddings, np.arange(len(texts))
    found = embeddings.relatedness(rows * 0, rows)
    assert ((found >= 0) & (found <= 1)).all()
    assert found.tolist() == embeddings.relatedness_to(0, embeddings, rows).tolist()
    assert embeddings.closeness(rows * 0, rows).tolist() == embeddings.closeness_to(0, embeddings, rows).tolist()
    assert found[1] == relatedness(starter, texts[1], texts[0])


def test_compiled_and_plain_sums_are_the_same(starter, monkeypatch):
    texts, found = [" ".join(WORDS[start:]) for start in range(8)], []
    for form in ("plain", "compiled"):
        monkeypatch.setattr(kernels.Kernel, "for_job", lambda self, steps, form=form: getattr(self, form))
        embeddings = starter.texts.prepare(texts).embeddings
        found.append((embeddings.vectors.tolist(), embeddings.relatedness(np.arange(7), np.arange(1, 8)).tolist()))
    assert found[0] == found[1]


def test_meaning_and_spelling_both_count(starter):
    assert relatedness(starter, "চালের দাম বেড়েছে", "Rice prices have gone up") > 0.5
    assert relatedness(starter, "চালের দাম বেড়েছে", "The train left on time") < 0.25
    assert relatedness(starter, "Xqzv Wrtk", "Xqzv Wrtk") == pytest.approx(1)
    assert relatedness(starter, "Thakurgaon", "ঠাকুরগাঁওয়ে") > relatedness(starter, "Thakurgaon", "পটুয়াখালীতে")


@pytest.mark.parametrize(
    ("text", "nearer", "farther"),
    [
        ("তারা গান শোনে", "They listen to songs", "We listen to songs"),
        ("দোকান কি খোলা?", "Is the shop open?", "The shop is open"),
        ("নৌকা ডুবেছে", "The boat sank", "The old boat sank near the bridge"),
    ],
)
def test_grammar_and_added_words_decide_between_close_texts(starter, text, nearer, farther):
    assert relatedness(starter, text, nearer) > relatedness(starter, text, farther) > 0.4


@settings(max_examples=20)
@given(TEXTS, TEXTS)
def test_joined_embeddings_are_as_related_as_those_made_together(starter, some, more):
    pieces = [(starter.texts.prepare(texts).embeddings, np.arange(1, len(texts))) for texts in (some, more)]
    joined, together = Embeddings.joined(pieces), starter.texts.prepare(some[1:] + more[1:]).embeddings
    rows = np.arange(len(joined.vectors))
    assert joined.relatedness(rows, rows[::-1]).tolist() == together.relatedness(rows, rows[::-1]).tolist()


def test_the_model_fits_the_starter_and_holds_its_figure(starter, data):
    assert trained_model().fits(starter.graph.spaces["labse"])
    rows = rows_of(data / "eval/stsb-dev.tsv")
    embeddings = starter.texts.prepare([row[side] for row in rows for side in ("text1", "text2")]).embeddings
    first = 2 * np.arange(len(rows))
    assert spearmanr(embeddings.relatedness(first, first + 1), [float(row["score"]) for row in rows])[0] > 0.81
