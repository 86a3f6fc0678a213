// A word's senses
// In each wordnet and part of speech, the commonest comes first.
WITH "নদী" AS word
<<word>>
OPTIONAL MATCH (w)-[sense:SENSE]->(synset)
RETURN word, CASE WHEN w IS NULL THEN 'unknown-word' WHEN synset IS NULL THEN 'no-sense' ELSE 'ok' END AS status,
  synset.id AS id, synset.name AS name, synset.lemmas AS lemmas, synset.gloss AS gloss, sense.source AS source
ORDER BY synset.lang, synset.pos, sense.rank
