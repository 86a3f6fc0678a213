"""Every vector's nearest others, exactly. This is most of a load's arithmetic, so each product is made only once."""

from threading import Event

import numpy as np

from shobdojal.graph.kernels import jitable, kernel

TILE_ROWS = 768
RUN = 64  # Products that are tested at once. Few runs have one worth keeping.


def nearest_rows(
    vectors: np.ndarray, barred: np.ndarray, count: int, cancelled: Event
) -> tuple[np.ndarray, np.ndarray]:
    """For each row, the other rows with the greatest dot products, best first (-1 for none), and those products.

    A `barred` row is among no other's.
    """
    nearest = np.full((len(vectors), count), -1, np.int32)
    products = np.full(nearest.shape, -np.inf, np.float32)
    for top in range(0, len(vectors), TILE_ROWS):
        if cancelled.is_set():
            break
        _search_strip.for_job(len(vectors) ** 2)(vectors, barred, top, TILE_ROWS, nearest, products)
    return nearest, products


@kernel
def _search_strip(
    vectors: np.ndarray, barred: np.ndarray, top: int, rows: int, nearest: np.ndarray, products: np.ndarray
) -> None:
    """Many tiles in one call: after each call, this thread waits for the one that is making rows."""
    for left in range(0, top + 1, rows):
        tile = np.dot(vectors[top : top + rows], vectors[left : left + rows].T)
        _keep_best(tile, barred, top, left, nearest, products)


@jitable
def _keep_best(
    tile: np.ndarray, barred: np.ndarray, top: int, left: int, nearest: np.ndarray, products: np.ndarray
) -> None:
    """Offer each product below the diagonal to both of its rows."""
    floors = products[left : left + tile.shape[1], -1].copy()  # Side by side, for vector instructions.
    for row in range(top, top + tile.shape[0]):
        offered = tile[row - top, : row - left]
        for start in range(0, len(offered), RUN):
            run, run_floors = offered[start : start + RUN], floors[start : start + RUN]
            floor, wanted = products[row, -1], False
            for place in range(len(run)):
                wanted |= (run[place] > floor) | (run[place] > run_floors[place])
            for place in range(len(run) * wanted):
                column = left + start + place
                if run[place] > products[row, -1] and not barred[column]:
                    _insert(column, run[place], nearest[row], products[row])
                if run[place] > run_floors[place] and not barred[row]:
                    _insert(row, run[place], nearest[column], products[column])
                    run_floors[place] = products[column, -1]
        if top == left:
            floors[row - left] = products[row, -1]


@jitable
def _insert(other: int, product: float, nearest: np.ndarray, products: np.ndarray) -> None:
    place = len(products) - 1
    while place and product > products[place - 1]:
        nearest[place], products[place] = nearest[place - 1], products[place - 1]
        place -= 1
    nearest[place], products[place] = other, product
