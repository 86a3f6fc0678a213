// Path similarity in a few lines
// One over one plus the fewest edges up from both words to an ancestor, on the graph as it was loaded. It is a start for your own queries: `similarity` has the details, and says why there is no score.
WITH "বাঘ" AS word1, "সিংহ" AS word2
UNWIND [0, 1] AS side
MATCH (:Word {key: normalize([word1, word2][side])})-[:FORM_OF*0..1]->()-[:SENSE {shobdojal: true}]->(synset)
MATCH climb = SHORTEST 1 (synset)-[:HYPERNYM {shobdojal: true}]->*(ancestor)
WITH ancestor, side, min(length(climb)) AS steps
WITH ancestor, sum(steps) AS distance, count(*) AS sides WHERE sides = 2
RETURN 1.0 / (1 + distance) AS score ORDER BY coalesce(ancestor.hierarchy, ancestor.lang), distance LIMIT 1
