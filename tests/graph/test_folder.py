import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import shobdojal
from shobdojal import GraphError, ShobdojalError, building
from shobdojal.graph.folder import added_sources, build_graph, edition, open_graph, verify_graph
from shobdojal.graph.store import stored
from shobdojal.graph.store.stored import file_checksum
from shobdojal.loaders.packed import write_packed
from tests.handmade import dictionary


def build(folder, english="water"):
    return build_graph([dictionary({"জল": english})], folder, bare=True)


@pytest.fixture
def tiny_starter(tmp_path_factory, monkeypatch):
    """Puts a starter of one dictionary in the package's place, and gives the function that replaces it."""
    package = tmp_path_factory.mktemp("package")
    (package / "data").mkdir()
    monkeypatch.setattr("shobdojal.loaders.starter.STARTER_FOLDER", package / "data")
    monkeypatch.setattr("shobdojal.graph.folder.PACKAGE", package)

    def ship(entries):
        write_packed(dictionary(entries, "shipped"), package / "data/shipped.zip")
        edition.cache_clear()

    ship({"নদী": "river"})
    yield ship
    edition.cache_clear()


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


def zero_a_part(path):
    """In place, with the size and the modification time as they were."""
    before, content = path.stat(), path.read_bytes()
    start = next(place for place in range(len(content) // 2, len(content)) if content[place])
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(4))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def cut(path):
    path.write_bytes(path.read_bytes()[:100])


def mistype(path):
    path.write_text(path.read_text().replace('"offset": 0', '"offset": 8'))


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        *(("version-*/arrays", damage) for damage in (zero_a_part, cut, Path.unlink)),
        *(("manifest.json", damage) for damage in (zero_a_part, cut, Path.unlink, mistype)),
    ],
)
def test_a_damaged_graph_is_refused_and_built_again_with_its_sources(tmp_path, tiny_starter, pattern, damage):
    build(tmp_path)
    open_graph(tmp_path)
    damage(*tmp_path.glob(pattern))
    with pytest.raises(GraphError, match=r"damaged.*shobdojal\.build"):
        open_graph(tmp_path)
    assert building.build(graph=tmp_path).added == ["dictionary"]
    assert verify_graph(tmp_path).flags("water")


def test_only_a_file_that_has_changed_is_read_through(tmp_path, monkeypatch):
    build(tmp_path / "built")
    copy = shutil.copytree(tmp_path / "built", tmp_path / "copy")
    read = []
    monkeypatch.setattr(stored, "file_checksum", lambda path: read.append(path) or file_checksum(path))
    for folder in (tmp_path / "built", copy, copy):
        open_graph(folder)
    assert read == list(copy.glob("version-*/arrays"))
    zero_a_part(read[0])
    with pytest.raises(GraphError, match="damaged"):
        open_graph(copy)


def test_a_source_with_a_damaged_copy_goes_only_when_named(tmp_path):
    folder, words = tmp_path / "graph", tmp_path / "words.csv"
    words.write_text("বই,book\n", encoding="utf-8")
    build(folder)
    for mend, left in (({"dictionaries": words}, ["dictionary", "words"]), ({"without": "words"}, ["dictionary"])):
        building.build(graph=folder, dictionaries=words)
        cut(*folder.glob("version-*/1.zip"))
        assert open_graph(folder).flags("book")
        for attempt in (verify_graph, lambda graph: building.build(graph=graph)):
            with pytest.raises(GraphError, match="damaged copy of words"):
                attempt(folder)
        assert building.build(graph=folder, **mend).added == left


def test_a_new_starter_rebuilds_the_default_graph_and_not_a_named_one(tmp_path, tiny_starter, monkeypatch, caplog):
    monkeypatch.setenv("SHOBDOJAL_HOME", str(tmp_path))
    monkeypatch.delenv("SHOBDOJAL_KEEP_GRAPH", raising=False)
    for folder in (None, tmp_path / "named"):
        build_graph([dictionary({"জল": "water"})], folder)
    assert not open_graph().flags("book") and not caplog.messages

    tiny_starter({"বই": "book"})
    for _ in range(2):
        assert open_graph().flags("book") and open_graph().flags("water")
        assert not open_graph(tmp_path / "named").flags("book")
    rebuilding, older = caplog.messages
    assert "Rebuilding" in rebuilding and "older" in older


def test_a_default_graph_that_cannot_be_rebuilt_still_answers(tmp_path, tiny_starter, monkeypatch, caplog):
    monkeypatch.setenv("SHOBDOJAL_HOME", str(tmp_path))
    monkeypatch.delenv("SHOBDOJAL_KEEP_GRAPH", raising=False)
    cut(*build_graph([dictionary({"জল": "water"})]).folder.glob("version-*/0.zip"))
    tiny_starter({"বই": "book"})
    assert open_graph().flags("water")
    assert "Answering from the older graph" in caplog.text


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


@pytest.mark.parametrize("sample", sorted(Path(__file__).parent.glob("format_*")), ids=lambda path: path.name)
def test_a_graph_of_a_released_format_opens_whole_and_rebuilds(tmp_path, sample):
    """Each sample was written by the release that brought its format, and must never be made again."""
    folder, pair = shutil.copytree(sample, tmp_path / "graph"), ("কুকুর", "বাঘ")
    for _ in ("as released", "rebuilt"):
        net = shobdojal.open(verify_graph(folder).folder, "memory")
        assert net.similarity(*pair, "wordnet").score == 1 / 3
        assert net.similarity(*pair, "vector-cross").score == pytest.approx(0.6)
        assert 0 < net.similarity(*pair).score < 1
        assert building.build(graph=folder).added == ["indowordnet", "dictionary", "toy"]


def test_damage_to_a_graph_of_format_1_is_found(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("format_1"), tmp_path / "graph")
    (path,) = folder.glob("version-*/arrays")
    path.write_bytes(path.read_bytes().replace("বাঘ".encode(), "বাস".encode()))
    with pytest.raises(GraphError, match="damaged"):
        open_graph(folder)


def test_opening_a_graph_imports_nothing_that_builds_one(tmp_path):
    code = "import sys, shobdojal; shobdojal.open(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, build(tmp_path).folder], text=True).split()
    assert "shobdojal.graph.store.graph" in modules
    assert not [name for name in modules if name.startswith(("shobdojal.graph.build", "shobdojal.loaders"))]
