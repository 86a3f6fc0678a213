UNWIND $rows AS row
MATCH ()-[edge]->() WHERE elementId(edge) = row.id AND coalesce(edge.checksum, 0) = row.checksum
  AND edge.shobdojal IN [true, 'retired']
SET edge.shobdojal = 'retired'
WITH edge, row
WHERE NOT row.edited AND all(name IN keys(edge) WHERE name IN $names)
DELETE edge
RETURN count(*) AS written
