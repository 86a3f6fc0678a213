MATCH (node:`<label>` {shobdojal: true})
RETURN [node.`<key>`] AS keys, properties(node) AS properties
