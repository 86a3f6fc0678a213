// Retiring locks the node first, so nothing can be added to it between the test and the deletion.
UNWIND $rows AS row
MATCH (node) WHERE elementId(node) = row.id AND coalesce(node.checksum, 0) = row.checksum
  AND node.shobdojal IN [true, 'retired']
SET node.shobdojal = 'retired'
WITH node, row
WHERE NOT row.edited AND NOT EXISTS { (node)--() }
  AND all(name IN keys(node) WHERE name IN $names) AND all(label IN labels(node) WHERE label IN $labels)
DELETE node
RETURN count(*) AS written
