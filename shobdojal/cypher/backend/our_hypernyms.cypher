MATCH ()-[edge:HYPERNYM {shobdojal: true}]->()
RETURN count(edge) AS count
