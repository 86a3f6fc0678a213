// Where the two hierarchies disagree
// Bangla hypernym edges whose English equivalents are inverted, the same synset, or not in line. It needs the Bangla WordNet and its links.
MATCH (a:English)<-[:EQUIVALENT]-(child:Bangla)-[:HYPERNYM]->(parent)-[:EQUIVALENT]->(b:English)
WHERE NOT EXISTS { (a)-[:HYPERNYM]->+(b) }
WITH *, CASE WHEN a = b THEN 'same' WHEN EXISTS { (b)-[:HYPERNYM]->+(a) } THEN 'inverted' ELSE 'unrelated' END AS kind
RETURN kind, child.name AS child, parent.name AS parent, a.name AS english_child, b.name AS english_parent
ORDER BY kind, child, parent LIMIT 100
