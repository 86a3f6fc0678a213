MATCH (node:`<label>`)
WHERE NOT coalesce(node.shobdojal, false) IN [true, 'retired'] AND node.`<key>` IS :: STRING NOT NULL
RETURN node.`<key>` AS key
