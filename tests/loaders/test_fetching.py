import gzip
import subprocess

import pytest

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.catalogue import CATALOGUE
from shobdojal.loaders.fetching import fetch_sources
from shobdojal.loaders.reading import digest
from shobdojal.loaders.sources import load_sources
from tests.loaders.mirror import serving
from tests.loaders.samples import INDOWORDNET, LINKED_TABLE, tarball, write_file, write_files

MUSE = "জল\twater\nবই\tbook\n".encode()


@pytest.fixture
def mirror():
    with serving() as server:
        yield server


@pytest.fixture
def told():
    return []


@pytest.fixture
def fetch(mirror, tmp_path, told):
    return lambda *names, earlier=(): fetch_sources(
        names, tmp_path / "downloads", earlier, mirror=mirror.url, tell=told.append
    )


@pytest.fixture
def linked_table(mirror, monkeypatch):
    """Serves the made-up table, with git's own id for it in the catalogue."""
    entry = CATALOGUE["indowordnet-table"]
    blob = subprocess.check_output(["git", "hash-object", "--stdin"], input=LINKED_TABLE.encode()).decode().strip()
    download = entry.downloads[0]._replace(checksum=f"git:{blob}")
    monkeypatch.setitem(CATALOGUE, "indowordnet-table", entry._replace(downloads=(download,)))
    mirror.files[download.file_name] = LINKED_TABLE.encode()


def test_a_file_is_downloaded_once_and_its_licence_shown(fetch, mirror, told):
    mirror.files["muse-bn-en.txt"] = MUSE
    again = fetch("muse", earlier=fetch("muse").sources)
    assert [(source.name, source.licence) for source in again.sources] == [("muse-bn-en", "CC BY-NC 4.0")]
    assert mirror.asked == ["muse-bn-en.txt"]
    assert "CC BY-NC 4.0" in told[0]


def test_downloads_are_as_readable_as_their_folder(fetch, mirror, tmp_path):
    mirror.files["muse-bn-en.txt"] = MUSE
    (tmp_path / "downloads").mkdir()
    (tmp_path / "downloads").chmod(0o755)
    fetch("muse")
    assert (tmp_path / "downloads/muse-bn-en.txt").stat().st_mode & 0o777 == 0o644


def test_what_is_gone_does_not_stop_the_rest(fetch, mirror, told):
    mirror.files |= {"muse-bn-en.txt": MUSE, "cc.bn.300.vec.gz": gzip.compress("1 2\nজল 1 2\n".encode())}
    fetched = fetch("recommended", "fasttext-bn")
    assert [source.name for source in fetched.sources] == ["muse-bn-en", "fasttext_bn"]
    assert {"wordnet.zip", "links.csv"} < set(fetched.failed)
    assert any("links.csv and build with `links=`" in message for message in told)


@pytest.mark.parametrize(
    ("name", "file_name", "cut", "cause"),
    [
        ("muse", "muse-bn-en.txt", True, "was cut"),
        ("links", "links.csv", False, "expected sha256 hash"),
        ("glove", "glove-wiki-gigaword-300.gz", False, "expected md5 hash"),
        ("indowordnet-table", "english-hindi-bengali-linked.tsv", False, "expected git hash"),
        ("wordnet", "wordnet.zip", False, "expected sha256 hash"),
        ("indowordnet", "iwn_data.tar.gz", False, "is not the Bangla WordNet"),
    ],
)
def test_a_bad_download_leaves_nothing(fetch, mirror, told, tmp_path, name, file_name, cut, cause):
    mirror.files[file_name] = b"<html>This file was deleted.</html>"
    mirror.cut = {file_name} if cut else set()
    fetched = fetch(name)
    assert not fetched.sources
    assert fetched.failed[0] == file_name or name == "indowordnet"
    assert cause in told[1]
    assert not list((tmp_path / "downloads").iterdir())


def test_the_linked_table_stands_in_until_the_bundle_is_back(fetch, mirror, linked_table):
    first = fetch("indowordnet")
    assert (len(first.sources[0].synsets), first.failed) == (2, [])
    mirror.files["iwn_data.tar.gz"] = tarball(INDOWORDNET)
    [source] = fetch("indowordnet", earlier=first.sources).sources
    assert source.relations


def test_what_the_user_added_stays(fetch, mirror, linked_table, tmp_path):
    mirror.files["muse-bn-en.txt"] = MUSE
    mine = load_sources(
        indowordnet=write_files(tmp_path / "iwn", INDOWORDNET),
        dictionaries=[write_file(tmp_path, "muse-bn-en.txt", "নদী\triver\n")],
    )
    fetched = fetch("indowordnet", "muse", earlier=mine)
    assert fetched.sources[:2] == mine
    assert [source.name for source in fetched.sources[2:]] == ["muse-bn-en-2"]


def test_an_unknown_name_is_refused_before_any_download(fetch, mirror):
    with pytest.raises(ShobdojalError, match="choose from recommended"):
        fetch("muse", "moose")
    assert not mirror.asked


def test_the_real_files_have_the_catalogues_hashes(data):
    for name in ("links", "dictionaries"):
        real = {path.name: f"sha256:{digest(path.read_bytes())}" for path in (data / name).iterdir()}
        assert {each.file_name: each.checksum for each in CATALOGUE[name].downloads}.items() <= real.items()
