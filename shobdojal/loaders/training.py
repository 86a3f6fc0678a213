"""Training word vectors on a user's corpus, with gensim."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from shobdojal.errors import ShobdojalError
from shobdojal.files.atomic import PathLike, refuse_overwriting, replacing
from shobdojal.files.decoding import text_blocks
from shobdojal.files.layout import as_list
from shobdojal.loaders.reading import open_compressed, require
from shobdojal.loaders.records import Progress
from shobdojal.text.tokens import words

MODELS = ("cbow", "skipgram", "fasttext")
BLOCK_BYTES = 2**20
SENTENCE_WORDS = 10_000  # The most that gensim reads of one.
FASTTEXT_BUCKETS = 2_000_000
_TAG = re.compile(r"</?[A-Za-z!?][^<>]{0,2000}>")


class Trained(NamedTuple):
    tokens: int
    words: int
    dimensions: int


def train_vectors(
    corpora: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    model: str = "cbow",
    dimensions: int = 100,
    window: int = 5,
    min_count: int = 5,
    epochs: int = 5,
    seed: int | None = None,
    encoding: str = "utf-8",
    progress: Progress = lambda step: None,
) -> Trained:
    """Train on text files, or folders of them, and write word2vec's text format (binary if `output` has .bin).

    With a seed, one core trains and the vectors are repeatable. Without one, all cores do.
    """
    require("gensim", "training vectors")
    from gensim.models import FastText, Word2Vec
    from gensim.models.callbacks import CallbackAny2Vec

    class Epochs(CallbackAny2Vec):
        begun = 0

        def on_epoch_begin(self, _: object) -> None:
            self.begun += 1
            progress(f"training, epoch {self.begun} of {epochs}")

    if model not in MODELS:
        raise ShobdojalError(f"unknown model {model!r}: choose from {', '.join(MODELS)}")
    if min(dimensions, window, min_count, epochs) < 1:
        raise ShobdojalError("`dimensions=`, `window=`, `min_count=` and `epochs=` must each be at least 1")
    output = Path(output)
    files = _corpus_files(as_list(corpora))
    refuse_overwriting(files, [output])
    settings = {"vector_size": dimensions, "window": window, "min_count": min_count, "sg": model != "cbow"}
    settings |= {"workers": os.cpu_count() or 1} if seed is None else {"workers": 1, "seed": seed}

    # The output is opened first, so that a wrong path does not cost a whole training.
    with replacing(output) as result, tempfile.TemporaryDirectory(prefix="shobdojal-") as scratch:
        # Tokenised once and to disk, the corpus is read by gensim's compiled loop in every epoch.
        tokenised = Path(scratch, "tokens")
        with tokenised.open("w", encoding="utf-8", newline="\n") as file:
            tokens = sum(_write_tokens(path, encoding, file, progress) for path in files)
        progress("counting words")
        if model == "fasttext":
            trainer = FastText(bucket=min(FASTTEXT_BUCKETS, 20 * tokens), **settings)
        else:
            trainer = Word2Vec(**settings)
        if tokens:
            trainer.build_vocab(corpus_file=str(tokenised))
        if not len(trainer.wv):
            raise ShobdojalError(
                f"no word occurs {min_count} times in these {tokens:,} tokens: give more text or a lower `min_count=`"
            )
        trainer.train(corpus_file=str(tokenised), total_words=tokens, epochs=epochs, callbacks=[Epochs()])

        progress("writing the vectors")
        saved = Path(scratch, f"vectors{output.suffix}")  # gensim compresses by the suffix.
        trainer.wv.save_word2vec_format(str(saved), binary=".bin" in output.suffixes)
        with saved.open("rb") as vectors:
            shutil.copyfileobj(vectors, result)
    return Trained(tokens, len(trainer.wv), dimensions)


def corpus_sentences(path: Path, encoding: str = "utf-8") -> Iterator[list[str]]:
    """The word keys of each line, without XML and HTML tags."""
    with open_compressed(path) as file:
        blocks = iter(lambda: file.read(BLOCK_BYTES), b"")
        # Some corpora, such as text8, are one endless line.
        broken = (block if b"\n" in block else b"\n".join(block.rsplit(b" ", 1)) for block in blocks)
        for block in text_blocks(broken, encoding, str(path)):
            for line in _TAG.sub(" ", block).split("\n"):
                keys = words(line)
                for start in range(0, len(keys), SENTENCE_WORDS):
                    yield keys[start : start + SENTENCE_WORDS]


def _corpus_files(corpora: Iterable[PathLike]) -> list[Path]:
    files = []
    for path in map(Path, corpora):
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on an unreadable folder)
            raise ShobdojalError(f"cannot read {path}: No such file or directory")
        if not path.is_dir():
            files.append(path)
        for inner in sorted(path.rglob("*")):
            if inner.is_file() and not any(part.startswith(".") for part in inner.relative_to(path).parts):
                files.append(inner)
    return files


def _write_tokens(path: Path, encoding: str, file: TextIO, progress: Progress) -> int:
    tokens = 0
    for number, sentence in enumerate(corpus_sentences(path, encoding)):
        if number % 10_000 == 0:
            progress(f"reading {path.name}, {tokens:,} tokens")
        file.write(" ".join(sentence) + "\n")
        tokens += len(sentence)
    return tokens
