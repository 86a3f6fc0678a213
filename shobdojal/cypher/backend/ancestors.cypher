// Each synset with itself and all above it, and the length of the shortest path up to each, by the edges that we loaded.
// Neo4j plans this as one breadth-first search from each synset, in half the time of SHORTEST, which builds the paths.
UNWIND range(0, size($ids) - 1) AS place
MATCH (synset:Synset {id: $ids[place]})
MATCH path = (synset)-[:HYPERNYM*0.. {shobdojal: true}]->(ancestor)
WITH place, ancestor, min(length(path)) AS distance
// Three flat lists are far less to send than rows.
RETURN collect(place) AS places, collect(coalesce(ancestor.id, '')) AS ancestors, collect(distance) AS distances
