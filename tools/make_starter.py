"""Remake the starter's wordnet packs: WordNet 3.0 without its glosses, and the Open Multilingual Wordnet's Bangla.

    python -m nltk.downloader -d nltk_data wordnet extended_omw
    python -m zipfile -e nltk_data/corpora/extended_omw.zip nltk_data/corpora
    python tools/make_starter.py nltk_data

`make_lexicon.py` makes the other packs.
"""

from pathlib import Path

import click

from shobdojal.loaders.omw import load_omw
from shobdojal.loaders.packed import write_packed
from shobdojal.loaders.starter import STARTER_FOLDER
from shobdojal.loaders.wordnet import load_wordnet

OMW_FILES = ("corpora/extended_omw/wikt/wn-wikt-ben.tab", "corpora/extended_omw/cldr/wn-cldr-ben.tab")


@click.command(help=__doc__)
@click.argument("nltk_data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), default=STARTER_FOLDER)
def main(nltk_data: Path, output: Path) -> None:
    wordnet = load_wordnet(nltk_data)
    wordnet.synsets = [synset._replace(gloss="") for synset in wordnet.synsets]
    for source in (wordnet, *(load_omw(nltk_data / name) for name in OMW_FILES)):
        path = output / f"{source.name}.zip"
        write_packed(source, path, compact=True)
        click.echo(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
