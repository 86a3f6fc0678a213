// `spaces` gathers every space that may have left properties behind, until a load finishes.
MERGE (graph:Shobdojal {name: 'graph', shobdojal: true})
SET graph.token = $token, graph.complete = false, graph.batches = 0, graph.hash = $hash, graph.format = $format
SET graph.spaces = [space IN coalesce(graph.spaces, []) WHERE NOT space IN $spaces] + $spaces
RETURN graph.spaces AS spaces
