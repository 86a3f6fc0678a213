// A word's translations
// Into either language. Only a dictionary made by people gives a confidence of 1.
WITH "নদী" AS word
<<word>>
OPTIONAL MATCH (w)-[edge:TRANSLATES_TO]-(other)
RETURN word, CASE WHEN w IS NULL THEN 'unknown-word' WHEN other IS NULL THEN 'no-translation' ELSE 'ok' END AS status,
  other.name AS translation, edge.confidence AS confidence, edge.sources AS sources
ORDER BY confidence DESC, size(sources) DESC, translation
