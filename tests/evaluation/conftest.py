import csv
import random

import numpy as np
import pytest

# Word pairs with a model-labelled likeness from 1 to 5. The last holds a word that no graph knows.
WORDS = [
    ("car", "automobile", 5),
    ("journey", "trip", 5),
    ("পানি", "জল", 5),
    ("house", "home", 4),
    ("river", "stream", 4),
    ("বই", "পুস্তক", 5),
    ("dog", "wolf", 4),
    ("কুকুর", "বিড়াল", 3),
    ("chair", "table", 3),
    ("doctor", "teacher", 2),
    ("bread", "rice", 3),
    ("নদী", "সমুদ্র", 3),
    ("king", "cabbage", 1),
    ("moon", "spoon", 1),
    ("স্বাস্থ্য", "রাষ্ট্র", 1),
    ("beautiful", "quickly", 1),
    ("anger", "bicycle", 1),
    ("dog", "zzyzxq", 2),
]


@pytest.fixture
def saved(tmp_path):
    def saved(rows, name="rated.csv"):
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return tmp_path / name

    return saved


@pytest.fixture
def scored_rows():
    return [("word1", "word2", "score"), *WORDS]


@pytest.fixture
def rater_rows():
    """Three raters, of whom the last skipped two pairs."""
    choose = random.Random(0).choice
    rows = [[a, b, *(min(max(score + choose((-1, 0, 0, 1)), 1), 5) for _ in range(3))] for a, b, score in WORDS]
    rows[2][-1] = rows[9][-1] = ""
    return [["word1", "word2", "R1", "R2", "R3"], *rows]


@pytest.fixture
def text_rows():
    """Sixty pairs whose type of partial entailment follows from how they are made."""
    nouns = "river king bread school doctor moon train garden letter market window horse island music storm"
    parts = {1: np.s_[:6, :6], 2: np.s_[:3, :8], 3: np.s_[:6, 3:9], 4: np.s_[:6, 6:]}
    sample, rows = random.Random(0).sample, []
    for number in range(60):
        words, kind = sample(nouns.split(), 12), number % 4 + 1
        one, other = parts[kind]
        rows.append((" ".join(words[one]), " ".join(reversed(words[other])), kind))
    return rows
