"""Every vector's nearest others, exactly. This is most of a load's arithmetic, so each product is made only once."""

from threading import Event

import numpy as np
from numba import njit

TILE_ROWS = 768


def nearest_rows(vectors: np.ndarray, count: int, cancelled: Event) -> tuple[np.ndarray, np.ndarray]:
    """For each row, the other rows with the greatest dot products, best first (-1 for none), and those products."""
    nearest = np.full((len(vectors), count), -1, np.int32)
    products = np.full(nearest.shape, -np.inf, np.float32)
    for top in range(0, len(vectors), TILE_ROWS):
        if cancelled.is_set():
            break
        for left in range(0, top + 1, TILE_ROWS):
            tile = vectors[top : top + TILE_ROWS] @ vectors[left : left + TILE_ROWS].T
            _keep_best(tile, top, left, nearest, products)
    return nearest, products


@njit(nogil=True)
def _keep_best(tile: np.ndarray, top: int, left: int, nearest: np.ndarray, products: np.ndarray) -> None:
    """Offer each product below the diagonal to both of its rows."""
    for row in range(top, top + tile.shape[0]):
        for column in range(left, min(left + tile.shape[1], row)):
            product = tile[row - top, column - left]
            if product > products[row, -1]:
                _insert(column, product, nearest[row], products[row])
            if product > products[column, -1]:
                _insert(row, product, nearest[column], products[column])


@njit(nogil=True)
def _insert(other: int, product: float, nearest: np.ndarray, products: np.ndarray) -> None:
    place = len(products) - 1
    while place and product > products[place - 1]:
        nearest[place], products[place] = nearest[place - 1], products[place - 1]
        place -= 1
    nearest[place], products[place] = other, product
