"""What holds whatever the method."""

import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal import ShobdojalError
from shobdojal.graph import kernels
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.request import METHODS

REQUESTS = [{"method": method} for method in ("hybrid", "vector", "vector-cross")] + [
    {"method": method, "measure": measure, "simulate_root": root}
    for method, root in (("wordnet", False), ("wordnet-cross", True))
    for measure in MEASURES
]
every_request = pytest.mark.parametrize("options", REQUESTS, ids=lambda options: "-".join(map(str, options.values())))


@pytest.fixture(scope="module", params=["starter", "full"])
def net(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def words(net):
    """Common words of both languages, words of both wordnets, inflected forms and unknown words."""
    graph, rng = net.graph, random.Random(0)
    senses = graph.senses
    multilingual = senses.word[graph.word_language[senses.word] != graph.synset_language[senses.synset]]
    numbers = rng.sample(np.flatnonzero(graph.word_zipf > 4).tolist(), 80) + rng.sample(multilingual.tolist(), 60)
    return [graph.word_key(word) for word in numbers] + ["Dogs", "বইগুলো", "পাননি", "qzx", "কখগঘঙচ", ""]


@every_request
def test_scores_are_symmetric_finite_and_highest_with_the_word_itself(net, words, options):
    scores = net.score([(a, b) for a in words for b in words], **options).reshape(len(words), -1)
    np.testing.assert_array_equal(scores, scores.T)
    assert not np.isinf(scores).any()
    assert np.isnan(scores[-3:]).all() and np.isfinite(scores).mean() > 0.2
    assert not (scores > np.diag(scores)[:, None]).any()
    np.testing.assert_allclose(net.matrix(words, words, **options), scores, atol=1e-9)


@every_request
def test_one_pair_is_scored_as_in_a_batch(net, words, options):
    pairs = list(zip(words[::9], words[::-9], strict=True))
    for pair, score in zip(pairs, net.score(pairs, **options), strict=True):
        explanation = net.explain(*pair, **options)
        assert explanation.score == (None if np.isnan(score) else pytest.approx(score))
        assert bool(explanation.unknown) == (explanation.status not in ("ok", "no-path")) == np.isnan(score)
        assert explanation.status != "ok" or explanation.path or explanation.parts
        json.dumps(explanation.to_dict(), allow_nan=False)


@every_request
def test_plain_and_compiled_kernels_agree(starter, options, monkeypatch):
    pairs = [("dog", "cat"), ("break", "cut"), ("পানি", "জল"), ("নদী", "sea"), ("good", "bad"), ("dog", "qzx")]
    results = []
    for form in ("plain", "compiled"):
        monkeypatch.setattr(kernels.Kernel, "for_job", lambda kernel, steps, form=form: getattr(kernel, form))
        results.append(
            [*starter.score(pairs, **options), *starter.matrix(*zip(*pairs, strict=True), **options).ravel()]
        )
    np.testing.assert_allclose(*results, atol=1e-12)


def test_an_unknown_word_has_no_neighbours(starter):
    assert starter.neighbours("qzxqzx") == []


@settings(max_examples=60)
@given(st.text(st.characters() | st.sampled_from("কাি্েরনতৎ \ud800\u200d"), max_size=8), st.sampled_from(list(METHODS)))
def test_any_text_gets_a_status(starter, word, method):
    assert starter.explain(word, "water", method).status in ("ok", "no-path", "unknown-word")
    assert starter.lookup(word)["word"] == word


@pytest.mark.parametrize("method", METHODS)
def test_empty_input_gives_empty_output(starter, method):
    assert starter.score([], method).shape == (0,)
    assert starter.matrix([], ["dog"], method).shape == (0, 1)
    assert starter.matrix(["dog"], [], method).shape == (1, 0)


def test_pairs_may_be_any_rows_and_a_missing_value_is_an_unknown_word(starter):
    pandas = pytest.importorskip("pandas")
    rows = [("dog", "cat"), ("dog", None)]
    for pairs in (rows, iter(rows), np.array(rows), pandas.DataFrame(rows)):
        np.testing.assert_array_equal(starter.score(pairs, "wordnet"), [0.2, np.nan])


@pytest.mark.parametrize(
    "pairs", [[("a", "b", "c"), ("d",)], ["ab", "cd"], [1, 2], [("a", ["b"])], [("a", "b"), ("c",)]]
)
def test_what_is_not_pairs_is_refused(starter, pairs):
    with pytest.raises(ShobdojalError, match="two strings"):
        starter.score(pairs)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "magic"}, "unknown method 'magic'"),
        ({"measure": "magic"}, "unknown measure"),
        ({"pos": "noun"}, "unknown part of speech"),
        ({"method": "vector", "measure": "wup"}, "measure is for wordnet and wordnet-cross"),
        ({"space": "magic"}, "no space 'magic'; it has labse"),
    ],
)
def test_bad_options_are_named(starter, options, message):
    with pytest.raises(ShobdojalError, match=message):
        starter.similarity("dog", "cat", **options)


def test_an_option_chooses_the_method_that_takes_it(starter):
    methods = [
        starter.similarity("dog", "cat", **options).method for options in ({}, {"measure": "wup"}, {"space": "labse"})
    ]
    assert methods == ["hybrid", "wordnet", "vector"]


def test_a_matrix_past_the_limit_is_refused(starter):
    with pytest.raises(ShobdojalError, match="limit"):
        starter.matrix(["dog"] * 30_000, ["cat"] * 30_000)


def test_a_network_pickles_small_and_threads_may_share_it(net, words):
    pairs = [(a, b) for a in words for b in words[:20]]
    assert len(pickle.dumps(net)) < 1000
    copy = pickle.loads(pickle.dumps(net))
    with ThreadPoolExecutor(4) as pool:
        for scores in pool.map(copy.score, [pairs] * 4):
            np.testing.assert_array_equal(scores, net.score(pairs))


def test_neighbours_leave_out_misspellings_which_still_get_scores(starter):
    found = [neighbour.word for neighbour in starter.neighbours("গুরুত্বপূর্ণ", 30)]
    assert "তাৎপর্যপূর্ণ" in found
    assert "গুরত্বপূর্ণ" not in found
    assert starter.similarity("গুরুত্বপূর্ণ", "গুরত্বপূর্ণ").score > 0.8
