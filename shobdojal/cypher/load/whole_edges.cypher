MATCH (start:`<start_label>`)-[edge:`<type>` {shobdojal: true}]->(end:`<end_label>`)
RETURN [start.`<start_key>`, end.`<end_key>`] AS keys, properties(edge) AS properties
