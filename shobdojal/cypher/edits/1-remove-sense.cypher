// Remove a sense
// Copy the word, and the synset's id or name, from a table of senses. The note, if you write one, stays on the server.
WITH "নান" AS word, "en-10368009-n" AS id, "" AS note
WITH *, <<key>> AS k
OPTIONAL MATCH (:Word {key: k})-[:FORM_OF*0..1]->(w)-[sense:SENSE]->(synset) WHERE id IN [synset.id, synset.name]
SET sense.confidence = 0, <<add-note sense>>
RETURN coalesce(w.name, word) AS word, coalesce(synset.name, id) AS sense,
  CASE WHEN sense IS NULL THEN 'nothing changed: the word has no such sense' ELSE 'removed' END AS outcome
