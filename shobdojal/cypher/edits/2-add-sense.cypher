// Add a sense, or confirm a doubtful one
// The word may be new. To find the synset, ask for the senses of another word that has it, in either language.
WITH "হালচাল" AS word, "en-13927383-n" AS id, "" AS note
WITH *, <<key>> AS typed
// An inflected form with no sense of its own stands for its dictionary word.
WITH *, coalesce([(form:Word {key: typed})-[:FORM_OF {main: true}]->(lemma)
  WHERE NOT EXISTS { (form)-[:SENSE]->() } | lemma.key][0], typed) AS k
OPTIONAL CALL (word, id, note, k) {
  MATCH (synset:Synset) WHERE (synset.id = id OR synset.name = id) AND k <> ''
  MERGE (w:Word {key: k}) ON CREATE SET w.name = word, w.lang = CASE WHEN k =~ '.*[\u0980-\u09ff].*' THEN 'bn' ELSE 'en' END
  FOREACH (_ IN CASE w.lang WHEN 'bn' THEN [1] END | SET w:Bangla)
  FOREACH (_ IN CASE w.lang WHEN 'en' THEN [1] END | SET w:English)
  MERGE (w)-[sense:SENSE]->(synset)
  // A sense that was removed earlier becomes your own addition.
  SET sense.confidence = 1, sense.shobdojal = nullIf(sense.shobdojal, 'retired'),
    <<add-note sense>>
  RETURN w, synset
}
RETURN coalesce(w.name, word) AS word, coalesce(synset.name, id) AS sense,
  CASE WHEN synset IS NULL THEN 'nothing changed: give a word, and the id or name of a synset' ELSE 'added' END AS outcome
