from threading import Event

import numpy as np
import pytest

from shobdojal.graph.neo4j import nearest


@pytest.mark.parametrize("rows", [0, 1, 3, 64, 150, 1600])
def test_nearest_rows_equal_a_full_sort(rows, monkeypatch):
    monkeypatch.setattr(nearest, "TILE_ROWS", 64 if rows < 1000 else 300)
    vectors = np.random.default_rng(rows).normal(size=(rows, 16)) / np.sqrt(np.arange(1, 17))
    vectors = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
    barred = np.arange(rows) % 7 == 2
    found, products = nearest.nearest_rows(vectors, barred, 5, Event())
    assert found.shape == (rows, 5)
    for row in range(rows):
        ranked = np.argsort(-vectors @ vectors[row])
        expected = ranked[(ranked != row) & ~barred[ranked]][:5].tolist()
        assert found[row].tolist() == expected + [-1] * (5 - len(expected))
        assert products[row, : len(expected)] == pytest.approx(vectors[expected] @ vectors[row], abs=1e-5)
