coalesce(EDGE.shobdojal, true) = true AND coalesce(EDGE.confidence, 1) <> 0
