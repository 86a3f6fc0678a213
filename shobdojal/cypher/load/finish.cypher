MATCH (graph:Shobdojal {name: 'graph'})
SET graph.complete = true, graph.spaces = $spaces
RETURN count(*) AS written
