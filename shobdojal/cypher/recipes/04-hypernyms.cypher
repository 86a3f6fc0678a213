// A word's chains of hypernyms
// Every way from one of its senses up to a root.
WITH "কুকুর" AS word
<<word>>
OPTIONAL MATCH chain = (w)-[sense:SENSE]->(synset)-[:HYPERNYM]->*(root) WHERE NOT EXISTS { (root)-[:HYPERNYM]->() }
RETURN word, CASE WHEN w IS NULL THEN 'unknown-word' WHEN chain IS NULL THEN 'no-sense' ELSE 'ok' END AS status, chain
ORDER BY synset.lang, synset.pos, sense.rank, length(chain)
