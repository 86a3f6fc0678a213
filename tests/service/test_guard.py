"""Who may call the service, and how it starts and stops."""

import signal

import pytest
from starlette.testclient import TestClient

from shobdojal import ShobdojalError
from shobdojal.service.app import application
from shobdojal.service.settings import MAX_BODY_BYTES, ServiceSettings

WORD = "/v1/lemmatize?word=dogs"


@pytest.fixture
def client(starter):
    """In this process, with no socket."""

    def client(**settings):
        app = application(starter, {"news": starter.index([])}, ServiceSettings(**settings))
        return TestClient(app, "http://localhost:8000")

    return client


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "other.test:8000"}, 400),
        ({"Host": "localhost.other.test"}, 400),
        ({"Host": ""}, 400),
        ({"Origin": "http://localhost:8000"}, 200),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(client, headers, status):
    answer = client().get(WORD, headers=headers)
    assert answer.status_code == status
    assert "access-control-allow-origin" not in answer.headers


def test_an_origin_can_be_allowed(client):
    origin = "https://desk.test"
    answer = client(allow_origin=(origin,)).get(WORD, headers={"Origin": origin})
    assert (answer.status_code, answer.headers["access-control-allow-origin"]) == (200, origin)


@pytest.mark.parametrize("settings", [{"host": "0.0.0.0"}, {"host": ""}, {"allow_host": ("words.test",)}])
def test_beyond_loopback_everything_but_health_needs_the_token(client, token, settings):
    with pytest.raises(ShobdojalError, match="needs a token"):
        ServiceSettings(**settings)
    public = client(token=token, **settings)
    assert [public.get(path).status_code for path in (WORD, "/", "/openapi.json", "/health")] == [401, 401, 401, 200]
    assert public.get(WORD, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert public.get(WORD, headers={"Authorization": f"Bearer {token}"}).is_success
    assert public.get("/", auth=("anyone", token)).is_success


@pytest.mark.parametrize(("verb", "body"), [("add", {"texts": ["a text"]}), ("remove", {"ids": [0]}), ("add%0A", {})])
def test_a_change_needs_the_token_even_on_loopback(client, token, verb, body):
    assert client().post(f"/v1/indexes/news/{verb}", json=body).status_code == 403
    assert client(token=token).post(f"/v1/indexes/news/{verb}", json=body).status_code == 401


@pytest.mark.parametrize(
    "settings",
    [
        {"allow_origin": ("*",)},
        {"allow_origin": ("desk.test",)},
        {"allow_host": ("a.test:80",)},
        {"token": "12345678\n"},
    ],
)
def test_a_setting_that_could_never_match_is_refused(token, settings):
    with pytest.raises(ShobdojalError, match=r"such as|without a space"):
        ServiceSettings(**{"token": token} | settings)


def test_a_body_past_the_limit_is_refused_whether_or_not_it_states_its_length(client):
    body = b" " * (MAX_BODY_BYTES + 1)
    assert [client().post("/v1/score", content=each).status_code for each in (body, iter([body]))] == [413, 413]


def test_a_call_past_the_time_limit_is_told_so(client):
    answer = client(seconds=0.002).post("/v1/score", json={"pairs": [["dog", "cat"]] * 50_000})
    assert (answer.status_code, "0.002 s" in answer.json()["error"]) == (503, True)


def test_ctrl_c_stops_it_cleanly_and_a_taken_port_is_named(serving, run):
    with serving() as service:
        assert service.get("/health").is_success
        rival = run("serve", "--port", service.base_url.port)
        assert (rival.returncode, "cannot listen" in rival.stderr) == (1, True)
        service.process.send_signal(signal.SIGINT)
        assert service.process.wait(60) == 0
