"""NLTK's `ic-*.dat` files: how often a corpus names each English synset or one below it."""

import math
import re
from collections import defaultdict
from pathlib import Path

from shobdojal.errors import ShobdojalError
from shobdojal.loaders.reading import digest, english_id, parse_lines, read_file, refuse_unless
from shobdojal.loaders.records import Figure, Source

_LINE = re.compile(r"(\d{1,8})([nv])\s+(\S+)(\s+ROOT)?")


def load_information_content(path: str | Path) -> Source:
    """Each counted synset's -log p, as NLTK computes it: p is its share of the roots of its part of speech."""
    path = Path(path)
    content = read_file(path)
    source = Source("information-content", "information-content", sha256=digest(content))
    if re.fullmatch(r"ic-(bnc|brown|semcor|semcorraw|shaks|treebank)(-resnik)?(-add1)?\.dat", path.name):
        source.credit = "WordNet-InfoContent, by Ted Pedersen, as NLTK distributes it"
    counts = [count for _, count in parse_lines(path.name, content, _count, source.dropped)]
    refuse_unless(len(counts), source.dropped, path, "an information content file such as NLTK's ic-brown.dat")
    totals: dict[str, float] = defaultdict(float)
    for synset, count, is_root in counts:
        totals[synset[-1]] += count if is_root else 0
    for synset, count, _ in counts:
        if count > totals[synset[-1]]:
            raise ShobdojalError(f"{path} counts {synset} more often than all its ROOT lines together")
        if count:
            source.figures.append(Figure(synset, abs(math.log(count / totals[synset[-1]]))))
    return source


def _count(line: str) -> tuple[str, float, bool] | None:
    if line.startswith("wnver::"):
        return None
    if not (fields := _LINE.fullmatch(line.strip())) or not 0 <= float(fields[3]) < math.inf:
        raise ValueError(line)
    return english_id(int(fields[1]), fields[2]), float(fields[3]), bool(fields[4])
