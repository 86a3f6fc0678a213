"""Records for kernels: plain objects in Python, and the rows of a structured array when compiled.

Both have their fields as attributes, so one function serves a single query and a million.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from itertools import starmap
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

import numpy as np

from shobdojal.graph.kernels import Kernel, lean_kernel

Record = TypeVar("Record")

_LAYOUTS: dict[type, np.dtype] = {}


@dataclass_transform()
def record(cls: type[Record]) -> type[Record]:
    """A class whose fields are each an int or a float."""
    cls = dataclass(slots=True, repr=False, eq=False, match_args=False)(cls)
    _LAYOUTS[cls] = np.dtype([(name, f"{kind}64") for name, kind in cls.__annotations__.items()], align=True)
    return cls


def blank_records(cls: type, count: int) -> np.ndarray:
    return np.zeros(count, _LAYOUTS[cls])


def record_kernel(function: Callable[..., None]) -> Kernel:
    """A kernel that takes arrays of records, and may change them."""

    @wraps(function)
    def with_objects(*arguments: Any) -> None:
        classes = {layout: cls for cls, layout in _LAYOUTS.items()}
        objects = {
            at: list(starmap(classes[given.dtype], given.tolist()))
            for at, given in enumerate(arguments)
            if isinstance(given, np.ndarray) and given.dtype.names
        }
        function(*map(objects.get, range(len(arguments)), arguments))
        for at, records in objects.items():
            arguments[at][:] = list(map(attrgetter(*arguments[at].dtype.names), records))

    made = lean_kernel(function)
    made.plain = with_objects
    return made
