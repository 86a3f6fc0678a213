// Each synset with itself and all above it, and the fewest edges up to each, by the edges that we loaded.
CALL () {
  UNWIND range(0, size($ids) - 1) AS place
  MATCH (synset:Synset {id: $ids[place]})
  // Siblings share one search from their parent. A synset itself is found under the parent null.
  UNWIND [null] + [(synset)-[:HYPERNYM {shobdojal: true}]->(above) | above] AS parent
  RETURN parent, collect(place) AS places
}
OPTIONAL MATCH path = SHORTEST 1 (parent)-[:HYPERNYM {shobdojal: true}]->*(ancestor)
WITH places, ancestor.id AS id, coalesce(length(path) + 1, 0) AS steps
UNWIND places AS place
WITH place, CASE steps WHEN 0 THEN $ids[place] ELSE coalesce(id, '') END AS ancestor, min(steps) AS distance
// Three flat lists are far less to send than rows.
RETURN collect(place) AS places, collect(ancestor) AS ancestors, collect(distance) AS distances
