"""What people's own writing adds to frequencies from edited prose: which words they use, and next to which."""

import lzma
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator
from itertools import pairwise
from math import log, log10
from pathlib import Path

import numpy as np

from shobdojal.text.bangla.roman.model import EDGE, LOAN, RARE, SpellingModel
from shobdojal.text.bangla.verb_forms import verb_stems
from shobdojal.text.tokens import tokens
from shobdojal.text.vocabulary import Vocabulary
from tools.roman.examples import rows
from tools.roman.typing_habits import Pairs
from tools.roman.word_list import in_steps

# Each file with its column of Bangla, and its share in the frequencies. The rest is wordfreq's.
CHAT = {
    "roman/backtranslit-5k.tsv": (0, 0.3),
    "corpus/bn-cricket-comments.tsv": (1, 0.15),
    "eval/chq-summ-train.tsv": (0, 0.07),
    "parallel/tatoeba-train.tsv": (0, 0.03),
}
PROSE = ("bn-news_ccby", "bn-wikipedia", "bn-majantali")
DISCOUNT = 0.85  # Of a count: a word that was seen once may be a typing mistake.
VERB_BONUS, SPOKEN_BONUS = 0.2, 0.7
UNSEEN_FORM = -1.5  # A form that wordfreq lacks is rarer than its verb and its ending predict.
STIFFNESS, ROUNDS, LARGEST_STEP = 6.0, 12, 0.3
NEIGHBOURS = 1500
CHAT_WEIGHT = 3  # Of a pair of neighbours, where one in prose has 1.
SMOOTHING = 3.0
LEAST_EFFECT = 2  # In steps.

Texts = list[list[str]]  # The keys of each text, with "" for what is no word.


def _keys(text: str) -> list[str]:
    return [token.key if token.kind == "word" else "" for token in tokens(text)]


def chat_texts(data: Path, is_kept: Callable[[str], bool]) -> dict[str, Texts]:
    return {
        name: [_keys(row[column]) for row in rows(data / name) if is_kept(row[column])]
        for name, (column, _) in CHAT.items()
    }


def verb_forms(vocabulary: Vocabulary) -> Iterator[tuple[str, float, float]]:
    """Every form of every verb, with its ending's share, and the frequency to expect if it was never counted."""
    for stem, verbs in verb_stems().items():
        for verb, endings in verbs:
            zipf = sorted(vocabulary.zipf(form) - share for form, share in verb.witnesses)[1]
            yield from ((stem + ending, share, zipf + share + UNSEEN_FORM) for ending, share in endings.items())


def in_chat(zipfs: dict[str, float], verb_shares: dict[str, float], chat: dict[str, Texts]) -> dict[str, float]:
    """How common each word is in chat. It has more verbs than articles have, and above all the spoken forms."""
    rest = 1 - sum(share for _, share in CHAT.values())
    uses = {key: rest * 10**zipf for key, zipf in zipfs.items()}
    for key, share in verb_shares.items():
        if key in uses and len(key) > 3:
            uses[key] *= 10 ** (SPOKEN_BONUS if share < -1 else VERB_BONUS)
    for name, texts in chat.items():
        counts = Counter(key for text in texts for key in text if key in uses)
        per_count = CHAT[name][1] * 1e9 / counts.total()
        for key, count in counts.items():
            uses[key] += per_count * (count - DISCOUNT)
    return {key: log10(count) for key, count in uses.items()}


def fit_biases(typed: Pairs, model: SpellingModel) -> dict[str, float]:
    """What to add to words' frequencies so that they win when they were meant: kono is mostly কোনো, and not কোন.

    It is a logistic regression over the readings of each spelling, with a weight for each word.
    """
    choices = [(bangla, count, model.readings(latin)) for (bangla, latin), count in typed.items()]
    choices = [choice for choice in choices if choice[0] in choice[2] and len(choice[2]) > 1]
    biases: dict[str, float] = defaultdict(float)
    for _ in range(ROUNDS):
        slopes = {key: -STIFFNESS * bias for key, bias in biases.items()}
        curves: dict[str, float] = defaultdict(lambda: STIFFNESS)
        for meant, count, scores in choices:
            odds = {key: 10 ** (score + biases[key]) for key, score in scores.items()}
            total = sum(odds.values())
            for key, each in odds.items():
                slopes[key] = slopes.get(key, 0) + count * ((key == meant) - each / total)
                curves[key] += count * log(10) * each / total * (1 - each / total)
        for key, slope in slopes.items():
            biases[key] += min(max(slope / curves[key] / 2, -LARGEST_STEP), LARGEST_STEP)
    return biases


def fit_neighbours(
    data: Path, chat: dict[str, Texts], zipfs: dict[str, float], loans: Container[str]
) -> tuple[list[str], np.ndarray]:
    """The commonest words, and the log of how much oftener than by chance each follows each."""
    common = sorted((key for key in zipfs if key not in loans), key=lambda key: -zipfs[key])[:NEIGHBOURS]
    numbers = {"": EDGE} | {key: number for number, key in enumerate(common, RARE + 1)}
    prose = (lzma.decompress((data / f"corpus/{name}.txt.xz").read_bytes()).decode() for name in PROSE)
    weighted = [(_keys(text), 1) for text in prose] + [(text, CHAT_WEIGHT) for each in chat.values() for text in each]
    pairs: Counter[tuple[int, int]] = Counter()
    for text, weight in weighted:
        for pair in pairwise(numbers.get(key, LOAN if key in loans else RARE) for key in ("", *text, "")):
            pairs[pair] += weight
    del pairs[EDGE, EDGE]
    counts = np.zeros((RARE + 1 + len(common),) * 2)
    counts[tuple(np.transpose(list(pairs)))] = list(pairs.values())
    by_chance = np.outer(counts.sum(1), counts.sum(0)) / counts.sum()
    effects = in_steps((counts + SMOOTHING) / (by_chance + SMOOTHING))
    return common, effects * (abs(effects) >= LEAST_EFFECT)
