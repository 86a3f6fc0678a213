UNWIND $ids AS id
MATCH ()-[edge]->() WHERE elementId(edge) = id
RETURN id, properties(edge) AS properties
