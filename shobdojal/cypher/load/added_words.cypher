MATCH (node:Word)
WHERE NOT coalesce(node.shobdojal, false) IN [true, 'retired'] AND coalesce(node.key, node.name) IS :: STRING NOT NULL
RETURN elementId(node) AS id, properties(node) AS properties, coalesce(node.key, node.name) AS word
