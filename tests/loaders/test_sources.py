from shobdojal.loaders.sources import combined, load_sources
from tests.loaders.samples import write_file


def names_and_words(sources):
    return [(source.name, source.translations[0].english) for source in sources]


def test_two_files_with_one_stem_both_load_and_a_copy_loads_once(tmp_path):
    first, second = write_file(tmp_path, "a/words.tsv", "জল\twater\n"), write_file(tmp_path, "words.csv", "বই,book\n")
    copy = write_file(tmp_path, "copy.tsv", first.read_bytes())
    sources = load_sources(dictionaries=[first, second, copy])
    assert names_and_words(sources) == [("words", "water"), ("words-2", "book")]


def test_an_edited_file_takes_its_own_place(tmp_path):
    first, second = write_file(tmp_path, "a/words.tsv", "জল\twater\n"), write_file(tmp_path, "words.tsv", "বই\tbok\n")
    earlier = combined(load_sources(dictionaries=[first]), load_sources(dictionaries=[second]))
    second.write_bytes("বই\tbook\n".encode())
    assert names_and_words(combined(earlier, load_sources(dictionaries=[second]))) == [
        ("words", "water"),
        ("words-2", "book"),
    ]
