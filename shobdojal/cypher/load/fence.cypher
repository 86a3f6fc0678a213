// Ends every batch. The write locks the node, so no other load can begin between this test and the commit.
MATCH (graph:Shobdojal {name: 'graph'})
SET graph.batches = graph.batches + 1
RETURN graph.token AS token
