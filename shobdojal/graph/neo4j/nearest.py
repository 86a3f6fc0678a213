"""Every vector's nearest others, exactly.

Turned to their principal axes, vectors have most of their length in the first few numbers. The product of those, plus
the product of the lengths of the rest, is never below the whole product. So few pairs need their whole product.
"""

from threading import Event

import numpy as np

from shobdojal.graph.kernels import jitable, summing_kernel, unsigned

TILE_ROWS = 512
RUN = 32  # Bounds that are tested at once. Few runs have one that is high enough.
SHARE_IN_BOUND = 0.85  # Of the vectors' squared lengths.
ROUNDING = 1e-5  # More than 32-bit numbers lose in a bound.
SAMPLE_ROWS = 4000
LANDMARKS = 256


def nearest_rows(
    vectors: np.ndarray, barred: np.ndarray, count: int, cancelled: Event
) -> tuple[np.ndarray, np.ndarray]:
    """For each unit vector, the other rows with the greatest dot products, best first (-1 for none), and the products.

    A `barred` row is among no other's.
    """
    nearest = np.full((len(vectors), count), -1, np.int32)
    products = np.full(nearest.shape, -np.inf, np.float32)
    if not len(vectors):
        return nearest, products
    short = _shortened(vectors)
    # Rows that are alike meet first, so the products to beat are high from the start.
    order = np.argsort(np.argmax(short @ short[:: len(short) // LANDMARKS + 1].T, axis=1), kind="stable")
    vectors, short, barred = vectors[order], short[order], barred[order]
    floors, offer = products[:, -1].copy(), _offer.for_job(len(vectors) ** 2)
    for gap in range(0, len(vectors), TILE_ROWS):
        if cancelled.is_set():
            break
        offer(vectors, short, barred, gap, TILE_ROWS, nearest, products, floors)
    back = np.argsort(order)
    return np.where(nearest >= 0, order[nearest], -1)[back], products[back]


def _shortened(vectors: np.ndarray) -> np.ndarray:
    """Shorter vectors, whose dot products are upper bounds of these vectors' own."""
    sample = vectors[:: len(vectors) // SAMPLE_ROWS + 1].astype(float)
    shares, axes = np.linalg.eigh(sample.T @ sample / len(sample))
    heads = vectors @ axes[:, np.cumsum(shares) > 1 - SHARE_IN_BOUND].astype(np.float32)
    rest = np.einsum("ij,ij->i", vectors, vectors) - np.einsum("ij,ij->i", heads, heads)
    return np.column_stack([heads, np.sqrt(rest.clip(0) + ROUNDING)])


@summing_kernel
def _offer(
    vectors: np.ndarray,
    short: np.ndarray,
    barred: np.ndarray,
    gap: int,
    rows: int,
    nearest: np.ndarray,
    products: np.ndarray,
    floors: np.ndarray,
) -> None:
    """Offer each pair in the tiles `gap` rows below the diagonal to both of its rows.

    `floors` repeats each row's last product side by side, for vector instructions.
    """
    for top in range(gap, len(vectors), rows):
        left = top - gap
        tile = np.dot(short[top : top + rows], short[left : left + rows].T)
        for row in range(top, top + len(tile)):
            width = min(tile.shape[1], row - left)
            for start in range(0, width, RUN):
                size, floor, wanted = min(RUN, width - start), floors[row], False
                for place in range(size):
                    bound = tile[unsigned(row - top), unsigned(start + place)]
                    wanted |= (bound > floor) | (bound > floors[unsigned(left + start + place)])
                for column in range(left + start, left + start + size * wanted):
                    if tile[unsigned(row - top), unsigned(column - left)] > min(floor, floors[unsigned(column)]):
                        product = np.float32(0)
                        for k in range(vectors.shape[1]):
                            product += vectors[row, k] * vectors[column, k]
                        for one, other in ((row, column), (column, row)):
                            if product > floors[one] and not barred[other]:
                                floors[one] = _insert(other, product, nearest[one], products[one])


@jitable
def _insert(other: int, product: np.float32, nearest: np.ndarray, products: np.ndarray) -> np.float32:
    """Returns the last product."""
    place = len(products) - 1
    while place and product > products[place - 1]:
        nearest[place], products[place] = nearest[place - 1], products[place - 1]
        place -= 1
    nearest[place], products[place] = other, product
    return np.float32(products[-1])
