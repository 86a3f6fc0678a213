import pytest

from shobdojal import ShobdojalError
from shobdojal.files.atomic import refuse_overwriting


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus/a.txt").write_text("a")
    (tmp_path / "soft.txt").symlink_to("corpus/a.txt")
    (tmp_path / "hard.txt").hardlink_to("corpus/a.txt")
    (tmp_path / "linked").symlink_to("corpus")
    return tmp_path


@pytest.mark.parametrize("output", ["corpus/a.txt", "corpus/../corpus/a.txt", "soft.txt", "hard.txt", "linked/a.txt"])
def test_an_input_is_known_under_any_name(folder, output):
    with pytest.raises(ShobdojalError, match="would destroy"):
        refuse_overwriting([None, [("a", "b")], folder / "corpus/a.txt"], [None, output])


def test_a_folder_that_is_read_keeps_its_files_and_takes_new_ones(folder):
    with pytest.raises(ShobdojalError, match="would destroy"):
        refuse_overwriting(["linked"], ["soft.txt"])
    refuse_overwriting(["corpus"], ["corpus/new.txt", "/dev/null"])


def test_the_standard_streams_are_two_files(folder, capfd):
    refuse_overwriting(["-", folder], ["-"])


def test_two_results_need_two_files(folder):
    with pytest.raises(ShobdojalError, match="two results"):
        refuse_overwriting([], ["corpus/new.txt", "linked/new.txt"])
