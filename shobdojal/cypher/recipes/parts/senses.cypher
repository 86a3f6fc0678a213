<<keys>>
CALL (keys) {
  UNWIND keys AS k
  <<own-senses>>
  WITH [s IN own WHERE s.wordnet = 'bn'] AS bn, [s IN own WHERE s.wordnet = 'en'] AS en
  // A word with no sense in the English hierarchy takes those that its Bangla WordNet senses are linked to.
  RETURN collect(bn) AS bangla, collect(CASE WHEN en <> [] THEN en ELSE COLLECT {
    UNWIND bn AS s
    WITH s, s.synset AS start
    MATCH link = (start)-[edge:EQUIVALENT|NARROWER_THAN]->(synset)
    RETURN s {.*, synset, paths: s.paths + link, lift: toInteger(edge:NARROWER_THAN)}
  } END) AS english
}
WITH *, CASE WHEN [] IN bangla THEN english ELSE bangla END AS senses
