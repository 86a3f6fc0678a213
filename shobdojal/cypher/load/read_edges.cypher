UNWIND $ids AS id
MATCH ()-[edge]->() WHERE elementId(edge) = id
RETURN collect([id, properties(edge)]) AS rows
