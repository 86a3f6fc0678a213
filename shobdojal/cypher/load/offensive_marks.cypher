// The words and senses that have the mark here, and those that have it in the graph.
MATCH (word:Word) WHERE word.offensive IS NOT NULL
RETURN [coalesce(word.key, word.name)] AS identity, properties(word) AS properties
UNION ALL
MATCH (word:Word) WHERE word.key IN $words AND word.offensive IS NULL
RETURN [word.key] AS identity, properties(word) AS properties
UNION ALL
CALL () {
  MATCH (word:Word)-[sense:SENSE]-(synset:Synset) WHERE sense.offensive IS NOT NULL
  RETURN word, sense, synset
  UNION
  UNWIND $senses AS marked
  MATCH (word:Word {key: marked[0]})-[sense:SENSE]->(synset:Synset {id: marked[1]})
  RETURN word, sense, synset
}
WITH * WHERE coalesce(sense.confidence, 1) <> 0 AND coalesce(sense.shobdojal, true) <> 'retired'
RETURN [coalesce(word.key, word.name), synset.id] AS identity, properties(sense) AS properties
