// A word's chains of hypernyms, drawn
// Every way from one of its senses up to a root.
WITH "কুকুর" AS word
<<word>>
<<own-senses>>
OPTIONAL CALL (own) {
  UNWIND own AS s
  WITH s.w AS w, s.synset AS synset
  MATCH chain = (w)-[:SENSE]->(synset)-[up:HYPERNYM WHERE <<in-use up>>]->*(root)
  WHERE NOT EXISTS { (root)-[above:HYPERNYM]->() WHERE <<in-use above>> }
  RETURN chain, synset
}
RETURN word, CASE WHEN chain IS NOT NULL THEN 'ok' WHEN known THEN 'no-sense' ELSE 'unknown-word' END AS status,
  [node IN nodes(chain)[1..] | node.name] AS names, chain,
  <<why-unknown>>
ORDER BY [i IN range(0, size(own)) WHERE own[i].synset = synset][0], length(chain)
