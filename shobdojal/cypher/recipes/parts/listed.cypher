coalesce(EDGE.shobdojal, true) = true AND coalesce(EDGE.confidence, 1) >= <<sure>>
  AND NOT coalesce(true IN [EDGE.offensive, other.offensive], false)
