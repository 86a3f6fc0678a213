"""Train the sentence vector on the open parallel text, model-written sentences and STS-B's training split.

    python -m tools.train_vectors DATA [--hold-out FILE]

It needs torch (the `lexicon` extra), and the default graph must be the bare starter. With --hold-out, the model is
trained without the Tatoeba sentences that `tools.measure_search` reports on, and is written to FILE.
"""

import argparse
from collections import Counter
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import marisa_trie
import numpy as np
import torch
from torch.nn import functional

import shobdojal
from shobdojal.graph.store.arrays import pack_trie, take_rows
from shobdojal.network import Network
from shobdojal.queries.texts.forms import TextForms
from shobdojal.queries.texts.letters import GRAMS, LETTER_GRAMS
from shobdojal.queries.texts.vector_model import (
    ANCHOR_WORD,
    BANDS,
    BANDS_A_ZIPF,
    CORRECTION_STEP,
    MODEL_FILE,
    VectorModel,
)
from shobdojal.queries.texts.vectors import SentenceEncoder, trained_names
from tools.search_sets import SOURCES, TATOEBA, rows_of, sample
from tools.text_collections import REWORDINGS

PARALLEL = ("ntrex128", "sipc-dev", "sipc-devtest", "sipc-test", "tico19-dev", "tico19-test")
# Everyday speech is scarce, so its pairs are met several times in a pass. A model wrote those of this file.
WRITTEN_PAIRS, EVERYDAY_TIMES = Path(__file__).with_name("everyday-pairs.tsv"), 3
ENGLISH_COLUMNS = ("text2", "en2")
LEAST_USES = 5  # In distinct texts, of a lemma that gets a weight and a correction of its own.
LETTERS_WEIGHT, MEANINGS_WEIGHT, RARITY_POWER = 40, 60, 0.7  # A gram's weight must fit in a byte.
PASSES, BATCHES = 4, 48
SHARPNESS, DROPOUT = 11, 0.1
RATINGS_WEIGHT, LETTERS_SHARE = 4, 0.3


class Pair(NamedTuple):
    first: str
    second: str
    source: str  # What the pairs that say the same have in common.


def alike_pairs(data: Path, held_out: set[str]) -> list[Pair]:
    files = [data / f"parallel/{name}.tsv" for name in PARALLEL]
    files += [data / "parallel/tatoeba-train.tsv", WRITTEN_PAIRS] * EVERYDAY_TIMES
    rows = [[row["text1"], *filter(None, map(row.get, ENGLISH_COLUMNS))] for file in files for row in rows_of(file)]
    pairs = [(first, other, first) for first, *others in rows for other in others]
    pairs += [(*pair, row["text1"]) for row in rows_of(REWORDINGS) for pair in combinations(row.values(), 2)]
    return [Pair(*pair) for pair in pairs if held_out.isdisjoint(pair)]


def gram_weights(net: Network, encoder: SentenceEncoder) -> np.ndarray:
    """Higher for a gram that is rarer in running text, by the frequencies of the words of the graph's space."""
    shares = np.full(GRAMS, 1e-6)
    for key in map(encoder.space.key, range(len(encoder.space))):
        grams = np.frombuffer(encoder.parts(key, key).grams, np.uint16)
        shares[grams] += 10 ** (net.graph.zipf(key) - 9)
    factors = np.where(np.arange(GRAMS) < LETTER_GRAMS, LETTERS_WEIGHT, MEANINGS_WEIGHT)
    return np.rint(factors * (-np.log10(np.minimum(shares, 0.3))) ** RARITY_POWER).astype(np.uint8)


def untrained(net: Network, lemmas: marisa_trie.Trie) -> VectorModel:
    space = net.graph.spaces["labse"]
    zipf = (np.arange(BANDS, dtype=np.float32) + 0.5) / BANDS_A_ZIPF
    model = VectorModel(
        gram_weights=np.ones(GRAMS, np.uint8),
        band_weights=np.tile(np.clip(7.5 - zipf, 0.7, 3), (2, 1)),
        lemmas=pack_trie(lemmas),
        lemma_weights=np.ones(len(lemmas) + 1, np.float32),
        corrections=np.zeros((len(lemmas) + 1, space.dimensions), np.int8),
        stretch=np.ones(space.dimensions, np.float32),
        anchor=space.unit_vectors(np.array([space.row(ANCHOR_WORD)]))[0],
    )
    return model._replace(gram_weights=gram_weights(net, SentenceEncoder(net.lexicon, model)))


class Learner(torch.nn.Module):
    """`SentenceEncoder.embed`, with gradients. Weights are learnt as the logarithms of factors."""

    def __init__(self, encoder: SentenceEncoder, texts: TextForms) -> None:
        super().__init__()
        self.start, self.starts, self.form = encoder.model, texts.starts, texts.form
        parts = [encoder.parts(*each) for each in texts.forms]
        self.words = torch.tensor(encoder.word_vectors(parts))
        columns = torch.tensor([each[2:] for each in parts])
        script, self.band, self.trained = columns[:, 0], columns[:, 1], columns[:, 2:]
        self.is_bangla = (script > 0).long()
        self.corrections, self.lemma_weights, self.band_weights, self.stretch = (
            torch.nn.Parameter(torch.zeros(getattr(self.start, name).shape))
            for name in ("corrections", "lemma_weights", "band_weights", "stretch")
        )

    def forward(self, texts: np.ndarray, dropout: float = 0) -> torch.Tensor:
        starts, terms = take_rows(self.starts, texts)
        forms, form = torch.tensor(self.form[terms]).long().unique(return_inverse=True)
        row, known, band = self.trained[forms], self.trained[forms] >= 0, (self.is_bangla[forms], self.band[forms])
        words = self.words[forms] + functional.embedding_bag(
            row * known, self.corrections, mode="sum", per_sample_weights=known.float()
        )
        weights = torch.tensor(self.start.band_weights)[band]
        weights = weights * (self.band_weights[band] + self.lemma_weights[row[:, 0]] * known[:, 0]).exp()
        kept = weights[form] * (torch.rand(len(form)) >= dropout)
        sums = functional.embedding_bag(form, words, torch.tensor(starts[:-1]), mode="sum", per_sample_weights=kept)
        return functional.normalize(sums * self.stretch.exp())

    def optimiser(self) -> torch.optim.Optimizer:
        # A large epsilon keeps a word that is seldom met from moving as far as a common one.
        return torch.optim.Adam(
            [
                {"params": [self.corrections], "lr": 0.004, "eps": 1e-5},
                {"params": [self.lemma_weights], "lr": 0.02, "eps": 1e-4},
                {"params": [self.band_weights, self.stretch], "lr": 0.01},
            ],
            fused=True,
        )

    @torch.no_grad()
    def model(self) -> VectorModel:
        return self.start._replace(
            band_weights=self.start.band_weights * self.band_weights.exp().numpy(),
            lemma_weights=self.lemma_weights.exp().numpy(),
            corrections=(self.corrections / CORRECTION_STEP).round().clip(-127, 127).numpy().astype(np.int8),
            stretch=self.stretch.exp().numpy(),
        )


def matching_loss(first: torch.Tensor, second: torch.Tensor, source: torch.Tensor) -> torch.Tensor:
    """Each sentence should pick out its partner in the batch. Another wording of it is no rival."""
    own = torch.arange(len(source))
    logits = (SHARPNESS * first @ second.T).masked_fill((source[:, None] == source) & (own[:, None] != own), -99)
    return (functional.cross_entropy(logits, own) + functional.cross_entropy(logits.T, own)) / 2


def train(net: Network, pairs: list[Pair], rated: list[dict[str, str]]) -> VectorModel:
    listed = [pair[:2] for pair in pairs] + [(row["text1"], row["text2"]) for row in rated]
    texts, numbers = np.unique(np.array(listed, object), return_inverse=True)
    alike, compared = np.split(numbers, [len(pairs)])
    collection = net.texts.prepare(texts.tolist())
    words = TextForms.of(collection)
    uses = Counter(name for each in words.form.tolist() for name in trained_names(*words.forms[each][:2]) if name)
    lemmas = marisa_trie.Trie([lemma for lemma, count in uses.items() if count >= LEAST_USES])
    encoder = SentenceEncoder(net.lexicon, untrained(net, lemmas))
    source = torch.tensor(np.unique([pair.source for pair in pairs], return_inverse=True)[1])
    embeddings = encoder.embed(collection)
    letters = torch.tensor(embeddings.cosines(*compared.T)[1]).float()
    ratings = torch.tensor([float(row["score"]) for row in rated])

    torch.manual_seed(0)
    learner, rng = Learner(encoder, words), np.random.default_rng(0)
    optimiser = learner.optimiser()
    for _ in range(PASSES):
        batches = (np.array_split(rng.permutation(len(rows)), BATCHES) for rows in (pairs, rated))
        for some, others in zip(*batches, strict=True):
            loss = matching_loss(*learner(alike[some].T.ravel(), DROPOUT).chunk(2), source[some])
            one, other = learner(compared[others].T.ravel()).chunk(2)
            blend = (1 - LETTERS_SHARE) * (one * other).sum(1) + LETTERS_SHARE * letters[others]
            loss -= RATINGS_WEIGHT * torch.corrcoef(torch.stack([blend, ratings[others]]))[0, 1]
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return learner.model()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--hold-out", type=Path, metavar="FILE")
    data, held_out_file = vars(parser.parse_args()).values()
    held_out = {text for pair in sample(data, SOURCES[TATOEBA]) for text in pair} if held_out_file else set()
    net = shobdojal.open(backend="memory")
    model = train(net, alike_pairs(data, held_out), rows_of(data / "eval/stsb-train.tsv"))
    np.savez(held_out_file or MODEL_FILE, **model._asdict())


if __name__ == "__main__":
    main()
