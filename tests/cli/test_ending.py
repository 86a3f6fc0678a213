import signal
import subprocess
import sys

import pytest

SWALLOWING = """
import signal, sys, time
from shobdojal.cli.ending import clean_ending

class Callback:
    def __del__(self):
        signal.raise_signal(int(sys.argv[1]))

with clean_ending():
    try:
        Callback()
        exec(sys.argv[2])
    finally:
        print("cleaned up")
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("then", ["[time.sleep(0.01) for _ in range(3000)]", "raise RuntimeError('half compiled')"])
def test_a_signal_that_comes_during_a_callback_still_ends_the_command(number, then):
    done = subprocess.run([sys.executable, "-c", SWALLOWING, str(int(number)), then], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (128 + number, "cleaned up\n", "")
