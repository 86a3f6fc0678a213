MATCH (node:`<label>` {shobdojal: true})
WITH collect(node) AS nodes
UNWIND range(0, size(nodes) - 1, $batch) AS first
RETURN [node IN nodes[first..first + $batch] | [[node.`<key>`], properties(node)]] AS rows
