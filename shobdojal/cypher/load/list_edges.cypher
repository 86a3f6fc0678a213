MATCH ()-[edge:`<type>`]->()
WHERE edge.shobdojal IN [true, 'retired']
WITH collect(edge) AS edges
UNWIND range(0, size(edges) - 1, $batch) AS first
RETURN [edge IN edges[first..first + $batch] | [elementId(edge), edge.checksum, edge.shobdojal = true,
        size([name IN keys(edge) WHERE name IN $names]), edge.confidence,
        [CASE WHEN startNode(edge):`<start_label>` THEN startNode(edge).`<start_key>` END,
         CASE WHEN endNode(edge):`<end_label>` THEN endNode(edge).`<end_key>` END] + [name IN $lemmas | edge[name]]]] AS rows
