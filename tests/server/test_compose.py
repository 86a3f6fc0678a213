"""docker-compose.yml, as far as `docker-compose config` can tell without a Docker engine."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from shobdojal.server.browser import settings_without_guide
from shobdojal.server.configuration import SAFE_SETTINGS

FILE = Path(__file__).parents[2] / "docker-compose.yml"


def config(**env):
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not on PATH")
    command = [
        "docker-compose",
        "--file",
        FILE,
        "--env-file",
        os.devnull,
        "--profile",
        "service",
        "config",
        "--format",
        "json",
    ]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True)


def services(**env):
    return json.loads(config(NEO4J_PASSWORD="my password", **env).stdout)["services"]


def test_there_is_no_built_in_password():
    done = config()
    assert done.returncode
    assert "NEO4J_PASSWORD" in done.stderr


def test_the_server_is_on_loopback_with_the_local_servers_settings():
    server = services()["neo4j"]
    assert {port["host_ip"] for port in server["ports"]} == {"127.0.0.1"}
    assert server["environment"].pop("NEO4J_AUTH") == "neo4j/my password"
    # As the image's entry point turns variables into settings.
    settings = {
        name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_"): value
        for name, value in server["environment"].items()
    }
    assert settings == SAFE_SETTINGS | settings_without_guide("127.0.0.1", 7687)


def test_the_loader_waits_for_the_server_and_reads_the_users_graph_or_the_starter(tmp_path):
    starter, own = services()["load"], services(SHOBDOJAL_GRAPH=str(tmp_path))["load"]
    assert starter["depends_on"]["neo4j"]["condition"] == "service_healthy"
    assert (starter["environment"]["SHOBDOJAL_GRAPH"], starter["volumes"][0]["type"]) == ("", "volume")
    (mount,) = own["volumes"]
    assert (mount["source"], mount["read_only"]) == (str(tmp_path), True)
    assert mount["target"] == own["environment"]["SHOBDOJAL_GRAPH"]


@pytest.mark.parametrize(("password", "code"), [("my password", 0), ("-my password", 1), ("my/password", 1)])
def test_a_password_that_the_image_cannot_take_is_refused_before_it_starts(password, code):
    both = json.loads(config(NEO4J_PASSWORD=password).stdout)["services"]
    assert both["neo4j"]["depends_on"]["password"]["condition"] == "service_completed_successfully"
    command = [part.replace("$$", "$") for part in both["password"]["entrypoint"]]
    done = subprocess.run(command, env=os.environ | both["password"]["environment"], capture_output=True, text=True)
    assert (done.returncode, "NEO4J_PASSWORD" in done.stderr) == (code, bool(code))


def test_the_http_service_is_on_loopback_and_has_no_built_in_token():
    service = services(SHOBDOJAL_TOKEN="")["serve"]
    assert {port["host_ip"] for port in service["ports"]} == {"127.0.0.1"}
    assert service["environment"]["SHOBDOJAL_TOKEN"] == ""
