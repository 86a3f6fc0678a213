"""Each token of a text with its lemma, part of speech and sense."""
