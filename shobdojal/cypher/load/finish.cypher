MATCH (graph:Shobdojal {name: 'graph'})
SET graph.complete = true, graph.spaces = $spaces
MERGE (receipt:Shobdojal {name: 'receipt', shobdojal: true})
SET receipt += $receipt
RETURN count(*) AS written
