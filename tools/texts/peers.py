"""Run the two neural peers on the samples of the reported sets, and keep their outputs for `tools.texts.measure`.

    python -m tools.texts.peers DATA CACHE.json [PAIRS.tsv ...]

It needs the `lexicon` extra. Pairs that the cache has are not run again.
"""

import json
import sys
from pathlib import Path

from tools.text_pairs import UNSAMPLED, contrasts, reported

ENTAILMENT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"

Outputs = dict[str, dict[str, list[float]]]  # By peer, and then by `key_of` a pair.


def key_of(pair) -> str:
    return "\t".join(pair)


def cached(path: Path) -> Outputs:
    return json.loads(path.read_bytes()) if path.exists() else {"LaBSE": {}, "mDeBERTa": {}}


def _labse(pairs) -> list[list[float]]:
    from tools.labse import cosines

    return cosines(pairs)[:, None].tolist()


def _mdeberta(pairs) -> list[list[float]]:
    """The chance of entailment, in whichever direction it is greater, and the mean chance of contradiction."""
    from sentence_transformers import CrossEncoder

    model = CrossEncoder(ENTAILMENT_MODEL, device="cpu")
    model.model.float()
    classes = model.model.config.label2id
    both = [ordered for pair in pairs for ordered in (pair, pair[::-1])]
    chances = model.predict(both, batch_size=8, apply_softmax=True).reshape(len(pairs), 2, -1)
    entailed, contradicted = chances[..., classes["entailment"]].max(1), chances[..., classes["contradiction"]].mean(1)
    return [list(row) for row in zip(entailed.tolist(), contradicted.tolist(), strict=True)]


def main(data: Path, cache: Path, *more: Path) -> None:
    outputs = cached(cache)
    for name, labelled in {**reported(data), **{path.name: contrasts(path) for path in more}}.items():
        is_whole = name in UNSAMPLED or name.endswith(".tsv")
        pairs = labelled.pairs if is_whole else labelled.taken(labelled.sample()).pairs
        for peer, run in (("LaBSE", _labse), ("mDeBERTa", _mdeberta)):
            new = [pair for pair in pairs if key_of(pair) not in outputs[peer]]
            if new and (peer, name) != ("mDeBERTa", "STS-B"):  # It gives no relatedness.
                outputs[peer].update(zip(map(key_of, new), run(new), strict=True))
                cache.write_text(json.dumps(outputs))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
