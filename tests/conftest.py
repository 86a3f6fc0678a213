import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

import shobdojal
from shobdojal.graph.folder import build_graph
from tools.full_graph import full_sources

pytest_plugins = ["tests.neo4j_fixtures", "tests.chromium_fixtures"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two processes run the tests. Those that share a server go to one process, and so do the others of a file."""
    for item in items:
        servers = [name for name in ("neo4j_server", "scratch_server", "serving") if name in item.fixturenames]
        item.add_marker(pytest.mark.xdist_group(servers[0] if servers else item.path.name))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that a test needs, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def isolated_home(tmp_path_factory):
    """No test sees the user's graph or server."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_") or name == "SHOBDOJAL_GRAPH"]:
            patch.delenv(name)
        patch.setenv("SHOBDOJAL_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("SHOBDOJAL_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("SHOBDOJAL_TEST_DATA does not name a folder of the real wordnets and evaluation sets")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def wordnet(data):
    """NLTK's reader, as an oracle."""
    import nltk

    nltk.data.path.insert(0, str(data / "nltk_data"))
    return nltk.corpus.wordnet


def _graph_folder(name, sources, tmp_path_factory):
    """SHOBDOJAL_TEST_GRAPHS names a folder that keeps the two graphs between runs."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = Path(os.environ.get("SHOBDOJAL_TEST_GRAPHS") or shared / "graphs") / name
    with FileLock(shared / f"{name}.lock"):
        if not (folder / "manifest.json").exists():
            build_graph(sources(), folder)
    return folder


@pytest.fixture(scope="session")
def starter_folder(tmp_path_factory):
    return _graph_folder("starter", list, tmp_path_factory)


@pytest.fixture(scope="session")
def full_folder(data, tmp_path_factory):
    return _graph_folder("full", lambda: full_sources(data), tmp_path_factory)


@pytest.fixture(scope="session")
def starter(starter_folder):
    return shobdojal.open(starter_folder, "memory")


@pytest.fixture(scope="session")
def full(full_folder):
    return shobdojal.open(full_folder, "memory")


@pytest.fixture(scope="session")
def run(starter_folder):
    """The real command in a process of its own, on the starter unless the arguments or `env` say otherwise."""

    def run(*arguments, env=None, input=None, cwd=None):
        return subprocess.run(
            [sys.executable, "-m", "shobdojal", *map(str, arguments)],
            env={**os.environ, "SHOBDOJAL_GRAPH": str(starter_folder), **{k: str(v) for k, v in (env or {}).items()}},
            input=input,
            cwd=cwd,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run
