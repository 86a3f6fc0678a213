// What receipt.py computes from the graph. The ends' checksums show an edge that was moved with all its properties.
MATCH (start)-[edge]->(end) WHERE edge.shobdojal = true
WITH edge, toIntegerOrNull(start.checksum) + 3 * toIntegerOrNull(end.checksum) AS ends
RETURN type(edge) AS kind, keys(edge) AS names, count(*) AS elements,
       sum(toIntegerOrNull(edge.checksum) * (ends % 1000000007) % 2147483647) AS checksums, [] AS keys
