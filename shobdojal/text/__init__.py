"""Word keys, tokens, lemmas and stop words. Knows nothing of graphs."""
