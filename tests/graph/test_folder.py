import json
import resource
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import shobdojal
from shobdojal import GraphError, ShobdojalError
from shobdojal.graph.folder import added_sources, build_graph, open_graph
from tests.handmade import dictionary


def build(folder, english="water"):
    return build_graph([dictionary({"জল": english})], folder, bare=True)


def edit_manifest(folder, **changes):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_the_same_sources_give_the_same_hash(tmp_path):
    assert build(tmp_path / "a").hash == build(tmp_path / "b").hash != build(tmp_path / "c", "aqua").hash


def test_an_open_graph_outlives_its_replacement(tmp_path):
    old = build(tmp_path)
    build(tmp_path, "aqua")
    assert old.flags("water") and not open_graph(tmp_path).flags("water")
    assert len(list(tmp_path.glob("version-*"))) == 1


def test_a_graph_can_be_rebuilt_from_itself(tmp_path):
    graph = build(tmp_path)
    assert build_graph(added_sources(tmp_path), tmp_path, bare=True).hash == graph.hash


def test_a_full_disk_leaves_the_old_graph_whole(tmp_path):
    old = build(tmp_path)
    before = sorted(tmp_path.rglob("*"))
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        with pytest.raises(ShobdojalError, match="cannot write"):
            build(tmp_path, "aqua")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert open_graph(tmp_path).hash == old.hash
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("pattern", ["version-*/arrays", "manifest.json"])
def test_a_truncated_graph_is_refused_and_can_be_built_again(tmp_path, pattern):
    build(tmp_path)
    (path,) = tmp_path.glob(pattern)
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(GraphError, match="damaged"):
        open_graph(tmp_path)
    assert build(tmp_path).flags("water")


def test_a_newer_graph_is_neither_opened_nor_replaced(tmp_path):
    build(tmp_path)
    edit_manifest(tmp_path, format_version=99)
    for attempt in (open_graph, build):
        with pytest.raises(GraphError, match="format version 99"):
            attempt(tmp_path)


@pytest.mark.parametrize("name", ["manifest.json", "thesis.tex"])
def test_a_folder_of_other_things_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("{}")
    for attempt in (open_graph, build):
        with pytest.raises(GraphError, match="not a Shobdojal graph"):
            attempt(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_mistyped_folder_does_not_become_the_starter(tmp_path):
    with pytest.raises(GraphError, match="no graph in"):
        open_graph(tmp_path / "grahp")


def test_two_first_runs_at_once_both_answer(run, tmp_path):
    def first_run(_):
        env = {"SHOBDOJAL_GRAPH": "", "SHOBDOJAL_HOME": tmp_path}
        return run("similarity", "পানি", "জল", "--method", "wordnet", "--format", "json", env=env)

    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(first_run, range(2)))
    assert [json.loads(done.stdout)["score"] for done in runs] == [1, 1]
    assert sum("Building the starter" in done.stderr for done in runs) == 1


def test_a_graph_of_the_first_released_format_opens_whole(tmp_path):
    """`format_1` was written by release 0.1.0, and must never be made again."""
    folder = shutil.copytree(Path(__file__).with_name("format_1"), tmp_path / "graph")
    net, pair = shobdojal.open(folder, "memory"), ("কুকুর", "বাঘ")
    assert net.similarity(*pair, "wordnet").score == 1 / 3
    assert net.similarity(*pair, "vector-cross").score == pytest.approx(0.6)
    assert 0 < net.similarity(*pair).score < 1
    assert [source.name for source in added_sources(folder)] == ["indowordnet", "dictionary", "toy"]
