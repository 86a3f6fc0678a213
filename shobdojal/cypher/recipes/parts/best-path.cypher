OPTIONAL CALL (senses) {
  UNWIND [0, 1] AS side
  UNWIND senses[side] AS sense
  WITH side, sense, sense.synset AS synset
  MATCH climb = ALL SHORTEST (synset)-[up:HYPERNYM WHERE <<in-use up>>]->*(ancestor)
  WITH *, length(climb) + coalesce(sense.lift, 0) AS steps
  ORDER BY steps, sense.rank, sense.count DESC, [n IN nodes(climb) | n.id]
  WITH ancestor, side, head(collect(sense {.*, climb, steps})) AS nearest ORDER BY side
  WITH ancestor, collect(nearest) AS both WHERE size(both) = 2
  WITH ancestor, both[0] AS a, both[1] AS b
  RETURN ancestor, 1.0 / (1 + a.steps + b.steps) AS best, a.paths + a.climb + b.paths + b.climb AS paths
  // Of equals, the commoner senses win, then the deeper ancestor, then the lower id.
  ORDER BY best DESC, a.rank + b.rank, a.count + b.count DESC, ancestor.depth DESC, ancestor.id LIMIT 1
}
