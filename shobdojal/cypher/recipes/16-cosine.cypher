// Cosine similarity
// The score of `--method vector`. Neo4j's own function gives (1 + cosine) / 2.
WITH "নদী" AS word1, "সাগর" AS word2, "labse" AS space
<<keys>>
CALL (keys, space) {
  UNWIND keys AS k
  <<readings>>
  RETURN collect([v IN [w IN readings | head([(w)-[:HAS_VECTOR]->(v) | v['embedding_' + space]])] WHERE v IS NOT NULL]) AS vectors
}
WITH *, 2 * vector.similarity.cosine(vectors[0][0], vectors[1][0]) - 1 AS score
RETURN word1, word2, score,
  <<vector-status>>,
  CASE WHEN score IS NULL THEN [i IN [0, 1] WHERE vectors[i] = [] |
    [word1, word2][i] + CASE WHEN known[i] THEN ' has no vector in ' + space ELSE ' is not in the graph' END] END AS why
