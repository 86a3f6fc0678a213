// What receipt.py computes from the graph. Cypher cannot hash a text, so the keys are sent.
MATCH (node:`<label>` {shobdojal: true})
RETURN count(*) AS elements, sum(size([name IN keys(node) WHERE name IN $names])) AS properties,
       sum(toIntegerOrNull(node.checksum)) AS checksums, collect(node.`<key>`) AS keys
