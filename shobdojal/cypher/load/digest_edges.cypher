// What receipt.py computes from the graph. The ends' checksums show an edge that was moved with all its properties.
MATCH (start)-[edge:`<type>` {shobdojal: true}]->(end)
WITH edge, toIntegerOrNull(start.checksum) + 3 * toIntegerOrNull(end.checksum) AS ends
RETURN count(*) AS elements, sum(size([name IN keys(edge) WHERE name IN $names])) AS properties,
       sum(toIntegerOrNull(edge.checksum) * (ends % 1000000007) % 2147483647) AS checksums, collect(null) AS keys
