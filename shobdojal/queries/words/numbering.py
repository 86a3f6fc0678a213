"""Numbering the words of a large batch, in a compiled loop over Python's own lists and tuples.

A Python loop over two million words takes longer than scoring them. This one calls functions of CPython's stable ABI,
with the GIL held. An object is known by its address, which stays valid while the rows hold it.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numba.core.types import ExternalFunction, intp, long_, void

from shobdojal.graph.kernels import Kernel, unsigned


def _c_function(name: str, signature: Any) -> Any:
    return ExternalFunction(name, signature)


_list_size = _c_function("PyList_Size", intp(intp))
_list_item = _c_function("PyList_GetItem", intp(intp, intp))
_tuple_size = _c_function("PyTuple_Size", intp(intp))
_tuple_item = _c_function("PyTuple_GetItem", intp(intp, intp))
_look_up = _c_function("PyObject_GetItem", intp(intp, intp))
_as_number = _c_function("PyLong_AsLong", long_(intp))
_release = _c_function("Py_DecRef", void(intp))
_clear_error = _c_function("PyErr_Clear", void())

BLOCK_ROWS = 256
SLOT_BITS = 17
_SCATTER = 0x9E3779B97F4A7C15  # Knuth's multiplicative hash.


def _number_rows(rows: int, are_tuples: bool, numbering: int, numbers: np.ndarray) -> bool:
    # Pairs mostly repeat the very same objects, and those need no look-up.
    number_in_slot = np.zeros(1 << SLOT_BITS, np.uint32)
    last_object = np.empty(numbers.size, np.intp)
    last_object[:1] = 0
    block = np.empty(BLOCK_ROWS, np.intp)
    for start in range(0, len(numbers), BLOCK_ROWS):
        # A short loop of its own lets the processor fetch many rows at once, where they lie scattered in memory.
        count = min(BLOCK_ROWS, len(numbers) - start)
        for place in range(count):
            row = block[place] = _list_item(rows, start + place)
            if not row or (_tuple_size(row) if are_tuples else _list_size(row)) != numbers.shape[1]:
                _clear_error()
                return False
        for place in range(count):
            for column in range(numbers.shape[1]):
                word = _tuple_item(block[place], column) if are_tuples else _list_item(block[place], column)
                slot = unsigned(word) * unsigned(_SCATTER) >> unsigned(64 - SLOT_BITS)
                if last_object[number_in_slot[slot]] != word:
                    found = word and _look_up(numbering, word)
                    if not found:
                        _clear_error()
                        return False
                    number_in_slot[slot] = _as_number(found)
                    last_object[number_in_slot[slot]] = word
                    _release(found)
                numbers[start + place, column] = number_in_slot[slot]
    return True


_kernel = Kernel(_number_rows, nogil=False)


def number_rows(rows: list[Any], numbering: dict[Any, int], numbers: np.ndarray) -> bool:
    """Set `numbers[i, j]` to `numbering[rows[i][j]]`, where `numbering` counts from 0 as it meets new words.

    Gives up, with False, unless the rows are all tuples or all lists of the right length, and all words hashable.
    """
    return bool(_kernel.compiled(id(rows), isinstance(rows[0], tuple), id(numbering), numbers))
