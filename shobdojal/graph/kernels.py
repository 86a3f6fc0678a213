"""One function, run as plain Python for a small job and compiled by numba for a large one.

Loading numba takes longer than a whole single query, so nothing here imports it until a job is worth it.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import cache, cached_property
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import numpy as np

from shobdojal import __version__

Function = TypeVar("Function", bound=Callable[..., Any])

# Plain Python makes about this many loop steps in the time that numba takes to load.
STEPS_WORTH_COMPILING = 1_000_000
STEPS_WORTH_LOADING = 100_000  # The same for one more kernel, once numba is there.
STEPS_WORTH_A_THREAD = 500_000

# Compiled code tests every signed index for being negative, which doubles the time of a merge.
unsigned = np.uint64

_unregistered: list[Callable[..., Any]] = []


def jitable(function: Function) -> Function:
    """Mark a plain function that kernels call."""
    _unregistered.append(function)
    return function


def byte_dot(one: np.ndarray, other: np.ndarray) -> int:
    """The dot product of two int8 vectors: one numpy call in plain Python, and vector instructions when compiled."""
    return int(one.astype(np.int32) @ other)


@cache
def _set_up_numba() -> None:
    from numba.extending import overload

    # This module would import scipy.linalg, which takes a third of numba's start, only to speed up np.correlate.
    if (blas := "scipy.linalg.cython_blas") not in sys.modules:
        sys.modules[blas] = None  # type: ignore[assignment]
        try:
            import_module("numba.np.arraymath")
        finally:
            del sys.modules[blas]

    def loop(one: np.ndarray, other: np.ndarray) -> np.int32:
        total = np.int32(0)
        for k in range(len(one)):
            total = np.int32(total + np.int32(one[k]) * np.int32(other[k]))
        return total

    overload(byte_dot, strict=False)(lambda one, other: loop)


class Kernel:
    _steps_of_all = 0

    def __init__(self, function: Callable[..., Any], **options: Any) -> None:
        self.plain = self._function = function
        self._options = {"nogil": True, "error_model": "numpy", **options}
        self._plain_steps = 0

    @cached_property
    def compiled(self) -> Callable[..., Any]:
        import numba
        from numba.extending import register_jitable

        # numba names its cache after the function, and sees no change in the other files that the function uses.
        beside = sorted(Path(self._function.__code__.co_filename).parent.glob("*.py"))
        edition = [__version__, *(file.stat().st_mtime for file in beside)]
        self._function.__qualname__ += f"_{crc32(repr(edition).encode()):x}"
        _set_up_numba()
        while _unregistered:
            register_jitable(_unregistered.pop())
        try:
            return numba.njit(cache=True, **self._options)(self._function)
        except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
            return numba.njit(**self._options)(self._function)

    def for_job(self, steps: int) -> Callable[..., Any]:
        """The form to use for a job of about this many loop steps. Many small jobs add up to a large one."""
        self._plain_steps += steps
        Kernel._steps_of_all += steps
        is_numba_due = "numba" in sys.modules or Kernel._steps_of_all > STEPS_WORTH_COMPILING
        return self.compiled if is_numba_due and self._plain_steps > STEPS_WORTH_LOADING else self.plain

    def over(self, items: int, steps: int, *arguments: Any) -> None:
        """Call `function(start, stop, *arguments)` on ranges that cover the items, on all cores if that pays."""
        function = self.for_job(steps)
        threads = min(cores(), items, steps // STEPS_WORTH_A_THREAD)
        if threads < 2 or function is self.plain:
            function(0, items, *arguments)
            return
        from concurrent.futures import ThreadPoolExecutor

        bounds = [items * part // threads for part in range(threads + 1)]
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(lambda span: function(*span, *arguments), pairwise(bounds)))


def kernel(function: Callable[..., Any]) -> Kernel:
    return Kernel(function)


def lean_kernel(function: Callable[..., Any]) -> Kernel:
    """A kernel that makes no array, and so need not count references each time that it reads one from a tuple."""
    return Kernel(function, _nrt=False)


def summing_kernel(function: Callable[..., Any]) -> Kernel:
    """A kernel whose sums may be taken in any order, so that they can use vector instructions."""
    return Kernel(function, fastmath={"reassoc", "contract"})


@cache
def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
