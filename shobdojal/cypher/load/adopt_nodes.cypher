UNWIND $rows AS row
MATCH (node:`<label>`) WHERE elementId(node) = row.id AND NOT coalesce(node.shobdojal, false) IN [true, 'retired']
SET node += row.changes
SET node:$($labels[node.lang])
RETURN count(*) AS written
