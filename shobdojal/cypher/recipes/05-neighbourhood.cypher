// A word's neighbourhood, drawn
// At most `top` translations and senses, and as many neighbours of each sense: first what lies above it, then its words.
WITH "নদী" AS word, 6 AS top
<<word>>
WITH *, COLLECT { MATCH way = (w)-[t:TRANSLATES_TO]-() RETURN way ORDER BY t.confidence DESC }[..top] AS translations,
  COLLECT { MATCH way = (w)-[s:SENSE]->() RETURN way ORDER BY s.rank, s.count DESC }[..top] AS senses
RETURN word, CASE WHEN w IS NULL THEN 'unknown-word' ELSE 'ok' END AS status, translations + senses + COLLECT {
  UNWIND senses AS sense
  WITH last(nodes(sense)) AS synset
  UNWIND COLLECT {
    MATCH step = (synset)-[edge]-(other) WHERE other <> w
    RETURN step ORDER BY startNode(edge) = synset AND edge:HYPERNYM|EQUIVALENT|NARROWER_THAN DESC, other:Word DESC
  }[..top] AS near
  RETURN near
} AS paths
