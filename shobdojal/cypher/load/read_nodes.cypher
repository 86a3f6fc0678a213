UNWIND $ids AS id
MATCH (node) WHERE elementId(node) = id
RETURN id, properties(node) AS properties
