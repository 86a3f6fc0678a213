"""Rows of records as the columns of a stored table."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from shobdojal.graph.store.arrays import Arrays


def columns_of(rows: Iterable[tuple[Any, ...]], **types: type) -> Arrays:
    table = np.fromiter(rows, list(types.items()))
    return {name: table[name] for name in types}


def named(prefix: str, table: Arrays, order: np.ndarray) -> Arrays:
    return {f"{prefix}.{name}": column[order] for name, column in table.items()}
