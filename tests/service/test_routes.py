"""The service gives the library's own answers, and a clear 4xx for anything else."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings

from shobdojal.files.cells import json_text
from shobdojal.service.settings import MAX_WORD_PAIRS

WIN, LOSS = "ভারতকে হারাল বাংলাদেশ", "বাংলাদেশকে হারাল ভারত"


@pytest.mark.parametrize(
    ("call", "fields", "options"),
    [
        ("similarity", {"word1": "নদীর", "word2": "river"}, {}),
        ("similarity", {"word1": "dog", "word2": "qzx"}, {"measure": "wup"}),
        ("explain", {"word1": "বাঘ", "word2": "সিংহ"}, {"method": "wordnet"}),
        ("neighbours", {"word": "নদী"}, {"lang": "en"}),
        ("lookup", {"word": "হার"}, {}),
        ("related", {"word": "ভালো"}, {"relation": "antonym"}),
        ("tag", {"text": WIN}, {}),
        ("compare", {"text1": WIN, "text2": LOSS}, {}),
    ],
)
def test_a_route_gives_its_commands_json(service, run, call, fields, options):
    printed = run(call, *fields.values(), *(f"--{name}={value}" for name, value in options.items()), "--format=json")
    assert service.get(f"/v1/{call}", params=fields | options).json() == json.loads(printed.stdout)
    assert service.post(f"/v1/{call}", json=fields | options).json() == json.loads(printed.stdout)


def test_the_other_calls_give_the_librarys_answers(service, starter):
    def post(call, **fields):
        return service.post(f"/v1/{call}", json=fields).raise_for_status().json()

    words, texts = [("dog", "cat"), ("dog", "qzx"), (None, "নদী")], [(WIN, LOSS), (WIN, WIN), ("", WIN)]
    rows = post("score", pairs=words)
    assert [row["similarity"] for row in rows] == json.loads(json_text(starter.score(words)))
    assert [row["status"] for row in rows] == ["ok", "unknown-word", "unknown-word"]
    assert post("matrix", words1=["dog"], words2=["cat", "qzx"], method="wordnet") == [[0.2, None]]
    rows = post("score_texts", pairs=texts)
    assert [row["similarity"] for row in rows] == json.loads(json_text(starter.score_texts(texts).score))
    assert [row["entailment"] for row in rows] == ["conflicting", "equivalent", None]
    assert [(pair["first"], pair["second"]) for pair in post("mine", texts=[WIN, LOSS, WIN + "।"])] == [(0, 2)]
    assert post("transliterate", text="pani")["bangla"] == "পানি"
    assert post("lemmatize", word="নদীর")["lemma"] == post("analyse", word="নদীর")["lemma"] == "নদী"
    assert post("synsets", word="dog")[0] == post("synset", name="dog.n.01") == starter.synset("dog.n.01").to_dict()
    hits = post("search", index="news", text=WIN, k=2)
    assert [(hit["id"], hit["entailment"]) for hit in hits] == [("win", "equivalent"), ("loss", "conflicting")]
    assert post("search_many", index="news", texts=[WIN], k=2) == [hits]
    assert service.get("/health").json()["graph"] == starter.graph.hash


def test_an_index_changes_with_the_token(service, token):
    def change(verb, **fields):
        return service.post(f"/v1/indexes/scratch/{verb}", json=fields, headers={"Authorization": f"Bearer {token}"})

    def found():
        return [hit["fields"] for hit in service.get("/v1/search", params={"index": "scratch", "text": WIN}).json()]

    assert change("add", texts=[WIN], ids=["one"], fields=[{"year": 2026}]).json() == {"ids": ["one"]}
    assert change("add", texts=[WIN, LOSS], ids=[7, "x"]).json() == {"ids": [7, "x"]}
    assert {"year": 2026} in found()
    assert change("remove", ids=["one", "absent"]).status_code == 400
    assert change("remove", ids=["one"]).json() == {"removed": 1}
    assert {"year": 2026} not in found()


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("similarity", '{"word1": "dog"}', 422, "word2"),
        ("similarity", '{"word1": "dog", "word2": "cat", "metod": "vector"}', 422, "metod"),
        ("similarity", '{"word1": "dog", "word2": "cat", "method": "vector", "pos": "n"}', 400, "pos is for"),
        ("similarity", '{"word1": "\\ud800", "word2": "cat"}', 422, "word1"),
        ("compare", '{"text1": "a", "text2": "b", "thresholds": "t.json"}', 422, "thresholds"),
        ("score?method=wordnet", '{"pairs": [["dog", "cat"]]}', 422, "JSON body"),
        ("compare", "{", 422, "JSON"),
        ("score", json.dumps({"pairs": [["a", "b"]] * (MAX_WORD_PAIRS + 1)}), 422, f"at most {MAX_WORD_PAIRS}"),
        ("search", '{"text": "a", "index": "../news"}', 404, "has news, scratch"),
        ("search", '{"text": "a"}', 404, "name an index"),
        ("cypher", "{}", 404, "no such route"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_is_told_its_cause(service, path, body, status, cause):
    answer = service.post(f"/v1/{path}", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == status
    assert cause in answer.json()["error"]


def test_small_requests_are_answered_while_a_batch_runs(service):
    pairs = [(f"{WIN} {number}", f"the river rose {number} metres") for number in range(5000)]
    with ThreadPoolExecutor(1) as pool:
        batch, answered = pool.submit(service.post, "/v1/score_texts", json={"pairs": pairs}), 0
        while not batch.done() and answered < 1000:
            answered += service.get("/v1/lemmatize", params={"word": "নদীর"}).is_success
    assert len(batch.result().json()) == len(pairs)
    assert answered > 5


def test_no_generated_request_is_a_server_error(service, token):
    schema = schemathesis.openapi.from_dict(service.get("/openapi.json").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 30
    for operation in operations:

        @settings(max_examples=6, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy())
        def send(case):
            if case.path_parameters:
                case.path_parameters["name"] = "scratch"
            answer = case.call(str(service.base_url), headers={"Authorization": f"Bearer {token}"}, timeout=120)
            assert answer.status_code < 500, case.as_curl_command()

        send()


def test_pairs_that_arrive_together_each_get_their_own_answer(service, starter):
    pairs = [(one, other) for one in ("নদী", "dog", "pani", "qzx") for other in ("river", "বিড়াল", "জল", "")] * 4
    with ThreadPoolExecutor(16) as pool:
        answers = pool.map(
            lambda pair: service.get("/v1/similarity", params={"word1": pair[0], "word2": pair[1]}), pairs
        )
    assert [answer.json() for answer in answers] == [starter.similarity(*pair).to_dict() for pair in pairs]
