"""Fits the weights that tell an English phrase from words that have only met."""

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from shobdojal.queries.lexicon.tagging.sentences import sentences
from shobdojal.queries.lexicon.tagging.tagger import Tagger
from shobdojal.queries.lexicon.tagging.weights import in_steps
from tools.tagging.texts import Marked


def fit(tagger: Tagger, texts: list[Marked]) -> dict[str, int]:
    rows, outcomes = [], []
    for text in texts:
        senses = {(mark.start, mark.end): mark.tags[0].replace("name", "n") for mark in text.marks if mark.synsets}
        names = {mark.start for mark in text.marks if mark.label == "NNP" and not mark.synsets}
        for sentence in sentences(text.text):
            words = tagger.read(text.text, sentence).english
            for phrase in tagger.phrases.candidates(words) if words else ():
                if names.isdisjoint(sentence.starts[phrase.start : phrase.stop]):
                    span = sentence.starts[phrase.start], sentence.ends[phrase.stop - 1]
                    outcomes.append(senses.get(span) == phrase.pos)
                    rows.append(dict.fromkeys(tagger.phrases.clues(phrase, words, outcomes[-1]), 1))
    columns = DictVectorizer()
    model = LogisticRegression(fit_intercept=False, max_iter=300).fit(columns.fit_transform(rows), outcomes)
    steps = in_steps(model.coef_[0]).tolist()
    return {clue: step for clue, step in zip(columns.feature_names_, steps, strict=True) if step}
