import multiprocessing
import os
import sys
import time

import numpy as np
import pytest

from shobdojal.queries.texts import comparer
from shobdojal.queries.texts.processes import map_forked
from tools import text_pairs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


def test_processes_do_not_change_a_score(starter, monkeypatch):
    pairs = [*text_pairs.contrasts().pairs[::150], ("", "x")]
    monkeypatch.setattr(comparer, "PAIRS_WORTH_A_PROCESS", 10)
    shared, alone = starter.texts.score(pairs, processes=3), starter.texts.score(pairs)
    assert alone.conflicted.any() and shared.conflicts.tolist() == alone.conflicts.tolist()
    np.testing.assert_equal(shared[:-1], alone[:-1])


def test_each_part_has_a_process():
    parts, processes = zip(*map_forked(lambda part: (part, os.getpid()), "abc"), strict=True)
    assert parts == ("a", "b", "c") and len(set(processes)) == 3 and processes[0] == os.getpid()


def test_the_part_of_a_process_that_dies_is_done_again():
    parent = os.getpid()
    assert map_forked(lambda part: part if os.getpid() == parent else os._exit(1), [1, 2]) == [1, 2]


@pytest.mark.parametrize("seconds", [(0, -1), (-1, 600)])
def test_an_error_reaches_the_caller_and_leaves_no_process(seconds, capfd):
    before = multiprocessing.active_children()
    with pytest.raises(ValueError, match="non-negative"):
        map_forked(time.sleep, seconds)
    assert set(multiprocessing.active_children()) <= set(before) and not capfd.readouterr().err
