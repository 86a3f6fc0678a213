"""How the command's process ends: cleanly on a signal, and quickly once its work is done."""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

SECONDS_TO_LEAVE_A_CALLBACK = 0.02


@contextmanager
def clean_ending() -> Iterator[None]:
    """A signal becomes an exception, so that half-written files are removed."""
    code: Any = None
    signals: list[int] = []

    def stop(number: int, frame: object) -> None:
        signals.append(number)
        sys.exit(128 + number)

    def signal_again(ignored: Any) -> None:
        """Python ignores an exception in a callback from C, of which compiling a kernel has many."""
        if not (signals and isinstance(ignored.exc_value, SystemExit)):
            return sys.__unraisablehook__(ignored)
        timer = threading.Timer(SECONDS_TO_LEAVE_A_CALLBACK, signal.raise_signal, signals[-1:])
        timer.daemon = True
        return timer.start()

    @atexit.register  # Registered first, it runs last: after threads have ended and temporary files are removed.
    def leave() -> None:
        """Freeing every object in turn would take a tenth of a command's time."""
        if isinstance(code, int):
            sys.stdout.flush()
            os._exit(code)

    sys.unraisablehook = signal_again
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
        if signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN:  # nohup stays in force.
            signal.signal(number, stop)
    try:
        yield
    except SystemExit as end:
        code = end.code
        raise
    except Exception:
        if not signals:  # Or else it comes of the work that the signal broke off.
            raise
        sys.exit(128 + signals[-1])
