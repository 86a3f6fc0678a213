import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import pytest

TOKEN = "a-long-token"
ARCHIVE = {
    "win": "ভারতকে হারাল বাংলাদেশ",
    "loss": "বাংলাদেশকে হারাল ভারত",
    "school": "আগামীকাল স্কুল খুলবে না",
    "<b>id</b>": "<script>document.title = 'run'</script> <b>rice</b> prices rise",
}


@pytest.fixture(scope="session")
def token():
    return TOKEN


@pytest.fixture(scope="session")
def serving(starter_folder):
    """The real command, on a free port of this machine."""

    @contextmanager
    def serving(*arguments, token=""):
        command = [sys.executable, "-m", "shobdojal", "serve", "--graph", starter_folder, "--port", "0", *arguments]
        env = os.environ | {"SHOBDOJAL_TOKEN": token}
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
            try:
                port = re.search(r"Serving at .*:(\d+)/", line := process.stderr.readline())
                assert port, line
                with httpx2.Client(base_url=f"http://127.0.0.1:{port[1]}", timeout=120, trust_env=False) as client:
                    client.process = process
                    yield client
            finally:
                process.terminate()
            assert process.wait(60) == 0
            assert "Traceback" not in process.stderr.read()

    return serving


@pytest.fixture(scope="session")
def service(serving, starter, tmp_path_factory):
    news, scratch = (tmp_path_factory.mktemp("indexes") / "index" for _ in range(2))
    starter.index(ARCHIVE.values(), ARCHIVE.keys(), news, [{"desk": "<i>news</i>"}] * len(ARCHIVE)).close()
    starter.index([], path=scratch).close()
    with serving("--index", f"news={news}", "--index", f"scratch={scratch}", token=TOKEN) as client:
        yield client
