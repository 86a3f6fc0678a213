"""What every benchmark shares: the graphs, seeded inputs, clocks, the NLTK peer and the table."""

from __future__ import annotations

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import shobdojal
from shobdojal.graph.folder import build_graph
from shobdojal.loaders.starter import starter_sources
from shobdojal.network import Network
from shobdojal.text.keys import language_of
from tools import labse
from tools.full_graph import full_sources

COMMON_WORDS = 15_000
NLTK_PAIRS = 2_000

# A child's peak memory starts at its parent's, so a small process stands between.
_STOPWATCH = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, data: Path, scratch: Path, graphs: Path) -> None:
        self.data = data
        self.scratch = scratch
        self._graphs = graphs
        self._nltk_rates: dict[str, float] = {}

    def _folder(self, name: str, sources: Callable[[], list[Any]]) -> Path:
        if not (self._graphs / name / "manifest.json").exists():
            build_graph(sources(), self._graphs / name)
        return self._graphs / name

    @cached_property
    def starter(self) -> Path:
        return self._folder("starter", list)

    @cached_property
    def full(self) -> Path:
        return self._folder("full", lambda: full_sources(self.data))

    def open(self, folder: Path | None = None) -> Network:
        """A network in memory with nothing looked up yet; by default on the full graph."""
        return shobdojal.open(folder or self.full, "memory")

    @cached_property
    def _forms(self) -> list[str]:
        frequencies = next(source for source in starter_sources() if source.kind == "frequencies")
        return [form for form, _ in sorted(frequencies.figures, key=lambda figure: -figure.value)]

    def words(self, language: str, count: int = COMMON_WORDS) -> list[str]:
        """The commonest forms of a language, as people type them, whether the graph knows them or not."""
        return [form for form in self._forms if language_of(form) == language][:count]

    def pairs(self, language: str, count: int, seed: int = 0) -> list[tuple[str, str]]:
        """Every string is a new object, as when a file has been read."""
        words, choose = self.words(language), random.Random(seed).choices
        lines = map("\t".join, zip(choose(words, k=count), choose(words, k=count), strict=True))
        return [(first, second) for first, second in (line.split("\t") for line in lines)]

    def seconds(self, job: Callable[[], object], repeat: int = 3) -> float:
        """The median time."""
        times = []
        for _ in range(repeat):
            start = time.perf_counter()
            job()
            times.append(time.perf_counter() - start)
        return float(np.median(times))

    def python(self, *arguments: object, repeat: int = 3, env: Mapping[str, object] | None = None) -> Cost:
        """The median time and peak memory of a whole Python process."""
        variables = {name: value for name, value in os.environ.items() if not name.startswith(("NEO4J_", "SHOBDOJAL_"))}
        variables |= {"SHOBDOJAL_HOME": str(self.scratch / "home"), "NLTK_DATA": str(self.data / "nltk_data")}
        variables |= {name: str(value) for name, value in (env or {}).items()}
        command = [sys.executable, "-c", _STOPWATCH, sys.executable, *map(str, arguments)]
        costs = []
        for _ in range(repeat):
            done = subprocess.run(command, env=variables, capture_output=True, text=True)
            if done.returncode:
                raise RuntimeError(done.stderr)
            costs.append([float(figure) for figure in done.stdout.split()])
        return Cost(*np.median(costs, axis=0))

    def command(self, *arguments: object, repeat: int = 3, env: Mapping[str, object] | None = None) -> Cost:
        """`python`, for a `shobdojal` command."""
        return self.python("-m", "shobdojal", *arguments, repeat=repeat, env=env)

    @cached_property
    def wordnet(self) -> Any:
        import nltk

        nltk.data.path.insert(0, str(self.data / "nltk_data"))
        from nltk.corpus import wordnet

        return wordnet

    def nltk_loop(self, pairs: Iterable[Sequence[str]], measure: str = "path") -> list[float]:
        """The best NLTK score over all sense pairs, which is how its users score words. No root is simulated."""
        needs_counts, synsets = measure in ("res", "lin", "jcn"), self.wordnet.synsets
        options = {"ic": self._brown} if needs_counts else {"simulate_root": False}
        name = "wup_similarity" if measure == "slimani" else f"{measure}_similarity"

        def comparable(one: Any, other: Any) -> bool:
            if needs_counts:
                return bool(one.pos() == other.pos() and one.pos() in "nv")
            return measure != "lch" or one.pos() == other.pos()

        return [
            max(
                (getattr(a, name)(b, **options) or 0 for a, b in product(synsets(x), synsets(y)) if comparable(a, b)),
                default=0,
            )
            for x, y in pairs
        ]

    @cached_property
    def _brown(self) -> Any:
        from nltk.corpus import wordnet_ic

        return wordnet_ic.ic("ic-brown.dat")

    def nltk_rate(self, measure: str = "path") -> float:
        """Pairs a second of a warm NLTK loop on common English words."""
        if measure not in self._nltk_rates:
            pairs = self.pairs("en", NLTK_PAIRS)
            self.nltk_loop(pairs, measure)
            self._nltk_rates[measure] = NLTK_PAIRS / self.seconds(lambda: self.nltk_loop(pairs, measure))
        return self._nltk_rates[measure]

    def labse_rate(self, pairs: Sequence[Sequence[str]]) -> float | None:
        """Pairs a second of the encoder, if it is installed."""
        return len(pairs) / self.seconds(lambda: labse.cosines(pairs)) if labse.AVAILABLE else None

    def row(self, job: str, ours: str, peer: str = "", ratio: float | None = None) -> None:
        """One line of the table. `ratio` is how many times better than the peer."""
        times = "" if ratio is None else f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.1f}×"
        print(f"| {job} | {ours} | {peer} | {times} |", flush=True)

    def against_nltk(self, job: str, pairs: int, seconds: float, measure: str = "path") -> None:
        rate, peer = pairs / seconds, self.nltk_rate(measure)
        self.row(job, f"{rate:,.0f} pairs/s", f"NLTK {peer:,.0f}", rate / peer)
