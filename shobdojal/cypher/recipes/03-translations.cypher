// A word's translations
// Into either language. Only a dictionary made by people, or a correction, gives a confidence of 1.
WITH "নদী" AS word
<<word>>
<<readings>>
WITH *, head([w IN readings WHERE EXISTS { (w)-[t:TRANSLATES_TO]-() WHERE <<in-use t>> }]) AS w
OPTIONAL MATCH (w)-[t:TRANSLATES_TO]-(other) WHERE <<in-use t>>
RETURN word, CASE WHEN w IS NOT NULL THEN 'ok' WHEN known THEN 'no-translation' ELSE 'unknown-word' END AS status,
  w.name AS form, other.name AS translation, t.confidence AS confidence, t.sources AS sources,
  <<why-unknown>>
ORDER BY confidence DESC, size(sources) DESC, translation
