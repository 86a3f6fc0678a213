// Cosine similarity
// The score of `--method vector`. Neo4j's own function gives (1 + cosine) / 2.
WITH "নদী" AS word1, "সাগর" AS word2, "labse" AS space
<<keys>>
WITH *, [k IN keys | head([(:Word {key: k})-[:HAS_VECTOR]->(v) | v['embedding_' + space]])] AS vectors
WITH *, 2 * vector.similarity.cosine(vectors[0], vectors[1]) - 1 AS score
RETURN word1, word2, score,
  <<vector-status>>
