UNWIND $ids AS id
MATCH (node) WHERE elementId(node) = id
RETURN collect([id, properties(node)]) AS rows
