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


def test_a_file_of_format_1_is_read_from_its_path(starter, tmp_path):
    path = tmp_path / "old.json"
    cutoffs = '{"paraphrase": 0.9, "covered": 0.9, "related": 0.8}'
    path.write_text(f'{{"version": 1, "methods": {{"overlap": {{"en": {cutoffs}}}, "aligned": {{"bn": {cutoffs}}}}}}}')
    assert starter.compare(*PAIR, "overlap", str(path)).entailment == "unrelated"
    assert not starter.score_texts([PAIR], "overlap", path).paraphrase.any()
    with pytest.raises(ShobdojalError, match="not a float"):
        starter.compare(*PAIR, thresholds=0.5)
