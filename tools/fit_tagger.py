"""Fits the weights of `tag`, and reports how well it does on text that a fit has not seen.

python -m tools.fit_tagger DATA STARTER_GRAPH [--write] [--no-report]
"""

from collections import defaultdict
from pathlib import Path

import click
import numpy as np

import shobdojal
from shobdojal.network import Network
from shobdojal.queries.lexicon.tagging.senses import MEASURES
from shobdojal.queries.lexicon.tagging.tagger import Tagger
from shobdojal.queries.lexicon.tagging.weights import WEIGHTS_FILE, Weights
from tools.tagging import parts_of_speech, report, senses, texts
from tools.tagging.texts import FOLDS

FIRST_SENSE = np.array([[measure == "place" for measure in MEASURES]] * 2, float)
# A translation often has the words of the first sense even where another is meant, which hides what context can do.
BANGLA_SCALES = [1.5 if measure == "context" else 1.0 for measure in MEASURES]


class Fit:
    def __init__(self, data: Path, net: Network) -> None:
        self.net = net
        self.kharagpur, self.banlemma = texts.kharagpur(data), texts.banlemma(data)
        self.all_words, self.bangla_senses = texts.all_words(data), texts.bangla_senses(data)
        self.word_in_context = texts.word_in_context(data)
        english = self.all_words + texts.icon_english(data) + texts.wordnet_examples(data)
        self._examples = {
            "bn": parts_of_speech.examples(net.lexicon, self.kharagpur + self.banlemma, "bn"),
            "en": parts_of_speech.examples(net.lexicon, english, "en"),
        }
        self._all_tags = self._tag_weights(None)
        translated = senses.cases(Tagger(net.lexicon, self._all_tags), texts.translated(data, net))
        self._bangla_choice = senses.fit_choice(list(translated)) * BANGLA_SCALES

    def _tag_weights(self, left_out: int | None) -> Weights:
        effects = {
            f"{lang} {clue}": effect
            for lang, examples in self._examples.items()
            for clue, effect in parts_of_speech.fit(examples, left_out).items()
        }
        rows = {clue: row for row, clue in enumerate(effects)}
        return Weights(rows, np.array(list(effects.values())), FIRST_SENSE, np.zeros((2, 4)))

    def weights(self, left_out: int | None = None) -> Weights:
        weights = self._all_tags if left_out is None else self._tag_weights(left_out)
        tagger = Tagger(self.net.lexicon, weights)
        bangla, english = (
            list(senses.cases(tagger, [text for text in marked if text.fold != left_out]))
            for marked in (self.bangla_senses, self.all_words)
        )
        choices = np.array([self._bangla_choice, senses.fit_choice(english)])
        calibration = np.array(list(map(senses.fit_confidence, (bangla, english), choices)))
        return weights._replace(senses=choices, calibration=calibration)

    def print_report(self) -> None:
        tagged = {"IIT Kharagpur": self.kharagpur, "BanLemma": self.banlemma, "English": self.all_words}
        sensed = {"English": self.all_words, "Bangla": self.bangla_senses}
        ours, first = defaultdict(list), defaultdict(list)
        for fold in range(FOLDS):
            weights = self.weights(fold)
            for found, sets, choice in ((ours, tagged | sensed, weights.senses), (first, sensed, FIRST_SENSE)):
                tagger = Tagger(self.net.lexicon, weights._replace(senses=choice))
                for name, marked in sets.items():
                    found[name] += report.answers(tagger, [text for text in marked if text.fold == fold])
        for name in tagged:
            usual = report.pos_accuracy([(mark, self._out_of_context(token)) for mark, token in ours[name]])
            print(f"Part of speech, {name}: {report.pos_accuracy(ours[name]):.1%}; of the first sense {usual:.1%}")
        for name in sensed:
            accuracy, baseline = report.sense_accuracy(ours[name]), report.sense_accuracy(first[name])
            print(f"Sense, {len(ours[name])} {name} words: {accuracy:.1%}; first sense {baseline:.1%}")
            print(f"  confidence -> share right: {report.calibration(ours[name])}")
        told = np.mean([self._told_first_sense(mark) in mark.synsets for mark, _ in ours["English"]])
        print(f"English first sense, when told the lemma and the part of speech: {told:.1%}")
        weights = self.weights()
        for name, choice in (("", weights.senses), (", first sense", FIRST_SENSE)):
            found = report.answers(Tagger(self.net.lexicon, weights._replace(senses=choice)), self.word_in_context)
            print(f"BanglaWiC{name}: {report.label_accuracy(found):.1%}")

    def _out_of_context(self, token):
        return token._replace(pos=next((synset.pos for synset in self.net.synsets(token.text)), "n"))

    def _told_first_sense(self, mark: texts.Mark) -> str:
        return self.net.synset(f"{mark.lemma}.{mark.tags[0]}.01").id


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("graph", type=click.Path(exists=True, path_type=Path))
@click.option("--write", is_flag=True, help=f"Replace {WEIGHTS_FILE.name} with a fit on all the folds.")
@click.option("--report/--no-report", "reporting", default=True, help="Cross-validate, which takes most of the time.")
def main(data: Path, graph: Path, write: bool, reporting: bool) -> None:
    fit = Fit(data, shobdojal.open(graph, "memory"))
    if write:
        fit.weights().save()
    if reporting:
        fit.print_report()


if __name__ == "__main__":
    main()
