MATCH (start)-[edge]->(end)
WHERE NOT coalesce(edge.shobdojal, false) IN [true, 'retired'] AND start:Word|Synset AND end:Word|Synset
RETURN elementId(edge) AS id, type(edge) AS type, properties(edge) AS properties, [node IN [start, end] | CASE
  WHEN node:Word THEN {label: 'Word', key: coalesce(node.key, node.name), name: coalesce(node.name, node.key)}
  ELSE {label: 'Synset', key: node.id, name: coalesce(node.name, node.id)} END] AS ends
