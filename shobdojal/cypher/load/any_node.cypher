MATCH (node)
WHERE NOT (node:Shobdojal AND node.shobdojal IS NOT NULL) OR EXISTS { (node)--() }
RETURN 1 LIMIT 1
