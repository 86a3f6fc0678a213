"""Fits the weights of `tag`, and reports how well it does on text that a fit has not seen.

python -m tools.fit_tagger DATA STARTER_GRAPH [--semcor FOLDER] [--write] [--no-report]

The English weights rest on WordNet and on the starter's space of vectors, which seldom change. So without SemCor
only their calibration is fitted again.
"""

from collections import defaultdict
from itertools import chain
from pathlib import Path

import click
import numpy as np

import shobdojal
from shobdojal.network import Network
from shobdojal.queries.lexicon.tagging.senses import MEASURES, TOPIC
from shobdojal.queries.lexicon.tagging.tagger import Tagger
from shobdojal.queries.lexicon.tagging.weights import Weights, shipped_weights
from tools.tagging import parts_of_speech, phrases, report, senses, texts
from tools.tagging.parts_of_speech import NO_WEIGHTS
from tools.tagging.semcor import ALL_WORDS, ONLY_VERBS, semcor, uses_without
from tools.tagging.texts import FOLDS, Marked
from tools.tagging.topics import Topics

# A translation often has the words of the first sense even where another is meant, which hides what context can do.
BANGLA_SCALES = [1.5 if measure == "context" else 1.0 for measure in MEASURES]


def fit_english(data: Path, net: Network, all_words: list[Marked], only_verbs: list[Marked]) -> Weights:
    """Each fold of SemCor is read with counts of uses that leave it out, as they leave out any user's text."""
    examples = texts.wordnet_examples(data)
    folds = []
    for fold in range(FOLDS):
        tagged, verbs = ([text for text in marked if text.fold == fold] for marked in (all_words, only_verbs))
        lexicon = shobdojal.open(net.graph.folder, "memory").lexicon
        lexicon.graph.senses = net.graph.senses._replace(uses=uses_without(tagged + verbs, net.graph))
        folds.append((lexicon, tagged, verbs))

    parts = [(lexicon, tagged) for lexicon, tagged, _ in folds] + [(net.lexicon, texts.icon_english(data) + examples)]
    weights = parts_of_speech.fit(parts_of_speech.examples(parts, "en"))

    def tagger(lexicon):
        return Tagger(lexicon, {"bn": NO_WEIGHTS, "en": weights})

    runs = (run for lexicon, tagged, _ in folds for run in phrases.examples(tagger(lexicon), tagged))
    weights = weights._replace(phrases=phrases.fit(runs))

    parts = [(lexicon, tagged + verbs) for lexicon, tagged, verbs in folds] + [(net.lexicon, examples)]
    cases = [case for lexicon, marked in parts for case in senses.cases(tagger(lexicon), net.graph, marked)]
    topics = Topics(data, net.lexicon, tagger(net.lexicon).senses, cases)
    for fold in range(FOLDS):  # An example is a part of its gloss, so it says nothing of how far to trust a topic.
        for case, measure in topics.measures(fold):
            case.measures[:, TOPIC] = measure
    return weights._replace(**topics.weights(), **senses.fit_collocations(senses.undecided(cases), net.graph))


class Fit:
    def __init__(self, data: Path, net: Network, english: Weights) -> None:
        self.net, self._english = net, english
        self.all_words, self.bangla_senses = texts.all_words(data), texts.bangla_senses(data)
        self.word_in_context = texts.word_in_context(data)
        self.tagged = {"IIT Kharagpur": texts.kharagpur(data), "BanLemma": texts.banlemma(data)}
        self.tagged |= {**texts.modern_tags(data), "homographs": texts.homographs()}
        self._examples = parts_of_speech.examples([(net.lexicon, list(chain(*self.tagged.values())))], "bn")
        self._all_tags = parts_of_speech.fit(self._examples)
        tagger = Tagger(net.lexicon, {"bn": self._all_tags, "en": english})
        translated = senses.cases(tagger, net.graph, texts.translated(data, net))
        self._bangla_choice = senses.fit_choice(list(translated)) * BANGLA_SCALES

    def weights(self, left_out: int | None = None) -> dict[str, Weights]:
        bangla = self._all_tags if left_out is None else parts_of_speech.fit(self._examples, left_out)
        weights = {"bn": bangla._replace(senses=self._bangla_choice), "en": self._english}
        tagger, graph = Tagger(self.net.lexicon, weights), self.net.graph
        for lang, marked in (("bn", self.bangla_senses), ("en", self.all_words)):
            found = list(senses.cases(tagger, graph, [text for text in marked if text.fold != left_out]))
            weights[lang] = weights[lang]._replace(
                calibration=senses.fit_confidence(found, weights[lang].senses, graph)
            )
        return weights

    def _taggers(self, left_out: int | None = None) -> tuple[Tagger, Tagger]:
        """Ours, and one that takes the first sense of the lemma and part of speech that it finds."""
        weights = self.weights(left_out)
        first = {lang: each._replace(senses=NO_WEIGHTS.senses) for lang, each in weights.items()}
        return Tagger(self.net.lexicon, weights), Tagger(self.net.lexicon, first)

    def print_report(self) -> None:
        tagged = self.tagged | {"English": self.all_words}
        sensed = {"English": self.all_words, "Bangla": self.bangla_senses}
        ours, first = defaultdict(list), defaultdict(list)
        for fold in range(FOLDS):
            for found, sets, tagger in zip((ours, first), (tagged | sensed, sensed), self._taggers(fold), strict=True):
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
        for name, tagger in zip(("", ", first sense"), self._taggers(), strict=True):
            found = report.answers(tagger, self.word_in_context)
            print(f"BanglaWiC{name}: {report.label_accuracy(found):.1%}")

    def _out_of_context(self, token):
        return token._replace(pos=next((synset.pos for synset in self.net.synsets(token.text)), "n"))

    def _told_first_sense(self, mark: texts.Mark) -> str:
        return self.net.synset(f"{mark.lemma}.{mark.tags[0]}.01").id


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("graph", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--semcor", "folder", type=click.Path(exists=True, path_type=Path), help="NLTK's corpora/semcor, unpacked."
)
@click.option("--write", is_flag=True, help="Replace the weights with a fit on all the folds.")
@click.option("--report/--no-report", "reporting", default=True, help="Cross-validate, which takes most of the time.")
def main(data: Path, graph: Path, folder: Path | None, write: bool, reporting: bool) -> None:
    net = shobdojal.open(graph, "memory")
    if folder:
        english = fit_english(data, net, *(semcor(folder, parts, data, net.graph) for parts in (ALL_WORDS, ONLY_VERBS)))
    fit = Fit(data, net, english if folder else shipped_weights("en"))
    if write:
        for lang, weights in fit.weights().items():
            weights.save(lang)
    if reporting:
        fit.print_report()


if __name__ == "__main__":
    main()
