// Nearest words, from the vector index
// Any number, in every language of the space. The index is approximate, so it is asked for more, and they are scored again.
WITH "নদী" AS word, "labse" AS space, 10 AS top
<<word>>
<<readings>>
WITH *, head([w IN readings WHERE w['similar_words_' + space] IS NOT NULL]) AS w
OPTIONAL CALL (w, space, top) {
  MATCH (w)-[:HAS_VECTOR]->(own)
  WITH own, own['embedding_' + space] AS embedding WHERE embedding IS NOT NULL
  CALL db.index.vector.queryNodes('shobdojal_embedding_' + space, 5 * top + 1, embedding) YIELD node
  WHERE node <> own AND NOT EXISTS { (node)<-[:HAS_VECTOR]-({offensive: true}) }
  WITH node, 2 * vector.similarity.cosine(embedding, node['embedding_' + space]) - 1 AS cosine ORDER BY cosine DESC
  WITH collect({key: node.key, cosine: cosine}) AS hits
  UNWIND hits[..top] AS hit
  RETURN hit.key AS nearest, hit.cosine AS score
}
RETURN word, nearest, score,
  <<vector-status>>
