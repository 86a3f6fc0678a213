// The count comes from the count store, so this costs next to nothing.
MATCH ()-[edge:HYPERNYM]->()
WITH count(edge) AS all_hypernyms
MATCH (graph:Shobdojal {name: 'graph', shobdojal: true})
RETURN graph.hash AS hash, graph.complete AS complete, graph.token AS token, all_hypernyms, graph.format AS format,
       coalesce(graph.spaces, []) AS spaces
