// Neo4j reuses the ids of deleted nodes; the checksum tells that this is still the one that we read.
UNWIND $rows AS row
MATCH (node) WHERE elementId(node) = row.id AND coalesce(node.checksum, 0) = row.checksum
SET node += row.changes
WITH node, row
CALL (node, row) {
  UNWIND keys(row.embeddings) AS name
  CALL db.create.setNodeVectorProperty(node, name, row.embeddings[name])
}
RETURN count(*) AS written
