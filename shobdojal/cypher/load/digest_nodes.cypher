// What receipt.py computes from the graph. Cypher cannot hash a text, so the keys are sent.
MATCH (node:`<label>` {shobdojal: true})
RETURN $kind AS kind, keys(node) AS names, count(*) AS elements, sum(toIntegerOrNull(node.checksum)) AS checksums,
       collect(node.`<key>`) AS keys
