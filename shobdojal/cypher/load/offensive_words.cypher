// The words that have the mark here, and those that have it in the graph.
MATCH (word:Word) WHERE word.offensive IS NOT NULL
RETURN properties(word) AS word
UNION ALL
MATCH (word:Word) WHERE word.key IN $keys AND word.offensive IS NULL
RETURN properties(word) AS word
