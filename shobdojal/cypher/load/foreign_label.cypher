// One of our labels that a node which we did not load carries.
MATCH (node:Word|Synset|Vector|Bangla|English|Shobdojal)
WHERE node.shobdojal IS NULL
RETURN [label IN labels(node) WHERE label IN ['Word', 'Synset', 'Vector', 'Bangla', 'English', 'Shobdojal']][0] AS label
LIMIT 1
