coalesce(EDGE.shobdojal, true) = true AND coalesce(EDGE.confidence, 1) >= 0.3
  AND NOT coalesce(EDGE.offensive, other.offensive, false)
