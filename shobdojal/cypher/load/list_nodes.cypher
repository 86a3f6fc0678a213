MATCH (node:`<label>`)
WHERE node.shobdojal IN [true, 'retired']
RETURN elementId(node) AS id, node.checksum AS checksum, node.shobdojal = true AS current,
       size([name IN keys(node) WHERE name IN $names]) AS size, null AS confidence, [node.`<key>`] AS identity
