MATCH (node:`<label>`)
WHERE node.shobdojal IN [true, 'retired']
WITH collect(node) AS nodes
UNWIND range(0, size(nodes) - 1, $batch) AS first
RETURN [node IN nodes[first..first + $batch] | [elementId(node), node.checksum, node.shobdojal = true,
        size([name IN keys(node) WHERE name IN $names]), null, [node.`<key>`]]] AS rows
