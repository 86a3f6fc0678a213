// Bangla words that the wordnets lack
// They have a translation but no sense. Those that the most sources have come first.
MATCH (w:Word:Bangla)-[edge:TRANSLATES_TO]->(english) WHERE NOT EXISTS { (w)-[:SENSE]->() }
UNWIND edge.sources AS source
RETURN w.name AS word, count(DISTINCT source) AS sources, collect(DISTINCT english.name) AS translations
ORDER BY sources DESC, size(translations) DESC, word LIMIT 100
