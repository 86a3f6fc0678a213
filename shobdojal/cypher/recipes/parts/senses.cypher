<<keys>>
// Senses in the Bangla WordNet if it has both words, and otherwise in the English one.
WITH *, CASE WHEN all(k IN keys WHERE EXISTS { (:Word {key: k})-[:SENSE]->(:Bangla) }) THEN 'bn' ELSE 'en' END AS lang
WITH *, [k IN keys |
  [way = (:Word {key: k})-[s:SENSE]->(synset {lang: lang}) | s {.rank, .count, synset, paths: [way]}]] AS senses
