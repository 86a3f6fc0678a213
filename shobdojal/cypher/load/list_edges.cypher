MATCH (start)-[edge:`<type>`]->(end)
WHERE edge.shobdojal IN [true, 'retired']
RETURN elementId(edge) AS id, edge.checksum AS checksum, edge.shobdojal = true AS current,
       size([name IN keys(edge) WHERE name IN $names]) AS size, edge.confidence AS confidence,
       [CASE WHEN start:`<start_label>` THEN start.`<start_key>` END,
        CASE WHEN end:`<end_label>` THEN end.`<end_key>` END] + [name IN $lemmas | edge[name]] AS identity
