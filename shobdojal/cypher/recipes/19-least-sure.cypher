// The most doubtful senses
// Of the `top` commonest Bangla words, the hundred senses with the lowest confidence: where a correction helps most.
WITH 1000 AS top
MATCH (w:Word:Bangla) WHERE w.zipf IS NOT NULL AND EXISTS { (w)-[:SENSE]->() }
WITH top, w ORDER BY w.zipf DESC, w.key
WITH top, collect(w) AS words
UNWIND words[..top] AS w
MATCH (w)-[s:SENSE]->(synset) WHERE s.confidence < 1 AND <<in-use s>>
RETURN w.name AS word, s.confidence AS confidence, synset.id AS id, synset.name AS name, synset.lemmas[..3] AS lemmas,
  [(synset)-[:HYPERNYM]->(above) | above.name] AS kind_of, synset.gloss AS gloss
ORDER BY confidence, w.zipf DESC, word, id LIMIT 100
