import pytest

from shobdojal.errors import ShobdojalError
from shobdojal.queries.texts.thresholds import Cutoffs, Thresholds

PAIR = "red car street", "red car river"


def test_saved_cutoffs_change_only_their_method_and_language(starter, tmp_path):
    Thresholds().with_cutoffs("overlap", "en", Cutoffs(0.9, 0.9, 0.8)).save(tmp_path / "strict.json")
    strict = Thresholds.load(tmp_path / "strict.json")
    assert starter.compare(*PAIR, "overlap").paraphrase
    assert starter.compare(*PAIR, "overlap", strict).entailment == "unrelated"
    assert starter.mine(PAIR, "overlap", strict) == []
    assert starter.score_texts([PAIR], "paper", strict).paraphrase.all()
    assert strict.cutoffs("overlap", "bn") == Thresholds().cutoffs("overlap", "bn")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("nonsense", "Expecting value"),
        ("{}", "lacks 'version'"),
        ('{"version": 2}', "version is 2"),
        ('{"version": 1, "methods": {"best": {}}}', "unknown text method"),
        ('{"version": 1, "methods": {"paper": {"en": {"paraphrase": 1}}}}', "covered"),
        ('{"version": 1, "methods": {"paper": {"en": {"paraphrase": NaN, "covered": 1, "related": 0}}}}', "0 to 1"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(ShobdojalError, match=f"bad.json.*{cause}"):
        Thresholds.load(tmp_path / "bad.json")
