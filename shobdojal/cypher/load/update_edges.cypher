UNWIND $rows AS row
MATCH ()-[edge]->() WHERE elementId(edge) = row.id AND coalesce(edge.checksum, 0) = row.checksum
SET edge += row.changes
RETURN count(*) AS written
