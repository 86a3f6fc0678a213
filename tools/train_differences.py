"""Fits the imports and leanings of `shobdojal.queries.texts.differences`, for `tools.fit_texts`. It needs torch."""

from collections import Counter

import marisa_trie
import numpy as np
import torch
from torch.nn import functional

from shobdojal.graph.store.arrays import owners_of, pack_trie, take_rows
from shobdojal.queries.texts.aligned import AlignedMethod
from shobdojal.queries.texts.coverage import UNIT, Cells, row_dots
from shobdojal.queries.texts.differences import FINE, LEANINGS, SIGNS, STEP, DifferenceModel, DifferenceWeigher
from shobdojal.queries.texts.leftovers import Leftovers
from tools.text_pairs import Labelled, aligned

LEAST_USES = 2
PASSES, BATCH = 6, 256
RATE, DECAY, DROPOUT = 0.01, 0.05, 0.2
LEAN = 1.4  # How much more a paraphrase weighs, since there are fewer of them.
IMPORT_GAIN = 3  # Imports must move further than leanings.


class Trainer:
    """Reads the pairs once, and fits a model on any part of them."""

    def __init__(self, method: AlignedMethod, labelled: Labelled) -> None:
        alignment, rows = aligned(method, labelled.pairs)
        self.labelled, self._method, self._collection = labelled.taken(rows), method, alignment.collection
        self._sides = method.examine(alignment).leftovers
        self._weigher = method.tables(self._collection).weigher
        terms = self._collection.term_array
        uses = Counter(term.lemma for side in self._sides for term in terms[side.term])
        self._lemmas = marisa_trie.Trie([lemma for lemma, count in uses.items() if count >= LEAST_USES])
        self._lemma = torch.tensor([self._lemmas.get(term.lemma, -1) for term in terms])
        self._plain = torch.tensor(self._weigher.plain / UNIT).float()

    def fit(self, rows: np.ndarray) -> DifferenceModel:
        torch.manual_seed(0)
        learner = Learner(self._plain.shape[1], len(self._lemmas), self._sides[0].setting.shape[1])
        rng = np.random.default_rng(0)
        optimisers, differs = learner.optimisers(), torch.tensor(1 - self.labelled.label).float()
        for done in range(PASSES):
            for batch in np.array_split(rng.permutation(rows), len(rows) // BATCH):
                odds, weights = self._odds(learner, batch, DROPOUT), LEAN - (LEAN - 1) * differs[batch]
                functional.binary_cross_entropy_with_logits(odds, differs[batch], weights).backward()
                for optimiser in optimisers:
                    optimiser.param_groups[0]["lr"] = RATE * (1 - done / PASSES)
                    optimiser.step()
                    optimiser.zero_grad()
        model = learner.model(self._lemmas)
        weigher = DifferenceWeigher(self._collection, self._method.encoder, model)
        gaps = weigher(*self._taken(rows[:BATCH])).total - self._odds(learner, rows[:BATCH], 0).detach().numpy()
        assert np.abs(gaps).mean() < 0.2, "the learner and the weigher differ"
        return model

    def _taken(self, rows: np.ndarray) -> list[Leftovers]:
        taken = (take_rows(side.starts, rows) for side in self._sides)
        return [
            Leftovers(starts, *(column[at] for column in side[1:]))
            for side, (starts, at) in zip(self._sides, taken, strict=True)
        ]

    def _odds(self, learner: "Learner", rows: np.ndarray, dropout: float) -> torch.Tensor:
        (one, other), row = self._taken(rows), self._weigher.row
        cells = Cells.of(one.starts, other.starts)
        cosine = row_dots(self._weigher.vectors, row[one.term[cells.row]], row[other.term[cells.column]]) / UNIT**2
        words = [
            learner.words(self._plain[row[side.term]], self._lemma[side.term], side.setting, dropout)
            for side in (one, other)
        ]
        owners = [torch.tensor(owners_of(side.starts)).long() for side in (one, other)]
        places = [torch.tensor(each).long() for each in (cells.row, cells.column)]
        return learner(words, owners, places, torch.tensor(cosine).float(), len(rows))


class Learner(torch.nn.Module):
    """`DifferenceWeigher`, with gradients."""

    def __init__(self, dimensions: int, lemmas: int, truths: int) -> None:
        super().__init__()
        self.projection = torch.nn.Parameter(torch.randn(dimensions, 1 + LEANINGS) / LEANINGS**0.5)
        self.constant = torch.nn.Parameter(torch.zeros(1 + LEANINGS))
        self.settings = torch.nn.Parameter(torch.zeros(truths, 1 + LEANINGS))
        self.likeness = torch.nn.Parameter(torch.tensor([6.0, 2]))
        self.weights = torch.nn.Parameter(torch.tensor([0.5, 0.3, 0.3, 0.5, 0, 0, -1]))
        self.corrections = torch.nn.Embedding.from_pretrained(torch.zeros(lemmas, 1 + LEANINGS), False, sparse=True)
        self.gain = torch.tensor([IMPORT_GAIN] + [1] * LEANINGS)

    def optimisers(self) -> list[torch.optim.Optimizer]:
        shared = [self.projection, self.constant, self.settings, self.likeness, self.weights]
        # A large epsilon keeps a word that is seldom met from moving as far as a common one.
        return [
            torch.optim.AdamW(shared, weight_decay=DECAY),
            torch.optim.SparseAdam(self.corrections.parameters(), eps=1e-4),
        ]

    def words(self, vectors: torch.Tensor, lemma: torch.Tensor, setting: np.ndarray, dropout: float) -> torch.Tensor:
        own = self.corrections(lemma.clamp(min=0)) * (lemma >= 0)[:, None]
        projected = (
            functional.dropout(vectors, dropout) @ self.projection + torch.tensor(setting).float() @ self.settings
        )
        return (projected + self.constant + functional.dropout(own, dropout)) * self.gain

    def forward(self, words, owners, places, cosine: torch.Tensor, pairs: int) -> torch.Tensor:
        (to_match, least_match), leanings = self.likeness, [each[:, 1:] for each in words]
        clash = (leanings[0][places[0]] * torch.tensor(SIGNS) * leanings[1][places[1]]).sum(1)
        match, clash = torch.sigmoid(to_match * cosine - least_match - clash), functional.softplus(clash)
        greatest, whole, sums = [], [], []
        for own, leaning, owner, place in zip(words, leanings, owners, places, strict=True):
            unmatched = functional.softplus(own[:, 0]) * (1 - _reduced(match, place, len(own), "amax"))
            greatest.append(_reduced(unmatched, owner, pairs, "amax"))
            whole.append(_reduced(unmatched, owner, pairs, "sum").log1p())
            sums.append(torch.zeros(pairs, LEANINGS).index_add(0, owner, leaning))
        worst, clashes = (_reduced(clash, owners[0][places[0]], pairs, how) for how in ("amax", "sum"))
        drift = ((sums[0] - sums[1]).square().sum(1) + 1e-4).sqrt()
        figures = torch.maximum(*greatest), torch.minimum(*whole), torch.maximum(*whole), worst, clashes.log1p(), drift
        return torch.stack(figures, 1) @ self.weights[:-1] + self.weights[-1]

    @torch.no_grad()
    def model(self, lemmas: marisa_trie.Trie) -> DifferenceModel:
        return DifferenceModel(
            projection=(self.projection * self.gain).numpy(),
            lemmas=pack_trie(lemmas),
            corrections=self._in_steps(functional.pad(self.corrections.weight, (0, 0, 0, 1)), np.int8),
            settings=self._in_steps(FINE * torch.vstack([self.settings, self.constant]), np.int16),
            likeness=self.likeness.detach().numpy(),
            weights=self.weights.detach().numpy(),
        )

    def _in_steps(self, rows: torch.Tensor, dtype: type) -> np.ndarray:
        most = np.iinfo(dtype).max
        return (rows * self.gain / STEP).round().clip(-most, most).numpy().astype(dtype)


def _reduced(values: torch.Tensor, group: torch.Tensor, groups: int, how: str) -> torch.Tensor:
    return torch.zeros(groups).scatter_reduce(0, group, values, how)
